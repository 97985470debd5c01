"""Makes the README's pictures from the real app: python -m tests.benchmarks.screenshots"""

import asyncio
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from db.store import Store
from engine.mental.stages import Stage
from tests.drills.players import by_hand
from tests.regular import play_regularly
from tests.trainer.tui.driver import playing, practice
from trainer.language.numbers import number

IMAGES = Path(__file__).parents[2] / "docs" / "images"
EVENING = datetime(2027, 3, 1, 19, tzinfo=UTC)


async def save(player, name):
    await player.pilot.pause(0.5)
    svg = player.app.export_screenshot(title="icmdrill", simplify=True)
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    # Without web fonts, the picture fetches nothing.
    (IMAGES / f"{name}.svg").write_text(re.sub(r"@font-face \{.*?\}", "", svg, flags=re.S), "utf-8")


async def shoot(store):
    async with playing(store, practice(stage=Stage.LAST_TABLES, count=12)) as player:
        await player.sees("Submit")
        guesses = by_hand(player.app.screen.attempt.problem)
        await player.enter(number(guesses["d"]), f"{guesses['bf']:g}")
        await player.press("ctrl+g")
        await save(player, "question")
        await player.enter(f"{guesses['rp']:g}")
        await player.sees("Worked steps")
        await save(player, "reveal")
        await player.press("ctrl+r")
        await player.sees("What should I do now?")
        await save(player, "review")
        await player.press("ctrl+l")
        await player.sees("Choose a ladder")
        await player.enter("online-236", "44", "54k", "38k", "", "2k+")
        await player.sees("any two")
        await save(player, "lookup")


def main():
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        store = Store(Path(folder, "regular.db"), lambda: EVENING)
        play_regularly(store.path, EVENING - timedelta(days=1), days=45)
        store.set_setting("seen_rules", True)
        asyncio.run(shoot(store))


if __name__ == "__main__":
    main()
