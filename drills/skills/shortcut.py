"""RP straight from a stated D, with no BF on the way."""

from drills.notation import Unit, number, points
from drills.question import Problem, Question, Step
from drills.skills.given_d import FromGivenD
from drills.slips import Slip
from drills.tolerances import rp_close, rp_near_exact
from drills.working import Line, Working
from engine.formulas import rp_shortcut

_RULE = "50 × ΔX/(D + X)"


class Shortcut(FromGivenD):
    name = "shortcut"
    title = "RP straight from D"
    par_seconds = 15

    def ask(self, problem: Problem) -> Question:
        spot, d = problem.spot, problem.given["d"]
        rp = rp_shortcut(d, spot.hero, spot.at_stake)
        slips = {
            Slip.BIGGER_STACK: rp_shortcut(d, spot.hero, max(spot.hero, spot.villain)),
            Slip.WHOLE_EQUITY: 50 + rp,
        }
        step = Step(
            "rp", "RP", Unit.POINTS, lambda _: [rp], rp_close, rp_near_exact, lambda _: slips
        )
        return Question(
            prompt="D is worked out for you. Skip BF, and go straight to your RP.",
            panels=self.panels(problem),
            steps=(step,),
            hint=(f"RP = {_RULE}, where ΔX is the smaller stack",),
        )

    def work(self, problem: Problem) -> Working:
        spot, d, working = problem.spot, problem.given["d"], Working()
        at_stake = working.at_stake(spot.hero, spot.villain)
        arithmetic = f"50 × {number(at_stake)}/({number(d)} + {number(spot.hero)})"
        working.append(Line("RP", _RULE, arithmetic, points(rp_shortcut(d, spot.hero, at_stake))))
        return working
