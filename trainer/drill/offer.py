"""The one time that a player is asked whether to move on to the quick method."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget

from trainer.app.page import Dialog
from trainer.app.views.introductions import Introduction
from trainer.app.widgets.lines import Lines


class QuickOffer(Dialog[bool]):
    """Its result is true if they keep the method that they have."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go_on", "Learn quick"),
        Binding("k", "keep", "Keep my method"),
        Binding("escape", "close", "Close", show=False),
    ]

    def __init__(self, page: Introduction) -> None:
        super().__init__()
        self._text = Lines(page.rows, title=page.heading, classes="section")

    def body(self) -> Iterable[Widget]:
        yield VerticalScroll(self._text)

    def action_go_on(self) -> None:
        self.close(False)

    def action_keep(self) -> None:
        self.close(True)
