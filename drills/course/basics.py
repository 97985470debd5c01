"""The single steps of the chain. Each is drilled alone when a player keeps missing it."""

import math
from dataclasses import replace
from random import Random
from typing import ClassVar

from drills.course.chain import (
    AVERAGE_PRIZE,
    AVERAGE_PRIZE_HINT,
    average_prize_step,
    fits_on_screen,
    skip_as_too_common,
    work_average_prize,
)
from drills.course.chain_steps import (
    BF_HINT,
    RP_HINT,
    SHORTCUT_HINT,
    bf_step,
    exact_chain,
    method_warnings,
    premium_advice,
    rp_step,
    stated_d_panels,
    work_shortcut,
)
from drills.course.skill import ALL_METHODS, BFSkill, Skill, Track
from drills.figures import (
    Figure,
    Unit,
    as_printed,
    bf_as_printed,
    bubble_factor,
    points,
    significant,
)
from drills.messages import formula, message
from drills.methods import METHODS, method_of
from drills.methods.classic import CLASSIC, K_HINT
from drills.methods.method import Method
from drills.methods.quick import (
    LEVEL_A,
    LEVEL_B,
    PHASES,
    QUICK,
    QUICK_D_HINT,
    level_facts,
    level_steps,
    work_from_level,
    work_level,
)
from drills.methods.tuned import TUNED
from drills.questions.panels import ladder_panel, lobby_panel, stacks_panel
from drills.questions.question import Fact, Note, Panel, Problem, Question, Setup, Solution
from drills.questions.slips import Slip, with_wrong_zeros
from drills.questions.steps import NumberStep, Values, d_close, rp_close, rp_near_exact, within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import (
    TWENTY_RULE_LIMIT,
    Coefficients,
    k_ratio,
    risk_premium,
    rp_shortcut,
    rp_twenty_rule,
)
from engine.mental.lobby import Stage


