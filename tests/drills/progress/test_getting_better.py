"""What the review tells simulated players, on a course whose spots get harder every day."""

from dataclasses import replace
from datetime import timedelta
from functools import cache
from random import Random

import pytest

from drills.course.catalogue import CHAIN, SKILLS
from drills.progress.review import (
    Direction,
    cost_change,
    decision_trend,
    direction,
    own_error_change,
    speed_trend,
)
from drills.progress.trend import period
from drills.questions.scoring import Cost
from drills.study.history import History
from tests.answers import make_answer
from tests.drills.players import by_hand, solved_problems
from tests.drills.simulation import FIRST_DAY
from tests.played_tables import decisions, table_of

DAYS, A_DAY = 14, 12


@cache
def easiest_first():
    """By the size of the premium, which also makes the formula's error grow."""
    return sorted(solved_problems("classic", 420), key=lambda solved: solved[1].exact["rp"])


def fortnight(seed, noise=lambda day: 0.0):
    """Two-digit arithmetic, with `noise(day)` points of slips on top. Oldest first."""
    rng, solved, answers = Random(seed), easiest_first(), []
    for day in range(DAYS):
        for problem, solution in rng.sample(solved[15 * day : 15 * day + 200], A_DAY):
            guesses = by_hand(problem)
            guesses["rp"] = abs(rng.gauss(guesses["rp"], noise(day)))
            answer = make_answer(day=FIRST_DAY + timedelta(days=day), problem=problem)
            answers.append(replace(answer, verdict=SKILLS[CHAIN].mark(problem, guesses, solution)))
    return answers


def told(answers):
    change = own_error_change(answers)
    return change and direction(change)


@pytest.mark.parametrize("seed", range(10))
def test_a_flawless_player_is_never_told_that_they_are_getting_worse(seed):
    answers = fortnight(seed)
    days = History().after(answers).days
    # Against exact ICM their error does rise, which is no fault of theirs.
    assert period(days[7:]).error > 1.15 * period(days[:7]).error
    assert Direction.WORSE not in {told(answers[: day * A_DAY]) for day in range(1, DAYS)}
    assert told(answers) is Direction.STEADY


@pytest.mark.parametrize("seed", range(5))
def test_a_real_change_is_told_either_way(seed):
    assert told(fortnight(seed, lambda day: 3 - 0.22 * day)) is Direction.BETTER
    assert told(fortnight(seed, lambda day: 0.22 * day)) is Direction.WORSE


def test_a_player_as_careless_as_ever_is_nearly_always_told_steady():
    verdicts = [told(fortnight(seed, lambda day: 1.0)) for seed in range(20)]
    assert verdicts.count(Direction.STEADY) >= 17


def test_nothing_is_compared_until_both_sides_have_enough_like_answers():
    def answers(first, second):
        days = [0] * first + [1] * second
        return [make_answer(day=FIRST_DAY + timedelta(days=day)) for day in days]

    assert [told(answers(*counts)) for counts in ((30, 0), (9, 20), (10, 20))] == [
        None,
        None,
        Direction.STEADY,
    ]


def test_big_blinds_lost_are_averaged_over_the_decisions_alone():
    def answer(day, lost=None):
        made = make_answer(day=FIRST_DAY + timedelta(days=day))
        cost = None if lost is None else Cost(lost, 100 * lost)
        return replace(made, verdict=replace(made.verdict, cost=cost))

    answers = [answer(0, lost) for lost in [1.0, 0.0, None] * 6]
    answers += [answer(1, lost) for lost in [0.4, 0.0, 0.0, 0.0, None] * 3]
    assert cost_change(answers)[:2] == pytest.approx((0.5, 0.1))
    both = period(History().after(answers).days)
    assert (both.decisions, both.big_blinds_lost) == (24, pytest.approx(7.2 / 24))


@pytest.mark.parametrize(
    ("before", "now", "verdict"),
    [
        ((0.4, 0.5), (0.1, 0.5), Direction.BETTER),
        ((0.1, 0.5), (0.4, 0.5), Direction.WORSE),
        # The rating rose from 0% to 75%, but the loss doubled.
        ((0.1, 0.1), (0.2, 0.8), Direction.STEADY),
        # The loss fell only because less was at stake.
        ((0.4, 0.8), (0.1, 0.2), Direction.STEADY),
    ],
)
def test_at_the_table_the_rating_and_the_loss_must_agree(before, now, verdict):
    scored = [decisions(10, lost=lost, chips_lost=chart) for lost, chart in (now, before)]
    trend = decision_trend([table_of(each, FIRST_DAY) for each in scored], [])
    assert (trend.direction, trend.change[:2]) == (verdict, pytest.approx((before[0], now[0])))


def test_one_costly_mistake_at_a_table_is_no_clear_change():
    scored = decisions(39, lost=0.0) + decisions(1, lost=4.0)
    assert decision_trend([table_of(scored, FIRST_DAY)], []).direction is Direction.STEADY


def test_quick_misses_do_not_make_a_player_faster():
    def answers(day, **how):
        return [make_answer(day=FIRST_DAY + timedelta(days=day), **how) for _ in range(10)]

    earlier = answers(0, seconds=30)
    guessed = earlier + answers(1, seconds=30) + answers(1, seconds=2, passed=False)
    assert speed_trend([], guessed).direction is Direction.STEADY
    assert speed_trend([], earlier + answers(1, seconds=20)).direction is Direction.BETTER
