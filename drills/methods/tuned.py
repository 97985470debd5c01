"""The tuned method: a longer D that looks at the prizes, and a term added to BF in a satellite."""

import math
from collections.abc import Mapping

from drills.figures import Figure, as_printed, significant
from drills.messages import Message, Text, formula, message
from drills.methods.method import Method
from drills.questions.question import HintLine
from drills.questions.slips import Slip
from drills.questions.working import K_RULE, Working
from drills.tournament.situation import Situation
from engine.mental.lobby import Lobby
from engine.mental.methods import MethodName, classic_d
from engine.mental.tuned import (
    BIG_STACK,
    FIELD_WEIGHT,
    HERO_WEIGHT,
    KEPT_WEIGHT,
    MAX_DIVISOR,
    MAX_K,
    MAX_W,
    REVISION,
    SEAT_WEIGHT,
    Case,
    bubble_term,
    case_of,
    divisor,
    field_averages,
    seat_averages,
    stack_weight,
    tuned_bf,
    tuned_d,
    villain_term,
)

# Each case's formulas by symbol, in the order they are worked.
_BEFORE: Mapping[str, Text] = {
    "c": message("{weight} × (N − paid)/paid", weight=FIELD_WEIGHT),
    "w": formula("min(max(Pavg/m − 1, 0), {})", MAX_W),
    "L": "X − ΔX",
    "D": formula("c × avg + w × X + {}L", KEPT_WEIGHT),
}
_IN_THE_MONEY: Mapping[str, Text] = {
    "k": K_RULE,
    "n": formula("min(N/2 − 1, {})", MAX_DIVISOR),
    "V": formula("max({} × avg − Y, 0)/n", BIG_STACK),
    "D": formula("min(k, {}) × ({}X + V)", MAX_K, HERO_WEIGHT),
}
_SATELLITE: Mapping[str, Text] = {
    "c": message("{weight} × (N − seats + 1)/seats", weight=SEAT_WEIGHT),
    "D": "c × avg",
    "B": "(ΔX/D)²",
}
_NO_PRESSURE = message("Heads-up, or with only one prize to play for, BF is 1.")


def _two_to_a_line(rules: Mapping[str, Text]) -> tuple[HintLine, ...]:
    formulas = tuple(formula("{} = {}", symbol, rule) for symbol, rule in rules.items())
    return tuple(formulas[start : start + 2] for start in range(0, len(formulas), 2))


_HINTS = {
    Case.BEFORE_THE_MONEY: _two_to_a_line(_BEFORE),
    Case.IN_THE_MONEY: _two_to_a_line(_IN_THE_MONEY),
    Case.SATELLITE: _two_to_a_line(_SATELLITE),
    Case.NO_PRESSURE: (_NO_PRESSURE,),
}


class Tuned(Method):
    name = MethodName.TUNED.value
    title = message("tuned")
    summary = message("a longer method for D, which works at any stage and uses the prizes too")
    card = (
        (message("Before the money"), _HINTS[Case.BEFORE_THE_MONEY]),
        (message("In the money"), _HINTS[Case.IN_THE_MONEY]),
    )

    def d(self, spot: Situation, lobby: Lobby | None = None) -> float:
        return tuned_d(lobby or spot.lobby, spot.hero_stack, spot.villain_stack)

    def covered_bf(self, spot: Situation) -> float:
        return tuned_bf(spot.lobby, spot.hero_stack, spot.hero_stack)

    def hint(self, spot: Situation) -> tuple[HintLine, ...]:
        return _HINTS[case_of(spot.lobby)]

    def work(self, working: Working, spot: Situation, lobby: Lobby | None = None) -> float:
        lobby = lobby or spot.lobby
        match case_of(lobby):
            case Case.BEFORE_THE_MONEY:
                return _work_before_the_money(working, spot, lobby)
            case Case.IN_THE_MONEY:
                return _work_in_the_money(working, spot, lobby)
            case Case.SATELLITE:
                return _work_satellite(working, spot)
            case Case.NO_PRESSURE:
                return math.inf

    def slips(self, spot: Situation) -> Mapping[Slip, float]:
        return {Slip.OTHER_METHOD: classic_d(spot.lobby, spot.hero_stack)}

    def bubble_term(self, spot: Situation) -> float:
        return bubble_term(spot.lobby, spot.hero_stack, spot.villain_stack)

    def work_bubble_term(self, working: Working, spot: Situation, d: float) -> float:
        if case_of(spot.lobby) is not Case.SATELLITE:
            return 0.0
        at_stake = as_printed(spot.at_stake)
        share = formula("({}/{})", at_stake, d)
        arithmetic = formula("{} × {}", share, share)
        return working.step("B", _SATELLITE["B"], arithmetic, (at_stake / d) ** 2)

    def revision(self, spot: Situation) -> int:
        return REVISION


