"""One player's pass over one board, for all their hands at once. Importing this loads numba.

Arrays are float32, with a column for each hand and a player's rows as `betting` numbers them.
`reach` is how often the opponent plays to a row. `values` is what a row makes for the player,
summed over the opponent's hands by their reach.

A strategy is held as weights, with a row for each action, and a hand takes each action in
proportion to its positive weight. So regrets give the current strategy, and summed reach gives
the average one.
"""

from typing import Any

import numpy as np
from numba import types

from engine.arrays import Floats, Integers
from engine.compiler import kernel, kernel_helper
from engine.games.postflop.layout import PassOptions, PlayerLayout, Rows
from engine.games.postflop.runouts import (
    ALIKE,
    HIGH_CARD,
    LANES,
    LOW_CARD,
    NEXT_STRONGER,
    NO_STRONGER,
    PLACE_BEFORE,
    SAME,
    WEAKER,
    Indices,
)
from engine.games.postflop.vectors import Vector, above, load, prefetch, repeated, store, transpose

Place = int | np.int64

TINY = 1e-15
"""Smaller numbers are dropped, because those near float32's limit are much slower to multiply."""
KEEP_NEGATIVE = 0.5
"""The share of a negative regret that is kept from one iteration to the next."""
PREFETCH_ROWS = 4
"""How many rows of a strategy are prefetched, since a large one streams from main memory."""

_ROWS, _FLAT, _LIST, _TABLE = types.f4[:, ::1], types.f4[::1], types.u2[::1], types.u2[:, ::1]
_named: Any = types.NamedTuple
_SEAT = _named((_TABLE, types.i8[:, ::1], _LIST, types.i8, _TABLE, _LIST, _ROWS), PlayerLayout)
_OPTIONS = _named((types.b1, types.f8, types.f8), PassOptions)


@kernel_helper
def _zeros(rows: int, columns: int) -> Rows:
    """An array of zeros that starts on a cache line, so that no vector straddles two lines."""
    room = np.zeros(rows * columns + LANES, np.float32)
    skip = LANES - np.int64(room.ctypes.data) // 4 % LANES
    return room[skip : skip + rows * columns].reshape(rows, columns)


@kernel_helper
def _hands(seat: PlayerLayout, board: int) -> Indices:
    return seat.hands[seat.starts[0, board] : seat.starts[0, board + 1]]


@kernel_helper
def _blank_rows(seat: PlayerLayout, board: int) -> Rows:
    return _zeros(
        len(seat.entries) + seat.actions, seat.starts[1, board + 1] - seat.starts[1, board]
    )


@kernel_helper
def _weights(seat: PlayerLayout, board: int, strategy: Rows) -> Rows:
    start, stop = seat.starts[1, board], seat.starts[1, board + 1]
    return strategy[start * seat.actions : stop * seat.actions].reshape(seat.actions, stop - start)


@kernel((_SEAT, types.i8, _ROWS, _FLAT, _FLAT, _OPTIONS), allocates=True)
def spread_reach(
    seat: PlayerLayout,
    board: int,
    before: Rows,
    strategy: Rows,
    average: Rows,
    options: PassOptions,
) -> Rows:
    """Follow the opponent's strategy down the street, from their reach on the street before."""
    hands, reach, entered = _hands(seat, board), _blank_rows(seat, board), len(seat.entries)
    weights, sums = _weights(seat, board, strategy), _weights(seat, board, average)
    for row in range(entered):
        for hand in range(len(hands)):
            reach[row, hand] = before[seat.entries[row], hands[hand, PLACE_BEFORE]]
    zero, tiny = repeated(0), repeated(TINY)
    for at in range(len(seat.decisions)):
        row, first, stop = seat.decisions[at, 0], seat.decisions[at, 1], seat.decisions[at, 2]
        actions = range(first - entered, stop - entered)
        for hand in range(0, len(hands), LANES):
            total = zero
            for action in actions:
                prefetch(weights, action + PREFETCH_ROWS, hand)
                total = total + (above(load(weights, action, hand), zero) + tiny)
            scale = load(reach, row, hand) / total
            for action in actions:
                taken = above((above(load(weights, action, hand), zero) + tiny) * scale, tiny)
                store(reach, entered + action, hand, taken)
                if options.share:
                    prefetch(sums, action + PREFETCH_ROWS, hand)
                    store(
                        sums,
                        action,
                        hand,
                        load(sums, action, hand) + repeated(options.share) * taken,
                    )
    return reach


@kernel_helper
def _add_up(
    total: Vector, by_card: Rows, met: Rows, other: Indices, start: Place, stop: Place
) -> Vector:
    """Add these hands of the opponent's to the running sums."""
    for hand in range(np.uint64(start), np.uint64(stop)):
        reach = load(met, hand, 0)
        for card in (other[hand, HIGH_CARD], other[hand, LOW_CARD]):
            store(by_card, card, 0, load(by_card, card, 0) + reach)
        total = total + reach
    return total


@kernel_helper
def _pay(
    payoff: Vector,
    total: Vector,
    by_card: Rows,
    made: Rows,
    own: Indices,
    start: Place,
    stop: Place,
) -> None:
    """Pay these hands of the player's for the running sums, less the hands that they block."""
    for hand in range(np.uint64(start), np.uint64(stop)):
        blocked = load(by_card, own[hand, HIGH_CARD], 0) + load(by_card, own[hand, LOW_CARD], 0)
        store(made, hand, 0, load(made, hand, 0) + payoff * (total - blocked))


