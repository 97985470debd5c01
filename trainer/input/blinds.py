"""The blinds and the ante, as a player types them or a lobby shows them."""

import re
from itertools import product
from math import nan

from drills.errors import InputError
from drills.messages import message
from drills.tournament.table import Blinds
from trainer.input.amounts import (
    BIG_BLINDS,
    looks_like_amount,
    normalise,
    parse_amount,
    quantity_or_none,
)
from trainer.input.text import quote

_MAX_LENGTH = 200
_BIG_BLIND_ANTE = r"(?:bb|big blind) ?(?:antes?|アンティ?)|bba"
_ANTE = rf"(?:{_BIG_BLIND_ANTE}|antes?|アンティ?)"
_LABEL = re.compile(r"^(?:blinds?|ブラインド):? ?")
_ANTE_MARK = re.compile(rf"[ ,/-]*(?:[+(]|{_ANTE})")
_NAME_AFTER_ANTE = re.compile(rf"(?<=[/-])([^ /-]+?)(?:[/-]|,? )([\d.,]+[km万]?) ?({_ANTE})$")
_BARE = re.compile(r"[\d., ]+")


def read_blinds(text: str) -> Blinds:
    """An ante of half a big blind or more is a big-blind ante, and "+" stands for a whole one.

    >>> read_blinds("400+")
    Blinds(small=200.0, big=400.0, ante=0.0, big_blind_ante=400.0)
    >>> read_blinds("100/200/25k")
    Blinds(small=100000.0, big=200000.0, ante=25000.0, big_blind_ante=0.0)
    """
    typed = _LABEL.sub("", normalise(text[:_MAX_LENGTH]).lower()).removesuffix("/")
    level, *marked = _ANTE_MARK.split(_NAME_AFTER_ANTE.sub(r"\1 \3 \2", typed))
    antes = [ante for part in marked if (ante := part.strip(" :)"))]
    names_big_blind = bool(re.search(_BIG_BLIND_ANTE, typed))
    is_whole = not antes and (names_big_blind or typed.endswith("+"))
    posts = _split(level.strip())
    readings = _readings(posts, antes) if len(posts) + len(antes) + is_whole <= 3 else []
    if not readings or len(antes) > 1 or (marked and not (antes or is_whole)):
        # A fault in one amount, such as its unit, is more use to the player than the general form.
        for part in filter(looks_like_amount, posts + antes):
            parse_amount(part)
        raise InputError(
            message("{text} should be small/big/ante, like 100/200/25.", text=quote(text))
        )
    small, big, ante = readings[0]
    ante = big if is_whole else ante
    if names_big_blind or 2 * ante >= big:
        return Blinds(small, big, 0.0, ante)
    return Blinds(small, big, ante)


def _split(level: str) -> list[str]:
    """A space or a comma parts the blinds in "400 800", but marks thousands in "1 200"."""
    for separator in (" ?[/-] ?|,? ", ","):
        parts = re.split(separator, level)
        if len(parts) > 1 and 0 < _chips(parts[0]) <= _chips(parts[1]) <= 3 * _chips(parts[0]):
            return parts
    return re.split(" ?[/-] ?", level)


def _chips(text: str) -> float:
    """The amount, or NaN if the text is not one."""
    quantity = quantity_or_none(text)
    return quantity.value if quantity and quantity.unit not in ("%", BIG_BLINDS) else nan


def _readings(posts: list[str], antes: list[str]) -> list[tuple[float, float, float]]:
    """In "100/200k" one k serves both figures, but not in "500/1k": only the sizes tell."""
    parts = posts + antes
    bare = [bool(_BARE.fullmatch(part)) for part in parts]
    is_mixed = any(bare) and not all(bare)
    scales = (1.0, 1e4) if "万" in "".join(parts) else (1.0, 1e3, 1e6)
    sizes = [
        [_chips(part) * scale for scale in (scales if is_mixed and is_bare else (1.0,))]
        for part, is_bare in zip(parts, bare, strict=True)
    ]
    levels = (
        (*((level[0] / 2,) if len(posts) == 1 else ()), *level, 0.0) for level in product(*sizes)
    )
    least = 0.01 if is_mixed else 0
    return [
        (small, big, ante)
        for small, big, ante, *_ in levels
        if big > 0 and all(not post or least * big <= post <= big for post in (small, ante))
    ]
