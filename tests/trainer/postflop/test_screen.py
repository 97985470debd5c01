from functools import partial
from time import sleep

from drills.postflop import Comparison, SolveKind
from engine.games.postflop.solver import SolveProgress
from tests.trainer.app.driver import playing, run_async
from tests.trainer.scenes.postflop import turn
from trainer.app.navigation import Start


def endless(_, watch):
    while True:
        watch(SolveKind.LOCK_IP, SolveProgress(5, 10, 0.02))
        sleep(0.01)


@run_async
async def test_keys_walk_the_hand_while_a_lock_is_solved_and_escape_cancels_it(store, monkeypatch):
    monkeypatch.setattr(Comparison, "with_lock", endless)
    async with playing(store, Start(alone=turn)) as player:
        await player.sees("OOP to act")
        await player.press("l")
        await player.sees("Solving with IP locked · exploitability 2%")
        player.send("down", "down", "right", "down", "down", "right", "q", "c")
        await player.sees("Qc is on the board already")
        player.send("right", "up", "enter")
        await player.sees("bet 50 → call → J♠", "OOP to act")
        player.send("left", "backspace")
        await player.sees("IP to act · call 50")
        await player.press("escape")
        await player.sees("Cancelled", "l Lock")


@run_async
async def test_escape_leaves_a_first_solve(store, monkeypatch):
    monkeypatch.setattr(Comparison, "of", endless)
    async with playing(store, Start(alone=turn)) as player:
        await player.sees("Solving")
        await player.press("enter", "l", "down", "escape")
    assert player.app.return_code == 0


@run_async
async def test_prizes_that_leave_nothing_to_solve_are_bad_input(store):
    async with playing(store, Start(alone=partial(turn, prizes="25,25,25,25"))) as player:
        while player.app.return_code is None:
            await player.pilot.pause(0.02)
    assert (player.app.return_code, player.app.return_value[:10]) == (2, "--payouts:")
