"""A plan for the next level: the pressure now and at the milestones ahead, with no villain yet."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

import numpy as np

from drills.lookup.calls import CallingRanges, calling_ranges
from drills.lookup.matchup import likely_cases
from drills.lookup.opponents import (
    Opponent,
    OpponentSize,
    card_error,
    exact_r,
    find_opponents,
    premiums,
    two_opponents,
)
from drills.lookup.query import Query
from drills.tournament.ladder import Ladder
from drills.tournament.situation import Situation
from engine.arrays import Floats
from engine.exact.field import fill_field
from engine.exact.icm import equities
from engine.mental.fitted import coefficients_for_r, fit_coefficients
from engine.mental.formulas import Coefficients, risk_premium, rp_shortcut
from engine.mental.lobby import ONE_TABLE, Lobby, Stage, is_satellite

FEWEST_UNDER_PRESSURE = 3
_MOST_MILESTONES = 4
_NEAR_THE_BUBBLE = 1.15
_FINAL_TABLE = 9
_BIG_JUMP = 0.1
"""A big pay jump is this share of what an average stack still has to play for."""
NEARLY_CERTAIN = 0.95
_PRECISION = 1.005
_FITS_WITHIN = 2.5
"""A and b are shown only if they miss the exact RP by at most this many points."""


class Milestone(StrEnum):
    """A point of a tournament at which the pressure changes."""

    NOW = "now"
    NEAR_BUBBLE = "near-bubble"
    BUBBLE = "bubble"
    MONEY = "in-the-money"
    PAY_JUMP = "pay-jump"
    FINAL_TABLE = "final-table"
    THREE_LEFT = "three-left"


def places_to_reach(lobby: Lobby) -> int:
    """The places paid, or a satellite's seats."""
    return lobby.top_places if is_satellite(lobby) else lobby.paid


def milestones(ladder: Ladder, lobby: Lobby) -> dict[int, Milestone]:
    """The next milestones, nearest first, by the number of players left at each."""
    ahead: dict[int, Milestone] = {}
    for left, milestone in _possible_milestones(ladder, lobby):
        if FEWEST_UNDER_PRESSURE <= left < lobby.players_left:
            ahead.setdefault(left, milestone)
    return dict(sorted(ahead.items(), reverse=True)[:_MOST_MILESTONES])


