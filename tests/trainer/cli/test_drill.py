"""What `drill` deals for each format, and for each name that a release gave a skill."""

from datetime import date
from functools import cache

import pytest

from drills.study.session import Session
from drills.study.student import Student
from tests.trainer.cli.commands import refusal, run

BUT_SATELLITES = "early approach bubble cashed deep last-tables final-table short-handed sit-and-go"
RELEASED = {
    "average-prize": ("chain", "final-table sit-and-go"),
    **dict.fromkeys(("k", "d", "bf", "shortcut"), ("chain", "deep last-tables")),
    "at-stake": ("chain", "last-tables"),
    "rp": ("chain", "final-table"),
    "tuned-d": ("chain", "bubble final-table"),
    "quick-d": ("level", "bubble"),
    "a-and-b": ("level", BUT_SATELLITES),
    "band": ("speed", "final-table"),
    "needed": ("call", "bubble final-table last-tables"),
    "call-or-fold": ("call", "bubble final-table sit-and-go"),
    "call-hand": ("call", "bubble final-table last-tables short-handed"),
    "call-width": ("call", "bubble final-table short-handed"),
    "shove-width": ("shove", "bubble final-table short-handed"),
    **{
        name: (name, stages)
        for names, stages in {
            "chain speed": f"{BUT_SATELLITES} satellite",
            "level": BUT_SATELLITES,
            "raw-ladder landmarks adjustments preflop": "final-table",
            "river-bet keep-back river-size": "final-table",
            "shove-hand river-call": "bubble final-table",
            "equity": "deep final-table last-tables",
            "full": "final-table short-handed sit-and-go",
            "a-from-bf": "final-table last-tables",
            "bf-from-ladder": "final-table short-handed",
            "trust pressure": "bubble final-table last-tables",
            "bounty": "early final-table last-tables",
            "satellite": "satellite",
            "cste": "deep final-table",
        }.items()
        for name in names.split()
    },
}
"""The second release's 37 skills, each with the skill that it opens now and the stages it took."""


@pytest.fixture
def deal(store, monkeypatch):
    """Run `drill`, and return the first problem that its screen would ask, for some seeds."""
    starts = []
    monkeypatch.setattr("trainer.cli.drill.launch", lambda _, start: starts.append(start))

    def deal(*arguments, seeds=1):
        result = run("drill", *arguments)
        assert result.exit_code == 0, result.stderr
        student = Student(date(2027, 1, 4))
        plan = starts.pop().planner(student)
        return [Session("", seed, plan, student).next_problem() for seed in range(seeds)]

    return deal


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_name_drills_its_successor_at_every_stage_that_it_took(deal, name):
    successor, stages = RELEASED[name]
    assert deal("--skill", name)[0].skill == successor
    for stage in stages.split():
        (problem,) = deal("--skill", name, "--stage", stage)
        assert (problem.skill, problem.spot.stage) == (successor, stage)


def test_a_released_name_opens_its_successors_lesson(store):
    lesson = cache(lambda name: run("learn", name).stdout)
    assert len(RELEASED) == 37
    for name, (successor, _) in RELEASED.items():
        assert "Worked example" in lesson(name)
        assert lesson(name) == lesson(successor)


BIG_FIELDS = "early approach bubble cashed deep last-tables final-table short-handed"


@pytest.mark.parametrize(
    ("name", "stages", "skills"),
    [
        ("freezeout", BIG_FIELDS, "call shove"),
        ("pko", BIG_FIELDS, "call shove bounty"),
        ("mystery", BIG_FIELDS, "call shove bounty"),
        ("satellite", "satellite", "call shove"),
        ("sit-and-go", "sit-and-go short-handed", "call shove"),
    ],
)
def test_a_format_alone_deals_its_all_ins(deal, name, stages, skills):
    problems = deal("--format", name, seeds=16)
    assert {problem.skill for problem in problems} == set(skills.split())
    for spot in (problem.spot for problem in problems):
        assert spot.stage in stages.split()
        is_paid = spot.players_left <= spot.ladder.paid
        assert bool(spot.cash_share) == (name == "pko" or (name == "mystery" and is_paid))


@pytest.mark.parametrize(
    ("name", "skill", "stage", "pays"),
    [
        ("freezeout", "chain", "bubble", False),
        ("pko", "call-hand", "early", True),
        ("mystery", "shove", "bubble", False),
        ("mystery", "bounty", "final-table", True),
        ("satellite", "speed", "satellite", False),
        ("sit-and-go", "level", "short-handed", False),
    ],
)
def test_a_format_goes_with_a_skill_a_stage_or_both(deal, name, skill, stage, pays):
    successor = RELEASED.get(skill, [skill])[0]
    assert deal("--format", name, "--skill", skill)[0].skill == successor
    assert deal("--format", name, "--stage", stage)[0].spot.stage == stage
    (problem,) = deal("--format", name, "--skill", skill, "--stage", stage)
    assert (problem.skill, problem.spot.stage) == (successor, stage)
    assert bool(problem.spot.cash_share) == pays


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("turbo", "'freezeout', 'pko', 'mystery', 'satellite', 'sit-and-go'"),
        ("pko --sprint", "--format does not go with"),
        ("pko --test-out", "--format does not go with"),
        ("pko --ladder sng-9", "--format does not go with"),
        ("freezeout --skill bounty", "Freezeouts have no such spots"),
        ("mystery --skill bounty --stage bubble", "Mystery bounties have no such spots"),
        ("satellite --stage deep", "Satellites have no such spots"),
        ("sit-and-go --skill satellite", "Sit and gos have no such spots"),
    ],
)
def test_a_format_that_cannot_be_dealt_says_why(store, arguments, message):
    assert message in refusal("drill", "--format", *arguments.split())
