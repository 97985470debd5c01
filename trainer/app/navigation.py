"""The app's pages. A line here gives a page its keys, and its place in the bar and the help."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from drills.hands.request import Request
from drills.messages import Message, message
from drills.study.daily import daily
from drills.study.plans import Planner
from trainer.app.views.text import PAGE_WIDTH, Row, accent, dim, strong, width_of
from trainer.language.words import say

STAND_INS = {"ctrl+g": "f8", "ctrl+e": "f9", "ctrl+p": "f12", "ctrl+q": "ctrl+c"}


class PageEntry(NamedTuple):
    label: Message
    letter: str
    """With ctrl. The function keys follow the pages' order, from F2."""
    screen: str
    """Its class under `trainer`, which is imported when the page is first opened."""


PAGES = {
    "drill": PageEntry(message("Drill"), "t", "drill.screen:DrillPage"),
    "review": PageEntry(message("Review"), "r", "review.screen:ReviewPage"),
    "lookup": PageEntry(message("Lookup"), "l", "lookup.screen:LookupPage"),
    "learn": PageEntry(message("Learn"), "e", "learn.screen:LearnPage"),
    "settings": PageEntry(message("Settings"), "o", "settings.screen:SettingsPage"),
    "hands": PageEntry(message("Hands"), "a", "hands.screen:HandsPage"),
}


def function_key(page: str) -> int:
    return list(PAGES).index(page) + 2


def page_bar(current: str) -> Row:
    """The product's name gives way when the pages need its room."""
    tabs: Row = []
    for name, page in PAGES.items():
        label = say(page.label)
        tabs += [
            dim(" " + brief(f"ctrl+{page.letter}")),
            strong(f"[{label}]") if name == current else dim(f" {label} "),
        ]
    named: Row = [accent("icmdrill"), "  ", *tabs]
    return named if width_of(named) <= PAGE_WIDTH else tabs


@dataclass(frozen=True)
class Start:
    page: str = "drill"
    planner: Planner = daily
    seed: int | None = None
    skill: str | None = None
    """The lesson to open."""
    welcome: bool = False
    """Whether a newcomer is shown the first-start screen."""
    alone: Callable[..., Any] | None = None
    """Makes a screen from the services, which is then shown in place of the pages."""
    hands: Request | None = None
    """The histories to judge."""


def arriving(key: str) -> str:
    """The key to tell the player of: the stand-in, if this terminal needs it."""
    return STAND_INS.get(key, key) if os.environ.get("TERM_PROGRAM") == "vscode" else key


def shown(key: str) -> str:
    """As it is named in a sentence."""
    key = arriving(key)
    return key if "+" in key else key.upper()


def brief(key: str) -> str:
    """As it is named in a bar or a list.

    >>> brief("ctrl+t"), brief("f2")
    ('^t', 'F2')
    """
    return shown(key).replace("ctrl+", "^")
