"""R between hands, the RP that follows from it, and the opponents of a real level."""

import pytest

from drills.course.catalogue import SKILLS
from drills.course.level import opponents_of_a_level
from drills.questions.question import SUPPORT, Problem, Support
from drills.tournament.formats import Format
from drills.tournament.ladder import real_ladders
from drills.tournament.situation import Situation
from tests.drills.course.test_reveals import check_arithmetic, check_question
from tests.drills.course.trials import Trial, skill_trials
from tests.drills.course.worked.spots import spot_of

LEVEL, SPEED = SKILLS["level"], SKILLS["speed"]
WSOP = real_ladders()["wsop-main-2023"]


@pytest.mark.parametrize(
    ("spot", "a", "d"),
    [
        (Situation(WSOP, 3_014, 200, (100, 100)), 1_000, 1_250),
        (Situation(WSOP, 49, 200, (100, 100)), 600, 1_090),
        (Situation(WSOP, 500, 200, (100, 100)), 600, 1_200),
        (spot_of(100, 150, 40, 510), 280, 380),
        (spot_of(100, 140, 360), 620, 720),
        (spot_of(100, 150, 40, 510, prizes=[65, 35]), 830, 830),
    ],
)
def test_r_in_each_row_of_the_lesson(spot, a, d):
    problem = Problem("level", spot, "quick")
    r = 5_000 / (d + 100)
    assert LEVEL.by_method(problem) == pytest.approx({"a": a, "d": d, "r": r})
    faded = problem.with_given({SUPPORT: Support.LAST_FIGURE})
    assert LEVEL.by_method(faded) == pytest.approx({"r": r})


@pytest.mark.parametrize("format_", [Format.FREEZEOUT, Format.PKO, Format.MYSTERY])
def test_a_head_is_asked_for_only_in_a_progressive_knockout(format_):
    for trial in skill_trials("level", 50, format_):
        assert (trial.question.steps[0].key == "head") == (format_ is Format.PKO)


@pytest.mark.parametrize(
    ("left", "theirs", "rp"),
    [(9, 2, 0), (9, 9, 6), (9, 39, 12), (9, 40, 14), (10, 60, 16), (11, 60, 12)],
)
def test_rp_from_an_r_of_12_with_20_big_blinds(left, theirs, rp):
    problem = Problem("speed", Situation(WSOP, left, 30, (20, theirs)), "quick", {"r": 12})
    assert SPEED.by_method(problem) == {"rp": rp}


def test_a_real_level_is_rehearsed_with_the_r_that_is_given():
    spot = Situation(WSOP, 1_520, 400_000, (300_000, 300_000))
    trials = [*map(Trial, opponents_of_a_level(spot, 12))]
    assert {(t.problem.spot.lobby, t.problem.spot.hero_stack) for t in trials} == {
        (spot.lobby, 300_000)
    }
    assert sorted(trial.by_the_lesson["rp"] for trial in trials) == [3, 6, 9, 12, 12]
    for trial in trials:
        check_question(trial.question)
        check_arithmetic(trial.working)
        assert trial.lesson_passes


@pytest.mark.parametrize("stack", [1_000, 290_000])
def test_three_handed_any_stack_has_five_opponents_with_an_exact_answer(stack):
    spot = Situation(WSOP, 3, 100_000, (stack, 1_000))
    problems = opponents_of_a_level(spot, 10)
    assert len(problems) == 5
    for problem in problems:
        assert 0 <= SPEED.solve(problem).exact["rp"] < 50
