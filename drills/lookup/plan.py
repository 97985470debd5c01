"""A plan for the next level: what to carry back to the table when there is no villain yet."""

import math
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from drills.lookup.calling import Calling, calling
from drills.lookup.chance import Chance, chance
from drills.lookup.doubt import likely_cases
from drills.lookup.landmarks import FEWEST_UNDER_PRESSURE, Landmark, landmarks, places_to_reach
from drills.lookup.opponents import Opponent, find_opponents, premiums
from drills.lookup.query import Query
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
    calls: dict[Opponent, Calling]
    chance: Chance | None


def level_plan(query: Query) -> LevelPlan:
    hero, field, payouts = query.hero, query.field(), query.ladder.payouts
    assert hero is not None
    now = outlook_now(query)
    cases = [premiums(*case, hero) for case in likely_cases(query)]
    spreads = {who: [case[who] for case in cases if who in case] for who in now.premiums}
    calls = {
        who: calling(query, field, hero, seat) for who, seat in find_opponents(field, hero).items()
    }
    return LevelPlan(
        query,
        now,
        ahead=[
            _outlook(query, landmark, left, _later_field(query, left), 0)
            for left, landmark in landmarks(query.ladder, query.lobby).items()
        ],
        ranges={who: (float(np.min(rp)), float(np.max(rp))) for who, rp in spreads.items() if rp},
        with_bounties=premiums(field, payouts, hero, **query.bounty_terms())
        if query.bounties
        else {},
        calls={who: call for who, call in calls.items() if call},
        chance=chance(query, hero),
    )


def outlook_now(query: Query) -> Outlook:
    assert query.hero is not None
    return _outlook(query, Landmark.NOW, query.players_left, query.field(), query.hero)


def pressure_curve(query: Query, points: int) -> dict[int, float]:
    """RP against an average stack from now to the end, by the players left, in even ratios."""
    assert query.hero is not None
    bubble, payouts = places_to_reach(query.lobby) + 1, query.ladder.payouts
    last = max(bubble if is_satellite(query.lobby) else 0, FEWEST_UNDER_PRESSURE)
    if last >= query.players_left:
        return {}
    sizes = np.geomspace(query.players_left, last, points).round().astype(int)
    if last < bubble < query.players_left:
        # The peak is too narrow to leave to chance.
        sizes[1 + np.abs(sizes[1:] - bubble).argmin()] = bubble
    curve = {query.players_left: premiums(query.field(), payouts, query.hero)}
    for left in sorted(set(sizes.tolist()) - set(curve), reverse=True):
        curve[left] = premiums(_later_field(query, left), payouts, 0)
    return {left: against[Opponent.AVERAGE] for left, against in curve.items()}


def _later_field(query: Query, left: int) -> Floats:
    """The hero, first, keeps pace with the average, up to two thirds of all the chips."""
    assert query.hero is not None
    averages = min(query.stacks[query.hero] / query.average_stack, left * 2 / 3)
    average = query.lobby.chips / left
    return fill_field(left, average, [averages * average])


def _outlook(query: Query, landmark: Landmark, left: int, field: Floats, hero: int) -> Outlook:
    payouts, average = query.ladder.payouts, query.lobby.chips / left
    if landmark is Landmark.NOW:
        average = query.average_stack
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
    fits = error <= _FITS_WITHIN and not is_satellite(query.lobby)
    return Outlook(landmark, left, average, stacks, exact, level, error, fits)
