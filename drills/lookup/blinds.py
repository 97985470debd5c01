"""Who has posted what, when all that is known is the blinds and the hero's seat."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from drills.lookup.query import Pot
from engine.mental.stages import ONE_TABLE

POSITIONS: Mapping[str, str] = {
    "bb": "you in the big blind",
    "bb-v-sb": "blind against blind",
    "sb": "you in the small blind",
    "other": "you outside the blinds",
}
_USUAL_TABLE = 8


class Blinds(NamedTuple):
    small: float
    big: float
    ante: float = 0.0


def post_blinds(
    blinds: Blinds, position: str, pair: tuple[int, int], known: Sequence[float], players_left: int
) -> Pot:
    """An ante of half a big blind or more is a big-blind ante; a smaller one is everyone's."""
    hero, villain = pair
    seated = len(known) if 5 <= len(known) <= ONE_TABLE else _USUAL_TABLE
    seated = players_left if players_left <= ONE_TABLE else seated
    others = [seat for seat in range(seated + 2) if seat not in pair][: seated - 2]
    stacks = [*known, *[math.inf] * (seated - len(known))]
    # A bystander who couldn't cover a blind would be a third player all in.
    able = [seat for seat in others if stacks[seat] > blinds.big + blinds.ante]
    if len(able) < (2 if position == "other" else 1):
        position = "bb-v-sb" if position != "sb" else position
    bystanders = iter([*able, villain])
    small = {"sb": hero, "bb-v-sb": villain}[position] if "sb" in position else next(bystanders)
    big = hero if position.startswith("bb") else next(bystanders)
    big_blind_ante = 2 * blinds.ante >= blinds.big
    paying = [big] if big_blind_ante else [*pair, *(s for s in others if stacks[s] > blinds.ante)]
    seats = range(max(*pair, *others) + 1)
    owed = {small: blinds.small, big: blinds.big}
    posted = tuple(min(owed.get(seat, 0.0), stacks[seat]) for seat in seats)
    antes = tuple(min(blinds.ante * (s in paying), stacks[s] - posted[s]) for s in seats)
    ante = ", big-blind ante" if big_blind_ante else f", {len(paying)} antes" if blinds.ante else ""
    return Pot(posted, antes, POSITIONS[position] + ante)
