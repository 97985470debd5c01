"""Whether the classic formula is high, low or about right in this spot."""

from random import Random

from drills.course.chain.exact import exact_chain
from drills.course.chain.links import (
    SHORTCUT_HINT,
    by_method,
    d_hint,
    method_name,
    work_shortcut,
    work_to_d,
)
from drills.figures import points, points_as_printed
from drills.messages import formula, message
from drills.questions.panels import lobby_panel, stacks_panel
from drills.questions.question import Draw, Fact, Note, Problem, Question, Solution
from drills.questions.skill import Skill
from drills.questions.steps import CHOICE, ChoiceStep
from drills.questions.working import WorkedStep, Working
from drills.tournament.spot import Spot
from engine.mental.lobby import Stage
from engine.mental.methods import Method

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

    def method_for(self, spot: Spot, wanted: str) -> str:
        """The one that gives the second opinion."""
        return str(Method.TUNED if wanted == Method.TUNED else Method.QUICK)

    def draw(self, spot: Spot, rng: Random, method: str) -> Draw | None:
        classic = points_as_printed(by_method(spot, Method.CLASSIC)["rp"])
        gap = classic - _second_rp(spot, self.method_for(spot, method))
        if _NEAR_TIES[0] < abs(gap) < _NEAR_TIES[1]:
            return None
        # Where quick and tuned disagree, exact ICM often does too, and then two choices pass.
        opinions = (_second_rp(spot, each) for each in (Method.QUICK, Method.TUNED))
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
                message(
                    "Get a second opinion from {method}:", method=method_name(_second(problem))
                ),
                *d_hint(spot, _second(problem)),
                SHORTCUT_HINT,
            ),
        )

    def work(self, problem: Problem) -> Working:
        spot, classic, working = problem.spot, problem.given["classic"], Working()
        second = work_shortcut(working, spot, work_to_d(working, spot, _second(problem))[0])
        gap = classic - second
        arithmetic = formula("{} − {}", points(classic), points(second))
        rule = message("classic − {method}", method=method_name(_second(problem)))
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
                    method=method_name(_second(problem)),
                    classic=points(classic),
                    second=points(second),
                    exact=points(exact),
                )
            )
        ]
        if verdict != _verdict(classic - second):
            notes.append(Note(_EXACT_ICM_SAYS[verdict], warning=True))
        return Solution({CHOICE: verdict}, notes)


def _second(problem: Problem) -> str:
    """A logged problem that names no method was asked by tuned."""
    return problem.method or Method.TUNED


def _second_rp(spot: Spot, method: str) -> float:
    return by_method(spot, method)["rp"]


def _verdict(gap: float) -> int:
    if abs(gap) <= _POINTS_ALLOWED:
        return _RIGHT
    return _HIGH if gap > 0 else _LOW
