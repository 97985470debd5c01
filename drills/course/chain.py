"""The skills that ask for the whole chain, from the lobby to D, BF and RP."""

from bisect import bisect
from dataclasses import replace
from random import Random
from typing import ClassVar

from drills.course.chain_steps import (
    SHORTCUT_HINT,
    chain_hint,
    exact_chain,
    fast_rp_step,
    premium_advice,
    solve_chain,
    stated_d_panels,
    steps_after_d,
    work_shortcut,
)
from drills.course.skill import ALL_METHODS, Skill, Track
from drills.figures import Unit, as_printed, significant
from drills.messages import Value, formula, message
from drills.methods import method_of
from drills.methods.classic import CLASSIC
from drills.methods.method import Method
from drills.methods.quick import QUICK
from drills.methods.tuned import TUNED
from drills.questions.panels import ladder_panel, places, stacks_panel, tiers_left
from drills.questions.question import Problem, Question, Setup, Solution
from drills.questions.steps import CHOICE, ChoiceStep, NumberStep, Values, within
from drills.questions.working import Working, joined
from drills.tournament.ladder import Tier
from drills.tournament.situation import Situation
from engine.mental.formulas import rp_shortcut
from engine.mental.lobby import Stage


class Chain(Skill):
    name = "chain"
    title = message("D, BF and RP")
    short_title = message("D, BF and RP")
    course_stages: ClassVar[tuple[Stage, ...]] = (
        Stage.LAST_TABLES,
        Stage.DEEP,
        Stage.FINAL_TABLE,
        Stage.BUBBLE,
        Stage.APPROACH,
        Stage.CASHED,
        Stage.SHORT_HANDED,
        Stage.SIT_AND_GO,
        Stage.EARLY,
    )
    stages: ClassVar[tuple[Stage, ...]] = (*course_stages, Stage.SATELLITE)
    methods: ClassVar[tuple[str, ...]] = ALL_METHODS
    par_seconds = 45
    track = Track.CORE

    def ask(self, problem: Problem) -> Question:
        spot, method = problem.spot, method_of(problem)
        name = method.title
        covered = message(
            "The villain covers you. Work out D, BF and RP by the {method} method.", method=name
        )
        covering = message(
            "You cover the villain. Work out D, BF and RP by the {method} method.", method=name
        )
        prompt = covered if spot.covered else covering
        if method.bubble_term(spot):
            prompt = message(
                "Every seat is worth the same. Work out D, BF and RP by the satellite rule."
            )
        return Question(
            prompt=prompt,
            panels=method.panels(spot),
            steps=(method.d_step(spot), *steps_after_d(spot, method.bubble_term(spot))),
            hint=chain_hint(spot, method),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        working.rp_from_bf(method_of(problem).work_bf(working, problem.spot), both=True)

    def solve(self, problem: Problem) -> Solution:
        return solve_chain(problem.spot, method_of(problem))


class Satellite(Chain):
    name = "satellite"
    title = message("Satellites")
    short_title = message("Satellites")
    stages = course_stages = (Stage.SATELLITE,)
    needs = ("chain",)
    methods = (QUICK.name, TUNED.name)
    """Classic is of no use in a satellite, and these two share one rule."""


_COMMON_RPS = {
    Stage.EARLY: (0.5, 0.5, 3.5),
    Stage.APPROACH: (2, 7, 8),
    Stage.BUBBLE: (9, 12, 14),
    Stage.CASHED: (1.5, 3.5, 5.5),
    Stage.DEEP: (1.5, 3, 6),
    Stage.LAST_TABLES: (1.5, 3, 9),
    Stage.FINAL_TABLE: (3.5, 10, 16),
    Stage.SHORT_HANDED: (2, 5.5, 14),
    Stage.SIT_AND_GO: (1.5, 7, 8),
}
"""Two ranges of quick's RP, by their three borders. The lower is common, and the upper more so.

`tests.benchmarks.course_fairness` shows whether they still suit what is dealt.
"""
_COMMON_KEPT, _COMMONEST_KEPT = 0.4, 0.2


def skip_as_too_common(spot: Situation, rng: Random) -> bool:
    """Whether to pass over a spot with a common RP, so that one guess cannot pass most spots."""
    if spot.stage not in _COMMON_RPS:
        return False
    common, commonest, rare = _COMMON_RPS[spot.stage]
    rp = QUICK.chain(spot)["rp"]
    kept = _COMMONEST_KEPT if rp > commonest else _COMMON_KEPT
    return common < rp < rare and rng.random() > kept


class Speed(Skill):
    name = "speed"
    title = message("RP against the clock")
    short_title = message("Fast RP")
    stages = Chain.stages
    methods = ALL_METHODS
    course_stages = Chain.course_stages
    par_seconds = 20
    needs = ("chain",)
    time_limit = 30

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        return None if skip_as_too_common(spot, rng) else Setup(spot)

    def ask(self, problem: Problem) -> Question:
        spot, method = problem.spot, method_of(problem)
        added, hint = method.bubble_term(spot), chain_hint(spot, method)
        return Question(
            prompt=message(
                "Just your RP against the villain, by the {method} method. Be quick.",
                method=method.title,
            ),
            panels=method.panels(spot),
            steps=(fast_rp_step(spot, method.d(spot), added),),
            hint=hint if added else (*method.hint(spot), SHORTCUT_HINT),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot, method = problem.spot, method_of(problem)
        if method.bubble_term(spot):
            working.rp_from_bf(method.work_bf(working, spot))
        else:
            work_shortcut(working, spot, method.work(working, spot))

    def solve(self, problem: Problem) -> Solution:
        return solve_chain(problem.spot, method_of(problem))


_BORDERS = (2.5, 5.0, 10.0)
_BANDS = (
    message("slight (to 2.5)"),
    message("mild (to 5)"),
    message("firm (to 10)"),
    message("heavy"),
)
_CLEAR_OF_A_BORDER = 0.15
_TRIES = 60


class Band(Skill):
    name = "band"
    title = message("Which band is the RP in?")
    short_title = message("RP band")
    stages = (Stage.FINAL_TABLE,)
    """At other stages one band is rare, or two bands pass so often that guessing pays."""
    methods = ALL_METHODS
    par_seconds = 5
    track = Track.CORE
    needs = ("chain",)
    time_limit = 5

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        """The band is chosen first, so that the stage gives nothing away."""
        dealt, band = spot, rng.randrange(len(_BANDS))
        for _ in range(_TRIES):
            spot = _with_new_stacks(dealt, rng)
            d = significant(method.d(spot), 2)
            rp = rp_shortcut(d, spot.hero_stack, spot.at_stake)
            clear = all(abs(rp / border - 1) > _CLEAR_OF_A_BORDER for border in _BORDERS)
            if clear and _band(rp) == band == _band(TUNED.chain(spot)["rp"]):
                return Setup(spot, {"d": d})
        return None

    def ask(self, problem: Problem) -> Question:
        band = _band(_stated_rp(problem))
        return Question(
            prompt=message("Five seconds. Which band is your RP in?"),
            panels=stated_d_panels(problem),
            steps=(ChoiceStep(message("RP"), _BANDS, lambda _: band),),
            hint=(
                message("How many times does ΔX go into D + X?"),
                message("Over 20: slight. Over 10: mild. Over 5: firm. Fewer: heavy."),
            ),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        work_shortcut(working, problem.spot, problem.given["d"])
        working.conclude(message("the band"), _BANDS[_band(_stated_rp(problem))])

    def solve(self, problem: Problem) -> Solution:
        rp = exact_chain(problem.spot)["rp"]
        return Solution({CHOICE: _band(rp)}, advice=premium_advice(rp))


def _with_new_stacks(spot: Situation, rng: Random) -> Situation:
    """The spot with two new stacks. The villain's is often short, as the low bands need."""
    hero = spot.average_stack * rng.uniform(0.4, 1.8)
    return spot.with_pair(significant(hero, 2), significant(hero * rng.uniform(0.12, 1.3), 2))


def _stated_rp(problem: Problem) -> float:
    return rp_shortcut(problem.given["d"], problem.spot.hero_stack, problem.spot.at_stake)


def _band(rp: float) -> int:
    return bisect(_BORDERS, rp)


AVERAGE_PRIZE_HINT = message("Pavg = the prizes still to be paid ÷ the players left")
AVERAGE_PRIZE = "average-prize"

_MOST_TIERS = 9
_TIERS_A_LINE = 5


def fits_on_screen(spot: Situation) -> bool:
    return len(tiers_left(spot)) <= _MOST_TIERS


def average_prize_step(spot: Situation) -> NumberStep:
    average = spot.lobby.average_prize
    return NumberStep(AVERAGE_PRIZE, "Pavg", Unit.MONEY, lambda _: [average], within(0.08))


def work_average_prize(working: Working, spot: Situation) -> float:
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
    title = message("The chain from a raw ladder")
    short_title = message("Raw ladder")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 75
    needs = ("chain",)
    methods = (CLASSIC.name, TUNED.name)
    """Quick needs no prize, so it has no use for a ladder."""

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        return Setup(spot) if fits_on_screen(spot) else None

    def ask(self, problem: Problem) -> Question:
        spot, method = problem.spot, method_of(problem)

        def d_targets(values: Values) -> list[float]:
            return [method.d(spot, replace(spot.lobby, average_prize=values[AVERAGE_PRIZE]))]

        d = replace(method.d_step(spot), targets=d_targets)
        return Question(
            prompt=message(
                "Nothing is worked out. Find Pavg, then D, BF and RP by the {method} method.",
                method=method.title,
            ),
            panels=(ladder_panel(spot), stacks_panel(spot)),
            steps=(average_prize_step(spot), d, *steps_after_d(spot)),
            hint=(AVERAGE_PRIZE_HINT, *method.hint(spot), _BF_AND_RP_HINT),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot = problem.spot
        lobby = replace(spot.lobby, average_prize=work_average_prize(working, spot))
        d = method_of(problem).work(working, spot, lobby)
        working.rp_from_bf(working.bf_from_d(d, spot.hero_stack, spot.at_stake))

    def solve(self, problem: Problem) -> Solution:
        solution = solve_chain(problem.spot, method_of(problem))
        average = problem.spot.lobby.average_prize
        return replace(solution, exact={AVERAGE_PRIZE: average, **solution.exact})
