"""Playing cards: the deck, the 169 hands, ranges and showdowns.

Only `evaluator` loads numba, so the other modules import it on first use.
"""
