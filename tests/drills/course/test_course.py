import subprocess
import sys
from importlib.resources import files
from itertools import pairwise
from textwrap import wrap

import pytest
from rich.cells import cell_len

from drills.course.catalogue import BASICS, CHAIN, IN_ORDER, SKILLS
from drills.questions.slips import REMEDIAL_SKILLS
from tests.drills.course.trials import skill_trials
from trainer.language.words import say

LESSONS = files("trainer") / "lessons" / "en"


def test_every_name_that_a_log_may_hold_is_still_a_skill():
    released = """average-prize k d at-stake bf rp shortcut chain raw-ladder speed equity full
        a-from-bf bf-from-ladder trust pressure needed call-or-fold cste bounty adjustments preflop
        river-bet keep-back"""
    assert set(released.split()) <= set(SKILLS)


def test_names_are_distinct_and_the_short_ones_fit_a_narrow_column():
    short = {say(skill.short_title) for skill in IN_ORDER}
    assert len(IN_ORDER) == len(SKILLS) == len(short)
    assert max(map(cell_len, short)) <= 14


def test_the_catalogue_loads_nothing_that_would_delay_the_first_question():
    code = "import sys, drills.course.problems; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"numba", "scipy"} & set(loaded.stdout.split())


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
    assert {*REMEDIAL_SKILLS.values(), *practised_alone} <= set(BASICS)


@pytest.mark.parametrize("name", SKILLS)
def test_each_skill_has_a_lesson_that_reads_as_plain_text(name):
    lines = (LESSONS / f"{name}.md").read_text(encoding="utf-8").splitlines()
    assert 8 <= sum(len(wrap(line, 76)) or 1 for line in lines) <= 20
    assert all(len(line) <= 76 for line in lines if line.startswith("    "))
    prose = [line[:1].strip() for line in lines]
    assert not any(map(all, pairwise(prose))), "a paragraph is one line, wrapped when it is shown"
    assert any(line.startswith("    ") for line in lines)
    assert not any(line.startswith(("#", "|", "+ ", "- ", "* ")) for line in lines)
