"""What the two paste dialogs share: a box for text or a path, and a preview of how it is read."""

import asyncio
from collections.abc import Callable, Iterable
from typing import ClassVar, Generic, TypeVar

from textual import work
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import TextArea

from trainer.input.files import read_source
from trainer.tui.page import Dialog
from trainer.tui.widgets.lines import Lines
from trainer.views.text import Row, Span
from trainer.views.words import sentence

T = TypeVar("T")
_LONGEST_TO_EDIT = 50_000


def read_typed(text: str) -> str:
    """Like `read_source`, except that standard input is the app's own keyboard."""
    return text if text == "-" else read_source(text)


class PasteDialog(Dialog[T], Generic[T]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s", "use", "Use it", priority=True)]
    heading: ClassVar[str]
    placeholder: ClassVar[str]

    def __init__(self, text: str = "") -> None:
        super().__init__()
        # The editor would take seconds to lay out a whole evening's hands.
        self._bulk = text if len(text) > _LONGEST_TO_EDIT else ""
        note = "A long paste; see below." if self._bulk else self.placeholder
        self._editor = TextArea("" if self._bulk else text, placeholder=note, soft_wrap=False)
        self._preview = Lines(title="Read as", classes="section")

    def reader(self, text: str) -> Callable[[], tuple[T, list[Row]] | None]:
        """A job that gives the result and its preview, or None while there is nothing to read."""
        raise NotImplementedError

    def extra_fields(self) -> Iterable[Widget]:
        return ()

    def accept(self, result: T) -> None:
        self.close(result)

    def body(self) -> Iterable[Widget]:
        yield Lines(title=self.heading, classes="section rule")
        yield self._editor
        yield from self.extra_fields()
        yield VerticalScroll(self._preview, can_focus=False)

    def on_mount(self) -> None:
        self._read()

    def on_text_area_changed(self) -> None:
        self._read()

    def on_input_changed(self) -> None:
        self._read()

    def action_use(self) -> None:
        self._read(use=True)

    def complain(self, error: ValueError) -> None:
        self._preview.show([[Span(f"✗ {sentence(str(error))}", "bad")]])

    @work(exclusive=True)
    async def _read(self, *, use: bool = False) -> None:
        try:
            found = await asyncio.to_thread(self.reader(self._editor.text or self._bulk))
            self._preview.show(found[1] if found else [["Nothing yet."]])
            if use and found:
                self.accept(found[0])
        except ValueError as error:
            self.complain(error)
