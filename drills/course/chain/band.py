"""Which band the RP is in, in five seconds."""

from bisect import bisect
from random import Random

from drills.course.chain.exact import exact_chain, premium_lead
from drills.course.chain.steps import work_shortcut
from drills.course.method_skill import MethodSkill, stated_d_panels
from drills.course.skill import Track
from drills.figures import significant
from drills.messages import message
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.question import Draw, Problem, Question, Solution
from drills.questions.steps import CHOICE, ChoiceStep
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import rp_shortcut
from engine.mental.lobby import Stage

_BORDERS = (2.5, 5.0, 10.0)
_BANDS = (
    message("slight (to 2.5)"),
    message("mild (to 5)"),
    message("firm (to 10)"),
    message("heavy"),
)
_CLEAR_OF_A_BORDER = 0.15
_TRIES = 60


class Band(MethodSkill):
    name = "band"
    title = message("Which band is the RP in?")
    short_title = message("RP band")
    stages = (Stage.FINAL_TABLE,)
    """Elsewhere one band is rare, or exact ICM is so often in the next that a guess pays."""
    par_seconds = 5
    track = Track.CORE
    needs = ("chain",)
    time_limit = 5

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        """The band is chosen first, so that the stage gives nothing away."""
        dealt, band = spot, rng.randrange(len(_BANDS))
        for _ in range(_TRIES):
            spot = _reseated(dealt, rng)
            d = significant(method.d(spot), 2)
            rp = rp_shortcut(d, spot.hero_stack, spot.at_stake)
            clear = all(abs(rp / border - 1) > _CLEAR_OF_A_BORDER for border in _BORDERS)
            if clear and _band(rp) == band == _band(TUNED.chain(spot)["rp"]):
                return Draw(spot, {"d": d})
        return None

    def ask(self, problem: Problem) -> Question:
        band = _band(_rp(problem))
        return Question(
            prompt=message("Five seconds. Which band is your RP in?"),
            panels=stated_d_panels(problem),
            steps=(ChoiceStep(message("RP"), _BANDS, lambda _: band),),
            hint=(
                message("How many times does ΔX go into D + X?"),
                message("Over 20: slight. Over 10: mild. Over 5: firm. Fewer: heavy."),
            ),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        work_shortcut(working, problem.spot, problem.given["d"])
        working.conclude(message("the band"), _BANDS[_band(_rp(problem))])
        return working

    def solve(self, problem: Problem) -> Solution:
        rp = exact_chain(problem.spot)["rp"]
        return Solution({CHOICE: _band(rp)}, lead=premium_lead(rp))


def _reseated(spot: Situation, rng: Random) -> Situation:
    """Another pair of stacks, with short villains common, as the low bands need."""
    hero = spot.average_stack * rng.uniform(0.4, 1.8)
    return spot.with_pair(significant(hero, 2), significant(hero * rng.uniform(0.12, 1.3), 2))


def _rp(problem: Problem) -> float:
    return rp_shortcut(problem.given["d"], problem.spot.hero_stack, problem.spot.at_stake)


def _band(rp: float) -> int:
    return bisect(_BORDERS, rp)
