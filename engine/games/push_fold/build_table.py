"""Build the three-way table, in about a minute: `python -m engine.games.push_fold.build_table`."""

from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Integers, Singles
from engine.cards.deck import (
    COMBO_COUNTS,
    COMBO_INDEX,
    COMBO_MASKS,
    FIRST_COMBO,
    HAND_OF_COMBO,
    HANDS,
    card_masks,
)
from engine.cards.evaluator import strengths_of
from engine.cards.preflop import matchups
from engine.cards.ranges import Range
from engine.cards.showdown import finishing_orders
from engine.compiler import kernel
from engine.games.push_fold.showdowns import HAND_PROBABILITIES, TABLE_FILE, ThreeWay

DEALS_AT_ONCE = 20_000
_ORDERS = finishing_orders(3)


def three_way_table(deals: int, rng: np.random.Generator) -> Singles:
    """For three hands and an order, the chance that they share no card and finish in that order."""
    counts = _counted(deals, rng)
    table = np.zeros(counts.shape, np.float32)
    number = {tuple(order): index for index, order in enumerate(_ORDERS.tolist())}
    for seats in permutations(range(3)):
        reseated = [number[tuple(order)] for order in _ORDERS[:, np.argsort(seats)].tolist()]
        table += counts.transpose(*seats, 3)[..., reseated]
    table *= (_chance_apart() / np.maximum(table.sum(axis=3), 1))[..., None]
    return table


def _counted(deals: int, rng: np.random.Generator) -> NDArray[np.int32]:
    """Count the orders of every three hands. A deck gives a board and 23 hands: 1,771 showdowns."""
    counts = np.zeros((len(HANDS),) * 3 + (len(_ORDERS),), np.int32)
    # An order is known by who is ahead in each of its three pairs.
    order_of = np.zeros((3, 3, 3), np.int64)
    signs = np.sign(_ORDERS[:, [1, 2, 2]] - _ORDERS[:, [0, 0, 1]])
    order_of[*(signs + 1).T] = np.arange(len(_ORDERS))
    for _ in range(deals // DEALS_AT_ONCE):
        decks = rng.permuted(np.tile(np.arange(52), (DEALS_AT_ONCE, 1)), axis=1)
        combos = COMBO_INDEX[decks[:, 5:51:2], decks[:, 6:52:2]]
        # With the combos sorted by hand, the counts fill only a sixth of the array, which is
        # quicker.
        combos = np.take_along_axis(combos, HAND_OF_COMBO[combos].argsort(stable=True), axis=1)
        strengths = strengths_of(COMBO_MASKS[combos] | card_masks(decks[:, :5])[:, None])
        # Going through the first players in order of hand keeps the counts that are being added to
        # in the processor's cache.
        hands = HAND_OF_COMBO[combos]
        _count_orders(
            hands.ravel().argsort(stable=True), hands, strengths.astype(np.int64), order_of, counts
        )
    return counts


def _chance_apart() -> Singles:
    """The exact chance that a combo of each of three hands, drawn separately, share no card."""
    apart = (COMBO_MASKS[:, None] & COMBO_MASKS == 0).astype(np.float32)
    drawn = (np.eye(len(HANDS)) / COMBO_COUNTS)[:, HAND_OF_COMBO].astype(np.float32)
    return np.array([(drawn * left) @ apart @ (drawn * left).T for left in apart[FIRST_COMBO]])


@kernel("(i8[::1], i8[:,::1], i8[:,::1], i8[:,:,::1], i4[:,:,:,::1])", allocates=True)
def _count_orders(
    firsts: Integers,
    hands: Integers,
    strengths: Integers,
    order_of: Integers,
    counts: NDArray[np.int32],
) -> None:
    seats = hands.shape[1]
    ahead = np.empty(seats, np.int64)
    for first in firsts:
        hand, strength, a = hands[first // seats], strengths[first // seats], first % seats
        for b in range(a + 1, seats):
            ahead[b] = 1 + (strength[a] > strength[b]) - (strength[a] < strength[b])
        for b in range(a + 1, seats):
            for c in range(b + 1, seats):
                last = 1 + (strength[b] > strength[c]) - (strength[b] < strength[c])
                counts[hand[a], hand[b], hand[c], order_of[ahead[b], ahead[c], last]] += 1


DEALS = 2_000_000
RANGE_PATTERNS = 20
RESULT_PATTERNS = 32


def usual_ranges(count: int, rng: np.random.Generator) -> Floats:
    """Random ranges like those that go all in: roughly the best hands against another range."""
    ranges = np.zeros((count, len(HANDS)))
    for held in ranges:
        opponent = Range.top(min(np.exp(rng.uniform(np.log(0.03), np.log(1.5))), 1))
        chances = matchups().against(opponent.frequencies)
        blocks = 1 - chances.combos / chances.combos.max()
        merit = chances.equity + rng.uniform(0, 0.1) * blocks + rng.normal(0, 0.008, len(HANDS))
        order = np.argsort(-merit)
        best = order[
            : 1 + np.searchsorted(HAND_PROBABILITIES[order].cumsum(), rng.uniform(0.06, 1.05) ** 2)
        ]
        held[best] = HAND_PROBABILITIES[best] / HAND_PROBABILITIES[best].sum()
    return ranges


def compressed(table: Singles, ranges: Floats) -> ThreeWay:
    """Compress the table, keeping the patterns that matter most against ranges like these."""
    moments = ranges.T @ ranges / len(ranges)
    # A little of every single hand is mixed in, so that an unusual range still has an answer.
    spread = np.linalg.cholesky(moments + 0.01 * moments.diagonal().mean() * np.eye(len(HANDS)))
    weighted = np.einsum("abco,bq,cr->qroa", table, *[spread.astype("f4")] * 2, optimize=True)
    kept = _main_directions(weighted.reshape(len(HANDS), -1), RANGE_PATTERNS)
    core = np.einsum("qroa,qs,rt->stoa", weighted, kept, kept, optimize=True)
    results = _main_directions(core.reshape(-1, len(HANDS)).T, RESULT_PATTERNS)
    parts = np.linalg.solve(spread.T, kept), core @ results, results.T
    return ThreeWay(*(np.ascontiguousarray(part, np.float32) for part in parts))


def _main_directions(rows: Singles, count: int) -> Singles:
    directions = np.linalg.eigh((rows @ rows.T).astype(np.float64)).eigenvectors
    return directions[:, ::-1][:, :count].astype(np.float32)


def main() -> None:
    table = three_way_table(DEALS, np.random.default_rng(0))
    ranges = usual_ranges(4000, np.random.default_rng(1))
    np.savez_compressed(TABLE_FILE, **compressed(table, ranges)._asdict())


if __name__ == "__main__":
    main()
