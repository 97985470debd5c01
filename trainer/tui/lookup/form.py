"""The lookup's four rows of fields, each with room beneath it for a message."""

from collections.abc import Iterable
from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.suggester import SuggestFromList
from textual.widgets import Input, Label, Select

from drills.lookup.blinds import POSITIONS
from trainer.lookup.form import BOUNTY_TERMS, FieldError, Form
from trainer.tui.widgets.field import Field
from trainer.tui.widgets.lines import Lines
from trainer.views.text import Span

_ROWS = (
    {"payouts": ("Ladder", "a name, a list like 50,30,20, or a file; ^b lists them")},
    {
        "left": ("Left", ""),
        "average": ("Average", ""),
        "me": ("You", ""),
        "villain": ("Villain", ""),
    },
    {
        "stacks": ("Table", "more stacks, a file, or paste a hand"),
        "at_stake": ("At stake", "all-in"),
    },
    {
        "blinds": ("Blinds", "sb/bb/ante"),
        "position": ("", ""),
        "bounties": ("Bounties", "none"),
        "bounty_type": ("", ""),
    },
)
_SELECTS = {
    "position": [(position.upper().replace("-V-", " v "), position) for position in POSITIONS],
    "bounty_type": [("type?", ""), *((term.upper(), term) for term in BOUNTY_TERMS)],
}


class LookupForm(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self.pasted = ""
        self.fields = {
            name: Field(placeholder=example, id=name, compact=True)
            for row in _ROWS
            for name, (_, example) in row.items()
            if name not in _SELECTS
        }
        self._selects = {
            name: Select(options, allow_blank=False, compact=True, id=name)
            for name, options in _SELECTS.items()
        }
        self._messages = [Lines() for _ in _ROWS]

    def compose(self) -> ComposeResult:
        for row, message in zip(_ROWS, self._messages, strict=True):
            with Horizontal():
                for name, (label, _) in row.items():
                    with Horizontal(classes=f"entry {name}"):
                        if label:
                            yield Label(label)
                        yield self._selects.get(name) or self.fields[name]
            message.display = False
            yield message

    def read(self) -> Form:
        chosen = {name: str(select.value) for name, select in self._selects.items()}
        typed = {name: field.value for name, field in self.fields.items()}
        return replace(Form.read(chosen | typed), pasted=self.pasted)

    def fill(self, form: Form) -> None:
        self.pasted = form.pasted
        with self.prevent(Input.Changed, Select.Changed):
            for name, field in self.fields.items():
                field.value = getattr(form, name)
            for name, select in self._selects.items():
                values = [value for _, value in _SELECTS[name]]
                select.value = getattr(form, name) if getattr(form, name) in values else values[0]

    def suggest(self, ladders: Iterable[str]) -> None:
        self.fields["payouts"].suggester = SuggestFromList(
            sorted(ladders, key=len), case_sensitive=False
        )

    def blame(self, error: FieldError | None) -> None:
        for row, message in zip(_ROWS, self._messages, strict=True):
            if error and error.field in row:
                message.show([[Span(f"✗ {row[error.field][0]}: {error}", "bad")]])
            elif message.display:
                message.show([])
        for name, field in self.fields.items():
            field.set_class(error is not None and error.field == name, "-wrong")
