"""Getting faster on the real drill screen: the par, the clock's switch and one-key decisions."""

import re

import pytest

from drills.questions.question import Support
from engine.mental.lobby import Stage
from tests.trainer.app.driver import playing, practice, run_async
from tests.trainer.scenes.cards import has_the_steps

CALLS = practice("call", Stage.FINAL_TABLE, count=4)
A_TIME = r"\d:\d\d"


@pytest.fixture
def now(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("trainer.drill.attempt.monotonic", lambda: now[0])
    return now


@pytest.fixture
def fluent(store):
    has_the_steps(store)
    store.set_setting("seen_guessing", True)
    return store


def todays(store):
    return store.answers(day=store.today(4))


def right_and_wrong(player):
    return "cf" if player.flawless() == ["1"] else "fc"


@run_async
async def test_the_par_beside_the_clock_tightens_with_the_players_times(store, now):
    async with playing(store, practice()) as player:
        await player.sees("0:00, par 1:00")
        now[0] += 45
        await player.sees("0:45, par 1:00")
        await player.answers_right()
        await player.press("enter")
        # The aim is 30 seconds, and par leaves two thirds of the 15 over it.
        await player.sees("2/2", "0:00, par 0:40")


@run_async
async def test_with_the_clock_off_no_time_is_shown_and_a_slow_answer_is_on_par(store, now):
    store.set_setting("timer", False)
    async with playing(store, practice(), size=(120, 40)) as player:
        for words in ("1/2", "This round"):
            await player.sees("Submit", words)
            shown = player.text
            now[0] += 200
            await player.answers_right()
            assert not re.search(A_TIME, shown + player.text)
            await player.press("enter")
        await player.sees("2 of 2 passed", "your RP")
        assert not re.search(A_TIME, player.text)
        await player.press("ctrl+r")
        await player.sees("Overview", "2 answers")
        assert not re.search(A_TIME, player.text)
        await player.press("4")
        await player.sees("every skill", "your RP")
        assert not re.search(A_TIME, player.text)
    assert all(each.is_fluent and each.seconds <= each.par_seconds for each in store.answers())


@run_async
async def test_one_key_answers_and_no_other_key_gets_in_its_way(fluent):
    async with playing(fluent, CALLS) as player:
        await player.sees("Press one key")
        assert "Their range" not in player.text
        player.send(*"x3 0", "enter")
        await player.sees("Type Decision")
        assert not todays(fluent)
        player.send("x", *right_and_wrong(player))
        await player.sees("✓ Passed", "Worked steps")
    (answer,) = todays(fluent)
    assert answer.problem.support is Support.ONE_KEY


@pytest.mark.parametrize(("skill", "key"), [("shove", "s"), ("bounty", "2"), ("river-call", "ｃ")])
@run_async
async def test_every_decision_of_the_course_fades_to_one_key(store, skill, key):
    has_the_steps(store, skill)
    store.set_setting("seen_guessing", True)
    async with playing(store, practice(skill, Stage.FINAL_TABLE)) as player:
        await player.sees("Press one key")
        player.send(key)
        await player.sees("Worked steps", "Next")
    assert [mark.guess for mark in todays(store)[0].verdict.marks] == [key == "2"]


@pytest.mark.parametrize("keys", [["c", "enter"], [*"call", "enter"]], ids=["c", "call"])
@run_async
async def test_an_enter_in_the_same_burst_as_the_key_saves_once_and_reveals(fluent, now, keys):
    async with playing(fluent, CALLS) as player:
        await player.sees("Press one key")
        player.send(*keys)
        await player.settles()
        await player.sees("Worked steps", "1/4")
    assert [answer.verdict.marks[0].guess for answer in todays(fluent)] == [0]


@run_async
async def test_an_enter_out_of_habit_does_not_skip_the_reveal_but_a_later_one_goes_on(fluent, now):
    async with playing(fluent, CALLS) as player:
        await player.sees("Press one key")
        player.send(right_and_wrong(player)[0])
        await player.sees("Worked steps", "Next")
        now[0] += 0.2
        await player.press("enter")
        await player.settles()
        await player.sees("Worked steps", "1/4")
        await player.press("enter")
        await player.sees("Press one key", "2/4")
        player.send("f")
        await player.sees("Worked steps", "Next")
        now[0] += 1
        await player.press("enter")
        await player.sees("Submit", "3/4")


@run_async
async def test_a_one_key_answer_can_be_undone_and_a_miss_brings_the_steps_back(fluent, now):
    async with playing(fluent, CALLS) as player:
        await player.sees("Press one key")
        right, wrong = right_and_wrong(player)
        player.send(right)
        await player.sees("✓ Passed", "Next")
        await player.press("ctrl+z")
        await player.sees("Undone", "Press one key")
        assert not todays(fluent)
        player.send(wrong)
        await player.sees("✗ Missed", "Next")
        now[0] += 5
        await player.press("enter")
        await player.sees("2/4", "Their range", "Needed %", "Width %")
        await player.enter(*player.flawless()[:-1])
        player.send("c")
        await player.settles()
        assert "Press one key" not in player.text
        assert len(todays(fluent)) == 1


@run_async
async def test_guessing_is_explained_once_before_the_first_one_key_call(store, now):
    has_the_steps(store, passes=5)
    async with playing(store, CALLS) as player:
        await player.sees("Their range", "Width %")
        assert "Needed %" not in player.text
        await player.answers_right()
        await player.press("enter")
        await player.sees("Calling as you would at the table", "a reshove")
        now[0] += 60
        await player.press("enter")
        await player.sees("Press one key", "0:00")
        player.send(right_and_wrong(player)[0])
        await player.sees("✓ Passed", "Next")
        now[0] += 5
        await player.press("enter")
        await player.sees("Press one key", "3/4")
    async with playing(store, CALLS) as player:
        await player.sees("Press one key")
