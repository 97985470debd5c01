"""The base classes of pages and dialogs, which add the bar of pages and the footer."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.message import Message as Event
from textual.screen import ModalScreen, Screen
from textual.widget import Widget

from drills.messages import Text
from drills.study.plans import Planner
from trainer.app.navigation import page_bar
from trainer.app.services import Services, tell
from trainer.app.views.text import Row, strong
from trainer.app.widgets import KeyBar, Lines
from trainer.language.words import tr

T = TypeVar("T")


def styles(*names: str) -> list[str | PurePath]:
    """The paths of stylesheets under `trainer`.

    Each screen names its own, so that the app parses only those that it needs at the start.
    """
    return [Path(__file__).parents[1] / f"{name}.tcss" for name in names]


@dataclass
class LanguageChanged(Event):
    """Sent when the language or the notation of amounts changes, to have every page rebuilt."""

    focus: str
    """The selector of the widget to focus afterwards."""


class Page(Screen[None]):
    """One of the app's pages. A subclass gives its widgets in `body`."""

    tab: str
    """The page's key in `PAGES`."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Lines([page_bar(self.tab)], id="tabs")
        yield from _framed(self.body())

    def practise(self, planner: Planner) -> None:
        """Start a new session of questions. Only the drill page does."""

    def choose_lesson(self) -> None:
        """Set the lesson that the Learn page, which is about to open, should show."""

    def leave(self) -> None:
        """Save any unsaved input. The app calls this just before it quits."""


class Dialog(ModalScreen[T]):
    """A screen that covers a page until it is closed. Escape always closes it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "Close")]

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from _framed(self.body())

    def tell(self, text: Text, *, warning: bool = False) -> None:
        tell(self.app, text, warning=warning)

    def close(self, result: T | None = None) -> None:
        # A held key can repeat after the dialog has closed.
        if self.is_active:
            self.dismiss(result)

    def action_close(self) -> None:
        self.close()


def _framed(body: Iterable[Widget]) -> ComposeResult:
    """The body, the notice that covers it in too small a window, and the footer."""
    yield Vertical(*body, id="body")
    rows: list[Row] = [
        [strong(tr("icmdrill needs 80×24."))],
        [tr("Enlarge the window; ctrl+c quits.")],
    ]
    yield Lines(rows, id="too-small")
    yield KeyBar()


class TextDialog(Dialog[bool]):
    """A dialog that only shows text."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go_on", "Go on"),
        Binding("escape", "close", "Close"),
    ]

    def __init__(self, heading: str, rows: list[Row]) -> None:
        super().__init__()
        self._text = Lines(rows, title=heading, classes="section")

    def body(self) -> Iterable[Widget]:
        yield VerticalScroll(self._text)

    def action_go_on(self) -> None:
        self.close()
