"""A player's own ladder can be of any shape: a skill must teach it soundly or decline it."""

import math
from random import Random

import pytest

from drills.course.catalogue import CHAIN, SKILLS
from drills.methods.quick import QUICK
from drills.questions.scoring import method_values, numbers_in
from drills.tournament.dealer import Moment, deal, field_sizes
from drills.tournament.formats import Format
from tests.drills.course.test_reveals import check_arithmetic
from tests.ladders import ladder_of

LADDERS = [
    ladder_of("Winner takes nearly all", [1000, 30, 20] + [10] * 12),
    ladder_of("Even steps", range(80, 0, -1)),
    ladder_of("Nearly flat", [104, 103, 102, 101, 100.5, 100.2, 100.1, 100, 100]),
    ladder_of("Shared first", [50, 50, 20, 10, 5, 5, 5, 5]),
    ladder_of("Seats and a consolation", [10] * 8 + [3]),
    ladder_of("Pennies", [0.5, 0.3, 0.2, 0.1, 0.05, 0.03, 0.02, 0.01]),
]


def problems_on(ladder, skill):
    rng, format_ = Random(skill.name), Format.PKO if skill.name == "bounty" else None
    each = 3 if len(skill.stages) > 5 else 6
    for stage in skill.stages:
        for _ in range(each if field_sizes(ladder, stage) else 0):
            spot = deal(stage, rng, Moment(ladder, rng.choice(field_sizes(ladder, stage))), format_)
            if drawn := skill.set_up(spot, rng, QUICK):
                yield drawn.problem(skill.name, skill.method_for(""))


@pytest.mark.parametrize("name", [name for name in SKILLS if name != CHAIN])
def test_whatever_is_dealt_has_an_answer_that_passes(name):
    skill = SKILLS[name]
    problems = [problem for ladder in LADDERS for problem in problems_on(ladder, skill)]
    assert problems
    for problem in problems:
        answer = method_values(skill.ask(problem).steps)
        assert all(map(math.isfinite, numbers_in(answer).values())), problem
        assert skill.mark(problem, answer, skill.solve(problem)).passed, problem
        check_arithmetic(skill.work(problem))
