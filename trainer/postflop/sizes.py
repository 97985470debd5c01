"""Sizes of bet and raise as players type them."""

import re

from drills.errors import InputError
from drills.messages import message
from engine.games.postflop.game import ALL_IN
from trainer.input.amounts import normalise, parse_decimal
from trainer.input.text import quote

_LEAST_PERCENTAGE = 10
"""A bare figure this large is a percentage: nobody means 33 pots by "33"."""


def words_of(text: str) -> list[str]:
    """In lower case, with one spelling of all-in. A comma inside 1,500 does not part it."""
    folded = re.sub(r"all[ -]?in|\b(?:jam|shove)\b", ALL_IN, normalise(text).lower())
    return [word for word in re.split(r"[ 、;]|,(?!\d{3}\b(?!%))|(?<!\d),", folded) if word]


def read_bets(text: str) -> list[float | str]:
    """
    >>> read_bets("33%, 0.75 pot,150,all in")
    [0.33, 0.75, 1.0, 1.5, 'all-in']
    """
    return [size if size == ALL_IN else read_share(size) for size in _sizes(text)]


def read_raises(text: str) -> list[float | str]:
    """
    >>> read_raises("2.5x,3,allin"), read_raises("none")
    ([2.5, 3.0, 'all-in'], [])
    """
    if "%" in normalise(text):
        raise InputError(message("A raise is to a multiple of the bet faced, such as 3x."))
    sizes = _sizes(text)
    return [size if size == ALL_IN else read_positive(size.rstrip("x×")) for size in sizes]


def read_share(size: str) -> float:
    """Of the pot."""
    figure = 1.0 if size == "pot" else read_positive(size)
    return figure / 100 if size.endswith("%") or figure >= _LEAST_PERCENTAGE else figure


def read_positive(text: str) -> float:
    if (figure := parse_decimal(text)) <= 0:
        raise InputError(message("{text} must be above zero.", text=quote(text)))
    return figure


def _sizes(text: str) -> list[str]:
    words = words_of(re.sub(r" ?%", "% ", normalise(text)).replace(",", " "))
    return [] if words == ["none"] else words
