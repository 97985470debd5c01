import subprocess
import sys
from importlib.resources import files
from itertools import pairwise
from textwrap import wrap

import pytest
from rich.cells import cell_len

from drills.course.catalogue import SKILLS
from drills.questions.question import current_name
from trainer.language.words import say

LESSONS = files("trainer") / "lessons" / "en"


def test_every_name_that_a_log_may_hold_is_a_skill_or_opens_one():
    released = """average-prize k d at-stake bf rp shortcut chain raw-ladder speed equity full
        a-from-bf bf-from-ladder trust pressure needed call-or-fold cste bounty adjustments preflop
        river-bet keep-back tuned-d a-and-b quick-d band level satellite landmarks call-hand
        call-width shove-width shove-hand river-call river-size"""
    assert set(map(current_name, released.split())) <= set(SKILLS)


def test_names_are_distinct_and_the_short_ones_fit_a_narrow_column():
    short = {say(skill.short_title) for skill in SKILLS.values()}
    assert len(SKILLS) == len(short)
    assert max(map(cell_len, short)) <= 14


def test_the_catalogue_loads_nothing_that_would_delay_the_first_question():
    code = "import sys, drills.course.problems; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"numba", "scipy"} & set(loaded.stdout.split())


def test_a_skill_needs_only_skills_taught_before_it():
    taught = set()
    for name, skill in SKILLS.items():
        assert set(skill.needs) <= taught
        assert skill.needs or not skill.is_elective
        taught.add(name)


@pytest.mark.parametrize("name", SKILLS)
def test_each_skill_has_a_lesson_that_reads_as_plain_text(name):
    lines = (LESSONS / f"{name}.md").read_text(encoding="utf-8").splitlines()
    longest = 24 if name == "landmarks" else 20  # That one is a list.
    assert 8 <= sum(len(wrap(line, 76)) or 1 for line in lines) <= longest
    assert all(len(line) <= 76 for line in lines if line.startswith("    "))
    prose = [line[:1].strip() for line in lines]
    assert not any(map(all, pairwise(prose))), "a paragraph is one line, wrapped when it is shown"
    assert any(line.startswith("    ") for line in lines)
    assert not any(line.startswith(("#", "|", "+ ", "- ", "* ")) for line in lines)
