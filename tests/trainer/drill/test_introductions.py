"""The introduction to the quick method, the level drill's pace, and switching on an elective."""

from datetime import timedelta

from drills.questions.question import StudyCard
from drills.study.settings import Settings
from engine.mental.lobby import Stage
from tests.answers import append_all, make_answer
from tests.trainer.app.driver import playing, practice, run_async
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
        await player.sees("can't see the min cash")
        await player.press("enter")
        await player.sees("On that bubble classic made your RP", "Keep my method")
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
        await player.sees("by the tuned method", "Submit")
        await player.press("ctrl+q")
    async with playing(store) as player:
        await player.sees("by the tuned method", "Submit")


@run_async
async def test_in_a_level_only_a_miss_or_the_last_opponent_has_a_reveal(store):
    async with playing(store, practice("level", Stage.BUBBLE, count=6)) as player:
        for words in ("work out A and b", "Opponent 1 of 5"):
            await player.sees(words)
            await player.enter(*player.flawless())
        await player.sees("Opponent 2 of 5", "The exact RP of the last")
        await player.enter("49")
        await player.sees("Worked steps")
        await player.press("enter")
        for turn in (3, 4, 5):
            await player.sees(f"Opponent {turn} of 5")
            await player.enter(*player.flawless())
        await player.sees("Worked steps")


@run_async
async def test_a_band_is_missed_after_five_seconds(store, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("trainer.drill.attempt.monotonic", lambda: now[0])
    async with playing(store, practice("band")) as player:
        await player.sees("Which band", "0:05")
        now[0] += 5.1
        await player.sees("Worked steps")
    assert store.answers()[0].verdict.gave_up


@run_async
async def test_an_elective_is_switched_on_from_its_lesson(store):
    async with playing(store, Start(page="learn", skill="cste")) as player:
        await player.sees("e switches it on")
        await player.press("e")
        await player.sees("It is open in the daily drill")
    assert Settings.read(store.settings()).electives == {"cste": True}
