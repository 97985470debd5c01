from importlib.resources import files

import pytest

from drills.course.catalogue import BASICS, CHAIN, SKILLS, UNITS
from drills.questions.slips import CURES
from tests.drills.course.trials import skill_trials

LESSONS = files("trainer") / "lessons" / "en"


def test_the_names_that_the_log_stores():
    assert {unit.english: " ".join(skill.name for skill in skills) for unit, skills in UNITS} == {
        "Basics": "average-prize k d at-stake bf rp shortcut",
        "The chain": "chain raw-ladder speed",
        "Equity": "equity full a-from-bf bf-from-ladder",
        "Trust": "trust pressure",
        "Decisions": "needed call-or-fold cste bounty",
        "Strategy": "adjustments preflop river-bet keep-back",
    }


def test_a_skill_needs_only_skills_taught_before_it_and_never_a_basic():
    taught = set()
    for name, skill in SKILLS.items():
        assert set(skill.needs) <= taught - set(BASICS)
        assert bool(skill.needs) == (name not in (CHAIN, *BASICS))
        taught.add(name)


def test_every_cure_is_a_basic():
    steps = [
        step
        for name in ("raw-ladder", "k", "at-stake")
        for step in skill_trials(name)[0].question.steps
    ]
    practised_alone = {"average-prize", "k", "d", "at-stake", "bf", "rp"}
    assert practised_alone <= {step.key for step in steps}
    assert {*CURES.values(), *practised_alone} <= set(BASICS)


@pytest.mark.parametrize("name", SKILLS)
def test_each_skill_has_a_lesson_that_reads_as_plain_text(name):
    lines = (LESSONS / f"{name}.md").read_text(encoding="utf-8").splitlines()
    assert 8 <= len(lines) <= 20
    assert max(map(len, lines)) <= 76
    assert any(line.startswith("    ") for line in lines)
    assert not any(line.startswith(("#", "|", "+ ", "- ", "* ")) for line in lines)
