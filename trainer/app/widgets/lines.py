"""Shows a view's rows."""

from collections.abc import Iterable

from textual.content import Content
from textual.widgets import Static

from trainer.app.themes import paint
from trainer.app.views.text import Row, printable


class Lines(Static):
    def __init__(
        self, rows: Iterable[Row] = (), *, title: str = "", id: str | None = None, classes: str = ""
    ) -> None:
        super().__init__(paint(rows), id=id, classes=classes, markup=False)
        self._entitle(title)

    def show(self, rows: Iterable[Row], title: str | None = None) -> None:
        """With no rows, it takes no room."""
        rows = list(rows)
        self.update(paint(rows))
        self.display = bool(rows)
        if title is not None:
            self._entitle(title)

    def _entitle(self, title: str) -> None:
        # A rule above a section has no corners to set its title off from.
        padded = f" {title} " if title and self.has_class("section") else title
        self.border_title = Content(printable(padded).text)
