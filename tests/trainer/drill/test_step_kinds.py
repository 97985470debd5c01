"""Numbers and choices on the real drill screen, and answers from other versions."""

from dataclasses import replace

import pytest

from drills.course.catalogue import SKILLS
from drills.questions.question import StudyCard
from drills.questions.scoring import Mark
from engine.mental.lobby import Stage
from tests.answers import make_answer, problem_for
from tests.trainer.app.driver import playing, practice, run_async
from tests.trainer.drill.both_kinds import BothKinds
from trainer.app.navigation import Start


@pytest.fixture
def both_kinds(monkeypatch):
    monkeypatch.setitem(SKILLS, BothKinds.name, BothKinds())
    return practice(BothKinds.name)


@run_async
async def test_both_kinds_can_be_typed_ahead_and_the_log_keeps_them(store, both_kinds):
    async with playing(store, both_kinds) as player:
        await player.sees("Submit")
        await player.enter("55", "ｓ")
        await player.sees("Worked steps", "Your decision costs", "1.5bb")
        await player.press("enter")
        await player.sees("Submit")
        await player.enter("55", "1")
        await player.sees("Choosing “fold” would cost")
    second, first = (answer.verdict for answer in store.answers())
    assert [mark.guess for mark in first.marks] == [55, 2]
    assert (first.cost, second.cost) == ((1.5, 75), (0, 0))


def from_another_version(change, day):
    answer = make_answer(day=day, problem=problem_for(StudyCard("cste", Stage.DEEP)))
    if change == "steps":
        marks = (Mark("width", "22+", "55+", None, right=False), Mark("size", 4321, 2, 3, True))
        return replace(answer, verdict=replace(answer.verdict, marks=marks))
    marks = (answer.verdict.marks[0]._replace(guess=4321.0), *answer.verdict.marks[1:])
    problem = replace(answer.problem, **change)
    return replace(answer, problem=problem, verdict=replace(answer.verdict, marks=marks))


@pytest.mark.parametrize(
    "change",
    ["steps", {"skill": "gone"}, {"given": {}}],
    ids=str,
)
@run_async
async def test_an_answer_from_another_version_is_shown_from_its_marks(store, change):
    store.append(from_another_version(change, store.today(4)))
    async with playing(store, Start(page="review")) as player:
        await player.sees("Overview")
        await player.press("4")
        await player.sees("every skill", "Retry")
        await player.press("enter")
        await player.sees("4,320", "only its marks can be shown")
        await player.press("r")
        await player.sees("Submit" if change == "steps" else "is from another")
