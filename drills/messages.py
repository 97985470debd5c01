"""What the rooms below `trainer` have to say: whole sentences with parameters, in no language yet.

The English is the key that gettext translates by, so it must be a literal in the call. A parameter
is a figure, a number, the player's own text, or a name that is itself a message. It is never a
fragment of the sentence, since another language would need that in another form or place.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from drills.figures import Figure


@dataclass(frozen=True)
class Message:
    english: str
    values: Mapping[str, "Value"] = field(default_factory=dict, hash=False)
    english_plural: str = ""
    """With it, the value named `count` chooses the form."""

    def __format__(self, spec: str) -> str:
        raise TypeError("only trainer.language turns a message into words")


@dataclass(frozen=True)
class Formula:
    """Symbols and figures with no words, which read the same in every language."""

    template: str
    values: tuple["Value", ...] = ()

    def __format__(self, spec: str) -> str:
        raise TypeError("only trainer.language turns a formula into text")


Text: TypeAlias = Message | Formula | Figure | str
"""A plain string is never translated: it is a symbol, a card or the player's own text."""

Value: TypeAlias = Text | int | float
"""With no format in the template, an int gets every digit and a float three."""


def message(english: str, /, **values: Value) -> Message:
    return Message(english, values)


def plural(one: str, many: str, count: int, /, **values: Value) -> Message:
    """Either form may use `{count}`."""
    return Message(one, {"count": count, **values}, many)


def formula(template: str, /, *values: Value) -> Formula:
    """Such as `formula("{} × {}", k, stack)`."""
    return Formula(template, values)
