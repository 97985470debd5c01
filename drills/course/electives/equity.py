"""The electives on what a stack is worth, and on reaching BF from that."""

from dataclasses import replace
from random import Random

import numpy as np

from drills.course.chain_steps import (
    bf_step,
    estimated_bf,
    exact_bf,
    lobby_with_bf,
    miss_warnings,
)
from drills.course.skill import BFSkill, Skill
from drills.figures import Figure, Unit, as_printed, bubble_factor, percent, significant
from drills.messages import Text, formula, message
from drills.methods.classic import CLASSIC, D_HINT, K_HINT, work_d
from drills.methods.method import Method
from drills.questions.panels import left_fact, lobby_panel, stack_fact, stacks_panel
from drills.questions.question import (
    Chart,
    Curve,
    Fact,
    Note,
    Panel,
    Problem,
    Question,
    Setup,
    Solution,
)
from drills.questions.slips import Slip, with_wrong_zeros
from drills.questions.steps import NumberStep, Values, bf_close, bf_near_exact, d_close, within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from drills.tournament.titles import ladder_title
from engine.exact import pressure
from engine.exact.icm import equities, to_cste
from engine.mental.formulas import (
    a_from_bf,
    a_from_ladder,
    bf_from_d,
    hyperbola_equity,
    k_ratio,
    ratio,
    risk_premium,
)
from engine.mental.lobby import Lobby, Stage
from engine.mental.methods import (
    MethodName,
    Outcomes,
    after_knockout,
    classic_d,
    full_outcomes,
    prize_equity,
)

_CHART_POINTS = 13


def _k_step(spot: Situation) -> NumberStep:
    lobby = spot.lobby

    def slips(values: Values) -> dict[Slip, float]:
        return {
            Slip.FORGOT_P0: k_ratio(lobby.first_prize, lobby.average_prize, 0.0),
            Slip.FACTOR_OF_TEN: with_wrong_zeros(lobby.k, values["k"]),
        }

    return NumberStep("k", "k", Unit.NUMBER, lambda _: [lobby.k], within(0.08), slips=slips)


