"""The lookup's answer and the table's matrix."""

from itertools import cycle

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from drills.lookup.result import LookupResult
from trainer.tui.widgets.lines import Lines
from trainer.views import lookup
from trainer.views.matrix import heat_map
from trainer.views.text import Row, dim


class Results(VerticalScroll):
    """The answer and the matrix take turns, unless the window is tall enough for both."""

    def __init__(self) -> None:
        super().__init__()
        self._reading: LookupResult | None = None
        self._views = cycle(("answer", "bf", "rp"))
        self._view = next(self._views)
        self._context_lines, self._answer = Lines(classes="section"), Lines(id="answer")
        self._matrix = Lines(id="matrix")

    def compose(self) -> ComposeResult:
        yield from (self._context_lines, self._answer, self._matrix)

    def on_resize(self) -> None:
        self._draw()

    def say(self, words: str) -> None:
        self._reading = None
        self._context_lines.show([[dim(words)]])
        self._answer.show([])
        self._matrix.show([])

    def show(self, reading: LookupResult) -> None:
        self._reading = reading
        self._draw()

    def turn(self) -> None:
        self._view = next(self._views)
        if self._view == "bf" and self._matrix.display:
            self._view = next(self._views)
        self._draw()

    def _draw(self) -> None:
        if (reading := self._reading) is None:
            return
        context, answer = lookup.context(reading.query), lookup.answer(reading)
        matrix: list[Row] = heat_map(reading, in_rp=self._view == "rp")
        if len(context) + len(answer) + len(matrix) + 4 > self.size.height and answer:
            answer, matrix = (answer, []) if self._view == "answer" else (answer[:2], matrix)
        elif len(reading.seats) == 2 and answer and self._view == "answer":
            matrix = []
        self._context_lines.show(context)
        self._answer.show(answer)
        self._matrix.show(matrix)
