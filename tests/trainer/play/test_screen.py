"""The Play page, through its keys. Time stands still unless a test moves it."""

from dataclasses import replace

import pytest

from db.errors import StoreError
from db.records.collections import TOURNAMENTS
from db.store import Store
from drills.messages import message
from drills.study.answer import Mode
from tests.trainer.app.driver import playing, run_async
from tests.trainer.cli.commands import run
from tests.trainer.play.seat import keys_for, next_stop, table, to_a_decision
from trainer.app.navigation import Start
from trainer.play.screen import UNSEEN_SECONDS, State

SEED = 4


@pytest.fixture(autouse=True)
def now(monkeypatch):
    seconds = [0.0]
    monkeypatch.setattr("trainer.drill.attempt.monotonic", lambda: seconds[0])
    monkeypatch.setattr("trainer.play.screen.UNSEEN_SECONDS", 0)
    return seconds


def decisions(store):
    return store.played_tables()[0].decisions


@run_async
async def test_the_chain_comes_first_is_marked_and_leaves_r_on_the_screen(store):
    async with playing(store, table(SEED)) as player:
        await player.sees("Between hands", "BF")
        *_, rp = typed = player.flawless()
        await player.enter(*typed)
        await player.sees("Passed", "Worked steps")
        await player.press("enter")
        await player.sees("big blind", f"R {float(rp):.0f} ·")
    (answer,) = store.answers()
    assert (answer.mode, [mark.step for mark in answer.verdict.marks]) == (
        Mode.PLAY,
        ["d", "bf", "rp"],
    )


@run_async
async def test_a_right_choice_gets_a_line_and_no_range_is_shown_before_it(store):
    async with playing(store, table(SEED)) as player:
        await to_a_decision(player)
        assert "%" not in player.text.split("Do you")[1].split("\n")[0]
        assert "range" not in player.text
        await player.press(keys_for(player)[0])
        await player.sees("Last decision", "✓", "better by")
        assert [each.lost for each in decisions(store)] == [0]
    assert store.saved_spots() == {}


@run_async
async def test_a_mistake_stops_play_with_its_cost_and_becomes_a_study_card(store):
    async with playing(store, table(SEED)) as player:
        while await to_a_decision(player) and not store.saved_spots():
            await player.press(keys_for(player)[1])
            if await next_stop(player) is State.READING:
                await player.sees("Missed", "Your decision costs", "Worked steps", "A K Q J")
                break
    (saved,) = store.saved_spots().values()
    assert saved.given["table-loss"] == decisions(store)[-1].lost > 0


@run_async
async def test_a_key_meant_for_the_hand_before_decides_nothing(store, now, monkeypatch):
    monkeypatch.setattr("trainer.play.screen.UNSEEN_SECONDS", UNSEEN_SECONDS)
    async with playing(store, table(SEED)) as player:
        await to_a_decision(player)
        now[0] = 0.15
        await player.press("a")
        now[0] = 1
        await player.press("f")
        await player.settles()
    assert [(each.went_in, each.seconds) for each in decisions(store)] == [(False, 1)]


@run_async
async def test_an_enter_pressed_from_habit_leaves_a_mistake_on_the_screen(store):
    async with playing(store, table(SEED)) as player:
        while await to_a_decision(player):
            await player.press(keys_for(player)[1])
            if await next_stop(player) is State.READING:
                break
        await player.press("enter")
        await player.settles()
        assert "Your decision costs" in player.text


@run_async
async def test_a_window_that_is_behind_takes_up_the_table_where_the_other_left_it(store):
    async with playing(store, table(SEED)) as player:
        await to_a_decision(player)
        (here,) = store.played_tables()
        further = replace(here, tournament=replace(here.tournament, hands=59))
        store.save_table(further)
        await player.press(keys_for(player)[0])
        await next_stop(player)
    assert store.played_tables()[0].tournament.hands >= 59


