"""Who collects which chips at a showdown between any number of players."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.exact.orders import FOLDED, pot_shares

ROUNDING = 1e-12
"""Of the table's chips. Amounts in big blinds, such as 0.1 + 0.2 and 0.3, can differ by this."""


class ChipsIn(NamedTuple):
    """One hand's chips, with an entry for each seat at the table."""

    stacks: Floats
    """Before anything was posted."""
    antes: Floats
    if_folded: Floats
    """The blind and bets that the seat leaves in the pot if it is not in the showdown."""
    if_in: Floats
    """Its blind and bets if it is. What nobody matches comes back."""

    @property
    def rounding(self) -> float:
        return ROUNDING * float(self.stacks.sum())


class Settled(NamedTuple):
    """A row for each outcome."""

    stacks: Floats
    knockouts: Floats
    """By outcome, busted seat and winner: the winner's share of that knockout."""


def settle_pots(betting: ChipsIn, outcomes: Integers) -> Settled:
    """An outcome gives each seat its rank at the showdown, or `FOLDED`."""
    bets, claims, returned = _claims(betting, outcomes != FOLDED)
    # Each claim closes a pot: the chips that it has beyond the next smaller claim.
    by_size = claims.argsort(axis=1)
    pots = np.empty_like(claims)
    layers = np.diff(np.take_along_axis(claims, by_size, axis=1), axis=1, prepend=0)
    np.put_along_axis(pots, by_size, layers, axis=1)
    eligible = claims[:, None, :] >= claims[:, :, None] - betting.rounding
    shares = pot_shares(np.where(eligible, outcomes[:, None, :], FOLDED))

    stacks = betting.stacks - betting.antes - bets + returned
    stacks += np.einsum("op,opw->ow", pots, shares)
    busted = stacks <= betting.rounding
    # A bounty goes with the last pot that the busted player was in, which is the one they closed.
    return Settled(np.where(busted, 0.0, stacks), shares * busted[:, :, None])


def _claims(betting: ChipsIn, in_showdown: Booleans) -> tuple[Floats, Floats, Floats]:
    """Each seat's bet, the most that it can win, and the chips of its own that nobody can win."""
    bets = np.where(in_showdown, betting.if_in, betting.if_folded)
    # Antes are dead money, but a seat that is all in for its ante wins only that much of each.
    reach = np.where(betting.stacks > betting.antes, np.inf, betting.antes)
    from_each = np.minimum(bets[:, :, None], bets[:, None, :])
    from_each += np.minimum.outer(reach, betting.antes)
    from_each *= in_showdown[:, :, None]
    return bets, from_each.sum(axis=2), bets + betting.antes - from_each.max(axis=1)
