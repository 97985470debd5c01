"""The dialogs for choosing a ladder, and for pasting or modelling a new one."""

import asyncio
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input, Label, TextArea

from drills.errors import InputError
from drills.messages import Text, message
from drills.tournament.ladder import Ladder, real_ladders
from trainer.app.lists import Picker, ladder_options, remover
from trainer.app.page import Dialog
from trainer.app.services import Services
from trainer.app.views.ladder import ladder_rows
from trainer.app.views.text import Row, accent, error_row, warning
from trainer.app.widgets import MOVING_KEYS, Field, InTypingOrder, Lines
from trainer.forms.reader import read_typed
from trainer.input.amounts import parse_quantity
from trainer.input.ladders.reader import Payouts, checked_name, modelled_ladder, read_payouts
from trainer.input.text import quote
from trainer.language.words import BAD_INPUT, explain, say, tr

_NEW = ""
"""The value of the list's first option, which makes a new ladder."""
_LONGEST_TO_EDIT = 50_000
_ROWS: tuple[Mapping[str, tuple[Text, Text]], ...] = (
    {
        "name": (message("Name"), ""),
        "pool": (message("Pool"), message("if known")),
        "structure": (message("Which ladder"), message("in a file")),
    },
    {
        "entrants": (message("Entrants"), ""),
        "paid": (message("Paid"), ""),
        "first": (message("First"), ""),
        "min_cash": (message("Min prize"), ""),
    },
)


async def choose_ladder(services: Services, pasted: str = "") -> str | None:
    """Ask for a saved ladder or a new one, and return its name. None means cancelled."""
    own = await services.load(services.store.ladders) or {}
    if not pasted:
        options: list[tuple[Row, str]] = [
            ([accent("+ " + tr("Paste a new ladder, or model one"))], _NEW),
            *ladder_options({**own, **real_ladders()}),
        ]
        remove = remover(services, own, services.store.remove_ladder)
        if (name := await services.ask(Picker(tr("Ladders"), options, remove))) != _NEW:
            return name
    new = await services.ask(NewLadder(own, pasted))
    if new is None:
        return None
    saving = services.save(partial(services.store.add_ladder, new), tr("Ladder saved."))
    # Without the shield, closing the screen that waits here would cancel the save.
    return new.name if await asyncio.shield(saving.wait()) else None


class NewLadder(InTypingOrder, Dialog[Ladder]):
    """Previews a pasted or modelled ladder as it is typed. The result is the named ladder."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *MOVING_KEYS,
        Binding("ctrl+s", "use", "Use it", priority=True),
    ]

    def __init__(self, taken: Collection[str], text: str = "") -> None:
        super().__init__()
        self._taken = taken
        # The editor would take seconds to lay out a very long paste.
        self._long_paste = text if len(text) > _LONGEST_TO_EDIT else ""
        note = tr("Paste the payouts, type a file's path, or estimate them from Entrants and Paid.")
        self._editor = TextArea(
            "" if self._long_paste else text,
            placeholder=tr("A long paste; see below.") if self._long_paste else note,
            soft_wrap=False,
        )
        self._fields = {
            name: Field(placeholder=say(example), compact=True, id=name)
            for row in _ROWS
            for name, (_, example) in row.items()
        }
        self._preview = Lines(title=tr("Read as"), classes="section")

    def body(self) -> Iterable[Widget]:
        yield Lines(title=tr("A new ladder"), classes="section rule")
        yield self._editor
        for row in _ROWS:
            entries = (
                Horizontal(Label(say(label)), self._fields[name], classes="entry")
                for name, (label, _) in row.items()
            )
            yield Horizontal(*entries, classes="entries")
        yield VerticalScroll(self._preview, can_focus=False)

    def on_mount(self) -> None:
        self._read()

    @on(TextArea.Changed)
    @on(Input.Changed)
    def follow(self) -> None:
        self._read()

    async def action_use(self) -> None:
        await self.finish_typing()
        self._read(use=True)

    @work(exclusive=True)
    async def _read(self, *, use: bool = False) -> None:
        typed = {name: field.value.strip() for name, field in self._fields.items()}
        try:
            found = await asyncio.to_thread(
                _read_payouts, self._editor.text or self._long_paste, typed
            )
            if found is None:
                self._preview.show([[tr("Nothing yet.")]])
                return
            warnings = (warning(say(text)) for text in found.warnings)
            self._preview.show([*warnings, *ladder_rows(found.ladder, most=9)])
            if use:
                self._accept(found.ladder, typed["name"])
        except BAD_INPUT as error:
            self._preview.show([error_row(explain(error))])

    def _accept(self, ladder: Ladder, name: str) -> None:
        self._fields["name"].focus()
        name = checked_name(name or ladder.name or tr("{paid} paid", paid=ladder.paid))
        if name in self._taken:
            raise InputError(
                message("There is a ladder named {name} already; type another.", name=quote(name))
            )
        self.close(replace(ladder, name=name))


def _read_payouts(text: str, typed: Mapping[str, str]) -> Payouts | None:
    model = typed["entrants"], typed["paid"], typed["first"], typed["min_cash"]
    if text.strip():
        if any(model):
            raise InputError(message("Give the payouts, or the figures to model them; not both."))
        pool = parse_quantity(typed["pool"]) if typed["pool"] else None
        return read_payouts(read_typed(text), pool=pool, structure=typed["structure"] or None)
    if typed["entrants"] and typed["paid"]:
        return Payouts(modelled_ladder(*model, typed["pool"]))
    return None
