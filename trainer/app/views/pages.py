"""The app's pages. A line here gives a page its keys, and its place in the bar and the help."""

from typing import NamedTuple

from drills.messages import Message, message
from trainer.app.views.keys import brief
from trainer.app.views.text import Row, accent, dim, strong, width_of
from trainer.language.words import say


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
_BAR_WIDTH = 78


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
    return named if width_of(named) <= _BAR_WIDTH else tabs
