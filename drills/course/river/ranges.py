"""The ranges that reach a river by each line. Import it late: it builds the tables of cards."""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from drills.course.river.lines import BettingLine
from drills.tournament.table import Table
from engine.arrays import Booleans, Integers
from engine.cards.deck import (
    CARDS,
    COMBO_MASKS,
    COMBOS,
    HAND_OF_COMBO,
    card_masks,
    combo_name,
    format_cards,
)
from engine.cards.holdings import Holding, holdings, is_plain
from engine.cards.ranges import Range, format_range, parse_range

_OPENS = {
    "HJ": "33+, A2s+, K8s+, Q9s+, J9s+, T8s+, 98s, 87s, ATo+, KJo+, QJo",
    "CO": "22+, A2s+, K6s+, Q8s+, J8s+, T8s+, 97s+, 87s, 76s, A8o+, KTo+, QTo+, JTo",
    "BTN": "22+, A2s+, K3s+, Q5s+, J7s+, T7s+, 96s+, 86s+, 75s+, 65s, 54s, "
    "A3o+, K9o+, Q9o+, J9o+, T9o",
}
_DEFENDS = (
    "99-22, ATs-A2s, K2s+, Q4s+, J6s+, T6s+, 96s+, 85s+, 75s+, 64s+, 53s+, 43s, "
    "AJo-A2o, K9o+, Q9o+, J9o+, T8o+, 98o, 87o"
)
"""The big blind's calls. It would have raised its best hands."""
_WITHOUT_AN_ACE = COMBOS[:, 0] < CARDS.index("Ac")

_parsed = lru_cache(maxsize=16)(parse_range)


class DealtRiver(NamedTuple):
    """Each array has an entry for each of the 1,326 combos."""

    board: tuple[int, ...]
    hero: Booleans
    villain: Booleans
    made: Integers
    """Each combo's `Holding`."""
    missed: Booleans
    """The turn's draws that made nothing."""

    def shown_at(self, table: Table, combo: int) -> Table:
        return replace(table, board=format_cards(self.board)).with_cards(
            table.pair[0], combo_name(combo)
        )


def deal_river(table: Table, line: BettingLine, rng: Random) -> DealtRiver:
    """A plain board, and what each player can hold on it."""
    while not is_plain(board := tuple(rng.sample(range(52), 5))):
        pass
    board = (*sorted(board[:3], reverse=True), *board[3:])
    flop, turn, river = (holdings(board[:cards]) for cards in (3, 4, 5))
    hero, villain = table.pair
    hero_opens = villain == table.big_blind_seat
    opener = combos_in(_OPENS[table.position(hero if hero_opens else villain)], board)
    defender = combos_in(_DEFENDS, board) & (flop > Holding.NOTHING)
    draws = turn == Holding.DRAW
    if line is BettingLine.TWO_BARRELS:  # The small bet on the flop is made with every hand.
        cannot_win = (turn == Holding.NOTHING) & _WITHOUT_AN_ACE
        opener &= draws | cannot_win | (turn >= Holding.GOOD_TOP_PAIR)
        defender &= draws | (turn >= Holding.MIDDLE_PAIR)
    else:
        opener &= flop > Holding.NOTHING
    held = (opener, defender) if hero_opens else (defender, opener)
    return DealtRiver(board, *held, river, draws & (river == Holding.NOTHING))


def combos_in(hands: str, dead: tuple[int, ...]) -> Booleans:
    return _parsed(hands).on(dead).weights > 0


def written(combos: Booleans, board: tuple[int, ...]) -> str:
    """As players write it: a hand is whole if only the board has taken combos from it."""
    live = COMBO_MASKS & card_masks(board) == 0
    whole = np.setdiff1d(HAND_OF_COMBO[combos], HAND_OF_COMBO[live & ~combos])
    return format_range(Range((combos | np.isin(HAND_OF_COMBO, whole)).astype(np.float64)))


def any_of(combos: Booleans, rng: Random) -> int:
    return int(rng.choice(np.flatnonzero(combos).tolist()))
