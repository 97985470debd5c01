"""A lookup's fields as they were typed, and the errors that belong to one of them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields
from typing import Self

from trainer.views.words import sentence

BOUNTY_TERMS: Mapping[str, float] = {"ko": 1.0, "pko": 0.5, "mystery": 1.0}


@dataclass(frozen=True)
class Form:
    """The names are the command's options, and are stored with a remembered tournament."""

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
    pasted: str = ""
    """A Seating as JSON, used while `stacks` says PASTED."""

    @classmethod
    def read(cls, stored: Mapping[str, str]) -> Self:
        return cls(**{field.name: stored.get(field.name, "") for field in fields(cls)})


PASTED = "(pasted)"


class FieldError(ValueError):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(sentence(message))
        self.field = field


class MissingFieldError(FieldError):
    """Not a mistake on the screen, where the player simply hasn't got that far."""


@contextmanager
def blaming(field: str) -> Iterator[None]:
    try:
        yield
    except FieldError:
        raise
    except ValueError as error:
        raise FieldError(field, str(error)) from error
