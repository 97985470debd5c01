"""The tuned method in words: its card, its hints and its worked steps."""

import math
from collections.abc import Mapping, Sequence

from drills.figures import Figure, as_printed, significant
from drills.messages import Message, Text, formula, message
from drills.questions.question import HintLine
from drills.questions.working import K_RULE, Working
from drills.tournament.spot import Spot
from engine.mental.lobby import Lobby
from engine.mental.tuned import (
    BIG_STACK,
    FIELD_WEIGHT,
    HERO_WEIGHT,
    KEPT_WEIGHT,
    MAX_DIVISOR,
    MAX_K,
    MAX_W,
    SEAT_WEIGHT,
    Case,
    case_of,
    divisor,
    field_averages,
    seat_averages,
    stack_weight,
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

CARD: Sequence[tuple[Message, Sequence[HintLine]]] = (
    (message("Before the money, bubbles and sit and gos included"), _HINTS[Case.BEFORE_THE_MONEY]),
    (message("In the money"), _HINTS[Case.IN_THE_MONEY]),
    (message("Satellite"), _HINTS[Case.SATELLITE]),
    (message("Then, with B only in a satellite"), ("BF = 1 + 2ΔX/(D + X − ΔX) + B",)),
    (_NO_PRESSURE, ()),
)
"""The whole method, as headings and their formulas."""


def tuned_hint(spot: Spot) -> tuple[HintLine, ...]:
    """The formulas of the case that `spot` falls under."""
    return _HINTS[case_of(spot.lobby)]


def work_tuned(working: Working, spot: Spot, lobby: Lobby | None = None) -> tuple[float, float]:
    """Appends the lines that reach D and B, and returns both as printed.

    Where there is no pressure there are no lines, and D is infinite.
    """
    lobby = lobby or spot.lobby
    match case_of(lobby):
        case Case.BEFORE_THE_MONEY:
            return _work_before_the_money(working, spot, lobby), 0.0
        case Case.IN_THE_MONEY:
            return _work_in_the_money(working, spot, lobby), 0.0
        case Case.SATELLITE:
            return _work_satellite(working, spot)
        case Case.NO_PRESSURE:
            return math.inf, 0.0


def _work_before_the_money(working: Working, spot: Spot, lobby: Lobby) -> float:
    left, paid = lobby.players_left, lobby.paid
    prize, cash, average, hero, at_stake = map(
        as_printed,
        (lobby.average_prize, lobby.min_cash, spot.average_stack, spot.hero, spot.at_stake),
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


def _work_in_the_money(working: Working, spot: Spot, lobby: Lobby) -> float:
    left = lobby.players_left
    average, hero, villain = map(as_printed, (spot.average_stack, spot.hero, spot.villain))
    k = working.k(lobby)
    n = working.step(
        "n", _IN_THE_MONEY["n"], formula("min({}/2 − 1, {})", left, MAX_DIVISOR), divisor(left)
    )
    text = formula("max({} × {} − {}, 0)/{}", BIG_STACK, average, villain, n)
    v = working.step("V", _IN_THE_MONEY["V"], text, villain_term(average, villain, n))
    capped = min(k, MAX_K)
    text = formula("{} × ({} × {} + {})", capped, HERO_WEIGHT, hero, v)
    return working.step("D", _IN_THE_MONEY["D"], text, capped * (HERO_WEIGHT * hero + v))


def _work_satellite(working: Working, spot: Spot) -> tuple[float, float]:
    left, seats = spot.players_left, spot.lobby.top_places
    average, at_stake = as_printed(spot.average_stack), as_printed(spot.at_stake)
    text = formula("{} × ({} − {} + 1)/{}", SEAT_WEIGHT, left, seats, seats)
    c = working.step("c", _SATELLITE["c"], text, seat_averages(left, seats))
    d = working.step("D", _SATELLITE["D"], formula("{} × {}", c, average), c * average)
    share = formula("({}/{})", at_stake, d)
    return d, working.step(
        "B", _SATELLITE["B"], formula("{} × {}", share, share), (at_stake / d) ** 2
    )


def to_remember(spot: Spot) -> Message:
    """D until the lobby changes: the part that is the same against every opponent, and the rest."""
    lobby, hero = spot.lobby, spot.hero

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
