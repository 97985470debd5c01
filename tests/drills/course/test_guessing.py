"""No constant answer passes 30% of a stage. tests/benchmarks/course_fairness.py has more spots."""

import math

import numpy as np
import pytest

from drills.course.catalogue import SKILLS
from drills.questions.scoring import mark_answer
from drills.tournament.formats import Format
from engine.mental.lobby import Stage
from tests.drills.course.trials import (
    best_constant_rate,
    card_trials,
    chance,
    skill_trials,
    supports_of,
    with_support,
)

CROWDED = [
    ("speed", Stage.EARLY),
    ("speed", Stage.DEEP),
    ("level", Stage.EARLY),
    ("level", Stage.DEEP),
]
"""These come nearest to the bar, so they get samples big enough to hold them to it exactly."""


@pytest.mark.parametrize("name", SKILLS)
@pytest.mark.simulation
def test_no_stage_of_any_skill_is_over_the_bar_by_more_than_its_samples_noise(name):
    for stage in SKILLS[name].stages:
        trials = [trial for trial in skill_trials(name) if trial.problem.spot.stage is stage]
        bar = max(0.3, chance(trials) + 0.12)
        noise = 2 * math.sqrt(bar * (1 - bar) / (len(trials) / 2))
        for support in supports_of(name):
            assert best_constant_rate(with_support(trials, support)) <= bar + noise, (
                stage,
                support,
            )


@pytest.mark.parametrize(("name", "stage"), CROWDED)
@pytest.mark.simulation
def test_the_best_constant_figure_stays_under_30_percent(name, stage):
    trials = with_support(card_trials(name, stage, 300, Format.FREEZEOUT), supports_of(name)[-1])
    (key,) = (step.key for step in trials[0].question.steps)
    for figure in np.quantile([trial.exact[key] for trial in trials], np.linspace(0.05, 0.95, 13)):
        verdicts = [mark_answer(t.question.steps, {key: figure}, t.exact, None) for t in trials]
        assert np.mean([verdict.passed for verdict in verdicts]) < 0.3, figure
