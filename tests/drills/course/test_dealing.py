"""Every card can be dealt, by any method and in any format, and soon."""

from itertools import product
from random import Random
from unittest.mock import patch

import pytest

from drills.course.catalogue import SKILLS
from drills.course.problems import deal_problem
from drills.methods import METHODS
from drills.questions.question import StudyCard
from drills.tournament.dealer import deal
from drills.tournament.formats import Format
from tests.drills.course.test_reveals import check_arithmetic, check_question, check_working
from tests.drills.course.trials import Trial, supports_of

_MOST_TRIES = 50
"""Spots tried for a problem, on average. Dealing gives up after 40 times as many."""


@pytest.mark.parametrize("name", SKILLS)
def test_every_stage_is_dealt_in_few_tries_and_fits_the_screen(name):
    skill, rng = SKILLS[name], Random(name)
    for stage, method in product(skill.stages, METHODS):
        # A format that does not suit the card is dealt as no format is.
        formats = [[], *([each] for each in Format if skill.suits(each, stage))]
        with patch("drills.course.problems.deal", wraps=deal) as tries:
            card = StudyCard(name, stage)
            problems = [deal_problem(card, rng, method=method, formats=each) for each in formats]
        assert tries.call_count <= _MOST_TRIES * len(problems), (stage, method)
        for problem, support in product(problems, supports_of(name)):
            assert problem.card == card
            trial = Trial(problem).with_support(support)
            check_question(trial.question)
            check_working(trial.working)
            check_arithmetic(trial.working)
