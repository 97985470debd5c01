"""Two ranges to size a bet with: alike, or polar against bluff-catchers."""

from random import Random
from typing import NamedTuple

import numpy as np

from drills.course.river.lines import BettingLine
from drills.course.river.ranges import DealtRiver, any_of, combos_in, deal_river, written
from drills.messages import Message, message
from drills.tournament.table import Table
from engine.arrays import Booleans, Integers
from engine.cards.deck import parse_cards
from engine.cards.holdings import Holding, holdings

_BOARDS_TRIED = 40
_STRONG = Holding.GOOD_TOP_PAIR
_ALIKE = 0.07
"""The most that any kind's share differs between ranges that are alike."""
_LEAST_STRONG, _LEAST_AIR = 0.15, 0.2
_LEAST_CATCHERS = 0.5
_AIR_PER_VALUE = 1.6
"""With fewer bluffs than about this the villain folds every hand to a shove, so it is best."""

_KINDS = {
    _STRONG: message("Good top pair+"),
    Holding.MIDDLE_PAIR: message("Middling pair"),
    Holding.LOW_PAIR: message("Low pair"),
    Holding.NOTHING: message("No pair"),
}
"""Each by the weakest holding in it."""


class Kind(NamedTuple):
    name: Message
    hero: float
    villain: float
    """Shares of each range."""


def deal_ranges(
    table: Table, line: BettingLine, rng: Random
) -> tuple[Table, dict[str, str]] | None:
    """The table with its cards, and the ranges. Two barrels leave the hero's polar."""
    for _ in range(_BOARDS_TRIED):
        river = deal_river(table, line, rng)
        strong = river.made >= _STRONG
        if (
            line is BettingLine.TWO_BARRELS
        ):  # The villain would have raised or led with a strong hand.
            river = river._replace(villain=river.villain & ~strong)
        if _is_polar(river) if line is BettingLine.TWO_BARRELS else _is_alike(river):
            shown = river.shown_at(table, any_of(river.hero & strong, rng))
            hero, villain = (written(held, river.board) for held in (river.hero, river.villain))
            return shown, {"hero": hero, "villain": villain}
    return None


def count_kinds(table: Table, hero: str, villain: str) -> list[Kind]:
    board = parse_cards(table.board)
    shares = (_shares(combos_in(hands, board), holdings(board)) for hands in (hero, villain))
    return list(map(Kind, _KINDS.values(), *shares))


def _is_polar(river: DealtRiver) -> bool:
    """With bluffs enough for a large bet, and pairs to call it."""
    strong, middling, _, air = _shares(river.hero, river.made)
    polar = air >= _AIR_PER_VALUE * (strong + middling) and strong >= middling
    return polar and _shares(river.villain, river.made)[1] >= _LEAST_CATCHERS


def _is_alike(river: DealtRiver) -> bool:
    hero, villain = (_shares(held, river.made) for held in (river.hero, river.villain))
    close = all(abs(ours - theirs) <= _ALIKE for ours, theirs in zip(hero, villain, strict=True))
    return close and hero[0] >= _LEAST_STRONG and hero[-1] >= _LEAST_AIR


def _shares(combos: Booleans, made: Integers) -> list[float]:
    counts = np.bincount(made[combos], minlength=len(Holding))
    by_kind = np.add.reduceat(counts, sorted(_KINDS))[::-1]
    return [count / max(sum(by_kind.tolist()), 1) for count in by_kind.tolist()]
