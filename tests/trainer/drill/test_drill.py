import threading
from datetime import timedelta
from functools import partial

import pytest

from db.errors import StoreError
from drills.course.catalogue import SKILLS
from drills.messages import message
from drills.study import plans
from drills.study.session import Session
from engine.mental.lobby import Stage
from tests.answers import append_all, make_answer
from tests.trainer.app.driver import playing, practice, run_async
from tests.trainer.scenes.drill import first_evening
from trainer.app.navigation import Start
from trainer.app.views.question import hint_line


@run_async
async def test_a_session_from_the_welcome_to_the_summary(store):
    async with playing(store, Start(planner=first_evening(2), welcome=True)) as player:
        await player.sees("Welcome to icmdrill", "≈ 1.058")
        await player.press("enter")
        await player.sees("What do you play?")
        await player.press("enter")
        await player.sees("Players left", "Average prize left", "1/2", "classic method")
        await player.answers_right()
        await player.sees("✓ Passed", "exact")
        assert store.count() == 1
        await player.press("enter")
        await player.enter("3", "9", "40")
        await player.sees("✗ Missed", "too low · BF: the arithmetic is off")
        await player.press("enter")
        await player.sees("1 of 2 passed", "Streak 1 day", "2 reviews due tomorrow")
        await player.sees("One more round brings something new")
    async with playing(store, Start(welcome=True)) as player:
        await player.sees("Submit")


@run_async
async def test_amounts_are_understood_as_players_type_them(store):
    async with playing(store, practice()) as player:
        await player.sees("Submit")
        await player.enter("8.45m", "1,25", "+4%")
        await player.sees("Worked steps")
    assert [mark.guess for mark in store.answers()[0].verdict.marks] == [8_450_000, 1.25, 4]


@run_async
async def test_a_typo_is_flagged_in_place_and_not_scored(store):
    async with playing(store, practice()) as player:
        await player.sees("Submit")
        await player.enter("[b]9x")
        await player.sees('"[b]9x" is not an amount')
        assert store.count() == 0
        await player.enter("900k", "1.1", "2")
        await player.sees("Worked steps")
    assert store.answers()[0].verdict.marks[0].guess == 900_000


@run_async
async def test_a_hint_and_giving_up_are_recorded(store):
    async with playing(store, practice()) as player:
        await player.sees("Submit")
        await player.press("ctrl+g")
        await player.sees("D = k × S")
        await player.enter("5m")
        await player.press("ctrl+n")
        await player.sees("Not answered", "Worked steps")
    (answer,) = store.answers()
    assert answer.hinted
    assert [mark.guess for mark in answer.verdict.marks] == [5e6, None, None]


@pytest.mark.parametrize(("away", "back"), [("escape", "enter"), ("?", "escape"), ("f6", "f2")])
@run_async
async def test_the_clock_stops_while_the_question_is_out_of_sight(store, monkeypatch, away, back):
    now = [0.0]
    monkeypatch.setattr("trainer.drill.attempt.monotonic", lambda: now[0])
    async with playing(store, practice()) as player:
        await player.sees("Submit")
        now[0] += 7
        await player.press(away)
        assert "Players left" not in player.text
        now[0] += 100
        await player.press(back)
        now[0] += 5
        await player.answers_right()
    assert store.answers()[0].seconds == 12


@run_async
async def test_undo_retracts_the_answer_and_asks_again(store):
    async with playing(store, practice()) as player:
        await player.answers_right()
        (first,) = store.answers()
        await player.press("ctrl+z")
        await player.sees("Undone", "1/2")
        assert store.count() == 0
        await player.answers_right()
    assert [(answer.problem, answer.hinted) for answer in store.answers()] == [
        (first.problem, True)
    ]


@run_async
async def test_a_failed_save_keeps_the_answer_for_a_retry(store, monkeypatch):
    def full(answer):
        raise StoreError(message("The disk is full."))

    async with playing(store, practice()) as player:
        await player.sees("Submit")
        with monkeypatch.context() as patch:
            patch.setattr(store, "append", full)
            await player.enter("5m", "1.1", "2")
            await player.sees("Not saved. The disk is full.")
        assert "Worked steps" not in player.text
        await player.press("enter")
        await player.sees("Worked steps")
    assert store.answers()[0].verdict.marks[0].guess == 5e6


@run_async
async def test_a_broken_off_session_resumes(store):
    async with playing(store) as player:
        await player.answers_right()
    async with playing(store) as player:
        await player.sees("Submit", "2/12")


@run_async
async def test_a_sprint_runs_without_reveals_until_time_is_up(store, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("trainer.drill.attempt.monotonic", lambda: now[0])
    async with playing(store, Start(planner=plans.sprint)) as player:
        await player.sees("Submit", "2:00")
        await player.enter(*player.flawless())
        await player.sees("1 right", "The exact RP of the last")
        now[0] += 121
        await player.sees("1 right in two minutes", "a new personal best")


@pytest.mark.parametrize(
    ("skill", "stage"),
    [*((name, skill.stages[-1]) for name, skill in SKILLS.items()), ("chain", Stage.SIT_AND_GO)],
)
@run_async
async def test_every_skill_can_be_played_and_fits_80_by_24(store, skill, stage):
    async with playing(store, practice(skill, stage, count=1)) as player:
        await player.sees("Submit")
        await player.press("ctrl+g")
        await player.sees(hint_line(player.app.screen.attempt.question.hint[-1]))
        await player.answers_right()
        await player.pilot.pause()
        assert player.app.screen.query_one("#reveal").max_scroll_y == 0
    assert store.answers()[0].verdict.passed


@run_async
async def test_a_test_out_has_no_undo_and_is_judged_on_its_own_answers(store):
    append_all(store, [make_answer(day=store.today(4)) for _ in range(5)])
    async with playing(store, Start(planner=partial(plans.placement, skill="chain"))) as player:
        for _ in range(5):
            await player.sees("Submit")
            await player.press("ctrl+n")
            await player.sees("Worked steps", "Next")
            await player.press("ctrl+z", "enter")
        await player.sees("0 of 5 passed", "You need 4")


@run_async
async def test_an_app_left_open_overnight_moves_on_to_the_new_day(store):
    async with playing(store) as player:
        await player.answers_right()
        await player.press("enter", "escape")
        clock = store.clock
        store.clock = lambda: clock() + timedelta(days=1)
        await player.press("enter")
        await player.sees("Submit", "1/12")


@run_async
async def test_dealing_is_off_the_screens_thread_and_keys_typed_meanwhile_are_kept(
    store, monkeypatch
):
    threads, deal = [], Session.next_problem

    def slowly(session):
        threads.append(threading.current_thread())
        threading.Event().wait(0.1)
        return deal(session)

    monkeypatch.setattr(Session, "next_problem", slowly)
    async with playing(store, practice(), size=(120, 40)) as player:
        await player.answers_right()
        player.send("enter", *"777k")
        await player.sees("2/2", "777,000", "This round, latest first")
    assert len(threads) == 2
    assert threading.current_thread() not in threads
