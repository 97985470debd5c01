"""The JSON files of HoldemResources Calculator (HRC): prize structures and saved hands."""

import json
import re
from itertools import pairwise
from typing import Any, NamedTuple

from drills.errors import InputError
from drills.figures import percent
from drills.lookup.stacks import OtherTables
from drills.messages import Message, message
from drills.tournament.ladder import MAX_PAID, Ladder, Tier
from drills.tournament.table import Blinds
from trainer.input.amounts import MAX_AMOUNT, parse_amount, parse_decimal
from trainer.input.text import NumberedLine, quote
from trainer.language.characters import printable

_NAMES_SHOWN = 12
_CONTAINER_KEYS = ("folders", "structures", "eqmodel", "structure")
_USUAL_CASH_SHARE = 0.5

_UNITS_PER_CHIP = 100
"""HRC stores stacks and blinds in hundredths of a chip."""

Node = dict[str, Any]

_COMMENT_OR_CODE_FENCE = re.compile(r"\ufeff|^(?:```|//).*", re.MULTILINE)


class SavedHand(NamedTuple):
    stacks: tuple[float, ...]
    """In order of action, with the big blind last."""
    bounties: tuple[float, ...]
    """Empty if nobody has one."""
    blinds: Blinds | None
    elsewhere: OtherTables


def read_structure(text: str, wanted: str | None) -> tuple[Ladder, list[Message]]:
    """A ladder and its warnings. `wanted` chooses a structure by name or by "folder/name"."""
    path, structure = _choose(_structures(_load(text)), wanted)
    try:
        tiers, cash_share = _tiers(structure["prizes"]), _cash_share(structure)
        ladder = Ladder(_name(structure), tiers, cash_share=cash_share)
    except InputError as error:
        raise InputError(
            message("Structure {name}: {sentence}", name=quote(path), sentence=error.message)
        ) from None
    if cash_share is None or cash_share in (1.0, _USUAL_CASH_SHARE):
        return ladder, []
    note = message(
        "A knockout is taken to pay {cash} of a head in cash, and to add {rest} to your own. "
        "The file's progressiveFactor may mean the reverse: check the lobby.",
        cash=percent(100 * cash_share),
        rest=percent(100 - 100 * cash_share),
    )
    return ladder, [note]


def _name(node: Node) -> str:
    name = node.get("name")
    return printable(name).strip() if isinstance(name, str) else ""


def _structures(root: object) -> list[tuple[str, Node]]:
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
            pending += [(path, node.get(key)) for key in _CONTAINER_KEYS]
    return found


def _choose(found: list[tuple[str, Node]], wanted: str | None) -> tuple[str, Node]:
    if not found:
        raise InputError(
            message('The JSON has no structure with "prizes"; export one from the calculator.')
        )
    matches = found
    if wanted:
        key = wanted.strip().casefold()
        matches = [entry for entry in found if entry[0].casefold() == key]
        matches = matches or [entry for entry in found if _name(entry[1]).casefold() == key]
    if len(matches) == 1:
        return matches[0]
    choices = matches or found
    names = ", ".join(quote(path) for path, _ in choices[:_NAMES_SHOWN])
    names += ", …" if len(choices) > _NAMES_SHOWN else ""
    if matches:
        raise InputError(
            message("The file has several structures; choose one by name: {names}.", names=names)
        )
    raise InputError(
        message(
            "The file has no structure {wanted}; choose one by name: {names}.",
            wanted=quote(wanted or ""),
            names=names,
        )
    )


def _tiers(prizes: object) -> tuple[Tier, ...]:
    """The tiers. Each key starts a tier, and the last key is the last paid place."""
    if not isinstance(prizes, dict) or not prizes:
        raise InputError(
            message(
                '"prizes" should map places to amounts, like {example}.',
                example='{"1": 370, "3": 280}',
            )
        )
    starts = sorted((_place(key), _amount(key, value)) for key, value in prizes.items())
    if starts[0][0] != 1:
        raise InputError(message("There is no prize for first place."))
    starts.append((starts[-1][0] + 1, 0.0))
    tiers = [Tier(first, end - 1, prize) for (first, prize), (end, _) in pairwise(starts)]
    while tiers and not tiers[-1].prize:
        tiers.pop()
    return tuple(tiers)


