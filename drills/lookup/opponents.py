"""The opponents that a plan supposes, and what the hero can do against each of them."""

import math
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from drills.lookup.calls import CallingRanges, calling_ranges, shoving_width
from drills.lookup.matchup import likely_cases
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds
from engine.arrays import Floats
from engine.exact.pressure import bubble_factor, bubble_factors
from engine.mental.formulas import pot_odds, risk_premium, rounded
from engine.mental.lobby import ONE_TABLE
from engine.mental.ranges import PremiumRule

_SHORT, _BIG = 1 / 3, 2
"""A short and a big opponent have this many average stacks."""
_STACKS_CHECKED = 9
"""The card is checked against this many stacks, which is every other one at a final table."""
SHOVING_SEATS = ("SB", "BTN", "CO")
"""The seats that a plan gives a shove for, which have one, two and three players behind."""


class OpponentSize(StrEnum):
    SHORT = "short"
    AVERAGE = "average"
    COVERING = "covering"


def find_opponents(field: Floats, hero: int) -> dict[OpponentSize, int]:
    """The player whose stack is nearest to each size. Nobody covers a chip leader."""
    live = np.flatnonzero(field)
    average, others = field[live].mean(), live[live != hero]
    covering = others[field[others] >= field[hero]]
    wanted = {
        OpponentSize.SHORT: (others, _SHORT * average),
        OpponentSize.AVERAGE: (others, average),
        OpponentSize.COVERING: (covering, _BIG * average),
    }
    return {
        opponent: int(seats[np.abs(field[seats] - stack).argmin()])
        for opponent, (seats, stack) in wanted.items()
        if len(seats)
    }


def premiums(
    field: Floats,
    payouts: Floats,
    hero: int,
    bounties: Floats | None = None,
    cash_share: float | None = None,
) -> dict[OpponentSize, float]:
    """The hero's exact RP against each size of opponent; NaN where there is nothing to win."""
    opponents = find_opponents(field, hero)
    seats = [hero, *sorted(set(opponents.values()))]
    factors = bubble_factors(field, payouts, seats, bounties=bounties, cash_share=cash_share)[0]
    return {who: risk_premium(float(factors[seats.index(at)])) for who, at in opponents.items()}


def exact_r(field: Floats, payouts: Floats, hero: int) -> float:
    """The R that gives the exact RP against the nearest stack that covers the hero.

    For a chip leader, the second stack is raised to match. R is 0 where nothing is at stake.
    """
    others = np.delete(np.arange(len(field)), hero)
    covering = others[field[others] >= field[hero]]
    rival = covering[field[covering].argmin()] if len(covering) else others[field[others].argmax()]
    field = field.copy()
    field[rival] = max(field[rival], field[hero])
    rp = risk_premium(bubble_factor(field, payouts, hero, int(rival)))
    one_table = int(np.count_nonzero(field)) <= ONE_TABLE
    extra = PremiumRule(0, field[hero], field[rival], one_table).extra
    return max(rp - extra, rp / 2, 0) if math.isfinite(rp) else 0.0


class Opponent(NamedTuple):
    """The hero against one stack. Every figure counts the bounties."""

    stack: float
    covers_hero: bool
    head: float
    """What knocking this player out is worth to the hero, in chips."""
    rp: float
    rp_range: tuple[float, float] | None
    """The lowest and highest RP, if the field or the ladder is modelled."""
    rp_by_card: float
    call: CallingRanges | None
    shoves: dict[str, float]
    """The width to shove from each seat into stacks like this. A deep stack has none."""


def two_opponents(spot: Situation, blinds: Blinds | None, r: float) -> list[Opponent]:
    """A short stack that the hero covers, and a big one that covers the hero."""
    assert spot.hero is not None
    field, stack, average = spot.field(), spot.hero_stack, spot.average_stack
    others = [player for player in np.flatnonzero(field).tolist() if player != spot.hero]
    short = _SHORT * average if _SHORT * average < stack else stack / 2
    groups = (
        (short, [player for player in others if field[player] < stack]),
        (_BIG * average, [player for player in others if field[player] >= stack]),
    )
    return [
        _opponent(spot, blinds, r, sorted(players, key=lambda at: abs(field[at] - size)))
        for size, players in groups
        if players
    ]


def _opponent(spot: Situation, blinds: Blinds | None, r: float, alike: list[int]) -> Opponent:
    """`alike` are the players of the field with such a stack, and the first is the opponent."""
    assert spot.hero is not None
    hero, villain, field = spot.hero, alike[0], spot.field()
    rp, *likely = (
        risk_premium(bubble_factor(stacks, payouts, hero, villain, **spot.bounty_arguments()))
        for stacks, payouts in ((field, spot.ladder.payouts), *likely_cases(spot))
    )
    widths = {
        seat: blinds and shoving_width(spot, blinds, alike[:behind])
        for behind, seat in enumerate(SHOVING_SEATS[: len(alike)], 1)
    }
    return Opponent(
        stack=float(field[villain]),
        covers_hero=bool(field[villain] >= field[hero]),
        head=_head_in_chips(spot, float(field[villain]), villain),
        rp=rp,
        rp_range=(float(np.min(likely)), float(np.max(likely))) if likely else None,
        rp_by_card=_rp_by_card(spot, r, float(field[villain]), villain),
        call=blinds and calling_ranges(spot, blinds, villain),
        shoves={seat: width for seat, width in widths.items() if width is not None},
    )


def card_error(spot: Situation, r: float, opponents: list[Opponent]) -> float:
    """The card's largest miss in RP points, against these and a spread of the field's stacks."""
    assert spot.hero is not None
    field = spot.field()
    by_size = [at for at in np.argsort(field).tolist() if field[at] and at != spot.hero]
    groups = np.array_split(by_size, min(len(by_size), _STACKS_CHECKED))
    seats = [spot.hero, *(int(group[len(group) // 2]) for group in groups)]
    factors = bubble_factors(field, spot.ladder.payouts, seats, **spot.bounty_arguments())[0]
    misses = [each.rp_by_card - each.rp for each in opponents]
    for at, bf in zip(seats[1:], factors[1:].tolist(), strict=True):
        misses.append(_rp_by_card(spot, r, float(field[at]), at) - risk_premium(bf))
    return max((abs(miss) for miss in misses if math.isfinite(miss)), default=0.0)


def _head_in_chips(spot: Situation, their_stack: float, villain: int) -> float:
    if (heads := spot.heads) is None or not spot.head_in_chips or their_stack > spot.hero_stack:
        return 0.0
    return float(spot.head_in_chips * heads[villain] / heads.sum() * spot.players_left)


def _rp_by_card(spot: Situation, r: float, their_stack: float, villain: int) -> float:
    """The equity above 50% that the card asks for, in an all-in with no dead money."""
    stack, bounty = spot.hero_stack, _head_in_chips(spot, their_stack, villain)
    one_table, at_stake = spot.players_left <= ONE_TABLE, min(stack, their_stack)
    premium = PremiumRule(rounded(r), stack, their_stack, one_table, spot.heads is not None)
    return pot_odds(at_stake, at_stake + bounty) - 50 + premium.rp
