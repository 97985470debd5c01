"""Who has posted what, when all that is known is the blinds and the hero's seat."""

from collections.abc import Mapping
from typing import NamedTuple

from drills.lookup.query import Pot
from engine.stages import ONE_TABLE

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
    blinds: Blinds, position: str, pair: tuple[int, int], known: int, players_left: int
) -> Pot:
    """An ante of half a big blind or more is a big-blind ante; a smaller one is everyone's."""
    hero, villain = pair
    one_table = players_left <= ONE_TABLE
    seated = players_left if one_table else known if 5 <= known <= ONE_TABLE else _USUAL_TABLE
    others = [seat for seat in range(seated + 2) if seat not in pair][: seated - 2]
    bystanders = iter([*others, villain, hero])
    if position == "bb-v-sb":
        small, big = villain, hero
    else:
        small = hero if position == "sb" else next(bystanders)
        big = hero if position == "bb" else next(bystanders)
    if small == big:
        small = hero
    table = [hero, villain, *others]
    seats = range(max(table) + 1)
    posted = tuple({small: blinds.small, big: blinds.big}.get(seat, 0.0) for seat in seats)
    big_blind_ante = 2 * blinds.ante >= blinds.big
    paying = [big] if big_blind_ante else table
    antes = tuple(blinds.ante if seat in paying else 0.0 for seat in seats)
    ante = ", big-blind ante" if big_blind_ante else f", {seated} antes" if blinds.ante else ""
    return Pot(posted, antes, POSITIONS[position] + ante)
