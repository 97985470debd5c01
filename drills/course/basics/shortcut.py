"""RP straight from a stated D, with no BF on the way."""

from drills.course.basics.given_d import FromGivenD
from drills.course.chain.steps import SHORTCUT_HINT, work_shortcut
from drills.course.method_skill import stated_d_panels
from drills.course.skill import Track
from drills.figures import Unit
from drills.messages import message
from drills.questions.question import Problem, Question
from drills.questions.slips import Slip
from drills.questions.steps import NumberStep
from drills.questions.tolerances import rp_close, rp_near_exact
from drills.questions.working import Working
from engine.mental.formulas import rp_shortcut


class Shortcut(FromGivenD):
    name = "shortcut"
    title = message("RP straight from D")
    short_title = message("RP from D")
    par_seconds = 15
    track = Track.BASIC

    def ask(self, problem: Problem) -> Question:
        spot, d = problem.spot, problem.given["d"]
        rp = rp_shortcut(d, spot.hero_stack, spot.at_stake)
        slips = {
            Slip.BIGGER_STACK: rp_shortcut(
                d, spot.hero_stack, max(spot.hero_stack, spot.villain_stack)
            ),
            Slip.WHOLE_EQUITY: 50 + rp,
        }
        step = NumberStep(
            "rp", "RP", Unit.POINTS, lambda _: [rp], rp_close, rp_near_exact, lambda _: slips
        )
        return Question(
            prompt=message("D is worked out for you. Skip BF, and go straight to your RP."),
            panels=stated_d_panels(problem),
            steps=(step,),
            hint=(SHORTCUT_HINT,),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        work_shortcut(working, problem.spot, problem.given["d"])
        return working
