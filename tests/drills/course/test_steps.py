"""Each kind of step marks itself, and a decision carries its cost."""

from random import Random

import pytest

from drills.course.catalogue import SKILLS
from drills.questions.question import Problem
from drills.questions.scoring import Mark, marks_fit
from drills.questions.steps import overlap
from drills.tournament.dealer import deal
from engine.mental.lobby import Stage
from tests.drills.course.range_skill import AllKinds
from tests.drills.course.worked.decisions import FOLD, LOSE, SHOVE, WIN
from tests.drills.course.worked.spots import COVERING
from tests.drills.players import working_right

skill = AllKinds()
PROBLEM = Problem(skill.name, deal(Stage.FINAL_TABLE, Random(1)))


def marked(needed=55.0, hands="TT+, AQ+", choice=0.0):
    guesses = {"needed": needed, "range": hands, "choice": choice}
    return skill.mark(PROBLEM, guesses, skill.solve(PROBLEM))


@pytest.mark.parametrize(
    ("one", "other", "share"),
    [
        ("AA, AKs", "AA, AKo", 6 / 22),
        ("AA, KK:0.5", "AA, KK", 9 / 12),
        ("AhKh", "AKs", 1 / 4),
        ("", "AA", 0),
    ],
)
def test_overlap_is_counted_in_combos(one, other, share):
    assert overlap(one, other) == overlap(other, one) == pytest.approx(share)


@pytest.mark.parametrize(
    ("hands", "right"),
    [("JJ+, AQ+", True), ("88+, AQ+", True), ("TT+", False), ("any two", False), ("", False)],
)
def test_a_range_is_right_when_it_is_neither_much_tighter_nor_much_wider(hands, right):
    verdict = marked(hands=hands)
    assert verdict.marks[1] == Mark("range", hands, "TT+, AQ+", "QQ+, AK", right)
    assert (verdict.passed, verdict.gave_up) == (right, False)


def test_a_range_follows_on_from_the_players_own_number():
    assert [mark.right for mark in marked(40.0, "22+, A2+").marks] == [False, True, True]


def test_the_exact_range_passes_whatever_the_working():
    verdict = marked(1.0, "QQ+, AK")
    assert (verdict.passed, working_right(verdict)) == (True, False)


@pytest.mark.parametrize(("choice", "passed", "lost"), [(0, True, 0), (1, True, 2), (2, False, 75)])
def test_a_close_choice_passes_and_any_choice_is_priced(choice, passed, lost):
    verdict = marked(hands="QQ+, AK", choice=float(choice))
    assert (verdict.passed, verdict.cost.money) == (passed, lost)


def test_a_close_choice_passes_after_right_working_too():
    assert marked(choice=1.0).passed


def test_a_decision_that_was_not_made_has_no_cost():
    assert skill.mark(PROBLEM, {"needed": 55.0}, skill.solve(PROBLEM)).cost is None


@pytest.mark.parametrize(("equity", "mistake"), [(30, 0), (70, 1)])
def test_a_wrong_call_or_fold_costs_the_difference_between_them(equity, mistake):
    money = abs(equity / 100 * WIN + (1 - equity / 100) * LOSE - FOLD)
    problem = Problem("call-or-fold", COVERING, given={**SHOVE, "equity": equity})
    call_or_fold = SKILLS[problem.skill]
    solution = call_or_fold.solve(problem)
    wrong, right = (
        call_or_fold.mark(problem, {"needed": 50, "choice": choice}, solution).cost
        for choice in (mistake, 1 - mistake)
    )
    assert wrong == pytest.approx((money * 1180 / 235 / 10, money))
    assert right == (0, 0)


@pytest.mark.parametrize(
    ("position", "changed"),
    [
        (0, {"step": "odds"}),
        (0, {"guess": "AA"}),
        (1, {"method": 5.0}),
        (1, {"exact": "not a range"}),
        (2, {"guess": 3.0}),
    ],
)
def test_marks_for_other_steps_are_known_as_such(position, changed):
    marks, steps = list(marked().marks), skill.ask(PROBLEM).steps
    assert marks_fit(marks, steps)
    marks[position] = marks[position]._replace(**changed)
    assert not marks_fit(marks, steps)
