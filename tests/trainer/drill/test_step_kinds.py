"""Numbers, ranges and choices on the real drill screen, and answers from other versions."""

from dataclasses import replace

import pytest

from drills.course.catalogue import SKILLS
from drills.questions.question import StudyCard
from drills.questions.scoring import Mark
from engine.mental.lobby import Stage
from tests.answers import make_answer, problem_for
from tests.drills.course.range_skill import AllKinds
from tests.trainer.app.driver import playing, practice, run_async
from trainer.app.navigation import Start


@pytest.fixture
def all_kinds(monkeypatch):
    monkeypatch.setitem(SKILLS, AllKinds.name, AllKinds())
    return practice(AllKinds.name)


@run_async
async def test_all_three_kinds_can_be_typed_ahead_and_the_log_keeps_them(store, all_kinds):
    async with playing(store, all_kinds) as player:
        await player.sees("Submit")
        await player.enter("55", "aa kk qq jj, aq+", "ｓ")
        await player.sees("Worked steps", "JJ+, AQ+", "Your decision costs", "1.5bb")
        await player.press("enter")
        await player.sees("Submit")
        await player.enter("55", "0", "1")
        await player.sees("no hands", "0% overlap", "Choosing “fold” would cost")
    second, first = (answer.verdict for answer in store.answers())
    assert [mark.guess for mark in first.marks] == [55, "JJ+, AQ+", 2]
    assert (first.cost, second.cost, second.marks[1].guess) == ((1.5, 75), (0, 0), "")


@run_async
async def test_a_range_shows_its_width_and_a_bad_one_is_kept_for_correcting(store, all_kinds):
    async with playing(store, all_kinds) as player:
        await player.sees("Submit")
        await player.enter("55", "QQ+, AKz")
        await player.sees("✗", "AKz", "Type a range")
        await player.press("backspace", "s")
        await player.sees("QQ+, AKs", "1.7%, 22 combos")
        await player.press("enter")
        await player.sees("1 call", "2 fold", "3 shove")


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
