"""The level drill: A and b once, then five opponents of one tournament."""

from statistics import fmean

import pytest

from drills.course.catalogue import SKILLS
from drills.questions.scoring import method_values
from drills.study import plans
from drills.study.student import Student
from drills.tournament.dealer import NoSuchSpotError
from drills.tournament.ladder import real_ladders
from engine.mental.formulas import Coefficients
from engine.mental.lobby import Stage
from tests.drills.course.players import follow_the_lesson
from tests.drills.course.reading import Screen
from tests.drills.course.test_reveals import check_arithmetic, check_question
from tests.drills.simulation import FIRST_DAY, play
from tests.ladders import ladder_of

LEVEL, STUDENT = SKILLS["level"], Student(FIRST_DAY)
WSOP = real_ladders()["wsop-main-2023"]


def asked(plan):
    return [answer.problem for answer in play(STUDENT, plan=plan).answers]


def by_method(problem):
    return method_values(LEVEL.ask(problem).steps)


@pytest.mark.parametrize("stage", [Stage.BUBBLE, Stage.FINAL_TABLE, Stage.SHORT_HANDED, Stage.DEEP])
def test_one_tournament_and_five_opponents_that_two_digits_pass(stage):
    problems, passed = asked(plans.practice(STUDENT, "level", stage, size=60)), []
    for start in range(0, 60, 6):
        opening, *opponents = problems[start : start + 6]
        assert list(by_method(opening)) == ["level-a", "level-b"]
        assert {(p.spot.lobby, p.spot.hero_stack) for p in opponents} == {
            (opening.spot.lobby, opening.spot.hero_stack)
        }
        assert len({by_method(p)["rp"] for p in opponents}) >= 3
        for problem in opponents:
            question = LEVEL.ask(problem)
            check_question(question)
            check_arithmetic(LEVEL.work(problem))
            (rp,) = follow_the_lesson(Screen(question), problem)
            passed.append(LEVEL.mark(problem, {"rp": rp}, LEVEL.solve(problem)).passed)
    assert fmean(passed) >= 0.96


def test_a_real_level_is_rehearsed_with_the_a_and_b_that_are_given():
    problems = asked(plans.level(WSOP, 1_520, 400_000, 300_000, Coefficients(50_000, 3)))
    assert len(problems) == 5
    for problem in problems:
        villain = problem.spot.villain_stack
        d = 50_000 + 900_000 + 4 * max(300_000 - villain, 0)
        assert by_method(problem)["rp"] == pytest.approx(50 * min(villain, 300_000) / (d + 300_000))


def test_without_them_it_asks_for_quicks_first():
    opening, *opponents = asked(plans.level(WSOP, 49, 12e6, 8e6))
    assert (by_method(opening), len(opponents)) == ({"level-a": 36e6, "level-b": 4.9}, 5)


@pytest.mark.parametrize("stack", [1_000, 290_000])
def test_three_handed_any_stack_has_five_opponents_with_an_exact_answer(stack):
    for problem in asked(plans.level(WSOP, 3, 100_000, stack, Coefficients(300_000, 1))):
        assert 0 <= LEVEL.solve(problem).exact["rp"] < 50


@pytest.mark.parametrize(("ladder", "left"), [(WSOP, 2), (ladder_of("Seats", [10] * 8), 12)])
def test_heads_up_and_satellites_are_refused(ladder, left):
    with pytest.raises(NoSuchSpotError):
        plans.level(ladder, left, 100_000, 80_000)