class Equity(Skill):
    name = "equity"
    title = message("What a stack is worth")
    short_title = message("Stack's worth")
    stages = (Stage.LAST_TABLES, Stage.FINAL_TABLE, Stage.DEEP)
    par_seconds = 40
    needs = ("chain",)
    methods = (CLASSIC.name,)

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        first, bust = spot.lobby.first_prize, spot.lobby.bust_prize

        def worth(values: Values) -> float:
            return hyperbola_equity(first, bust, values["d"], spot.hero_stack)

        equity = NumberStep(
            "equity",
            message("Equity"),
            Unit.MONEY,
            lambda values: [worth(values)],
            within(0.08),
            near_exact=within(0.04),
            slips=lambda values: {Slip.FORGOT_P0: worth(values) - bust},
        )
        return Question(
            prompt=message(
                "What is your stack worth in prize money? Work out the classic D, then equity."
            ),
            panels=(lobby_panel(spot), stacks_panel(spot)),
            steps=(CLASSIC.d_step(spot), equity),
            hint=(D_HINT, message("Equity = P0 + (P1 − P0) × X/(D + X)")),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot = problem.spot
        first, bust, hero = map(
            as_printed, (spot.lobby.first_prize, spot.lobby.bust_prize, spot.hero_stack)
        )
        d = work_d(working, spot, working.k(spot.lobby))
        arithmetic = formula("{}/({} + {})", hero, d, hero)
        share = working.step(message("share"), "X/(D + X)", arithmetic, hero / (d + hero))
        arithmetic = formula("{} + ({} − {}) × {}", bust, first, bust, share)
        equity = bust + (first - bust) * share
        rule = message("P0 + (P1 − P0) × share")
        working.step(message("worth"), rule, arithmetic, equity, digits=3)

    def solve(self, problem: Problem) -> Solution:
        spot, lobby = problem.spot, problem.spot.lobby
        exact = _exact_equity(spot, spot.hero_stack, spot.villain_stack)
        d = spot.hero_stack * ratio(lobby.first_prize - exact, exact - lobby.bust_prize)
        error = 100 * (prize_equity(lobby, spot.hero_stack) / exact - 1)
        above = message("At your stack the formula is {miss} above exact ICM.", miss=percent(error))
        below = message(
            "At your stack the formula is {miss} below exact ICM.", miss=percent(-error)
        )
        note = Note(above if error > 0 else below)
        advice = message("In a deal, ask {money} for your stack.", money=spot.units.money(exact))
        return Solution({"d": d, "equity": exact}, [note], chart=_chart(spot), advice=advice)


def _exact_equity(spot: Situation, hero: float, villain: float) -> float:
    """The hero's equity with these two stacks, and the rest of the field as it is."""
    field = spot.field().copy()
    field[list(spot.pair)] = hero, villain
    return float(equities(field, spot.ladder.payouts)[spot.pair[0]])


def _chart(spot: Situation) -> Chart:
    """The other stacks stay as they are, so one D serves the whole curve."""
    lobby, d = spot.lobby, classic_d(spot.lobby, spot.hero_stack)
    stacks = np.linspace(
        0, max(2 * spot.hero_stack, 3 * spot.average_stack), _CHART_POINTS
    ).tolist()
    hyperbola = [hyperbola_equity(lobby.first_prize, lobby.bust_prize, d, x) for x in stacks]
    exact = [_exact_equity(spot, stack, spot.villain_stack) for stack in stacks]
    curves = (
        Curve(message("hyperbola"), stacks, hyperbola),
        Curve(message("exact"), stacks, exact),
    )
    return Chart(message("Equity by stack"), curves)


_SMALLEST_GAIN = 0.2
"""A share of the equity now. A smaller gain would be lost in rounding."""
_SMALLEST_BF = 1.05
"""Rounding could take a smaller one under 1, which is never right."""
_EQUITY_LABELS = {
    "now": message("Equity now"),
    "win": message("After a win"),
    "lose": message("After a loss"),
}


class Full(BFSkill):
    name = "full"
    title = message("The full method")
    short_title = message("Full method")
    stages = (Stage.SHORT_HANDED, Stage.FINAL_TABLE, Stage.SIT_AND_GO)
    par_seconds = 120
    needs = ("equity",)
    methods = (MethodName.FULL.value,)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        now, win, lose = _outcomes(spot)
        has_k = _lobby_after_win(spot).k > 0
        gain, loss = win - now, now - lose
        clear = gain >= _SMALLEST_GAIN * now and loss >= _SMALLEST_BF * gain
        return Setup(spot) if has_k and clear else None

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        outcomes = _outcomes(spot)._asdict()

        def equity_step(key: str) -> NumberStep:
            return NumberStep(
                key, _EQUITY_LABELS[key], Unit.MONEY, lambda _: [outcomes[key]], within(0.1)
            )

        def bf_targets(values: Values) -> list[float]:
            return [Outcomes(*(values[key] for key in Outcomes._fields)).bubble_factor]

        return Question(
            prompt=message(
                "Work out your equity now, after winning the all-in and after losing; then BF."
            ),
            panels=(_prizes_panel(spot), _stacks_and_total(spot)),
            steps=(
                *map(equity_step, Outcomes._fields),
                NumberStep("bf", "BF", Unit.BF, bf_targets, bf_close, bf_near_exact),
            ),
            hint=(
                message("For each stack x: D = k × (T − x)/(N − 1)"),
                message("Equity = P0 + (P1 − P0) × x/(D + x)"),
                message("If the win busts the villain, use N − 1 players, k' and P0' for it."),
                message("BF = (now − loss)/(win − now)"),
            ),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot = problem.spot
        hero, at_stake = as_printed(spot.hero_stack), as_printed(spot.at_stake)
        now = _work_equity(working, message("now"), "X", spot.lobby, hero)
        win = _work_equity(
            working, message("win"), "X + ΔX", _lobby_after_win(spot), hero + at_stake
        )
        loss = _work_equity(working, message("loss"), "X − ΔX", spot.lobby, hero - at_stake)
        arithmetic = formula("({} − {})/({} − {})", now, loss, win, now)
        bf = Outcomes(now, win, loss).bubble_factor
        working.bf_step("BF", message("(now − loss)/(win − now)"), arithmetic, bf)

    def solve(self, problem: Problem) -> Solution:
        spot = problem.spot
        hero, villain = spot.hero_stack, spot.villain_stack
        won = {"now": 0.0, "win": spot.at_stake, "lose": -spot.at_stake}
        exact = {key: _exact_equity(spot, hero + x, villain - x) for key, x in won.items()}
        bf = exact_bf(spot)
        notes = miss_warnings(risk_premium(_outcomes(spot).bubble_factor), risk_premium(bf))
        return Solution({**exact, "bf": bf}, notes)


def _outcomes(spot: Situation) -> Outcomes:
    return full_outcomes(spot.ladder.payouts, spot.lobby, spot.hero_stack, spot.villain_stack)


def _lobby_after_win(spot: Situation) -> Lobby:
    knockout = spot.hero_stack >= spot.villain_stack
    return after_knockout(spot.ladder.payouts, spot.lobby) if knockout else spot.lobby


def _stacks_and_total(spot: Situation) -> Panel:
    stacks = stacks_panel(spot)
    total = Fact(message("Chips in play"), spot.units.chips(spot.lobby.chips), "T")
    return stacks._replace(facts=[*stacks.facts[:2], total])


def _prizes_panel(spot: Situation) -> Panel:
    lobby, after, money = spot.lobby, _lobby_after_win(spot), spot.units.money
    facts = [
        left_fact(spot),
        Fact(message("First prize"), money(lobby.first_prize), "P1"),
        Fact(message("Prize for busting now"), money(lobby.bust_prize), "P0"),
        Fact(message("Top-heaviness"), Figure(lobby.k), "k"),
    ]
    if after != lobby:
        facts.append(Fact(message("P0 after a knockout"), money(after.bust_prize), "P0'"))
        facts.append(Fact(message("k after a knockout"), Figure(after.k), "k'"))
    return Panel(ladder_title(spot.ladder, short=True), facts)


def _work_equity(working: Working, symbol: Text, held: str, lobby: Lobby, stack: float) -> float:
    first, bust, k, chips, stack = map(
        as_printed, (lobby.first_prize, lobby.bust_prize, lobby.k, lobby.chips, stack)
    )
    if stack == 0:
        return working.step(symbol, message("you bust, and get P0"), "", bust, digits=3)
    others = lobby.players_left - 1
    arithmetic = formula("{} × ({} − {})/{}", k, chips, stack, others)
    d = working.step(
        "D",
        message("k × S, holding {stack}", stack=held),
        arithmetic,
        k * (chips - stack) / others,
        digits=3,
    )
    prizes = formula("{} + ({} − {})", bust, first, bust) if bust else first
    equity = hyperbola_equity(first, bust, d, stack)
    return working.step(
        symbol,
        message("hyperbola"),
        formula("{} × {}/({} + {})", prizes, stack, d, stack),
        equity,
        digits=3,
    )


_A_FROM_BF_RULE = "2X/(BF − 1)"
_POT_RULE = "1 + 2ΔX/(A + X − ΔX)"


class AFromBF(BFSkill):
    name = "a-from-bf"
    title = message("A from BF, and smaller pots")
    short_title = message("Smaller pots")
    stages = (Stage.FINAL_TABLE, Stage.LAST_TABLES)
    par_seconds = 35
    needs = ("equity",)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        if not spot.covered:
            return None
        stake = significant(spot.hero_stack * rng.uniform(0.15, 0.7), 2)
        return Setup(spot, {"bf": estimated_bf(spot, method), "stake": stake})

    def ask(self, problem: Problem) -> Question:
        spot, stake = problem.spot, problem.given["stake"]
        a = a_from_bf(problem.given["bf"], spot.hero_stack)

        def slips(values: Values) -> dict[Slip, float]:
            return {
                Slip.FORGOT_THE_TWO: a / 2,
                Slip.FACTOR_OF_TEN: with_wrong_zeros(a, values["a"]),
            }

        # To the formula, a smaller pot is an all-in against a stack of that size.
        smaller_pot = bf_step(
            replace(spot, stacks=(spot.hero_stack, stake)), lambda values: values["a"]
        )
        stacks = stacks_panel(spot)
        stake_fact = Fact(message("Each puts in"), spot.units.chips(stake), "ΔX")
        return Question(
            prompt=message(
                "You are covered. Turn your all-in BF into A, then find a smaller pot's BF."
            ),
            panels=(lobby_with_bf(problem), stacks.with_facts(stake_fact)),
            steps=(
                NumberStep("a", "A", Unit.CHIPS, lambda _: [a], within(0.1), slips=slips),
                replace(smaller_pot, label=message("This pot's BF")),
            ),
            hint=(f"A = {_A_FROM_BF_RULE}", message("This pot's BF = {rule}", rule=_POT_RULE)),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        bf = problem.given["bf"]
        stake = problem.given["stake"]
        hero = as_printed(problem.spot.hero_stack)
        arithmetic = formula("2 × {}/({} − 1)", hero, bubble_factor(bf))
        a = working.step("A", _A_FROM_BF_RULE, arithmetic, a_from_bf(bf, hero))
        arithmetic = formula("1 + 2 × {}/({} + {} − {})", stake, a, hero, stake)
        working.bf_step("BF", _POT_RULE, arithmetic, bf_from_d(a, hero, stake))

    def solve(self, problem: Problem) -> Solution:
        spot, all_in = problem.spot, exact_bf(problem.spot)
        this_pot = pressure.bubble_factor(
            spot.field(), spot.ladder.payouts, *spot.pair, at_stake=problem.given["stake"]
        )
        note = Note(
            message(
                "Exact BF falls from {all_in} all in to {this_pot} for this pot.",
                all_in=bubble_factor(all_in),
                this_pot=bubble_factor(this_pot),
            )
        )
        return Solution({"a": a_from_bf(all_in, spot.hero_stack), "bf": this_pot}, [note])


_A_FROM_K_RULE = "k × T/(N − 1 − k)"
_COVERED_BF_RULE = "1 + 2X/A"
_LARGEST_K_SHARE = 0.7
"""k as a share of N − 1. Nearer a winner-takes-all, A depends on the last digit of k."""


class BFFromLadder(BFSkill):
    name = "bf-from-ladder"
    title = message("BF from the ladder, through A")
    short_title = message("BF from ladder")
    stages = (Stage.FINAL_TABLE, Stage.SHORT_HANDED)
    par_seconds = 45
    needs = ("a-from-bf",)
    methods = (MethodName.FULL.value,)
    """For a covered stack this is the full method, rearranged."""

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        curved = spot.lobby.k <= _LARGEST_K_SHARE * (spot.players_left - 1)
        return Setup(spot) if curved and spot.hero_stack < spot.villain_stack else None

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot

        def a_targets(values: Values) -> list[float]:
            return [a_from_ladder(values["k"], spot.lobby.chips, spot.players_left)]

        return Question(
            prompt=message("The villain covers you. Work out k, then A, then your BF."),
            panels=(lobby_panel(spot), _stacks_and_total(spot)),
            steps=(
                _k_step(spot),
                NumberStep("a", "A", Unit.CHIPS, a_targets, d_close),
                bf_step(spot, lambda values: values["a"]),
            ),
            hint=(K_HINT, f"A = {_A_FROM_K_RULE}", f"BF = {_COVERED_BF_RULE}"),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot = problem.spot
        chips = as_printed(spot.lobby.chips)
        hero = as_printed(spot.hero_stack)
        left = spot.players_left
        k = working.k(spot.lobby)
        arithmetic = formula("{} × {}/({} − 1 − {})", k, chips, left, k)
        a = working.step("A", _A_FROM_K_RULE, arithmetic, a_from_ladder(k, chips, left))
        arithmetic = formula("1 + 2 × {}/{}", hero, a)
        working.bf_step("BF", _COVERED_BF_RULE, arithmetic, bf_from_d(a, hero, hero))

    def solve(self, problem: Problem) -> Solution:
        spot, bf = problem.spot, exact_bf(problem.spot)
        estimate = self.by_method(problem)["bf"]
        notes = miss_warnings(risk_premium(estimate), risk_premium(bf))
        return Solution({"a": a_from_bf(bf, spot.hero_stack), "bf": bf}, notes)


_CSTE_RULE = message("cost × avg/Pavg")


class Cste(Skill):
    name = "cste"
    title = message("Money into chips: CSTE")
    short_title = message("Money to chips")
    stages = (Stage.FINAL_TABLE, Stage.DEEP)
    par_seconds = 25
    needs = ("equity",)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        pot = significant(spot.at_stake * rng.uniform(0.3, 2), 2)
        chips = pot * 10 ** rng.uniform(-2, -0.7)
        cost = significant(chips * spot.lobby.average_prize / spot.average_stack, 2)
        return Setup(spot, {"pot": pot, "cost": cost}) if cost >= 0.01 else None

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
            prompt=message("What did this mistake cost in chips, and as a share of the pot?"),
            panels=(lobby_panel(spot), Panel(message("The hand"), facts)),
            steps=(in_chips, share),
            hint=(formula("CSTE = {}", _CSTE_RULE), message("Then divide by the pot.")),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot, cost, pot = problem.spot, problem.given["cost"], problem.given["pot"]
        stack = as_printed(spot.average_stack)
        prize = as_printed(spot.lobby.average_prize)
        arithmetic = formula("{} × {}/{}", cost, stack, prize)
        chips = working.step("CSTE", _CSTE_RULE, arithmetic, to_cste(cost, stack, prize))
        working.step(
            "%", message("100 × CSTE/pot"), formula("100 × {}/{}", chips, pot), 100 * chips / pot
        )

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
