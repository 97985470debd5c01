"""The lookup's rows of fields, each with room beneath it for a message."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.suggester import SuggestFromList
from textual.widgets import Input, Label, Select

from drills.errors import FieldError
from drills.figures import Units
from drills.lookup.query import Position
from drills.messages import Text, message
from trainer.app.navigation import short_key_name
from trainer.app.views.text import error_row, pad
from trainer.app.widgets import Field, Lines
from trainer.forms.form import Form
from trainer.language.words import say, tr, tr_plural

_ROWS = (
    ("payouts",),
    ("left", "average", "me", "villain"),
    ("blinds", "stacks", "bounties", "bounty_type"),
    ("position", "at_stake"),
)
"""The fields in each row. The last row is shown only when there is a villain."""
_LABELS = {
    "payouts": message("Ladder"),
    "left": message("Left"),
    "average": message("Average"),
    "me": message("You"),
    "villain": message("Villain"),
    "blinds": message("Blinds"),
    "stacks": message("Table"),
    "bounties": message("Bounty"),
    "position": message("Seat"),
    "at_stake": message("At stake"),
}
_EXAMPLES = {
    "payouts": message("a name, a list like 50,30,20, or a file; ^b lists them"),
    "villain": message("optional"),
    "blinds": message("sb/bb/ante"),
    "stacks": message("{key}, or paste", key=short_key_name("ctrl+g")),
    "bounties": message("full head"),
    "at_stake": message("all in"),
}
_SELECTS: Mapping[str, Mapping[str, Text]] = {
    "position": {
        Position.BIG_BLIND.value: message("big blind"),
        Position.BLIND_AGAINST_BLIND.value: message("big blind, against the small"),
        Position.SMALL_BLIND.value: message("small blind"),
        Position.OTHER.value: message("outside the blinds"),
    },
    "bounty_type": {
        "": message("type?"),
        "ko": "KO",
        "pko": "PKO",
        "pko-cash": message("PKO, cash"),
        "mystery": message("Mystery"),
    },
}


def _label(name: str) -> str:
    """A field's label. Those that begin a row are padded to one width, so that the fields align."""
    leading = {row[0]: say(_LABELS[row[0]]) for row in _ROWS}
    width = max(map(cell_len, leading.values())) if name in leading else 0
    return pad(say(_LABELS[name]), width)


class LookupFields(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._filled, self._table_label = Form(), ""
        self.fields = {
            name: Field(id=name, compact=True) for name in _LABELS if name not in _SELECTS
        }
        self._selects = {
            name: Select(
                [(say(label), value) for value, label in options.items()],
                allow_blank=False,
                compact=True,
                id=name,
            )
            for name, options in _SELECTS.items()
        }
        self._rows = [Horizontal(*map(self._entry, row)) for row in _ROWS]
        self._messages = [Lines() for _ in _ROWS]

    def compose(self) -> ComposeResult:
        for row, error_line in zip(self._rows, self._messages, strict=True):
            error_line.display = False
            yield from (row, error_line)

    def read(self) -> Form:
        texts = {name: str(select.value) for name, select in self._selects.items()}
        texts |= {name: field.value for name, field in self.fields.items()}
        form = Form(**texts, tournament=self._filled.tournament, table=None)
        if self._filled.table and form.stacks == self._table_label:
            return replace(form, stacks="", table=self._filled.table)
        return form

    def fill(self, form: Form) -> None:
        """Fill in the fields. A table is shown as a label, and typing over the label removes it."""
        self._filled, self._table_label = form, form.stacks
        if form.table:
            seats = len(form.table.seats)
            self._table_label = tr_plural("({count} player)", "({count} players)", seats)
        with self.prevent(Input.Changed, Select.Changed):
            for name, field in self.fields.items():
                field.value = self._table_label if name == "stacks" else getattr(form, name)
            for name, select in self._selects.items():
                values = list(_SELECTS[name])
                select.value = getattr(form, name) if getattr(form, name) in values else values[0]
        self.adapt()

    def adapt(self) -> None:
        """Update the placeholders, and show or hide the last row, to suit what is filled in."""
        form, hints = self.read(), dict[str, Text](_EXAMPLES)
        if form.bounty_type == "pko-cash":
            hints["bounties"] = message("cash half")
        against = form.villain.strip() or form.at_stake.strip()
        if table := form.table:
            chips = Units(in_big_blinds=table.in_big_blinds).chips
            for name, seat in (("me", table.hero), ("villain", table.villain)):
                if seat is not None:
                    hints[name] = chips(table.seats[seat].stack)
        for name, field in self.fields.items():
            field.placeholder = say(hints.get(name, ""))
        self._rows[-1].display = bool(against or (table and table.villain is not None))
        # A played hand fixes the hero's position, unless the player types other blinds.
        as_played = table and table.hand and not self.fields["blinds"].value.strip()
        self.query_one(".entry.position").display = not as_played

    def suggest(self, ladders: Iterable[str]) -> None:
        self.fields["payouts"].suggester = SuggestFromList(
            sorted(ladders, key=len), case_sensitive=False
        )

    def show_error(self, error: FieldError | None) -> None:
        """Mark the field that has the error and show its message. None clears both."""
        for row, error_line in zip(_ROWS, self._messages, strict=True):
            if error and error.field in row:
                words = tr("{field}: {fault}", field=_LABELS[error.field], fault=error.message)
                error_line.show([error_row(words)])
            elif error_line.display:
                error_line.show([])
        for name, field in self.fields.items():
            field.set_class(error is not None and error.field == name, "-wrong")

    def _entry(self, name: str) -> Horizontal:
        label = [Label(_label(name))] if name in _LABELS else []
        control = self._selects.get(name) or self.fields[name]
        return Horizontal(*label, control, classes=f"entry {name}")