TUNED = Tuned()


def _work_before_the_money(working: Working, spot: Situation, lobby: Lobby) -> float:
    left, paid = lobby.players_left, lobby.paid
    prize, cash, average, hero, at_stake = map(
        as_printed,
        (lobby.average_prize, lobby.min_cash, spot.average_stack, spot.hero_stack, spot.at_stake),
    )
    # Counts keep every digit: on the bubble the last ones are all that differ.
    text = formula("{} × ({} − {})/{}", FIELD_WEIGHT, left, paid, paid)
    c = working.step("c", _BEFORE["c"], text, field_averages(left, paid))
    text = formula("min(max({}/{} − 1, 0), {})", prize, cash, MAX_W)
    w = working.step("w", _BEFORE["w"], text, stack_weight(prize, cash))
    text, kept = formula("{} × {} + {} × {}", c, average, w, hero), 0.0
    if hero > at_stake:
        difference = formula("{} − {}", hero, at_stake)
        kept = working.step("L", _BEFORE["L"], difference, hero - at_stake)
        text = formula("{} + {} × {}", text, KEPT_WEIGHT, kept)
    return working.step("D", _BEFORE["D"], text, c * average + w * hero + KEPT_WEIGHT * kept)


def _work_in_the_money(working: Working, spot: Situation, lobby: Lobby) -> float:
    left = lobby.players_left
    average, hero, villain = map(
        as_printed, (spot.average_stack, spot.hero_stack, spot.villain_stack)
    )
    k = working.k(lobby)
    n = working.step(
        "n", _IN_THE_MONEY["n"], formula("min({}/2 − 1, {})", left, MAX_DIVISOR), divisor(left)
    )
    text = formula("max({} × {} − {}, 0)/{}", BIG_STACK, average, villain, n)
    v = working.step("V", _IN_THE_MONEY["V"], text, villain_term(average, villain, n))
    capped = min(k, MAX_K)
    text = formula("{} × ({} × {} + {})", capped, HERO_WEIGHT, hero, v)
    return working.step("D", _IN_THE_MONEY["D"], text, capped * (HERO_WEIGHT * hero + v))


def _work_satellite(working: Working, spot: Situation) -> float:
    left, seats, average = spot.players_left, spot.lobby.top_places, as_printed(spot.average_stack)
    text = formula("{} × ({} − {} + 1)/{}", SEAT_WEIGHT, left, seats, seats)
    c = working.step("c", _SATELLITE["c"], text, seat_averages(left, seats))
    return working.step("D", _SATELLITE["D"], formula("{} × {}", c, average), c * average)


def to_remember(spot: Situation) -> Message:
    """D until the lobby changes: the part that is the same against every opponent, and the rest."""
    lobby, hero = spot.lobby, spot.hero_stack

    def d_against(villain: float) -> Figure:
        return spot.units.chips(significant(tuned_d(lobby, hero, villain), 2))

    match case_of(lobby):
        case Case.BEFORE_THE_MONEY:
            return message(
                "D = {d}, plus {weight} × what you would keep after losing",
                d=d_against(hero),
                weight=KEPT_WEIGHT,
            )
        case Case.IN_THE_MONEY:
            big = BIG_STACK * spot.average_stack
            rate = significant((tuned_d(lobby, hero, 0) - tuned_d(lobby, hero, big)) / big, 2)
            d, least = d_against(0), d_against(big)
            if rate == 1:
                return message(
                    "D = {d}, less the villain's stack; at least {least}", d=d, least=least
                )
            return message(
                "D = {d}, less {rate} × the villain's stack; at least {least}",
                d=d,
                rate=rate,
                least=least,
            )
        case Case.SATELLITE:
            return message("D = {d}; add (ΔX/D)² to BF", d=d_against(hero))
        case Case.NO_PRESSURE:
            return message("no ICM pressure: chips are worth their face value")
