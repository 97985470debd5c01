"""The lookup's rows of fields, each with room beneath it for a message."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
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
from drills.tournament.ladder_model import usual_paid
from trainer.app.navigation import short_key_name
from trainer.app.views.text import error_row, pad
from trainer.app.widgets import Field, Lines
from trainer.forms.bounties import CASH_HALF
from trainer.forms.form import Form
from trainer.forms.values import read_left
from trainer.language.words import BAD_INPUT, say, tr, tr_plural

_ROWS = (
    ("payouts", "entrants", "paid"),
    ("left", "average", "me", "villain"),
    ("blinds", "stacks", "bounty_type"),
    ("buy_in", "bounties", "envelopes_from"),
    ("position", "at_stake"),
)
"""The fields in each row. `LookupFields.adapt` hides those that have no use."""
_LABELS = {
    "payouts": message("Ladder"),
    "entrants": message("or Entrants"),
    "paid": message("Paid"),
    "left": message("Left"),
    "average": message("Average"),
    "me": message("You"),
    "villain": message("Villain"),
    "blinds": message("Blinds"),
    "stacks": message("Table"),
    "bounty_type": message("Bounty"),
    "buy_in": message("Buy-in"),
    "bounties": message("Typical head"),
    "envelopes_from": message("From"),
    "position": message("Seat"),
    "at_stake": message("At stake"),
}
_EXAMPLES: Mapping[str, Text] = {
    "payouts": message("a name, a file or 50,30,20"),
    "villain": message("optional"),
    "blinds": message("e.g. {example}", example="2k/4k/500"),
    "stacks": message("{key}, or paste", key=short_key_name("ctrl+g")),
    "buy_in": message("e.g. {example}", example="$22"),
    "envelopes_from": message("the money"),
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
        "": message("none"),
        "pko": message("PKO, shown in full"),
        CASH_HALF: message("PKO, shown as cash"),
        "ko": message("flat knockout"),
        "mystery": message("mystery"),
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
        self._entries = {name: self._entry(name) for row in _ROWS for name in row}
        self._rows = [Horizontal(*(self._entries[name] for name in row)) for row in _ROWS]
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
        """Update the placeholders, and show only the fields that have a use."""
        form, hints = self.read(), dict(_EXAMPLES)
        is_mystery, table = form.bounty_type == "mystery", form.table
        hints["bounties"] = (
            message("an envelope") if is_mystery else message("as your table shows it")
        )
        with suppress(*BAD_INPUT):
            hints["paid"] = str(usual_paid(read_left(form.entrants)))
        if table:
            chips = Units(in_big_blinds=table.in_big_blinds).chips
            for name, seat in (("me", table.hero), ("villain", table.villain)):
                if seat is not None:
                    hints[name] = chips(table.seats[seat].stack)
        for name, field in self.fields.items():
            field.placeholder = say(hints.get(name, ""))

        has_villain = form.villain.strip() or (table and table.villain is not None)
        # A played hand fixes the hero's position, unless the player types other blinds.
        as_played = table and table.hand and not form.blinds.strip()
        shown = {
            self._rows[-2]: form.bounty_type or form.bounties or form.buy_in,
            self._rows[-1]: has_villain or form.at_stake.strip(),
            self._entries["entrants"]: not form.payouts.strip(),
            self._entries["paid"]: not form.payouts.strip(),
            self._entries["envelopes_from"]: is_mystery,
            self._entries["position"]: not as_played,
        }
        for widget, is_shown in shown.items():
            widget.display = bool(is_shown)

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
        control = self._selects.get(name) or self.fields[name]
        return Horizontal(Label(_label(name)), control, classes=f"entry {name}")
