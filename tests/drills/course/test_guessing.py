"""No constant answer passes 30% of a stage, where one figure is all that is asked.

These are the questions that come nearest to that bar, so they get samples big enough to show it.
test_fairness.py has a smaller sample of every skill.
"""

import numpy as np
import pytest

from drills.course.catalogue import SKILLS
from drills.questions.scoring import judge
from engine.mental.stages import Stage
from tests.drills.course.trials import card_trials

CROWDED = [
    *(("speed", stage) for stage in (Stage.EARLY, Stage.BUBBLE, Stage.CASHED, Stage.DEEP)),
    *((name, stage) for name in ("bf", "shortcut") for stage in SKILLS[name].stages),
]


@pytest.mark.parametrize(("name", "stage"), CROWDED)
def test_the_best_constant_figure_stays_under_30_percent(name, stage):
    trials = card_trials(name, stage, 300)
    (key,) = (step.key for step in trials[0].question.steps)
    for figure in np.quantile([trial.exact[key] for trial in trials], np.linspace(0.05, 0.95, 13)):
        verdicts = [judge(t.question.steps, {key: figure}, t.exact, None) for t in trials]
        assert np.mean([verdict.passed for verdict in verdicts]) < 0.3, figure