@run_async
async def test_when_time_runs_out_the_hand_is_folded(store, now):
    async with playing(store, table(SEED)) as player:
        await to_a_decision(player)
        now[0] = 14
        await player.sees("0:01")
        now[0] = 15
        await player.settles()
    assert [(each.went_in, each.seconds) for each in decisions(store)] == [(False, 15)]


@run_async
async def test_with_the_clock_off_a_decision_waits(store, now):
    store.set_setting("timer", False)
    async with playing(store, table(SEED)) as player:
        await to_a_decision(player)
        now[0] = 100
        await player.settles()
        assert (player.app.screen.state, "0:" in player.text) == (State.DECIDING, False)
        await player.press("f")
        await player.settles()
    assert [each.seconds for each in decisions(store)] == [None]


@pytest.mark.parametrize("keys", [["escape"], ["ctrl+o", "ctrl+f"]])
@run_async
async def test_a_pause_or_another_page_stops_the_clock_and_hides_the_hand(store, now, keys):
    async with playing(store, table(SEED)) as player:
        await to_a_decision(player)
        await player.press(*keys)
        now[0] = 100
        await player.press("f")
        await player.sees("Paused")
        assert "Do you" not in player.text
        await player.press("enter")
        await player.sees("Do you", "0:15")
    assert decisions(store) == ()


@run_async
async def test_no_verdict_shows_until_the_decision_is_stored(store, monkeypatch):
    def full(*_):
        raise StoreError(message("The disk is full."))

    async with playing(store, table(SEED)) as player:
        await to_a_decision(player)
        with monkeypatch.context() as patch:
            patch.setattr(store, "save_table", full)
            await player.press(keys_for(player)[0])
            await player.sees("Not saved. The disk is full.")
        assert ("Last decision" in player.text, decisions(store)) == (False, ())
        await player.press("enter")
        await player.sees("Last decision")
    assert len(decisions(store)) == 1


async def go_all_in(store, start, most=100):
    async with playing(store, start) as player:
        for _ in range(most):
            if not await to_a_decision(player):
                return player.text
            await player.press("a")
            await next_stop(player)
    return ""


@run_async
async def test_a_table_that_is_broken_off_ends_as_one_played_straight_through(store, tmp_path):
    straight = Store(tmp_path / "straight.db", store.clock)
    summary = await go_all_in(straight, table(SEED))
    await go_all_in(store, table(SEED), most=1)
    assert await go_all_in(store, Start(page="play")) == summary
    (broken_off,), (whole,) = store.played_tables(), straight.played_tables()
    assert (broken_off.tournament, broken_off.decisions) == (whole.tournament, whole.decisions)
    assert len(whole.decisions) > 1
    assert all(words in summary for words in ("You ", "you lost", "chip chart", "Another table"))


@run_async
async def test_another_seed_starts_another_table(store):
    for seed in (SEED, SEED, SEED + 1):
        async with playing(store, table(seed)) as player:
            await next_stop(player)
    assert [each.tournament.seed for each in store.played_tables()] == ["5", "4"]


@run_async
async def test_a_table_starts_from_a_tournament_that_the_lookup_remembers(store):
    form = {"payouts": "online-236", "left": "44", "average": "30k", "me": "38k", "blinds": "2k+"}
    store.save(TOURNAMENTS, "no ladder", {"left": "9"})
    store.save(TOURNAMENTS, "whole", form)
    async with playing(store, table(SEED)) as player:
        await next_stop(player)
        await player.press("escape", "l")
        await player.sees("Tournaments")
        await player.press("down", "enter")
        await player.sees("Choose a ladder", "Paused")
        await player.press("l")
        await player.sees("Tournaments")
        await player.press("enter")
        await player.sees("44 left, 35 paid", "19bb")


def test_a_stage_that_the_format_lacks_is_refused(store):
    result = run("play", "--format", "satellite", "--stage", "bubble")
    assert (result.exit_code, "no such stage" in result.stderr) == (2, True)
