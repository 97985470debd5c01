"""The app's pages, the page that it opens on, and the names of keys.

This module is free of Textual, so that the commands can import it cheaply.
"""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from drills.hands.notes import Request
from drills.messages import Message, message
from drills.study.daily import daily
from drills.study.plans import Planner
from drills.tournament.formats import Format
from engine.mental.lobby import Stage
from trainer.app.views.text import PAGE_WIDTH, Row, accent, dim, strong, width_of
from trainer.language.words import say

_KEPT_BY_VS_CODE = {
    "ctrl+g": "f8",
    "ctrl+e": "f9",
    "ctrl+p": "f12",
    "ctrl+q": "ctrl+c",
    "ctrl+f": "alt+p",
}
_KEPT_BY_TMUX = {"ctrl+b": "alt+l"}
ALTERNATIVE_KEYS = _KEPT_BY_VS_CODE | _KEPT_BY_TMUX
"""VS Code or tmux keeps these keys from the app. The alternatives work in every terminal."""
SELECT_ALL = "ctrl+a"


class PageEntry(NamedTuple):
    label: Message
    letter: str
    """Ctrl and this letter open the page."""
    function_key: int
    """So does this function key."""
    screen: str
    """The page's class, under `trainer`. It is imported when the page is first opened."""

    @property
    def keys(self) -> list[str]:
        """The keys that open the page even from a field. The first is the one to show."""
        keys = f"ctrl+{self.letter}", f"f{self.function_key}"
        return [key for key in keys if key != SELECT_ALL]


PAGES = {
    "drill": PageEntry(message("Drill"), "t", 2, "drill.screen:DrillPage"),
    "play": PageEntry(message("Play"), "f", 10, "play.screen:PlayPage"),
    "review": PageEntry(message("Review"), "r", 3, "review.screen:ReviewPage"),
    "lookup": PageEntry(message("Lookup"), "l", 4, "lookup.screen:LookupPage"),
    "learn": PageEntry(message("Learn"), "e", 5, "learn.screen:LearnPage"),
    "settings": PageEntry(message("Settings"), "o", 6, "settings.screen:SettingsPage"),
    "hands": PageEntry(message("Hands"), "a", 7, "hands.screen:HandsPage"),
}
"""A line here gives a page its keys, and its place in the bar and the help."""


def page_bar(current: str) -> Row:
    """The top row of every page. If it is too wide, the product's name goes, and then the gaps."""

    def tabs(gap: str) -> Row:
        row: Row = []
        for name, page in PAGES.items():
            label = say(page.label)
            row += [
                dim(" " + short_key_name(page.keys[0])),
                strong(f"[{label}]") if name == current else dim(f"{gap}{label}{gap}"),
            ]
        return row

    bars: list[Row] = [[accent("icmdrill"), "  ", *tabs(" ")], tabs(" ")]
    return next((bar for bar in bars if width_of(bar) <= PAGE_WIDTH), tabs(""))


class TableRequest(NamedTuple):
    """The table to play. What is left out is chosen from what the player plays."""

    stage: Stage | None = None
    format: Format | None = None
    seed: int | None = None


@dataclass(frozen=True)
class Start:
    """What the app shows when it opens."""

    page: str = "drill"
    planner: Planner = daily
    seed: int | None = None
    skill: str | None = None
    """The skill whose lesson is opened."""
    welcome: bool = False
    """Whether a newcomer is shown the first-start screen."""
    alone: Callable[..., Any] | None = None
    """A function from `Services` to a screen, which is shown instead of the pages."""
    hands: Request | None = None
    """The hand histories to judge."""
    table: TableRequest | None = None


def key_name(key: str) -> str:
    """A key's name in a sentence, or its alternative's if this terminal needs that."""
    if os.environ.get("TERM_PROGRAM") == "vscode":
        key = _KEPT_BY_VS_CODE.get(key, key)
    if os.environ.get("TMUX"):
        key = _KEPT_BY_TMUX.get(key, key)
    return key if "+" in key else key.upper()


def short_key_name(key: str) -> str:
    """A key's short name, for a bar or a list.

    >>> short_key_name("ctrl+t"), short_key_name("f2")
    ('^t', 'F2')
    """
    return key_name(key).replace("ctrl+", "^")
