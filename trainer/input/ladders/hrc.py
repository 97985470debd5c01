"""Prize structures saved by HoldemResources Calculator."""

import json
import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from drills.tournament.ladder import MAX_PAID, Ladder, Tier
from trainer.input.amounts import MAX_AMOUNT, parse_amount
from trainer.input.errors import InputError, on_line, printable, quote
from trainer.input.text import NumberedLine

_NAMES_SHOWN = 12
_NOT_JSON = re.compile(r"\ufeff|^(?:```|//).*", re.MULTILINE)
_Structure = dict[str, Any]


def looks_like_structures(lines: list[NumberedLine]) -> bool:
    return "".join(line.text[:200].strip() for line in lines[:2]).startswith(("{", "[{"))


def read_structure(text: str, wanted: str | None) -> Ladder:
    """The file's only structure, or the one with this name or "folder/name"."""
    path, structure = _choose(_structures(_load(text)), wanted)
    try:
        ladder = Ladder(_name(structure), _tiers(structure["prizes"]))
        return replace(ladder, cash_share=_cash_share(structure))
    except ValueError as error:
        raise InputError(f"In the structure {quote(path)}, {str(error).rstrip('.')}.") from None


def _load(text: str) -> object:
    try:
        return json.loads(_NOT_JSON.sub("", text), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        near = quote(error.doc[max(error.pos - 20, 0) : error.pos + 20])
        cause = f"the JSON breaks near {near} ({error.msg}); export the structure again."
        raise on_line(error.lineno, cause) from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise InputError("The JSON is nested too deeply, or a number in it is too long.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> _Structure:
    members: _Structure = {}
    for key, value in pairs:
        if key in members and members[key] != value:
            raise InputError(f"The JSON gives {quote(key)} two values; keep one.")
        members[key] = value
    return members


def _name(node: _Structure) -> str:
    name = node.get("name")
    return printable(name).strip() if isinstance(name, str) else ""


def _structures(root: object) -> list[tuple[str, _Structure]]:
    """Every structure with its path, in the file's order."""
    found = []
    pending = [("", root)]
    while pending:
        folder, node = pending.pop()
        if isinstance(node, list):
            pending += [(folder, child) for child in reversed(node)]
        elif isinstance(node, dict):
            path = f"{folder[-200:]}/{_name(node)}".strip("/")
            if "prizes" in node:
                found.append((path, node))
            pending += [(path, node.get("folders")), (path, node.get("structures"))]
    return found


def _choose(found: list[tuple[str, _Structure]], wanted: str | None) -> tuple[str, _Structure]:
    if not found:
        raise InputError('The JSON has no structure with "prizes"; export one from the calculator.')
    matches = found
    if wanted:
        key = wanted.strip().casefold()
        matches = [entry for entry in found if entry[0].casefold() == key]
        matches = matches or [entry for entry in found if _name(entry[1]).casefold() == key]
    if len(matches) == 1:
        return matches[0]
    choices = matches or found
    names = ", ".join(quote(path) for path, _ in choices[:_NAMES_SHOWN])
    more = f" and {len(choices) - _NAMES_SHOWN:,} more" if len(choices) > _NAMES_SHOWN else ""
    cause = "has several structures" if matches else f"has no structure {quote(wanted or '')}"
    raise InputError(f"The file {cause}; choose one by name: {names}{more}.")


def _tiers(prizes: object) -> tuple[Tier, ...]:
    """A key starts a tier, and the last key is the last paid place."""
    if not isinstance(prizes, dict) or not prizes:
        raise InputError('"prizes" should map places to amounts, like {"1": 370, "3": 280}')
    starts = sorted((_place(key), _prize(key, value)) for key, value in prizes.items())
    if starts[0][0] != 1:
        raise InputError("there is no prize for first place")
    starts.append((starts[-1][0] + 1, 0.0))
    tiers = [Tier(first, end - 1, prize) for (first, prize), (end, _) in pairwise(starts)]
    while tiers and not tiers[-1].prize:
        tiers.pop()
    return tuple(tiers)


def _place(key: str) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,7}\s*", key) or not 1 <= int(key) <= MAX_PAID:
        raise InputError(f"{quote(key)} is not a place from 1 to {MAX_PAID:,}")
    return int(key)


def _prize(key: str, value: object) -> float:
    if isinstance(value, str):
        return parse_amount(value)
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or not 0 <= value <= MAX_AMOUNT
    ):
        raise InputError(f"the prize for place {quote(key)} is not an amount")
    return float(value)


def _cash_share(structure: _Structure) -> float | None:
    kind = str(structure.get("bountyType") or "none").strip()
    if kind.casefold() in ("none", "off"):
        return None
    if kind.casefold() == "ko":
        return 1.0
    if kind.casefold() != "pko":
        raise InputError(f"the bounty type {quote(kind)} is not known; use KO or PKO")
    # The factor is the part of a head that goes on to the winner's own.
    factor = structure.get("progressiveFactor")
    factor = 0.5 if factor is None else parse_amount(str(factor))
    if factor >= 1:
        raise InputError('"progressiveFactor" should be below 1, like 0.5')
    return 1 - factor
