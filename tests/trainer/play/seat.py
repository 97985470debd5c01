"""Sits at the Play page, and answers whatever it asks."""

import asyncio

from drills.course.decision import FOLD
from drills.tournament.formats import Format
from engine.mental.lobby import Stage
from tests.trainer.app.driver import PATIENCE
from trainer.app.navigation import Start, TableRequest
from trainer.play.screen import State


def table(seed, stage=Stage.SIT_AND_GO, format_=Format.SIT_AND_GO):
    return Start(page="play", table=TableRequest(stage, format_, seed))


async def next_stop(player):
    """Skip the hands that pass, and return the state in which the page waits."""
    page = player.app.screen
    for _ in range(PATIENCE * 100):
        if page.state is State.WATCHING:
            page.action_next()
        elif page.state is not State.BUSY:
            return page.state
        await asyncio.sleep(0.01)
    raise AssertionError(player.text)


async def to_a_decision(player):
    """Pass over any chain and any reveal. It returns False if the table ends first."""
    while (state := await next_stop(player)) in (State.CHAIN, State.READING):
        await player.press("ctrl+n" if state is State.CHAIN else "enter")
    await player.pilot.pause()
    return state is State.DECIDING


def keys_for(player):
    """The key of the better choice, and then that of the worse."""
    best = player.app.screen.attempt.solution.result().exact["choice"]
    return ("f", "a") if best == FOLD else ("a", "f")
