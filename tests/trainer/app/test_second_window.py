import pytest

from db.store import Store
from tests.trainer.app.driver import playing, run_async


@pytest.mark.parametrize(("setting", "value"), [("session_size", 4), ("day_turns_at", 23)])
@run_async
async def test_a_setting_from_another_window_costs_neither_the_spot_nor_the_answer(
    store, monkeypatch, setting, value
):
    seeds = iter(range(100))
    monkeypatch.setattr("trainer.drill.screen.randbits", lambda bits: next(seeds))
    async with playing(store) as player:
        await player.sees("Submit")
        Store(store.path, store.clock).set_setting(setting, value)
        player.send("ctrl+r")
        await player.sees("Overview")
        player.send("d")
        await player.settles()
        problem = player.app.screen.attempt.problem
        await player.press(*"8.45m", "escape", "escape")
        await player.settles()
        assert player.app.screen.attempt.problem == problem
        assert "8.45m" in player.text


@run_async
async def test_a_setting_from_this_window_is_taken_up_at_once(store):
    async with playing(store) as player:
        await player.sees("Submit", "1/12")
        await player.press("ctrl+o", "enter", "home", "enter", "ctrl+t")
        await player.sees("Submit", "1/4")
