"""Makes the manual's pictures from the real app: python -m tests.benchmarks.screenshots"""

import asyncio
import html
import re
import shutil
from contextlib import chdir
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.cells import cell_len

from db.store import Store
from drills.hands.notes import Request
from drills.tournament.formats import Format
from engine.mental.lobby import Stage
from tests.drills.players import by_hand
from tests.path_picture import path_picture
from tests.regular import play_regularly
from tests.trainer.app.driver import playing
from tests.trainer.hands.test_faults import FAULTS
from tests.trainer.play import seat
from trainer.app.navigation import Start
from trainer.drill.screen import DrillPage
from trainer.language.numbers import number
from trainer.language.translation import language, using

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
EVENING = datetime(2027, 3, 1, 19, tzinfo=UTC)
CELL = 12.2
"""The width that Rich gives a cell in its SVG."""


def write(name, svg):
    (IMAGES / f"{name}.svg").write_text(svg, "utf-8", newline="\n")


def on_the_grid(match):
    """Rich measures a run of text in characters, which squeezes Japanese: place each word."""
    style, x, y, text = match[1], float(match[2]), match[3], html.unescape(match[4])
    placed = []
    for word in re.finditer(r"[\u3000-\u9fff\uff00-\uffef]|[^\s\u3000-\u9fff\uff00-\uffef]+", text):
        left, length = x + CELL * cell_len(text[: word.start()]), CELL * cell_len(word[0])
        placed.append(
            f'<text class="{style}" x="{left:.1f}" y="{y}" textLength="{length:.1f}">'
            f"{html.escape(word[0])}</text>"
        )
    return "".join(placed)


async def save(player, name):
    await player.settles()
    if name is None:
        return
    svg = player.app.export_screenshot(title="icmdrill", simplify=True)
    svg = re.sub(
        r'<text class="(\S+-r\d+)" x="(\S+)" y="(\S+)"[^>]*>([^<]*)</text>', on_the_grid, svg
    )
    # Without web fonts, the picture fetches nothing.
    write(name, re.sub(r"@font-face \{.*?\}", "", svg, flags=re.S))


async def a_first_evening(store, names):
    """`names` are for the first question, its reveal, the first call and its reveal, or None."""
    question, first_reveal, call, reveal = names
    async with playing(store, Start(seed=1)) as player:
        await player.settles()
        guesses = by_hand(player.app.screen.attempt.problem)
        await player.enter(number(guesses["d"]), f"{guesses['bf']:g}")
        await player.press("ctrl+g")
        await save(player, question)
        await player.enter(f"{guesses['rp']:g}")
        await save(player, first_reveal)
        while True:
            await player.press("enter")
            await player.settles()
            if not isinstance(player.app.screen, DrillPage):
                continue
            if player.app.screen.attempt.problem.skill == "call":
                break
            await player.enter(*player.flawless())
            await player.settles()
        *figures, choice = player.flawless()
        await player.enter(*(f"{float(figure):.0f}" for figure in figures))
        await save(player, call)
        await player.enter(choice)
        await save(player, reveal)


async def the_pages(store):
    async with playing(store, Start(page="review")) as player:
        await save(player, "review")
    async with playing(store, Start(page="lookup")) as player:
        await player.settles()
        await player.enter("online-236", "44", "54k", "38k", "", "2k+")
        await save(player, "lookup")


async def a_night(store):
    """The histories are copied into the current folder, so that their path is short."""
    Path("HandHistory").mkdir()
    for name in "deep-caller", "gg-knockout", "cross-on-aces", "re-entry":
        shutil.copy(FAULTS / f"{name}.txt", "HandHistory")
    async with playing(store, Start(page="hands", hands=Request(("HandHistory",)))) as player:
        await save(player, "hands")


async def a_table(store, name):
    async with playing(store, seat.table(1, Stage.FINAL_TABLE, Format.PKO)) as player:
        await seat.to_a_decision(player)
        await save(player, name)


def main():
    write("path", path_picture("en"))
    write("path.ja", path_picture("ja"))
    with TemporaryDirectory() as folder, chdir(folder):
        store = Store(Path(folder, "regular.db"), lambda: EVENING)
        play_regularly(store.path, EVENING - timedelta(days=1), days=45)
        store.set_setting("seen_rules", True)
        asyncio.run(the_pages(store))
        asyncio.run(a_night(store))
        asyncio.run(a_table(store, "play"))
        names = "question", "first-reveal", "cards", "reveal"
        asyncio.run(a_first_evening(Store(Path(folder, "new.db"), lambda: EVENING), names))
        with using(language("ja")):
            store = Store(Path(folder, "new.ja.db"), lambda: EVENING)
            asyncio.run(a_first_evening(store, (None, None, None, "reveal.ja")))
            asyncio.run(a_table(store, "play.ja"))


if __name__ == "__main__":
    main()
