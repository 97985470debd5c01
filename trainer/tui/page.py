"""What every screen shares: the bar of pages above, and the footer of keys below."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any, ClassVar, TypeVar

from rich.cells import cell_len
from textual.app import App, ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen, Screen
from textual.widget import Widget
from textual.widgets import Footer

from drills.messages import Text, message
from trainer.language.translation import translated
from trainer.language.words import tr
from trainer.tui.services import Services, tell
from trainer.tui.widgets.lines import Lines
from trainer.views.pages import page_bar
from trainer.views.text import Row, strong

T = TypeVar("T")
TEXTUALS_OWN = (message("Dismiss menu"),)
"""Descriptions of Textual's bindings that reach the footer, listed so that they are translated."""


def styles(*names: str) -> list[str | PurePath]:
    """Each screen names its own sheets, so that a start parses only what it shows."""
    return [Path(__file__).with_name("styles") / f"{name}.tcss" for name in names]


class Page(Screen[None]):
    tab: str
    """Its name in `trainer.views.pages`."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Lines([page_bar(self.tab)], id="tabs")
        yield from _framed(self.body())

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return _for_footer(self.app, super().active_bindings)

    def leave(self) -> None:
        """Save whatever is pending: the app is about to quit."""


class Dialog(ModalScreen[T]):
    """Covers a page until it is dismissed; escape always does that."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "Close")]

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from _framed(self.body())

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return _for_footer(self.app, super().active_bindings)

    def tell(self, text: Text, *, warning: bool = False) -> None:
        tell(self.app, text, warning=warning)

    def close(self, result: T | None = None) -> None:
        # A key that repeats can arrive after the dialog has gone.
        if self.is_active:
            self.dismiss(result)

    def action_close(self) -> None:
        self.close()


def _framed(body: Iterable[Widget]) -> ComposeResult:
    yield Vertical(*body, id="body")
    rows: list[Row] = [
        [strong(tr("icmdrill needs 80×24."))],
        [tr("Enlarge the window; ctrl+q quits.")],
    ]
    yield Lines(rows, id="too-small")
    yield Footer(compact=True, show_command_palette=False)


def _for_footer(app: App[Any], bindings: dict[str, ActiveBinding]) -> dict[str, ActiveBinding]:
    """A binding is made at import, so it keeps its English until the footer asks for it.

    Where the keys don't all fit, Quit gives way: the help lists it.
    """
    shown = {
        key: replace(active.binding, description=translated(active.binding.description))
        for key, active in bindings.items()
        if active.binding.show
    }
    actions = {binding.action: binding for binding in reversed(shown.values())}.values()
    labels = (f" {app.get_key_display(binding)} {binding.description}" for binding in actions)
    if cell_len(" ".join(labels)) > app.size.width:
        shown = {key: replace(each, show=each.action != "quit") for key, each in shown.items()}
    return bindings | {key: bindings[key]._replace(binding=each) for key, each in shown.items()}
