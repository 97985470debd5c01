from datetime import timedelta
from random import Random

import pytest

from drills.course.catalogue import CHAIN
from drills.progress.review import Review, find_biases
from drills.progress.trend import by_week, forecast, longest_streak, streak
from drills.questions.question import StudyCard
from drills.study.history import History
from drills.study.student import Student
from engine.mental.lobby import Stage
from tests.answers import make_answer, problem_for
from tests.drills.simulation import FIRST_DAY


def noisy_player(seed, count, lean=lambda stage, covered: 0.0):
    """Two points of noise, and now and then a wild answer."""
    rng, answers = Random(seed), []
    for _ in range(count):
        problem = problem_for(StudyCard(CHAIN, rng.choice(list(Stage))), rng.randrange(16))
        miss = rng.gauss(lean(problem.spot.stage, problem.spot.covered), 2)
        miss += 40 * rng.choice((-1, 1)) * (rng.random() < 0.02)
        answers.append(make_answer(day=FIRST_DAY, problem=problem, miss=miss))
    return answers


def history_of(days, **how):
    return History().after(make_answer(day=FIRST_DAY + timedelta(days=d), **how) for d in days)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("stage", "covered", "points"),
    [("bubble", True, -3), ("final-table", None, 2.5), (None, False, 2)],
)
def test_a_planted_bias_is_the_one_that_is_found(seed, stage, covered, points):
    def lean(its_stage, its_side):
        return points * (stage in (None, its_stage) and covered in (None, its_side))

    (bias,) = find_biases(noisy_player(seed, 800, lean))
    assert (bias.stage, bias.covered) == (stage, covered)
    assert bias.points == pytest.approx(points, abs=0.8)


@pytest.mark.parametrize("count", [30, 200, 800])
def test_an_unbiased_player_is_told_no_bias(count):
    assert [find_biases(noisy_player(seed, count)) for seed in range(10)] == [[]] * 10


def test_nothing_is_said_from_a_few_answers():
    assert find_biases([make_answer(day=FIRST_DAY, miss=-5) for _ in range(9)]) == []


def test_the_streak_lasts_until_a_whole_day_is_missed():
    days = history_of([0, 1, 2, 4, 5]).days
    assert [streak(days, FIRST_DAY + timedelta(days=d)) for d in (5, 6, 7)] == [2, 2, 0]
    assert longest_streak(days) == 3


def test_weeks_start_on_monday_and_average_their_answers():
    weeks = by_week(history_of([0, 6, 7], miss=-2, formula_miss=0.5, seconds=20).days)
    assert [(str(week.start), week.answers) for week in weeks] == [
        ("2027-01-04", 2),
        ("2027-01-11", 1),
    ]
    assert weeks[0][4:7] == pytest.approx((2, 0.5, 20))


def test_overdue_cards_count_as_due_today():
    assert forecast(Student(FIRST_DAY + timedelta(days=9), history_of([0])), 3) == [1, 0, 0]


def test_the_report_names_the_step_that_loses_most_and_only_slips_that_recur():
    slips = ["whole-equity"] * 3 + ["past-the-limit", ""]
    answers = [make_answer(day=FIRST_DAY, passed=False, slip=slip) for slip in slips]
    report = Review.of(Student(FIRST_DAY), answers)
    assert (report.misses_by_step, report.slips) == ([("rp", 5)], [("whole-equity", 3)])
