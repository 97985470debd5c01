"""Sends random keys through the app, in bursts, and now and then resizes it."""

import asyncio
from random import Random

from tests.trainer.tui.driver import playing
from trainer.tui.start import Start

KEYS = [
    *"0123456789" * 3,
    *"abdgkmnorstw.,-+%[]/? 万",
    *["enter"] * 24,
    *["escape", "tab", "down"] * 4,
    *["shift+tab", "up", "left", "right", "home", "end", "backspace", "delete", "pagedown"],
    *(f"ctrl+{letter}" for letter in "bdeglnoprsttttyz"),
]
SIZES = [(80, 24), (80, 24), (120, 40), (40, 10), (200, 60)]


async def mash_keys(store, count, seed):
    """The app's return code, which is None while it still runs."""
    rng = Random(seed)
    store.save_tournament(
        "one", {"payouts": "sng-180", "left": "30", "average": "9k", "me": "5k", "villain": "7k"}
    )
    async with playing(store, Start(welcome=True, seed=seed)) as player:
        for _ in range(count):
            player.send(rng.choice(KEYS))
            if rng.random() < 0.5:
                await player.pilot.pause(0.005)
            if rng.random() < 0.01:
                await player.pilot.resize_terminal(*rng.choice(SIZES))
        await asyncio.sleep(0.5)
        return player.app.return_code
