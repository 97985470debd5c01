"""Every screen and dialog, as scenes for test_scenes.py. Each module here lists one page's TOURS.

To add a scene, add a line to a tour, and write its snapshot:

    ICMDRILL_SNAPSHOTS=write pytest tests/trainer/test_scenes.py
"""

import pkgutil
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from importlib import import_module
from typing import NamedTuple

from trainer.app.navigation import Start

NOW = datetime(2027, 1, 4, 18, tzinfo=UTC)


class Paste(NamedTuple):
    text: str


class Resize(NamedTuple):
    width: int
    height: int


class Scene(NamedTuple):
    name: str
    actions: Sequence[str | Sequence[str] | Paste | Resize] = ()
    """From the scene before. The app settles after each; a list of keys is sent at once."""
    verbatim: str = ""
    """Words on the screen that no language changes, such as a player's own."""
    may_cut: bool = False
    """Its lines are meant to end in "…" where they run out of room."""

    async def reach(self, player):
        for action in self.actions:
            match action:
                case Paste(text):
                    await player.paste(text)
                case Resize(width, height):
                    await player.pilot.resize_terminal(width, height)
                case str(key):
                    player.send(key)
                case keys:
                    player.send(*keys)
            await player.settles()


class Tour(NamedTuple):
    """Scenes that follow one another in one run of the app."""

    start: Start
    scenes: Sequence[Scene]
    prepare: Callable = lambda store: None
    verbatim: str = ""


def typed(*texts):
    """The keys that enter each text in turn."""
    return [key for text in texts for key in (*text, "enter")]


def every_tour():
    """Each with the name of its page."""
    pages = (page for _, page, _ in pkgutil.iter_modules(__path__))
    return [(page, tour) for page in pages for tour in import_module(f"{__name__}.{page}").TOURS]
