"""A plan for the next level: what to carry back to the table when there is no villain yet."""

import math
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from drills.lookup.calls import CallingRanges, calling_ranges
from drills.lookup.chance import Chance, chance
from drills.lookup.doubt import likely_cases
from drills.lookup.landmarks import FEWEST_UNDER_PRESSURE, Landmark, landmarks, places_to_reach
from drills.lookup.opponents import Opponent, find_opponents, premiums
from drills.lookup.query import Query
from drills.tournament.situation import Situation
from engine.arrays import Floats
from engine.exact.field import fill_field
from engine.mental.fitted import fit_coefficients
from engine.mental.formulas import Coefficients, risk_premium
from engine.mental.lobby import is_satellite

_FITS_WITHIN = 2.5
"""RP points."""


@dataclass(frozen=True)
class Outlook:
    """The pressure on the hero at one point of the tournament, as plain ICM."""

    landmark: Landmark
    players_left: int
    average_stack: float
    stacks: dict[Opponent, float]
    premiums: dict[Opponent, float]
    level: Coefficients
    error: float
    """The mean miss of `level` against these opponents, in RP points."""
    fits: bool


@dataclass(frozen=True)
class LevelPlan:
    query: Query
    now: Outlook
    ahead: list[Outlook]
    ranges: dict[Opponent, tuple[float, float]]
    """The lowest and highest RP now; empty if nothing is modelled."""
    with_bounties: dict[Opponent, float]
    calls: dict[Opponent, CallingRanges]
    chance: Chance | None


def level_plan(query: Query) -> LevelPlan:
    spot, blinds = query.situation, query.blinds
    hero, field, payouts = spot.hero, spot.field(), spot.ladder.payouts
    assert hero is not None
    now = outlook_now(spot)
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
            _outlook(spot, landmark, left, _later_field(spot, left), 0)
            for left, landmark in landmarks(spot.ladder, spot.lobby).items()
        ],
        ranges={who: (float(np.min(rp)), float(np.max(rp))) for who, rp in spreads.items() if rp},
        with_bounties=premiums(field, payouts, hero, **spot.bounty_arguments())
        if spot.heads is not None
        else {},
        calls={who: call for who, call in calls.items() if call},
        chance=chance(spot, hero),
    )


def outlook_now(spot: Situation) -> Outlook:
    assert spot.hero is not None
    return _outlook(spot, Landmark.NOW, spot.players_left, spot.field(), spot.hero)


def pressure_curve(spot: Situation, points: int) -> dict[int, float]:
    """RP against an average stack from now to the end, by the players left, in even ratios."""
    assert spot.hero is not None
    bubble, payouts = places_to_reach(spot.lobby) + 1, spot.ladder.payouts
    last = max(bubble if is_satellite(spot.lobby) else 0, FEWEST_UNDER_PRESSURE)
    if last >= spot.players_left:
        return {}
    sizes = np.geomspace(spot.players_left, last, points).round().astype(int)
    if last < bubble < spot.players_left:
        # The peak is too narrow to leave to chance.
        sizes[1 + np.abs(sizes[1:] - bubble).argmin()] = bubble
    curve = {spot.players_left: premiums(spot.field(), payouts, spot.hero)}
    for left in sorted(set(sizes.tolist()) - set(curve), reverse=True):
        curve[left] = premiums(_later_field(spot, left), payouts, 0)
    return {left: against[Opponent.AVERAGE] for left, against in curve.items()}


def _later_field(spot: Situation, left: int) -> Floats:
    """The hero, first, keeps pace with the average, up to two thirds of all the chips."""
    assert spot.hero is not None
    averages = min(spot.stacks[spot.hero] / spot.average_stack, left * 2 / 3)
    average = spot.lobby.chips / left
    return fill_field(left, average, [averages * average])


def _outlook(spot: Situation, landmark: Landmark, left: int, field: Floats, hero: int) -> Outlook:
    payouts, average = spot.ladder.payouts, spot.lobby.chips / left
    if landmark is Landmark.NOW:
        average = spot.average_stack
    stacks = {who: float(field[seat]) for who, seat in find_opponents(field, hero).items()}
    exact, level = (
        premiums(field, payouts, hero),
        fit_coefficients(payouts, left, average).coefficients,
    )
    misses = [
        abs(risk_premium(level.bubble_factor(float(field[hero]), stacks[who])) - rp)
        for who, rp in exact.items()
        if math.isfinite(rp)
    ]
    error = fmean(misses) if misses else math.nan
    fits = error <= _FITS_WITHIN and not is_satellite(spot.lobby)
    return Outlook(landmark, left, average, stacks, exact, level, error, fits)
