"""The table in a hand saved by HoldemResources Calculator."""

from dataclasses import replace

from drills.errors import InputError
from drills.messages import message, plural
from drills.tournament.table import Blinds
from trainer.input.hrc_json import Node, amount_in, load
from trainer.input.stacks.chip_counts import ChipCounts

_PARTS_OF_A_CHIP = 100
"""The file counts stacks and blinds in hundredths."""


def read_saved_hand(text: str, *, bounties: bool) -> ChipCounts:
    """The stacks in order of action, with the big blind last; or with `bounties`, their heads."""
    root = load(text)
    hand = _member(root, "handdata")
    stacks, heads = _chips(hand, "stacks"), _amounts(hand, "bounties")
    heads = heads if any(heads) else ()
    if not stacks:
        raise InputError(message("The JSON has no stacks; save a hand from the calculator."))
    if (heads or bounties) and len(heads) != len(stacks):
        raise InputError(message("The JSON does not give a bounty for each stack."))
    if bounties:
        return ChipCounts(heads, ("",) * len(heads))
    counts = ChipCounts(stacks, ("",) * len(stacks), bounties=heads, blinds=_blinds(hand))
    if others := _amounts(_member(root, "eqmodel"), "otherstacks"):
        note = plural(
            "The file has {count} more player at another table, who was left out.",
            "The file has {count} more players at other tables, who were left out.",
            len(others),
        )
        return replace(counts, notes=(note,))
    return counts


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
    return tuple(amount_in(key, value) for value in values) if isinstance(values, list) else ()


def _chips(node: Node, key: str) -> tuple[float, ...]:
    return tuple(amount / _PARTS_OF_A_CHIP for amount in _amounts(node, key))