def _possible_milestones(ladder: Ladder, lobby: Lobby) -> Iterator[tuple[int, Milestone]]:
    left, places = lobby.players_left, places_to_reach(lobby)
    yield places + 1, Milestone.BUBBLE
    if left > places + 2:
        near = min(math.floor(_NEAR_THE_BUBBLE * places), (left + places + 1) // 2)
        yield max(near, places + 2), Milestone.NEAR_BUBBLE
    if is_satellite(lobby):
        return
    yield places, Milestone.MONEY
    if jump := _next_big_jump(ladder, min(left, places)):
        yield jump, Milestone.PAY_JUMP
    yield _FINAL_TABLE, Milestone.FINAL_TABLE
    yield FEWEST_UNDER_PRESSURE, Milestone.THREE_LEFT


def _next_big_jump(ladder: Ladder, players_left: int) -> int | None:
    """The players left when the next to bust misses a big jump."""
    for tier in reversed(ladder.tiers):
        if (left := tier.last + 1) < players_left:
            busting = ladder.prize(left)
            if tier.prize - busting >= _BIG_JUMP * (ladder.payouts[:left].mean() - busting):
                return left
    return None


class CashChance(NamedTuple):
    of_a_seat: bool
    now: float
    safe_stack: float
    """The smallest stack that is NEARLY_CERTAIN, if its chips come from everyone in proportion."""


def chance(spot: Situation, hero: int) -> CashChance | None:
    """The hero's chance of a cash or a seat. None in the money, or while it is far off."""
    places, stage = places_to_reach(spot.lobby), spot.stage
    if spot.players_left <= places or stage is Stage.EARLY:
        return None
    field = spot.field()
    others, chips = np.delete(field, hero), float(field.sum())

    def with_stack(stack: float) -> float:
        return _chance(np.append(stack, others * (chips - stack) / others.sum()), places)

    low, high = spot.average_stack / 1000, chips
    while high > low * _PRECISION:
        middle = math.sqrt(low * high)
        low, high = (low, middle) if with_stack(middle) >= NEARLY_CERTAIN else (middle, high)
    return CashChance(stage is Stage.SATELLITE, with_stack(float(field[hero])), high)


def _chance(field: Floats, places: int) -> float:
    return float(equities(field, np.ones(places))[0])


@dataclass(frozen=True)
class Outlook:
    """The pressure on the hero at one point of the tournament, as plain ICM."""

    milestone: Milestone
    players_left: int
    average_stack: float
    stacks: dict[OpponentSize, float]
    premiums: dict[OpponentSize, float]
    level: Coefficients
    error: float
    """The mean miss of `level` against these opponents, in RP points."""
    fits: bool
    r: float
    """The hero's R. It comes from `level` if that fits, and is exact otherwise."""


@dataclass(frozen=True)
class LevelPlan:
    query: Query
    now: Outlook
    ahead: list[Outlook]
    ranges: dict[OpponentSize, tuple[float, float]]
    """The lowest and highest RP now; empty if nothing is modelled."""
    with_bounties: dict[OpponentSize, float]
    calls: dict[OpponentSize, CallingRanges]
    chance: CashChance | None
    opponents: list[Opponent]
    """A stack that the hero covers and one that covers the hero, where there are such."""
    card_error: float

    @property
    def head_in_big_blinds(self) -> float | None:
        """What an average head is worth. None without bounties, or without the blinds."""
        spot = self.query.situation
        if spot.heads is None or spot.big_blind is None:
            return None
        return spot.head_in_chips / spot.big_blind


def level_plan(query: Query) -> LevelPlan:
    spot, blinds = query.situation, query.blinds
    hero, field, payouts = spot.hero, spot.field(), spot.ladder.payouts
    assert hero is not None
    now = outlook_now(spot)
    opponents = two_opponents(spot, blinds, now.r)
    cases = [premiums(*case, hero) for case in likely_cases(spot)]
    spreads = {who: [case[who] for case in cases if who in case] for who in now.premiums}
    calls = {
        who: blinds and calling_ranges(spot, blinds, seat)
        for who, seat in find_opponents(field, hero).items()
    }
    return LevelPlan(
        query,
        now,
        ahead=[
            _outlook(spot, milestone, left, _later_field(spot, left), 0)
            for left, milestone in milestones(spot.ladder, spot.lobby).items()
        ],
        ranges={who: (float(np.min(rp)), float(np.max(rp))) for who, rp in spreads.items() if rp},
        with_bounties=premiums(field, payouts, hero, **spot.bounty_arguments())
        if spot.heads is not None
        else {},
        calls={who: call for who, call in calls.items() if call},
        chance=chance(spot, hero),
        opponents=opponents,
        card_error=card_error(spot, now.r, opponents),
    )


def outlook_now(spot: Situation) -> Outlook:
    assert spot.hero is not None
    return _outlook(spot, Milestone.NOW, spot.players_left, spot.field(), spot.hero)


def pressure_curve(spot: Situation, points: int) -> dict[int, float]:
    """RP against an average stack from now to the end, by the players left, in even ratios."""
    assert spot.hero is not None
    bubble, payouts = places_to_reach(spot.lobby) + 1, spot.ladder.payouts
    last = max(bubble if is_satellite(spot.lobby) else 0, FEWEST_UNDER_PRESSURE)
    if last >= spot.players_left:
        return {}
    sizes = np.geomspace(spot.players_left, last, points).round().astype(int)
    if last < bubble < spot.players_left:
        # The peak at the bubble is narrow, so one of the points must be exactly there.
        sizes[1 + np.abs(sizes[1:] - bubble).argmin()] = bubble
    curve = {spot.players_left: premiums(spot.field(), payouts, spot.hero)}
    for left in sorted(set(sizes.tolist()) - set(curve), reverse=True):
        curve[left] = premiums(_later_field(spot, left), payouts, 0)
    return {left: against[OpponentSize.AVERAGE] for left, against in curve.items()}


def _later_field(spot: Situation, left: int) -> Floats:
    """A later field, hero first. The hero grows with the average, up to 2/3 of the chips."""
    assert spot.hero is not None
    averages = min(spot.stacks[spot.hero] / spot.average_stack, left * 2 / 3)
    average = spot.lobby.chips / left
    return fill_field(left, average, [averages * average])


def _outlook(spot: Situation, milestone: Milestone, left: int, field: Floats, hero: int) -> Outlook:
    payouts, is_now, stack = spot.ladder.payouts, milestone is Milestone.NOW, float(field[hero])
    average = spot.average_stack if is_now else spot.lobby.chips / left
    stacks = {who: float(field[seat]) for who, seat in find_opponents(field, hero).items()}
    exact, r = premiums(field, payouts, hero), exact_r(field, payouts, hero)
    level = fit_coefficients(payouts, left, average).coefficients
    is_known = is_now and (not spot.modelled or (left <= ONE_TABLE and bool(spot.other_stacks)))
    if is_known:
        # The real stacks, and above all the shortest one, replace the typical ones.
        level = coefficients_for_r(r, stack, level.b)
    misses = [
        abs(risk_premium(level.bubble_factor(stack, stacks[who])) - rp)
        for who, rp in exact.items()
        if math.isfinite(rp)
    ]
    error = fmean(misses) if misses else math.nan
    fits = error <= _FITS_WITHIN and not is_satellite(spot.lobby)
    if fits:
        r = rp_shortcut(level.d(stack, stack), stack, stack)
    return Outlook(milestone, left, average, stacks, exact, level, error, fits, r)
