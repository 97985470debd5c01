"""A lookup's fields as they were typed, and the errors that belong to one of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from drills.errors import FieldError
from trainer.forms.lineup import ParsedStacks
from trainer.language.words import BAD_INPUT, message_of

PASTED = "(pasted)"
"""What a stored form has for `stacks` when it has a `table`."""


@dataclass(frozen=True)
class Form:
    """The texts are named as the command's options are, and are stored under those names."""

    payouts: str = ""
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
    tournament: str = ""
    """The site's id for it, once a hand has been loaded."""
    table: ParsedStacks | None = None
    """Edited as rows, or taken from a hand. It stands in for `stacks`."""


class MissingFieldError(FieldError):
    """Not a mistake on the screen, where the player simply hasn't got that far."""


@contextmanager
def errors_in(field: str) -> Iterator[None]:
    try:
        yield
    except FieldError:
        raise
    except BAD_INPUT as error:
        raise FieldError(field, message_of(error)) from error
