"""BF from three equities, with the hyperbola drawn afresh for each."""

import math
from random import Random

from drills.course.chain.exact import exact_bf, formula_error_notes
from drills.course.skill import Skill
from drills.figures import Figure, Unit, as_printed
from drills.messages import Text, formula, message
from drills.methods.method import Method
from drills.questions.panels import left_fact, stack_fact, stacks_panel
from drills.questions.question import Draw, Fact, Panel, Problem, Question, Solution
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import bf_close, bf_near_exact, within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from drills.tournament.titles import ladder_title
from engine.exact.icm import equities
from engine.mental.formulas import hyperbola_equity, risk_premium
from engine.mental.lobby import Lobby, Stage
from engine.mental.methods import MethodName, Outcomes, after_knockout, full_outcomes

_SMALLEST_GAIN = 0.2
"""Of the equity now; a smaller gain would drown in rounding."""
_SMALLEST_BF = 1.05
"""Rounding could take a smaller one under 1, which is never right."""
_LABELS = {
    "now": message("Equity now"),
    "win": message("After a win"),
    "lose": message("After a loss"),
}


class Full(Skill):
    name = "full"
    title = message("The full method")
    short_title = message("Full method")
    stages = (Stage.SHORT_HANDED, Stage.FINAL_TABLE, Stage.SIT_AND_GO)
    par_seconds = 120
    needs = ("equity",)

    def method_for(self, spot: Situation, wanted: str) -> str:
        return str(MethodName.FULL)

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        now, win, lose = _outcomes(spot)
        has_k = _lobby_after_win(spot).k > 0
        gain, loss = win - now, now - lose
        clear = gain >= _SMALLEST_GAIN * now and loss >= _SMALLEST_BF * gain
        return Draw(spot) if has_k and clear else None

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        outcomes = _outcomes(spot)._asdict()

        def equity_step(key: str) -> NumberStep:
            return NumberStep(key, _LABELS[key], Unit.MONEY, lambda _: [outcomes[key]], within(0.1))

        def bf_routes(values: Values) -> list[float]:
            return [Outcomes(*(values[key] for key in Outcomes._fields)).bubble_factor]

        stacks = stacks_panel(spot)
        total = Fact(message("Chips in play"), spot.units.chips(spot.lobby.chips), "T")
        seats = [
            stack_fact(spot, message("You"), spot.hero_stack, "X"),
            stack_fact(spot, message("Villain"), spot.villain_stack, "Y"),
        ]
        return Question(
            prompt=message(
                "Work out your equity now, after winning the all-in and after losing; then BF."
            ),
            panels=(_prizes_panel(spot), stacks._replace(facts=[*seats, total])),
            steps=(
                *map(equity_step, Outcomes._fields),
                NumberStep("bf", "BF", Unit.BF, bf_routes, bf_close, bf_near_exact),
            ),
            hint=(
                message("For each stack x: D = k × (T − x)/(N − 1)"),
                message("Equity = P0 + (P1 − P0) × x/(D + x)"),
                message("If the win busts the villain, use N − 1 players, k' and P0' for it."),
                message("BF = (now − loss)/(win − now)"),
            ),
        )

    def work(self, problem: Problem) -> Working:
        spot, working = problem.spot, Working()
        hero, at_stake = as_printed(spot.hero_stack), as_printed(spot.at_stake)
        now = _work_equity(working, message("now"), "X", spot.lobby, hero)
        win = _work_equity(
            working, message("win"), "X + ΔX", _lobby_after_win(spot), hero + at_stake
        )
        loss = _work_equity(working, message("loss"), "X − ΔX", spot.lobby, hero - at_stake)
        arithmetic = formula("({} − {})/({} − {})", now, loss, win, now)
        bf = Outcomes(now, win, loss).bubble_factor
        working.bf_step("BF", message("(now − loss)/(win − now)"), arithmetic, bf)
        return working

    def solve(self, problem: Problem) -> Solution:
        spot = problem.spot
        won = (0.0, spot.at_stake, -spot.at_stake)
        exact = {key: _exact_equity(spot, x) for key, x in zip(Outcomes._fields, won, strict=True)}
        bf = exact_bf(spot)
        notes = formula_error_notes(risk_premium(_outcomes(spot).bubble_factor), risk_premium(bf))
        return Solution({**exact, "bf": bf}, notes)

    def premium(self, problem: Problem, values: Values) -> float:
        return risk_premium(values.get("bf", math.nan))


def _outcomes(spot: Situation) -> Outcomes:
    return full_outcomes(spot.ladder.payouts, spot.lobby, spot.hero_stack, spot.villain_stack)


def _lobby_after_win(spot: Situation) -> Lobby:
    knockout = spot.hero_stack >= spot.villain_stack
    return after_knockout(spot.ladder.payouts, spot.lobby) if knockout else spot.lobby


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


def _exact_equity(spot: Situation, won: float) -> float:
    field = spot.field().copy()
    field[list(spot.pair)] += won, -won
    return float(equities(field, spot.ladder.payouts)[spot.pair[0]])
