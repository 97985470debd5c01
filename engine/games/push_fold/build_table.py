"""Build the three-way table, in about a minute: `python -m engine.games.push_fold.build_table`."""

import numpy as np

from engine.arrays import Floats, Singles
from engine.cards.hands import HANDS
from engine.cards.preflop import matchups
from engine.cards.ranges import Range
from engine.games.push_fold.showdowns import DEALT, TABLE_FILE, ThreeWay
from engine.games.push_fold.three_way_deals import three_way_table

DEALS = 2_000_000
RANGE_PATTERNS = 20
RESULT_PATTERNS = 32


def usual_ranges(count: int, rng: np.random.Generator) -> Floats:
    """Ranges like those that go all in: the best hands against another range, roughly ordered."""
    ranges = np.zeros((count, len(HANDS)))
    for held in ranges:
        opponent = Range.top(min(np.exp(rng.uniform(np.log(0.03), np.log(1.5))), 1))
        chances = matchups().against(opponent.frequencies)
        blocks = 1 - chances.combos / chances.combos.max()
        merit = chances.equity + rng.uniform(0, 0.1) * blocks + rng.normal(0, 0.008, len(HANDS))
        order = np.argsort(-merit)
        best = order[: 1 + np.searchsorted(DEALT[order].cumsum(), rng.uniform(0.06, 1.05) ** 2)]
        held[best] = DEALT[best] / DEALT[best].sum()
    return ranges


def compressed(table: Singles, ranges: Floats) -> ThreeWay:
    """Keep the patterns that do most to the results against ranges like these."""
    moments = ranges.T @ ranges / len(ranges)
    # A little of every single hand as well, so that an unusual range still has an answer.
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