def _place(key: str) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,7}\s*", key) or not 1 <= int(key) <= MAX_PAID:
        raise InputError(
            message("{text} is not a place from 1 to {most}.", text=quote(key), most=MAX_PAID)
        )
    return int(key)


def _cash_share(structure: Node) -> float | None:
    kind = str(structure.get("bountyType") or "none").strip()
    if kind.casefold() in ("none", "off"):
        return None
    if kind.casefold() == "ko":
        return 1.0
    if kind.casefold() != "pko":
        raise InputError(
            message("The bounty type {kind} is not known; use KO or PKO.", kind=quote(kind))
        )
    # The factor is assumed to be the share of a bounty that is added to the winner's own bounty.
    factor = structure.get("progressiveFactor")
    factor = 1 - _USUAL_CASH_SHARE if factor is None else parse_decimal(str(factor))
    if not 0 <= factor < 1:
        raise InputError(message('"progressiveFactor" should be from 0 to below 1, like 0.5.'))
    return 1 - factor


def read_saved_hand(text: str) -> SavedHand:
    root = _load(text)
    hand = _member(root, "handdata")
    stacks, bounties = _chips(hand, "stacks"), _amounts(hand, "bounties")
    if not stacks:
        raise InputError(message("The JSON has no stacks; save a hand from the calculator."))
    # The other tables' stacks are in whole chips, unlike the hand's.
    model = _member(root, "eqmodel")
    average = model.get("otheravgbounty")
    others = OtherTables(
        tuple(filter(None, _amounts(model, "otherstacks"))),
        _amount("otheravgbounty", average) if average else None,
    )
    return SavedHand(stacks, bounties if any(bounties) else (), _blinds(hand), others)


def _blinds(hand: Node) -> Blinds | None:
    big, small, ante, *_ = *_chips(hand, "blinds"), 0.0, 0.0, 0.0
    if not 0 <= small <= big or not big:
        return None
    kind = str(hand.get("anteType", "")).upper()
    if kind.startswith("BB"):
        return Blinds(small, big, big_blind_ante=ante)
    return Blinds(small, big, 0.0 if kind == "OFF" else ante)


def _member(node: object, key: str) -> Node:
    member = node.get(key) if isinstance(node, dict) else None
    return member if isinstance(member, dict) else {}


def _amounts(node: Node, key: str) -> tuple[float, ...]:
    values = node.get(key)
    return tuple(_amount(key, value) for value in values) if isinstance(values, list) else ()


def _chips(node: Node, key: str) -> tuple[float, ...]:
    return tuple(amount / _UNITS_PER_CHIP for amount in _amounts(node, key))


def looks_like_json(lines: list[NumberedLine]) -> bool:
    return "".join(line.text[:200].strip() for line in lines[:2]).startswith(("{", "[{"))


def _load(text: str) -> object:
    try:
        return json.loads(
            _COMMENT_OR_CODE_FENCE.sub("", text),
            object_pairs_hook=_without_duplicate_keys,
            parse_int=float,
        )
    except json.JSONDecodeError as error:
        near = NumberedLine(error.lineno, error.doc[max(error.pos - 20, 0) : error.pos + 20])
        raise near.error(message("The JSON breaks near {text}; export it again.")) from None
    except RecursionError:
        raise InputError(message("The JSON is nested too deeply.")) from None


def _amount(key: str, value: object) -> float:
    if isinstance(value, str):
        return parse_amount(value)
    if not isinstance(value, float) or not 0 <= value <= MAX_AMOUNT:
        raise InputError(message("What the JSON gives for {key} is not an amount.", key=quote(key)))
    return value


def _without_duplicate_keys(pairs: list[tuple[str, Any]]) -> Node:
    members: Node = {}
    for key, value in pairs:
        if key in members and members[key] != value:
            raise InputError(message("The JSON gives {key} two values; keep one.", key=quote(key)))
        members[key] = value
    return members
