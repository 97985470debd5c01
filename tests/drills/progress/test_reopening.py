"""Which logged problems are from another version, and which have met a bug."""

from dataclasses import replace

import pytest

from drills.course.catalogue import CHAIN, SKILLS
from drills.progress.reopening import rule_has_changed, solve_again, steps_today
from drills.questions.question import StudyCard
from engine.mental.lobby import Stage
from tests.answers import make_answer, problem_for
from tests.drills.simulation import FIRST_DAY

CSTE = StudyCard("cste", Stage.DEEP)


@pytest.mark.parametrize("change", [{"skill": "gone"}, {"method": "gone"}, {"given": {}}], ids=str)
def test_an_unknown_skill_or_method_or_a_missing_given_is_another_version(change):
    problem = problem_for(CSTE)
    assert steps_today(problem)
    assert solve_again(problem)
    other = replace(problem, **change)
    assert (steps_today(other), solve_again(other)) == ((), None)


@pytest.mark.parametrize("where", ["ask", "work", "solve"])
@pytest.mark.parametrize("error", [KeyError, ZeroDivisionError, ValueError])
def test_a_bug_in_a_skill_is_not_taken_for_another_version(monkeypatch, where, error):
    def broken(self, problem):
        raise error

    problem = problem_for(CSTE)
    monkeypatch.setattr(type(SKILLS[CSTE.skill]), where, broken)
    with pytest.raises(error):
        solve_again(problem)


@pytest.mark.parametrize(
    ("skill", "method", "relies_on_a_fit"),
    [
        (CHAIN, "tuned", True),
        (CHAIN, "quick", True),
        (CHAIN, "classic", False),
        ("trust", "", True),
    ],
)
def test_a_refitted_rule_is_noted_only_where_it_was_relied_on(skill, method, relies_on_a_fit):
    problem = problem_for(StudyCard(skill, Stage.BUBBLE))
    answer = make_answer(day=FIRST_DAY, problem=replace(problem, method=method))
    assert not rule_has_changed(replace(answer, revision=1))
    assert rule_has_changed(replace(answer, revision=99)) == relies_on_a_fit
