"""Finding a ladder: by name, or in typed text or a file."""

import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from db.store import Store
from drills.ladder import Ladder
from drills.ladder_model import model_ladder
from drills.real_ladders import real_ladders
from trainer.formats.amounts import parse_count, parse_figure
from trainer.formats.errors import InputError, quote
from trainer.formats.files import read_source
from trainer.formats.ladders import read_ladder

MAX_NAME_LENGTH = 60
_NAME_LIKE = re.compile(r"[^\W\d][\w '&-]*")
_ONLY_FIGURES = re.compile(r"[\d\s.,;%$€£¥-]*")


def all_ladders(store: Store) -> Mapping[str, Ladder]:
    """The player's own, then the built-in ones."""
    return {**store.ladders(), **real_ladders()}


def find_ladder(
    argument: str, store: Store, *, pool: float | None = None, structure: str | None = None
) -> Ladder:
    """Typed figures and built-in names need no database, so they work even if it is damaged."""
    if argument in real_ladders():
        return real_ladders()[argument]
    named = {} if _ONLY_FIGURES.fullmatch(argument) else all_ladders(store)
    by_folded_name = {name.casefold(): ladder for name, ladder in named.items()}
    if found := named.get(argument) or by_folded_name.get(argument.strip().casefold()):
        return found
    text = argument
    try:
        text = read_source(argument)
        ladder = read_ladder(text, pool=pool, structure=structure)
    except InputError:
        if text != argument or len(text) > MAX_NAME_LENGTH or not _NAME_LIKE.fullmatch(text):
            raise
        close = get_close_matches(argument, named, n=1)
        hint = f"did you mean {quote(close[0])}?" if close else "`icmdrill ladder list` names them."
        raise InputError(f"{quote(argument)} is not a ladder or a file; {hint}") from None
    from_file = text != argument and argument != "-"
    return replace(
        ladder, name=ladder.name or (Path(argument).stem if from_file else "Your ladder")
    )


def modelled_ladder(entrants: str, paid: str, first_prize: str) -> Ladder:
    """For want of the real one, from three figures as typed; the last may be empty."""
    figure = parse_figure(first_prize) if first_prize.strip() else None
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
