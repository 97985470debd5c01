"""The introduction to the quick method, those to each skill, and the electives."""

from datetime import timedelta

import pytest

from drills.questions.question import StudyCard
from drills.study.settings import Settings
from engine.mental.lobby import Stage
from tests.answers import append_all, make_answer
from tests.trainer.app.driver import playing, practice, run_async
from tests.trainer.scenes.drill import teaching
from tests.trainer.test_scenes import text_of
from trainer.app.navigation import Start


def played_yesterday(store, *cards):
    day = store.today(4) - timedelta(days=1)
    append_all(store, [make_answer(day=day, card=card) for card in cards for _ in range(5)])


@run_async
async def test_the_second_evening_shows_classic_failing_and_then_quick(store):
    played_yesterday(store, StudyCard("chain", Stage.DEEP))
    async with playing(store) as player:
        await player.answers_right()
        await player.press("enter")
        await player.sees("Bubble", "by the classic method")
        await player.answers_right()
        await player.sees("ignores the min cash")
        await player.press("enter")
        await player.sees("On that bubble, the classic method", "Keep my method")
        await player.press("enter")
        await player.sees("For example", "A + b × X")
        await player.press("enter")
        await player.answers_right()
    assert [answer.revision for answer in store.answers()][:3] == [1, 0, 0]


@run_async
async def test_a_player_with_a_history_is_offered_quick_once_and_can_keep_tuned(store):
    played_yesterday(store, StudyCard("chain", Stage.BUBBLE))
    store.set_setting("seen_tuned", True)
    async with playing(store) as player:
        await player.sees("nearly as accurate as tuned")
        await player.press("k")
        await player.sees("RP from R", "For example")
        await player.press("enter")
        await player.answers_right()
        await player.press("ctrl+q")
    async with playing(store) as player:
        await player.settles()
        assert "Keep my method" not in player.text
    async with playing(store, practice()) as player:
        await player.sees("by the tuned method", "Submit")


@run_async
async def test_an_elective_is_switched_on_from_its_lesson(store):
    async with playing(store, Start(page="learn", skill="cste")) as player:
        await player.sees("Press e to add it")
        await player.press("e")
        await player.sees("known once you get it right in 25 seconds")
    assert Settings.read(store.settings()).electives == {"cste": True}


@run_async
async def test_the_electives_are_folded_away_behind_one_row(store):
    async with playing(store, Start(page="learn")) as player:
        await player.sees("River call", "14 electives")
        assert "Raw ladder" not in player.text
        await player.press("end", "enter")
        await player.sees("Raw ladder", "enter hides")
        await player.press("down", "enter")
        await player.sees("Press e to add it")
        await player.press("escape", "up", "enter")
        await player.sees("14 electives")
        assert "Raw ladder" not in player.text


@pytest.mark.parametrize(
    "cards",
    [
        [("level", stage) for stage in ("bubble", "deep", "final-table", "sit-and-go")],
        [(skill, "bubble") for skill in ("speed", "call", "shove", "bounty", "river-call")],
        [("landmarks", "final-table"), ("satellite", "satellite"), ("bounty", "last-tables")],
    ],
    ids=lambda cards: cards[0][0],
)
@run_async
async def test_an_introduction_fits_80_by_24_without_scrolling(store, cards):
    store.set_setting("seen_quick", True)
    start = teaching(*(StudyCard(skill, Stage(stage)) for skill, stage in cards))
    async with playing(store, start) as player:
        for _ in cards:
            await player.sees("Close", "Go on")
            await player.settles()
            assert player.app.screen.query_one("VerticalScroll").max_scroll_y == 0, player.text
            await player.press("enter", "ctrl+n")
            await player.sees("Worked steps", "Next")
            await player.press("enter")


@run_async
async def test_the_list_beside_a_lesson_cuts_no_word(store):
    async with playing(store, Start(page="learn"), size=(140, 45)) as player:
        await player.sees("14 electives: press enter", "Worked example")
        listed = text_of(player.app.screen.query_one("#skills")).splitlines()
        assert {line.split()[-1] for line in listed[1:-1]} <= {"open", "later"}
