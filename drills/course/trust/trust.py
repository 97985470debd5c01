"""Whether the classic formula is high, low or about right in this spot."""

from random import Random

from drills.course.chain.exact import exact_chain
from drills.course.chain.steps import SHORTCUT_HINT, work_shortcut
from drills.course.skill import Skill
from drills.figures import points, points_as_printed
from drills.messages import formula, message
from drills.methods import METHODS
from drills.methods.classic import CLASSIC
from drills.methods.method import Method
from drills.methods.quick import QUICK
from drills.methods.tuned import TUNED
from drills.questions.panels import lobby_panel, stacks_panel
from drills.questions.question import Draw, Fact, Note, Problem, Question, Solution
from drills.questions.steps import CHOICE, ChoiceStep
from drills.questions.working import WorkedStep, Working
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage

_CHOICES = (message("high"), message("low"), message("about right"))
_HIGH, _LOW, _RIGHT = range(3)
_EXACT_ICM_SAYS = (
    message("Exact ICM disagrees: classic is high. Either passes."),
    message("Exact ICM disagrees: classic is low. Either passes."),
    message("Exact ICM disagrees: classic is about right. Either passes."),
)
_POINTS_ALLOWED = 1.0
_NEAR_TIES = (0.45, 1.9)

_KEPT = {
    Stage.LAST_TABLES: (0.25, 1.0, 0.17),
    Stage.BUBBLE: (0.93, 0.053, 1.0),
    Stage.FINAL_TABLE: (0.06, 0.53, 1.0),
}
"""The share of each answer's spots that is dealt, so that the stage alone gives nothing away."""


class Trust(Skill):
    name = "trust"
    title = message("When to trust the formula")
    short_title = message("Formula check")
    stages = tuple(_KEPT)
    par_seconds = 30
    needs = ("chain",)

    def method_for(self, spot: Situation, wanted: str) -> str:
        """The one that gives the second opinion."""
        return (TUNED if wanted == TUNED.name else QUICK).name

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        classic = points_as_printed(CLASSIC.chain(spot)["rp"])
        gap = classic - _second_rp(spot, METHODS[self.method_for(spot, method.name)])
        if _NEAR_TIES[0] < abs(gap) < _NEAR_TIES[1]:
            return None
        # Where quick and tuned disagree, exact ICM often does too, and then two choices pass.
        opinions = (_second_rp(spot, each) for each in (QUICK, TUNED))
        if any(_verdict(classic - opinion) != _verdict(gap) for opinion in opinions):
            return None
        return (
            Draw(spot, {"classic": classic})
            if rng.random() < _KEPT[spot.stage][_verdict(gap)]
            else None
        )

    def ask(self, problem: Problem) -> Question:
        spot, classic = problem.spot, problem.given["classic"]
        lobby, stated = lobby_panel(spot), Fact(message("Classic says"), points(classic), "RP")
        verdict = _verdict(classic - _second_rp(spot, _second(problem)))
        return Question(
            prompt=message("Is classic's RP too high, too low, or within a point of exact ICM?"),
            panels=(lobby._replace(facts=[*lobby.facts, stated]), stacks_panel(spot)),
            steps=(ChoiceStep(message("Verdict"), _CHOICES, lambda _: verdict),),
            hint=(
                message("Get a second opinion from {method}:", method=_second(problem).title),
                *_second(problem).hint(spot),
                SHORTCUT_HINT,
            ),
        )

    def work(self, problem: Problem) -> Working:
        spot, classic, working = problem.spot, problem.given["classic"], Working()
        second = work_shortcut(working, spot, _second(problem).work(working, spot))
        gap = classic - second
        arithmetic = formula("{} − {}", points(classic), points(second))
        rule = message("classic − {method}", method=_second(problem).title)
        working.append(WorkedStep(message("gap"), rule, arithmetic, points(gap, signed=True)))
        working.conclude(message("verdict on classic"), _CHOICES[_verdict(gap)])
        return working

    def solve(self, problem: Problem) -> Solution:
        spot, classic = problem.spot, problem.given["classic"]
        exact, second = exact_chain(spot)["rp"], _second_rp(spot, _second(problem))
        verdict = _verdict(classic - exact)
        notes = [
            Note(
                message(
                    "RP: classic {classic}, {method} {second}, exact {exact}.",
                    method=_second(problem).title,
                    classic=points(classic),
                    second=points(second),
                    exact=points(exact),
                )
            )
        ]
        if verdict != _verdict(classic - second):
            notes.append(Note(_EXACT_ICM_SAYS[verdict], warning=True))
        return Solution({CHOICE: verdict}, notes)


def _second(problem: Problem) -> Method:
    """The method of the second opinion. A logged problem that names none was asked by tuned."""
    return METHODS.get(problem.method, TUNED)


def _second_rp(spot: Situation, method: Method) -> float:
    return method.chain(spot)["rp"]


def _verdict(gap: float) -> int:
    if abs(gap) <= _POINTS_ALLOWED:
        return _RIGHT
    return _HIGH if gap > 0 else _LOW
