"""The tuned method in words: its card, its hints and its worked steps."""

import math

from drills.notation import as_printed, number, significant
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
_BEFORE = {
    "c": f"{FIELD_WEIGHT} × (N − paid)/paid",
    "w": f"min(max(Pavg/m − 1, 0), {MAX_W})",
    "L": "X − ΔX",
    "D": f"c × avg + w × X + {KEPT_WEIGHT}L",
}
_IN_THE_MONEY = {
    "k": K_RULE,
    "n": f"min(N/2 − 1, {MAX_DIVISOR})",
    "V": f"max({BIG_STACK} × avg − Y, 0)/n",
    "D": f"min(k, {MAX_K}) × ({HERO_WEIGHT}X + V)",
}
_SATELLITE = {"c": f"{SEAT_WEIGHT} × (N − seats + 1)/seats", "D": "c × avg", "B": "(ΔX/D)²"}


def _in_columns(formulas: dict[str, str]) -> tuple[str, ...]:
    cells = [f"{symbol} = {rule}" for symbol, rule in formulas.items()]
    rows = (cells[start : start + 2] for start in range(0, len(cells), 2))
    return tuple("".join(cell.ljust(33) for cell in row).rstrip() for row in rows)


_HINTS = {
    Case.BEFORE_THE_MONEY: _in_columns(_BEFORE),
    Case.IN_THE_MONEY: _in_columns(_IN_THE_MONEY),
    Case.SATELLITE: _in_columns(_SATELLITE),
    Case.NO_PRESSURE: ("Heads-up, or with only one prize to play for, BF is 1.",),
}
_HEADINGS = {
    Case.BEFORE_THE_MONEY: "Before the money, bubbles and sit and gos included",
    Case.IN_THE_MONEY: "In the money",
    Case.SATELLITE: "Satellite",
}
CARD = "\n".join(
    (
        *("\n  ".join((heading, *_HINTS[case])) for case, heading in _HEADINGS.items()),
        "Then, with B only in a satellite",
        "  BF = 1 + 2ΔX/(D + X − ΔX) + B",
        *_HINTS[Case.NO_PRESSURE],
    )
)


def tuned_hint(spot: Spot) -> tuple[str, ...]:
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
    text = f"{FIELD_WEIGHT} × ({left:,} − {paid:,})/{paid:,}"
    c = working.step("c", _BEFORE["c"], text, field_averages(left, paid))
    text = f"min(max({number(prize)}/{number(cash)} − 1, 0), {MAX_W})"
    w = working.step("w", _BEFORE["w"], text, stack_weight(prize, cash))
    text, kept = f"{number(c)} × {number(average)} + {number(w)} × {number(hero)}", 0.0
    if hero > at_stake:
        difference = f"{number(hero)} − {number(at_stake)}"
        kept = working.step("L", _BEFORE["L"], difference, hero - at_stake)
        text += f" + {KEPT_WEIGHT} × {number(kept)}"
    return working.step("D", _BEFORE["D"], text, c * average + w * hero + KEPT_WEIGHT * kept)


def _work_in_the_money(working: Working, spot: Spot, lobby: Lobby) -> float:
    left = lobby.players_left
    average, hero, villain = map(as_printed, (spot.average_stack, spot.hero, spot.villain))
    k = working.k(lobby)
    n = working.step("n", _IN_THE_MONEY["n"], f"min({left:,}/2 − 1, {MAX_DIVISOR})", divisor(left))
    text = f"max({BIG_STACK} × {number(average)} − {number(villain)}, 0)/{number(n)}"
    v = working.step("V", _IN_THE_MONEY["V"], text, villain_term(average, villain, n))
    capped = min(k, MAX_K)
    text = f"{number(capped)} × ({HERO_WEIGHT} × {number(hero)} + {number(v)})"
    return working.step("D", _IN_THE_MONEY["D"], text, capped * (HERO_WEIGHT * hero + v))


def _work_satellite(working: Working, spot: Spot) -> tuple[float, float]:
    left, seats = spot.players_left, spot.lobby.top_places
    average, at_stake = as_printed(spot.average_stack), as_printed(spot.at_stake)
    text = f"{SEAT_WEIGHT} × ({left:,} − {seats:,} + 1)/{seats:,}"
    c = working.step("c", _SATELLITE["c"], text, seat_averages(left, seats))
    d = working.step("D", _SATELLITE["D"], f"{number(c)} × {number(average)}", c * average)
    share = f"({number(at_stake)}/{number(d)})"
    return d, working.step("B", _SATELLITE["B"], f"{share} × {share}", (at_stake / d) ** 2)


def to_remember(spot: Spot) -> str:
    """D until the lobby changes: the part that is the same against every opponent, and the rest."""
    lobby, hero, chips = spot.lobby, spot.hero, spot.notation.chips
    match case_of(lobby):
        case Case.BEFORE_THE_MONEY:
            d = chips(significant(tuned_d(lobby, hero, hero), 2))
            return f"D = {d}, plus {KEPT_WEIGHT} × what you would keep after losing"
        case Case.IN_THE_MONEY:
            big = BIG_STACK * spot.average_stack
            least, most = tuned_d(lobby, hero, big), tuned_d(lobby, hero, 0)
            rate = f"{number(significant((most - least) / big, 2))} × ".removeprefix("1 × ")
            d, floor = (chips(significant(value, 2)) for value in (most, least))
            return f"D = {d}, less {rate}the villain's stack; at least {floor}"
        case Case.SATELLITE:
            return f"D = {chips(significant(tuned_d(lobby, hero, hero), 2))}; add (ΔX/D)² to BF"
        case Case.NO_PRESSURE:
            return "no ICM pressure: chips are worth their face value"
