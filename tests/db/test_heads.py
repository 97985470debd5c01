from random import Random

import pytest

from drills.course.catalogue import CALL
from drills.course.problems import deal_problem
from drills.questions.question import StudyCard
from drills.tournament.formats import Format
from engine.mental.lobby import Stage
from tests.answers import make_answer
from tests.db.support import TODAY


@pytest.mark.parametrize(
    ("format_", "stage", "cash_share"),
    [
        (Format.PKO, Stage.BUBBLE, 0.5),
        (Format.MYSTERY, Stage.BUBBLE, 0),
        (Format.MYSTERY, Stage.FINAL_TABLE, 1),
    ],
)
def test_dealt_heads_survive_storing(store, format_, stage, cash_share):
    problem = deal_problem(StudyCard(CALL, stage), Random(1), formats=[format_])
    store.append(make_answer(day=TODAY, problem=problem))
    (read,) = (answer.problem for answer in store.answers())
    assert (read, read.spot.cash_share) == (problem, cash_share)
    assert read.spot.heads.tolist() == problem.spot.heads.tolist()
