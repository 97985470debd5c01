"""The blinds and the ante, as a player types them or a lobby shows them."""

import re
from itertools import product

from drills.errors import InputError
from drills.messages import message
from drills.tournament.table import Blinds
from trainer.input.amounts import parse_amount
from trainer.input.text import quote

_BARE = re.compile(r"\s*[\d.,]+\s*")
_SCALES = (1.0, 1e3, 1e6)


def read_blinds(text: str) -> Blinds:
    """An ante of half a big blind or more is a big-blind ante, and "+" stands for a whole one.

    >>> read_blinds("400+")
    Blinds(small=200.0, big=400.0, ante=0.0, big_blind_ante=400.0)
    >>> read_blinds("100/200/25k")
    Blinds(small=100000.0, big=200000.0, ante=25000.0, big_blind_ante=0.0)
    """
    typed = text.strip().removesuffix("/")
    parts = typed.removesuffix("+").split("/")
    if len(parts) + typed.endswith("+") > 3 or not (readings := _readings(parts)):
        raise InputError(
            message("{text} should be small/big/ante, like 100/200/25.", text=quote(text))
        )
    small, big, ante = readings[0]
    ante = big if typed.endswith("+") else ante
    return Blinds(small, big, 0.0, ante) if 2 * ante >= big else Blinds(small, big, ante)


def _readings(parts: list[str]) -> list[tuple[float, float, float]]:
    """In "100/200k" one k serves both figures, but not in "500/1k": only the sizes tell."""
    amounts = [parse_amount(part) for part in parts]
    if len(parts) == 1:
        return [(amounts[0] / 2, amounts[0], 0.0)] if amounts[0] else []
    bare = [bool(_BARE.fullmatch(part)) for part in parts]
    if all(bare) or not any(bare):
        small, big, ante = [*amounts, 0.0][:3]
        return [(small, big, ante)] if 0 < big == max(amounts) else []
    sizes = [
        [amount * scale for scale in _SCALES] if is_bare else [amount]
        for amount, is_bare in zip(amounts, bare, strict=True)
    ]
    return [
        (small, big, ante)
        for small, big, ante in product(*[*sizes, [0.0]][:3])
        if big and all(not post or big / 100 <= post <= big for post in (small, ante))
    ]
