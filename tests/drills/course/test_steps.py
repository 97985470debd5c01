"""Each kind of step marks itself, and a decision carries its cost."""

from random import Random

import pytest

from drills.figures import Unit
from drills.questions.question import Problem
from drills.questions.scoring import marks_fit, method_values, only
from drills.questions.steps import ChoiceStep, NumberStep, within
from drills.tournament.dealer import deal
from engine.mental.lobby import Stage
from tests.drills.course.both_kinds import BothKinds
from tests.drills.players import working_right

skill = BothKinds()
PROBLEM = Problem(skill.name, deal(Stage.FINAL_TABLE, Random(1)))


def marked(needed=55.0, choice=0.0):
    return skill.mark(PROBLEM, {"needed": needed, "choice": choice}, skill.solve(PROBLEM))


def test_the_exact_choice_passes_whatever_the_working():
    verdict = marked(needed=1.0)
    assert (verdict.passed, working_right(verdict)) == (True, False)


def test_a_step_that_is_not_asked_counts_as_done_right():
    steps = (
        NumberStep("a", "A", Unit.NUMBER, lambda _: [3], within(0)),
        NumberStep("b", "B", Unit.NUMBER, lambda values: [2 * values["a"]], within(0)),
        ChoiceStep("Odd", ("no", "yes"), lambda values: (values["a"] + values["b"]) % 2),
    )
    faded = only(steps, ("b", "choice"))
    assert method_values(faded) == {"b": 6, "choice": 1}
    assert faded[1].follows(0, {"b": 7})
    assert method_values(only(steps, ("choice",))) == {"choice": 1}


@pytest.mark.parametrize(("choice", "passed", "lost"), [(0, True, 0), (1, True, 2), (2, False, 75)])
def test_a_close_choice_passes_and_any_choice_is_priced(choice, passed, lost):
    verdict = marked(needed=1.0, choice=float(choice))
    assert (verdict.passed, verdict.cost.money) == (passed, lost)


def test_a_close_choice_passes_after_right_working_too():
    assert marked(choice=1.0).passed


def test_a_decision_that_was_not_made_has_no_cost():
    assert skill.mark(PROBLEM, {"needed": 55.0}, skill.solve(PROBLEM)).cost is None


@pytest.mark.parametrize(
    ("position", "changed"),
    [
        (0, {"step": "odds"}),
        (0, {"guess": "AA"}),
        (1, {"exact": "QQ+"}),
        (1, {"guess": 3.0}),
    ],
)
def test_marks_for_other_steps_are_known_as_such(position, changed):
    marks, steps = list(marked().marks), skill.ask(PROBLEM).steps
    assert marks_fit(marks, steps)
    marks[position] = marks[position]._replace(**changed)
    assert not marks_fit(marks, steps)
