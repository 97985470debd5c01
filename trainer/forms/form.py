"""A lookup's fields as they were typed and are stored, and the errors that belong to one field."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace

from db.records.lookup_stacks import dump_stacks, load_stacks
from drills.errors import FieldError
from drills.lookup.stacks import ParsedStacks
from trainer.language.words import BAD_INPUT, message_of

PASTED = "(pasted)"
"""What a stored form has for `stacks` when it has a `table`."""


@dataclass(frozen=True)
class Form:
    """The texts are named as the command's options are, and are stored under those names."""

    payouts: str = ""
    entrants: str = ""
    paid: str = ""
    """These two model a ladder, if `payouts` is empty."""
    left: str = ""
    average: str = ""
    me: str = ""
    villain: str = ""
    stacks: str = ""
    at_stake: str = ""
    blinds: str = ""
    position: str = ""
    bounties: str = ""
    bounty_type: str = ""
    buy_in: str = ""
    envelopes_from: str = ""
    tournament: str = ""
    """The site's id for the tournament, once a hand has been loaded."""
    table: ParsedStacks | None = None
    """A table that was edited as rows or taken from a hand. It is used in place of `stacks`."""

    @property
    def has_ladder(self) -> bool:
        return bool(self.payouts.strip() or self.entrants.strip())


_TEXTS = [field.name for field in fields(Form) if field.name != "table"]


def to_stored(form: Form) -> dict[str, str]:
    texts = {name: getattr(form, name) for name in _TEXTS}
    return texts | {"stacks": PASTED, "pasted": dump_stacks(form.table)} if form.table else texts


def from_stored(stored: Mapping[str, str]) -> Form:
    """If the table is damaged, `stacks` stays PASTED, and the reader asks for the table again."""
    form = Form(**{name: stored.get(name, "") for name in _TEXTS}, table=None)
    table = load_stacks(stored.get("pasted", "")) if form.stacks == PASTED else None
    return replace(form, stacks="", table=table) if table else form


class MissingFieldError(FieldError):
    """A needed field is empty. The screen shows it as a hint, as the player is still typing."""


@contextmanager
def errors_in(field: str) -> Iterator[None]:
    """Report any bad input in the block as an error in this field."""
    try:
        yield
    except FieldError:
        raise
    except BAD_INPUT as error:
        raise FieldError(field, message_of(error)) from error
