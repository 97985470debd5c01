"""A new ladder, pasted or modelled, previewed before it is saved."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Label

from drills.tournament.ladder import Ladder
from trainer.input.amounts import parse_amount
from trainer.input.errors import InputError, quote
from trainer.input.ladders.finding import checked_name, modelled_ladder
from trainer.input.ladders.reader import read_ladder
from trainer.tui.lookup.paste import PasteDialog, read_typed
from trainer.tui.widgets.field import Field
from trainer.views.ladder import ladder_rows
from trainer.views.text import Row

_ROWS = (
    {
        "name": ("Name", ""),
        "pool": ("Pool", "if in percent"),
        "structure": ("Structure", "if several"),
    },
    {"entrants": ("Or entrants", ""), "paid": ("Paid", ""), "first": ("First prize", "if known")},
)


class NewLadder(PasteDialog[Ladder]):
    heading = "A new ladder"
    placeholder = "Paste the payouts here, or type a file's path. Tab moves on."

    def __init__(self, taken: Collection[str], text: str = "") -> None:
        super().__init__(text)
        self._taken = taken
        self._fields = {
            name: Field(placeholder=example, compact=True, id=name)
            for row in _ROWS
            for name, (_, example) in row.items()
        }

    def extra_fields(self) -> Iterable[Widget]:
        for row in _ROWS:
            entries = (Horizontal(Label(row[n][0]), self._fields[n], classes="entry") for n in row)
            yield Horizontal(*entries, classes="entries")

    def reader(self, text: str) -> Callable[[], tuple[Ladder, list[Row]] | None]:
        typed = {name: field.value.strip() for name, field in self._fields.items()}

        def read() -> tuple[Ladder, list[Row]] | None:
            if text.strip():
                pool = parse_amount(typed["pool"]) if typed["pool"] else None
                ladder = read_ladder(
                    read_typed(text), pool=pool, structure=typed["structure"] or None
                )
            elif typed["entrants"] and typed["paid"]:
                ladder = modelled_ladder(typed["entrants"], typed["paid"], typed["first"])
            else:
                return None
            name = typed["name"] or ladder.name or f"{ladder.paid:,} paid"
            return replace(ladder, name=name), ladder_rows(ladder, most=9)

        return read

    def accept(self, result: Ladder) -> None:
        self._fields["name"].focus()
        name = checked_name(result.name)
        if name in self._taken:
            raise InputError(f"There is a ladder named {quote(name)} already; type another name.")
        self.close(replace(result, name=name))
