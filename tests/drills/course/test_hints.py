"""A hint has a formula for each link of the chain that its question asks for."""

import re
from random import Random

import pytest

from drills.course.catalogue import SKILLS
from drills.course.problems import deal_problem
from drills.methods import METHODS
from drills.questions.question import StudyCard
from trainer.app.views.question import hint_line


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("name", SKILLS)
def test_no_link_is_left_out(name, method):
    skill = SKILLS[name]
    for stage in skill.stages:
        question = skill.ask(deal_problem(StudyCard(name, stage), Random(0), method=method))
        hint = "\n".join(map(hint_line, question.hint))
        assert len(question.hint) <= 4
        for link in {"a", "d", "bf", "rp", "r"}.intersection(step.key for step in question.steps):
            assert re.search(rf"\b{link.upper()} [=≈]", hint), (stage, link, hint)
