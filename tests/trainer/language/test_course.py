"""Whatever a skill puts on screen goes through translation."""

import pytest

from drills.course.catalogue import SKILLS
from tests.drills.course.trials import skill_trials
from tests.trainer.language.pseudo import missed, pseudo_language
from trainer.app.views import reveal
from trainer.app.views.question import hint_rows, panel_rows
from trainer.app.views.text import plain
from trainer.drill.comparison import comparison, details
from trainer.language.translation import using
from trainer.language.words import say


def everything_shown(trial):
    question, steps = trial.question, trial.question.steps
    verdict = trial.mark(trial.exactly)
    rows = [[say(question.prompt)], *hint_rows(question)]
    for panel in question.panels:
        rows += [[say(panel.title)], *panel_rows(panel)]
    rows += comparison(trial.problem, steps, verdict, 76)
    rows += details(trial.problem, verdict, trial.solution)
    rows += reveal.opening(trial.problem, steps, verdict, trial.solution)
    return plain(rows + reveal.worked_steps(trial.working))


@pytest.mark.parametrize("name", SKILLS)
def test_no_english_is_left_in_a_question_or_its_reveal(name):
    with using(pseudo_language()):
        for trial in skill_trials(name, 15):
            text = everything_shown(trial)
            assert not missed(text, verbatim="min max kbb"), text
