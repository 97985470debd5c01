"""A mistake's cost in money, turned into chips so that tournaments can be compared."""

from random import Random

from drills.course.skill import Skill
from drills.figures import Unit, as_printed, significant
from drills.messages import formula, message
from drills.methods.method import Method
from drills.questions.panels import lobby_panel, stack_fact
from drills.questions.question import Draw, Fact, Note, Panel, Problem, Question, Solution
from drills.questions.slips import Slip, with_wrong_zeros
from drills.questions.steps import NumberStep
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.exact.icm import to_cste
from engine.mental.lobby import Stage

_RULE = message("cost × avg/Pavg")


class Cste(Skill):
    name = "cste"
    title = message("Money into chips: CSTE")
    short_title = message("Money to chips")
    stages = (Stage.FINAL_TABLE, Stage.DEEP)
    par_seconds = 25
    needs = ("equity",)

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        pot = significant(spot.at_stake * rng.uniform(0.3, 2), 2)
        chips = pot * 10 ** rng.uniform(-2, -0.7)
        cost = significant(chips * spot.lobby.average_prize / spot.average_stack, 2)
        return Draw(spot, {"pot": pot, "cost": cost}) if cost >= 0.01 else None

    def ask(self, problem: Problem) -> Question:
        spot, pot, chips = problem.spot, problem.given["pot"], _cste(problem)
        facts = [
            stack_fact(spot, message("Average stack"), spot.average_stack, "avg"),
            stack_fact(spot, message("Pot"), pot),
            Fact(message("The mistake cost"), spot.units.money(problem.given["cost"])),
        ]
        in_chips = NumberStep(
            "cste",
            "CSTE",
            Unit.CHIPS,
            lambda _: [chips],
            within(0.1),
            slips=lambda values: {Slip.FACTOR_OF_TEN: with_wrong_zeros(chips, values["cste"])},
        )
        share = NumberStep(
            "share",
            message("% of the pot"),
            Unit.PERCENT,
            lambda v: [100 * v["cste"] / pot],
            within(0.08),
        )
        return Question(
            prompt=message(
                "A solver prices your mistake in money. What is it in chips, and of the pot?"
            ),
            panels=(lobby_panel(spot), Panel(message("The hand"), facts)),
            steps=(in_chips, share),
            hint=(formula("CSTE = {}", _RULE), message("Then divide by the pot.")),
        )

    def work(self, problem: Problem) -> Working:
        spot, cost, pot = problem.spot, problem.given["cost"], problem.given["pot"]
        stack, prize, working = (
            as_printed(spot.average_stack),
            as_printed(spot.lobby.average_prize),
            Working(),
        )
        arithmetic = formula("{} × {}/{}", cost, stack, prize)
        chips = working.step("CSTE", _RULE, arithmetic, to_cste(cost, stack, prize))
        working.step(
            "%", message("100 × CSTE/pot"), formula("100 × {}/{}", chips, pot), 100 * chips / pot
        )
        return working

    def solve(self, problem: Problem) -> Solution:
        spot, chips = problem.spot, _cste(problem)
        exact = {"cste": chips, "share": 100 * chips / problem.given["pot"]}
        if spot.big_blind is None or spot.units.in_big_blinds:
            return Solution(exact)
        note = Note(message("In big blinds it is {blinds}.", blinds=chips / spot.big_blind))
        return Solution(exact, [note])


def _cste(problem: Problem) -> float:
    lobby = problem.spot.lobby
    return to_cste(problem.given["cost"], lobby.chips, lobby.prizes_left)
