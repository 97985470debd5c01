"""What every screen shares: the bar of pages above, the footer below, and the app's services."""

from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen, Screen
from textual.widget import Widget
from textual.widgets import Footer

from trainer.tui.widgets.lines import Lines
from trainer.views.text import Row, accent, dim, strong

if TYPE_CHECKING:
    from trainer.tui.app import TrainerApp

T = TypeVar("T")


class Tab(NamedTuple):
    label: str
    letter: str
    function_key: str


TABS = {
    "drill": Tab("Drill", "t", "f2"),
    "review": Tab("Review", "r", "f3"),
    "lookup": Tab("Lookup", "l", "f4"),
    "learn": Tab("Learn", "e", "f5"),
    "settings": Tab("Settings", "o", "f6"),
}


def styles(*names: str) -> list[str | PurePath]:
    """Each screen names its own sheets, so that a start parses only what it shows."""
    return [Path(__file__).with_name("styles") / f"{name}.tcss" for name in names]


class InTrainer:
    """For a widget that uses the app's store, settings or engine."""

    @property
    def trainer(self) -> "TrainerApp":
        return cast("TrainerApp", cast(Widget, self).app)


class Page(InTrainer, Screen[None]):
    tab: str

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Lines([self._tabs()], id="tabs")
        with Vertical(id="body"):
            yield from self.body()
        yield _too_small()
        yield Footer(compact=True, show_command_palette=False)

    def leave(self) -> None:
        """Save whatever is pending: the app is about to quit."""

    def _tabs(self) -> Row:
        row: Row = [accent("icmdrill"), "  "]
        for name, tab in TABS.items():
            label = strong(f"[{tab.label}]") if name == self.tab else dim(f" {tab.label} ")
            row += [dim(f" ^{tab.letter}"), label]
        return row


class Dialog(InTrainer, ModalScreen[T]):
    """Covers a page until it is dismissed; escape always does that."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "Close")]

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="body"):
            yield from self.body()
        yield _too_small()
        yield Footer(compact=True, show_command_palette=False)

    def close(self, result: T | None = None) -> None:
        # A key that repeats can arrive after the dialog has gone.
        if self.is_active:
            self.dismiss(result)

    def action_close(self) -> None:
        self.close()


def _too_small() -> Lines:
    rows: list[Row] = [[strong("icmdrill needs 80×24.")], ["Enlarge the window; ctrl+q quits."]]
    return Lines(rows, id="too-small")
