"""The spots, and ICM on them by the slow oracle."""

from typing import NamedTuple

from drills.questions.question import Problem
from drills.tournament.situation import Situation
from tests.engine.oracles import precise_bubble_factor, precise_equity
from tests.ladders import ladder_of

PRIZES = [100, 60, 40, 25, 10]


class Worked(NamedTuple):
    problem: Problem
    exact: dict
    """Every value that `solve` gives."""
    by_method: dict | None = None
    """For a skill that has no exact value: what its arithmetic comes to."""
    within: float = 1e-6


def worked(skill, spot, given=None, method="classic", **answers):
    return Worked(Problem(skill, spot, method, given or {}), **answers)


def spot_of(*stacks, prizes=PRIZES, big_blind=10):
    """The hero, the villain, and then the rest of the field."""
    average = sum(stacks) / len(stacks)
    return Situation(ladder_of("Worked", prizes), len(stacks), average, stacks, big_blind)


COVERED = spot_of(200, 300, 250, 180, 150, 100)
COVERING = spot_of(200, 100, 300, 250, 180, 150)


def equity(spot, *stacks):
    """The hero's, with the first few stacks replaced by these."""
    return float(
        precise_equity([*stacks, *spot.stacks_from_hero[len(stacks) :]], spot.ladder.payouts, 0)
    )


def bf(spot, at_stake=None):
    return precise_bubble_factor(spot.stacks_from_hero, spot.ladder.payouts, 0, 1, at_stake)


def rp(spot):
    return 100 * bf(spot) / (1 + bf(spot)) - 50


def chain(spot):
    hero, at_stake = spot.stacks_from_hero[0], min(spot.stacks_from_hero[:2])
    return {"d": 50 * at_stake / rp(spot) - hero, "bf": bf(spot), "rp": rp(spot)}
