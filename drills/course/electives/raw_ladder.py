"""The chain from a ladder that has not been summed up."""

from dataclasses import replace
from random import Random

from drills.course.chain_steps import solve_chain, steps_after_d
from drills.course.skill import Skill
from drills.figures import Unit, as_printed
from drills.messages import Value, formula, message
from drills.methods import method_of
from drills.methods.classic import CLASSIC
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.panels import ladder_panel, places, stacks_panel, tiers_left
from drills.questions.question import Problem, Question, Setup, Solution
from drills.questions.steps import NumberStep, Values, within
from drills.questions.working import Working, joined
from drills.tournament.ladder import Tier
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage

_AVERAGE_PRIZE_HINT = message("Pavg = the prizes still to be paid ÷ the players left")
_AVERAGE_PRIZE = "average-prize"

_MOST_TIERS = 9
_TIERS_A_LINE = 5


def _average_prize_step(spot: Situation) -> NumberStep:
    average = spot.lobby.average_prize
    return NumberStep(_AVERAGE_PRIZE, "Pavg", Unit.MONEY, lambda _: [average], within(0.08))


def _work_average_prize(working: Working, spot: Situation) -> float:
    """Append a running total from the smallest prize up, and then the division."""
    tiers, total = tiers_left(spot)[::-1], 0.0
    for start in range(0, len(tiers), _TIERS_A_LINE):
        batch = tiers[start : start + _TIERS_A_LINE]
        terms = [_term(tier) for tier in batch]
        rule = places(batch[-1].first, batch[0].last)
        if total:
            terms, rule = [total, *terms], message("add {places}", places=rule)
        total += sum(_size(tier) * as_printed(tier.prize) for tier in batch)
        total = working.step(message("sum"), rule, joined(" + ", terms), total, digits=3)
    left = spot.players_left
    return working.step(
        "Pavg", message("sum/N"), formula("{}/{}", total, left), total / left, digits=3
    )


def _size(tier: Tier) -> int:
    return tier.last - tier.first + 1


def _term(tier: Tier) -> Value:
    prize = as_printed(tier.prize)
    return prize if _size(tier) == 1 else formula("{} × {}", _size(tier), prize)


_BF_AND_RP_HINT = message("BF = 1 + 2ΔX/(D + X − ΔX); RP = 50ΔX/(D + X); ΔX is the smaller stack")


class RawLadder(Skill):
    name = "raw-ladder"
    title = message("D, BF and RP from the payouts")
    short_title = message("Raw ladder")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 75
    needs = ("chain",)
    methods = (CLASSIC.name, TUNED.name)
    """Quick needs no prize, so it has no use for a ladder."""

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        return Setup(spot) if len(tiers_left(spot)) <= _MOST_TIERS else None

    def ask(self, problem: Problem) -> Question:
        spot, method = problem.spot, method_of(problem)

        def d_targets(values: Values) -> list[float]:
            return [method.d(spot, replace(spot.lobby, average_prize=values[_AVERAGE_PRIZE]))]

        d = replace(method.d_step(spot), targets=d_targets)
        return Question(
            prompt=message(
                "From the payouts, find Pavg, then D, BF and RP by the {method} method.",
                method=method.title,
            ),
            panels=(ladder_panel(spot), stacks_panel(spot)),
            steps=(_average_prize_step(spot), d, *steps_after_d(spot)),
            hint=(_AVERAGE_PRIZE_HINT, *method.hint(spot), _BF_AND_RP_HINT),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot = problem.spot
        lobby = replace(spot.lobby, average_prize=_work_average_prize(working, spot))
        d = method_of(problem).work(working, spot, lobby)
        working.rp_from_bf(working.bf_from_d(d, spot.hero_stack, spot.at_stake))

    def solve(self, problem: Problem) -> Solution:
        solution = solve_chain(problem.spot, method_of(problem))
        average = problem.spot.lobby.average_prize
        return replace(solution, exact={_AVERAGE_PRIZE: average, **solution.exact})
