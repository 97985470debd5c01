"""Build the preflop table from every board: `python -m engine.cards.build_table`."""

import numpy as np

from engine.arrays import Floats, Integers
from engine.cards.deck import (
    COMBO_COUNTS,
    COMBO_MASKS,
    COMBO_SWAPS,
    FIRST_COMBO,
    HANDS,
    SUIT_SWAPS,
    full_boards,
)
from engine.cards.evaluator import count_wins, strengths
from engine.cards.preflop import TABLE_FILE, Matchups, matchups_from

BOARDS_AT_ONCE = 128
"""A batch is small enough that every combo's strengths on it fit in the processor's cache."""
OPPONENT_WIDTH = 0.35
"""Hands are ordered by their equity against this share of the best hands."""


def distinct_boards() -> tuple[Integers, Integers]:
    """The 134,459 boards that differ by more than the names of suits, and how often each comes."""
    suits = np.sort(full_boards(())[:, None] >> 13 * np.arange(4) & 0x1FFF)
    return np.unique((suits << 13 * np.arange(4)).sum(axis=1), return_counts=True)


def boards_won() -> Integers:
    """On how many boards the first combo of each hand (row) beats each combo (column)."""
    boards, counts = distinct_boards()
    wins = np.zeros((len(COMBO_MASKS), len(COMBO_MASKS)), np.int64)
    for count in np.unique(counts):
        alike = boards[counts == count]
        for start in range(0, len(alike), BOARDS_AT_ONCE):
            ranked = strengths(COMBO_MASKS, alike[start : start + BOARDS_AT_ONCE])
            wins += count * count_wins(ranked, ranked)
    # Summing over every way to rename the hands' suits accounts for the boards that were left out.
    total = np.sum([wins[np.ix_(swap[FIRST_COMBO], swap)] for swap in COMBO_SWAPS], axis=0)
    return np.where(COMBO_MASKS[FIRST_COMBO, None] & COMBO_MASKS, 0, total // len(SUIT_SWAPS))


def order_of_hands(table: Matchups) -> Integers:
    """The hands from best to worst against the top of this same order.

    The opponent's range starts as any two cards. It is averaged over the rounds, so that the order
    settles.
    """
    opponent: Floats = np.ones(len(HANDS))
    for round_ in range(1, 1001):
        order = np.argsort(-table.against(opponent).equity)
        in_range = np.zeros(len(HANDS))
        in_range[order] = COMBO_COUNTS[order].cumsum() <= OPPONENT_WIDTH * COMBO_COUNTS.sum()
        opponent += (in_range - opponent) / round_
    return order


def main() -> None:
    wins = boards_won()
    order = order_of_hands(matchups_from(wins))
    np.savez_compressed(TABLE_FILE, wins=wins.astype(np.int32), order=order)


if __name__ == "__main__":
    main()
