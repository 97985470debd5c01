"""Finding a ladder: by name, or in typed text or a file."""

import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from db.errors import StoreError
from db.store import Store
from drills.figures import PERCENT
from drills.tournament.ladder import Ladder
from drills.tournament.ladder_model import model_ladder
from drills.tournament.real_ladders import real_ladders
from trainer.input.amounts import parse_count, parse_quantity
from trainer.input.errors import InputError, quote
from trainer.input.files import read_source
from trainer.input.ladders.reader import read_ladder

MAX_NAME_LENGTH = 60
# A word and at most one figure, like "sunday 109": a mistyped name, never a list of prizes.
_NAME_LIKE = re.compile(r"(?!top |first )[^\W\d][^\d\n]{0,60}(?:\d+[^\d\n]{0,60})?", re.IGNORECASE)
_ONLY_FIGURES = re.compile(r"[\d\s.,;%$€£¥-]*")


def all_ladders(store: Store) -> Mapping[str, Ladder]:
    """The player's own, then the built-in ones."""
    return {**store.ladders(), **real_ladders()}


def find_ladder(
    argument: str, store: Store, *, pool: float | None = None, structure: str | None = None
) -> Ladder:
    """Only a saved ladder needs the database, so the other forms work even if it is damaged."""
    named, trouble = real_ladders(), None
    if argument not in named and not _ONLY_FIGURES.fullmatch(argument):
        try:
            named = all_ladders(store)
        except StoreError as error:
            trouble = error
    by_folded_name = {name.casefold(): ladder for name, ladder in named.items()}
    if found := named.get(argument) or by_folded_name.get(argument.strip().casefold()):
        return found if pool is None else _with_pool(found, pool)
    text = read_source(argument)
    if text == argument and _NAME_LIKE.fullmatch(text):
        close = get_close_matches(argument, named, n=1)
        hint = f"did you mean {quote(close[0])}?" if close else "`icmdrill ladder list` names them."
        raise trouble or InputError(f"{quote(argument)} is not a ladder or a file; {hint}")
    ladder = read_ladder(text, pool=pool, structure=structure)
    name = Path(argument).stem if argument not in (text, "-") else "Your ladder"
    return replace(ladder, name=ladder.name or name)


def _with_pool(ladder: Ladder, pool: float) -> Ladder:
    if ladder.currency != PERCENT:
        raise InputError(f"{quote(ladder.name)} is not in percent, so it takes no pool.")
    tiers = tuple(tier._replace(prize=tier.prize * pool / 100) for tier in ladder.tiers)
    return replace(ladder, tiers=tiers, currency="")


def modelled_ladder(entrants: str, paid: str, first_prize: str) -> Ladder:
    """For want of the real one, from three figures as typed; the last may be empty."""
    figure = parse_quantity(first_prize) if first_prize.strip() else None
    ladder = model_ladder(
        parse_count(entrants), parse_count(paid), figure.value if figure else None
    )
    return replace(ladder, currency=figure.unit) if figure else ladder


def checked_name(name: str) -> str:
    """A name that a ladder can be saved under, and found by again."""
    name = " ".join(name.split())
    if _ONLY_FIGURES.fullmatch(name):
        raise InputError("A ladder's name needs a letter, or it would be read as prizes.")
    if len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise InputError(f"A ladder's name is at most {MAX_NAME_LENGTH} printable characters.")
    if name.casefold() in real_ladders():
        raise InputError(f"{quote(name)} is a built-in ladder; choose another name.")
    return name
