"""One screen of explanation, dismissed with a key."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget

from trainer.app.page import Dialog
from trainer.app.views.text import Row
from trainer.app.widgets.lines import Lines


class TextDialog(Dialog[None]):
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