@kernel((_SEAT, _SEAT, types.i8, _ROWS), allocates=True)
def value_ends(seat: PlayerLayout, opponent: PlayerLayout, board: int, reach: Rows) -> Rows:
    """The player's values at the street's folds and showdowns.

    The loop goes up through both players' hands by strength. Running sums hold the reach of the
    opponent's weaker hands, in total and by card. Each hand depends on the one before, so here a
    vector holds one hand at many ends.
    """
    own, other, values = _hands(seat, board), _hands(opponent, board), _blank_rows(seat, board)
    met, made = _zeros(reach.shape[1] + 1, LANES), _zeros(values.shape[1], LANES)
    by_card, zero, payoffs = _zeros(52, LANES), repeated(0), seat.payoffs
    for end in range(0, len(seat.end_rows), LANES):
        lose, tie, win = load(payoffs, 0, end), load(payoffs, 1, end), load(payoffs, 2, end)
        for hand in range(0, len(other), LANES):
            for lane in range(LANES):
                store(met, hand + lane, 0, load(reach, opponent.end_rows[end + lane], hand))
            transpose(met, hand)
        for card in range(52):
            store(by_card, card, 0, zero)
        for hand in range(len(own)):
            # The opponent's copy of this very combo would tie, and is blocked for both its cards.
            store(made, hand, 0, tie * load(met, own[hand, SAME], 0))
        total, added, first = zero, np.int64(0), np.int64(0)
        has_showdowns = payoffs[0, end] != payoffs[2, end]
        while has_showdowns and first < len(own):
            weaker, stop = np.int64(own[first, WEAKER]), np.int64(own[first, NEXT_STRONGER])
            total = _add_up(total, by_card, met, other, added, weaker)
            _pay(win - tie, total, by_card, made, own, first, stop)
            added = np.int64(own[first, NO_STRONGER])
            total = _add_up(total, by_card, met, other, weaker, added)
            _pay(tie - lose, total, by_card, made, own, first, stop)
            first = stop
        total = _add_up(total, by_card, met, other, added, len(other))
        _pay(lose, total, by_card, made, own, np.int64(0), len(own))
        for hand in range(0, len(own), LANES):
            transpose(made, hand)
            for lane in range(LANES):
                row = seat.end_rows[end + lane]
                store(values, row, hand, load(values, row, hand) + load(made, hand + lane, 0))
                store(made, hand + lane, 0, zero)
    return values


@kernel((_SEAT, types.i8, _ROWS), allocates=True)
def even_out_suits(seat: PlayerLayout, board: int, values: Rows) -> None:
    """Give interchangeable hands their mean value, which makes up for the cards not dealt."""
    hands = _hands(seat, board)
    for row in range(len(values)):
        sums = _zeros(2, len(hands))
        for hand in range(len(hands)):
            sums[0, hands[hand, ALIKE]] += values[row, hand]
            sums[1, hands[hand, ALIKE]] += 1
        for hand in range(len(hands)):
            values[row, hand] = sums[0, hands[hand, ALIKE]] / sums[1, hands[hand, ALIKE]]


@kernel((_SEAT, types.i8, types.f8, _ROWS, _FLAT, _OPTIONS, _ROWS), allocates=True)
def gather_values(
    seat: PlayerLayout,
    board: int,
    chance: float,
    values: Rows,
    strategy: Rows,
    options: PassOptions,
    before: Rows,
) -> None:
    """Carry values up the street. Add them, times the board's chance, to the street before."""
    hands, weights, entered = (
        _hands(seat, board),
        _weights(seat, board, strategy),
        len(seat.entries),
    )
    zero, tiny = repeated(0), repeated(TINY)
    for at in range(len(seat.decisions) - 1, -1, -1):
        row, first, stop = seat.decisions[at, 0], seat.decisions[at, 1], seat.decisions[at, 2]
        actions = range(first - entered, stop - entered)
        for hand in range(0, len(hands), LANES):
            if options.best:
                made = load(values, first, hand)
                for action in actions:
                    made = made + above(load(values, entered + action, hand) - made, zero)
            else:
                made = total = zero
                for action in actions:
                    prefetch(weights, action - PREFETCH_ROWS, hand)
                    weight = above(load(weights, action, hand), zero) + tiny
                    made, total = (
                        made + weight * load(values, entered + action, hand),
                        total + weight,
                    )
                made = made / total
            store(values, row, hand, load(values, row, hand) + made)
            if options.keep:
                for action in actions:
                    old = load(weights, action, hand)
                    kept = repeated(options.keep) * above(old, zero)
                    kept = kept - repeated(KEEP_NEGATIVE) * above(zero - old, tiny)
                    store(
                        weights, action, hand, kept + (load(values, entered + action, hand) - made)
                    )
    for row in range(entered):
        for hand in range(len(hands)):
            before[seat.entries[row], hands[hand, PLACE_BEFORE]] += (
                np.float32(chance) * values[row, hand]
            )


@kernel(
    (_SEAT, _SEAT, types.i8[::1], types.f8[::1], _ROWS, _FLAT, _FLAT, _FLAT, _OPTIONS, _ROWS),
    allocates=True,
)
def visit_rivers(
    seat: PlayerLayout,
    opponent: PlayerLayout,
    boards: Integers,
    chances: Floats,
    reach_before: Rows,
    own: Rows,
    other: Rows,
    average: Rows,
    options: PassOptions,
    values_before: Rows,
) -> None:
    """Make the whole pass over each of many rivers in one call, while other threads run."""
    for at in range(len(boards)):
        reach = spread_reach(opponent, boards[at], reach_before, other, average, options)
        values = value_ends(seat, opponent, boards[at], reach)
        gather_values(seat, boards[at], chances[at], values, own, options, values_before)