class AveragePrize(Skill):
    name = AVERAGE_PRIZE
    title = message("The average prize left")
    short_title = message("Average prize")
    stages = (Stage.FINAL_TABLE, Stage.SIT_AND_GO)
    par_seconds = 25
    track = Track.BASIC

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        return Setup(spot) if fits_on_screen(spot) else None

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        return Question(
            prompt=message(
                "{left} players are left. What is the average prize left?", left=spot.players_left
            ),
            panels=(ladder_panel(spot),),
            steps=(average_prize_step(spot),),
            hint=(AVERAGE_PRIZE_HINT, message("Add from the smallest prize up, in round numbers.")),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        work_average_prize(working, problem.spot)

    def solve(self, problem: Problem) -> Solution:
        spot = problem.spot
        average = spot.units.money(spot.lobby.average_prize)
        return Solution(
            advice=message("Count an average stack as worth about {average} here.", average=average)
        )


def k_step(spot: Situation) -> NumberStep:
    lobby = spot.lobby

    def slips(values: Values) -> dict[Slip, float]:
        return {
            Slip.FORGOT_P0: k_ratio(lobby.first_prize, lobby.average_prize, 0.0),
            Slip.FACTOR_OF_TEN: with_wrong_zeros(lobby.k, values["k"]),
        }

    return NumberStep("k", "k", Unit.NUMBER, lambda _: [lobby.k], within(0.08), slips=slips)


class K(Skill):
    name = "k"
    title = message("k from the prizes")
    short_title = message("k from prizes")
    stages = (Stage.DEEP, Stage.LAST_TABLES)
    par_seconds = 15
    track = Track.BASIC

    def ask(self, problem: Problem) -> Question:
        return Question(
            prompt=message("How top-heavy are the prizes left? Work out k."),
            panels=(lobby_panel(problem.spot),),
            steps=(k_step(problem.spot),),
            hint=(K_HINT,),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        working.k(problem.spot.lobby)

    def solve(self, problem: Problem) -> Solution:
        k = Figure(significant(problem.spot.lobby.k, 2))
        return Solution(
            advice=message("Until the next pay jump, take D as {k} average stacks.", k=k)
        )


class D(Skill):
    name = "d"
    title = message("The classic D")
    short_title = message("Classic D")
    stages: ClassVar[tuple[Stage, ...]] = (Stage.DEEP, Stage.LAST_TABLES)
    par_seconds = 20
    track = Track.BASIC
    methods = (CLASSIC.name,)

    @property
    def method(self) -> Method:
        return METHODS[self.methods[0]]

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        return Question(
            prompt=message(
                "Work out D by the {method} method. Mind the zeros.",
                method=self.method.title,
            ),
            panels=self.method.panels(spot),
            steps=(replace(self.method.d_step(spot), near_exact=d_close),),
            hint=self.method.hint(spot),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        self.method.work(working, problem.spot)

    def solve(self, problem: Problem) -> Solution:
        note = Note(
            message("The exact D is the one that would give the exact BF against this villain.")
        )
        exact = exact_chain(problem.spot)
        return Solution({"d": exact["d"]}, [note], advice=premium_advice(exact["rp"]))

    def premium(self, problem: Problem, values: Values) -> float:
        return rp_shortcut(
            values.get("d", math.nan), problem.spot.hero_stack, problem.spot.at_stake
        )


class TunedD(D):
    name = "tuned-d"
    title = message("The tuned D")
    short_title = message("Tuned D")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE)
    par_seconds = 35
    methods = (TUNED.name,)


_CLEAR_GAP = 1.2


class AtStake(Skill):
    name = "at-stake"
    title = message("The chips at stake")
    short_title = message("Chips at stake")
    stages = (Stage.LAST_TABLES,)
    par_seconds = 10
    track = Track.BASIC

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        return (
            Setup(spot)
            if max(spot.hero_stack, spot.villain_stack) >= _CLEAR_GAP * spot.at_stake
            else None
        )

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        at_stake = NumberStep(
            self.name,
            "ΔX",
            Unit.CHIPS,
            lambda _: [spot.at_stake],
            within(0.05),
            slips=lambda _: {Slip.BIGGER_STACK: max(spot.hero_stack, spot.villain_stack)},
        )
        kept = NumberStep(
            "kept",
            "X − ΔX",
            Unit.CHIPS,
            lambda values: [max(spot.hero_stack - values[self.name], 0.0)],
            within(0.05, plus=0.02 * spot.hero_stack),
        )
        return Question(
            prompt=message(
                "You and the villain are all in. What is at stake, and what does a loss leave?"
            ),
            panels=(stacks_panel(spot),),
            steps=(at_stake, kept),
            hint=(message("ΔX is the smaller of the two stacks, whoever holds it."),),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        hero = problem.spot.hero_stack
        at_stake = working.at_stake(hero, problem.spot.villain_stack)
        arithmetic = formula("{} − {}", as_printed(hero), at_stake)
        working.step(message("kept"), "X − ΔX", arithmetic, hero - at_stake, digits=3)

    def solve(self, problem: Problem) -> Solution:
        spot = problem.spot
        stake, kept = map(spot.units.chips, (spot.at_stake, spot.hero_stack - spot.at_stake))
        if spot.covered:
            advice = message(
                "You are covered: use all your {stake}, as a loss is the end.", stake=stake
            )
        else:
            advice = message(
                "You cover: risk just their {stake}, and keep {kept} if you lose.",
                stake=stake,
                kept=kept,
            )
        return Solution(advice=advice)


_SMALLEST_RP = 0.8
"""Below this RP, any small guess would pass."""


class FromGivenD(Skill):
    """A skill whose question states D."""

    stages = (Stage.LAST_TABLES, Stage.DEEP)
    methods = ALL_METHODS
    track = Track.BASIC

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        values = method.chain(spot)
        if values["rp"] < _SMALLEST_RP or skip_as_too_common(spot, rng):
            return None
        return Setup(spot, {"d": significant(values["d"], 2)})

    def solve(self, problem: Problem) -> Solution:
        exact = exact_chain(problem.spot)
        warnings = method_warnings(problem.spot, method_of(problem), exact["rp"])
        return Solution(exact, warnings, advice=premium_advice(exact["rp"]))


class BF(FromGivenD, BFSkill):
    name = "bf"
    title = message("BF from D")
    short_title = message("BF from D")
    par_seconds = 18

    def ask(self, problem: Problem) -> Question:
        return Question(
            prompt=message("D is worked out for you. What is your BF against the villain?"),
            panels=stated_d_panels(problem),
            steps=(bf_step(problem.spot, lambda _: problem.given["d"]),),
            hint=(BF_HINT,),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot = problem.spot
        working.bf_from_d(
            problem.given["d"],
            spot.hero_stack,
            working.at_stake(spot.hero_stack, spot.villain_stack),
        )


class RP(Skill):
    name = "rp"
    title = message("RP from BF")
    short_title = message("RP from BF")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 8
    track = Track.BASIC

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        return Setup(spot, {"bf": bf_as_printed(method.chain(spot)["bf"])})

    def ask(self, problem: Problem) -> Question:
        bf = problem.given["bf"]
        return Question(
            prompt=message("How many points above 50% does this all-in need?"),
            panels=(
                Panel(
                    message("An all-in"),
                    [Fact(message("Your bubble factor"), bubble_factor(bf), "BF")],
                ),
            ),
            steps=(rp_step(lambda _: bf),),
            hint=(RP_HINT,),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        working.rp_from_bf(problem.given["bf"], both=True)

    def solve(self, problem: Problem) -> Solution:
        bf = problem.given["bf"]
        too_high = points(rp_twenty_rule(bf))
        warning = Note(message("The 20× rule would say {rp}: too high up here.", rp=too_high))
        rp, notes = risk_premium(bf), [warning] if bf >= TWENTY_RULE_LIMIT else []
        return Solution({"rp": rp}, notes, advice=premium_advice(rp))

    def premium(self, problem: Problem, values: Values) -> float:
        """There is none: the BF is stated, so the answer does not show how the spot was judged."""
        return math.nan


class Shortcut(FromGivenD):
    name = "shortcut"
    title = message("RP straight from D")
    short_title = message("RP from D")
    par_seconds = 15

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

    def add_steps(self, working: Working, problem: Problem) -> None:
        work_shortcut(working, problem.spot, problem.given["d"])


_COVERED_KEPT = 0.25


class QuickD(D):
    name = "quick-d"
    title = message("The quick D, from A and b")
    short_title = message("D from A, b")
    stages = (Stage.BUBBLE,)
    par_seconds = 15
    methods = (QUICK.name,)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        """The hero usually covers the villain, so that there is an L to practise."""
        return None if spot.covered and rng.random() > _COVERED_KEPT else Setup(spot)

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        lobby, stacks = self.method.panels(spot)
        stated = level_facts(spot, work_level(Working(), spot))
        return replace(
            super().ask(problem),
            prompt=message("A and b are worked out for you. What is D against the villain?"),
            panels=(lobby.with_facts(*stated), stacks),
            hint=(QUICK_D_HINT,),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        work_from_level(working, problem.spot, work_level(Working(), problem.spot))


class AAndB(D):
    name = "a-and-b"
    title = message("A and b, from the lobby")
    short_title = message("A and b")
    stages = tuple(stage for phase in PHASES.values() for stage in phase.stages)
    par_seconds = 30
    methods = (QUICK.name,)

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot

        def targets(values: Values) -> list[float]:
            return [
                Coefficients(values[LEVEL_A], values[LEVEL_B]).d(
                    spot.hero_stack, spot.villain_stack
                )
            ]

        return replace(
            super().ask(problem),
            prompt=message("Work out A and b for this level, then D against the villain."),
            steps=(
                *level_steps(spot),
                replace(self.method.d_step(spot), targets=targets, near_exact=d_close),
            ),
        )
