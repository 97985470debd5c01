import math
import re
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from engine.checks import MAX_PLAYERS
from engine.errors import ArgumentError
from engine.exact.calls import required_equity
from engine.exact.field import fill_field
from engine.exact.icm import equities, place_probabilities
from engine.exact.pressure import bubble_factor, bubble_factors

SPOT = ([500, 300, 200], [70, 30])


def refused(words):
    return pytest.raises(ArgumentError, match=re.escape(words))


@pytest.mark.parametrize(
    ("stacks", "words"),
    [
        ([], "list of stacks is empty"),
        ([5, -1200], "entry 2 of stacks is negative (-1,200)"),
        ([math.nan, 5], "entry 1 of stacks is not a number: NaN"),
        ([5] * 11 + [math.inf], "entry 12 of stacks is infinite"),
        ([5, 10**400], "entry 2 of stacks is infinite"),
        ([5, 5, 5e-324], "entry 3 of stacks is out of range"),
        ([0, 0], "every stack is zero"),
        ([5, True], "entry 2 of stacks is not a number: True"),
        (np.array([True, False]), "entry 1 of stacks is not a number: True"),
        ([5, "7"], "entry 2 of stacks is not a number: '7'"),
        ([5, None], "entry 2 of stacks is not a number: None"),
        ([[1, 2], [3, 4]], "entry 1 of stacks is not a number: [1, 2]"),
        (np.ones((2, 2)), "flat list"),
        ("123", "must be a list of numbers, not '123'"),
        ({1: 2}.values(), "must be a list of numbers"),
        (7, "must be a list of numbers, not 7"),
        (range(10**12), f"the limit is {MAX_PLAYERS:,}"),
    ],
)
def test_bad_stacks_are_named(stacks, words):
    with refused(words):
        equities(stacks, [1])


@pytest.mark.parametrize(
    ("payouts", "words"),
    [([], "list of payouts is empty"), ([9, -1], "entry 2 of payouts is negative")],
)
def test_bad_payouts_are_named(payouts, words):
    with refused(words):
        equities([1, 2], payouts)


@pytest.mark.parametrize(
    "stacks",
    [
        (3, 1),
        np.array([3, 1], dtype=np.uint8),
        np.array([3, 9, 1], dtype=np.float32)[::2],
        np.frombuffer(np.array([3.0, 1.0]).tobytes()),
        [Decimal(3), Fraction(1)],
        [3 * 10**30, 10**30],
    ],
)
def test_any_kind_of_numbers_will_do(stacks):
    assert equities(stacks, [4]) == pytest.approx([3, 1])


def test_the_callers_arrays_are_left_alone():
    stacks, posted = np.array([500.0, 300, 200]), np.array([25.0, 0, 50])
    required_equity(stacks, [70, 30], 2, 0, posted)
    assert (stacks.tolist(), posted.tolist()) == ([500, 300, 200], [25, 0, 50])


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: place_probabilities([1, 2], -1), "from 0 to 1, not -1"),
        (lambda: bubble_factor(*SPOT, 0, 3), "villain: a seat must be a whole number from 0 to 2"),
        (lambda: bubble_factor(*SPOT, 1.0, 0), "hero: a seat must be a whole number"),
        (lambda: bubble_factor(*SPOT, 1, 1), "different seats"),
        (lambda: bubble_factor(*SPOT, 0, 1, at_stake=301), "the shorter stack has 300"),
        (lambda: bubble_factor(*SPOT, 0, 1, at_stake=0), "above zero, not 0"),
        (lambda: bubble_factor(*SPOT, 0, 1, at_stake=math.inf), "at_stake is infinite"),
        (lambda: bubble_factor(*SPOT, 0, 1, bounties=[1, 1, 1]), "need a cash_share"),
        (lambda: bubble_factor(*SPOT, 0, 1, bounties=[1], cash_share=1), "each of the 3 players"),
        (lambda: bubble_factor(*SPOT, 0, 1, bounties=[1] * 3, cash_share=50), "0 to 1, not 50"),
        (lambda: bubble_factors(*SPOT, [0, 1, 0]), "seat 0 is listed more than once"),
        (lambda: bubble_factors(*SPOT, 3), "a list of seat numbers"),
        (lambda: bubble_factors([1] * 999, [1], range(999)), "seats, not 999"),
        (lambda: required_equity(*SPOT, 0, 1, [0, 0]), "posted needs an entry for each"),
        (lambda: required_equity(*SPOT, 0, 1, [0, 0, 150], antes=[0, 0, 60]), "cannot put in 210"),
        (lambda: required_equity(*SPOT, 0, 1, [0, 0, 200]), "third player is all in for 200"),
        (lambda: required_equity([0, 1, 2], [1], 0, 1, [0, 0, 0]), "the hero has no chips"),
        (lambda: fill_field(3, 100, [200, 100]), "leaves none for the other 1"),
        (lambda: fill_field(1, 100, [50, 50]), "2 stacks are known"),
        (lambda: fill_field(10**9, 100, [50]), "players left must be"),
        (lambda: fill_field(9, math.nan, [50]), "average_stack must be"),
        (lambda: fill_field(9, 100, [50], shape=1e-9), "the shape must be from"),
    ],
)
def test_impossible_questions_are_refused_with_the_reason(attempt, words):
    with refused(words):
        attempt()
