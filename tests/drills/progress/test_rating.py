"""The rating's figures, worked out by hand."""

from datetime import date
from random import Random
from statistics import fmean, stdev

import pytest

from drills.play.record import PlayedTable, Scored
from drills.progress.rating import Goal, Rating, all_decisions, goals_reached, recent_rating


def scored(lost=0.0, card=0.0, chart=0.0, worth=0.5, seconds=None):
    return Scored("ATo", "BB", True, True, lost, card, chart, worth, seconds)


def table(*decisions):
    return PlayedTable("", date.min, None, decisions=decisions)


def test_the_figures_of_ten_decisions():
    decisions = [
        *[scored(chart=1, seconds=4)] * 6,
        scored(lost=2, chart=2, card=2, worth=0.1, seconds=30),
        scored(chart=2, worth=0.25, seconds=9),
        scored(lost=2),
        scored(),
    ]
    # The player loses 4 of the chart's 10. Their losses less 0.4 of the chart's are −0.4 six
    # times, 1.2, −0.8, 2 and 0, whose squares come to 7.04.
    error = (7.04 * 10 / 9) ** 0.5 / 10
    saved = 6 * 0.5 + 2 * 0.25 - 2 * 0.5
    assert Rating.of(decisions) == pytest.approx(Rating(0.6, error, 0.8, 10, saved, 4))


def test_the_chart_rates_zero_and_a_worse_player_below_it():
    assert Rating.of([scored(lost=1, chart=1)] * 10).share == 0
    worse = Rating.of([scored(lost=3, chart=1)] * 10)
    assert (worse.share, worse.buy_ins_saved, worse.seconds) == (-2, -10, None)


def test_there_is_no_rating_from_too_few_decisions_or_a_flawless_chart():
    assert Rating.of([scored(chart=1)] * 9) is None
    assert Rating.of([scored(lost=1)] * 50) is None
    assert recent_rating([]) is None


def test_a_short_flawless_run_does_not_beat_the_card():
    run = [scored(chart=1)] * 3 + [scored(chart=1, card=0.8)] + [scored()] * 6
    short, long = Rating.of(run), Rating.of(run * 5)
    assert (short.share, short.error, short.card_share) == (1, 0.25, 0.8)
    assert goals_reached(short)[-1] is Goal.NEAR_THE_CARD
    assert goals_reached(long) == list(Goal)


def test_the_error_is_how_much_one_players_rating_varies():
    rng = Random(1)

    def decision():
        cost = rng.expovariate(1)
        return scored(lost=cost * (rng.random() < 0.15), chart=cost * (rng.random() < 0.4))

    ratings = [Rating.of([decision() for _ in range(200)]) for _ in range(300)]
    spread = stdev(each.share for each in ratings)
    assert fmean(each.error for each in ratings) == pytest.approx(spread, rel=0.1)


@pytest.mark.parametrize(
    ("share", "card", "reached"),
    [(0.1, 0.5, 0), (0.2, 0.5, 1), (0.4, 0.5, 2), (0.55, 0.5, 3), (0.65, 0.5, 4), (0.05, -1, 0)],
)
def test_a_goal_is_reached_by_more_than_the_error(share, card, reached):
    assert goals_reached(Rating(share, 0.1, card, 200, 0, None)) == list(Goal)[:reached]


def test_only_the_latest_two_hundred_decisions_count():
    bad, good = scored(lost=1, chart=1), scored(chart=1)
    newest_first = [table(*[good] * 100), table(*[bad] * 150, *[good] * 50)]
    assert all_decisions(newest_first) == [bad] * 150 + [good] * 150
    rating = recent_rating(newest_first)
    assert (rating.decisions, rating.share) == (200, 0.75)
