"""Finding a ladder: by name, in typed text or a file, or from a model."""

import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from db.errors import StoreError
from db.store import Store
from drills.errors import InputError
from drills.figures import PERCENT
from drills.messages import message
from drills.tournament.ladder import Ladder
from drills.tournament.ladder_model import is_of_the_first_model, model_ladder
from drills.tournament.real_ladders import real_ladders
from drills.tournament.titles import YOUR_LADDER, stored_name
from trainer.input.amounts import BIG_BLINDS, Quantity, parse_count, parse_quantity
from trainer.input.files import read_source
from trainer.input.ladders.reader import Payouts, read_payouts, refuse_structure, share_out
from trainer.input.text import quote

MAX_NAME_LENGTH = 60
# A word and at most one figure, like "sunday 109": a mistyped name, never a list of prizes.
_NAME_LIKE = re.compile(r"(?!top |first )[^\W\d][^\d\n]{0,60}(?:\d+[^\d\n]{0,60})?", re.IGNORECASE)
_ONLY_FIGURES = re.compile(r"[\d\s.,;%$€£¥-]*")


def all_ladders(store: Store) -> Mapping[str, Ladder]:
    """The player's own, then the built-in ones."""
    return {**store.ladders(), **real_ladders()}


def find_payouts(
    argument: str, store: Store, *, pool: Quantity | None = None, structure: str | None = None
) -> Payouts:
    """Only a saved ladder needs the database, so the other forms work even if it is damaged."""
    named, trouble = real_ladders(), None
    if argument not in named and not _ONLY_FIGURES.fullmatch(argument):
        try:
            named = all_ladders(store)
        except StoreError as error:
            trouble = error
    by_folded_name = {name.casefold(): ladder for name, ladder in named.items()}
    if found := named.get(argument) or by_folded_name.get(argument.strip().casefold()):
        refuse_structure(structure)
        outdated = message("An earlier release modelled this ladder, less well. Model it again.")
        warnings = (outdated,) if is_of_the_first_model(found) else ()
        return Payouts(found if pool is None else share_out(found, pool), warnings)
    text = read_source(argument)
    if text == argument and _NAME_LIKE.fullmatch(text):
        raise trouble or _no_such_ladder(argument, named)
    ladder, doubts = read_payouts(text, pool=pool, structure=structure)
    name = Path(argument).stem if argument not in (text, "-") else stored_name(YOUR_LADDER)
    return Payouts(replace(ladder, name=ladder.name or name), doubts)


def modelled_ladder(
    entrants: str, paid: str, first: str = "", min_cash: str = "", pool: str = ""
) -> Ladder:
    """For want of the real one, from figures as they were typed; any amount may be empty."""
    amounts = [parse_quantity(text) if text.strip() else None for text in (first, min_cash, pool)]
    units = {amount.unit for amount in amounts if amount and amount.unit}
    if len(units) > 1 or BIG_BLINDS in units or (PERCENT in units and pool.strip()):
        raise InputError(message("Give first prize, the min cash and the pool in one currency."))
    top, foot, whole = (amount.value if amount else None for amount in amounts)
    whole = 100.0 if PERCENT in units else whole
    ladder = model_ladder(parse_count(entrants), parse_count(paid), top, min_cash=foot, pool=whole)
    return replace(ladder, currency=units.pop()) if units else ladder


def checked_name(name: str) -> str:
    """A name that a ladder can be saved under, and found by again."""
    name = " ".join(name.split())
    if _ONLY_FIGURES.fullmatch(name):
        raise InputError(message("A ladder's name needs a letter, or it would be read as prizes."))
    if len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise InputError(
            message("A ladder's name is at most {most} printable characters.", most=MAX_NAME_LENGTH)
        )
    if name.casefold() in real_ladders():
        raise InputError(
            message("{name} is a built-in ladder; choose another name.", name=quote(name))
        )
    return name


def _no_such_ladder(name: str, known: Mapping[str, Ladder]) -> InputError:
    if close := get_close_matches(name, known, n=1):
        return InputError(
            message(
                "{name} is not a ladder or a file; did you mean {close}?",
                name=quote(name),
                close=quote(close[0]),
            )
        )
    return InputError(
        message(
            "{name} is not a ladder or a file; `icmdrill ladder list` names them.", name=quote(name)
        )
    )
