"""How a hand between any number of players ends: who collects each pot, and what that is worth.

An outcome gives each seat its rank at the showdown, or `FOLDED`. Its value to a seat is the seat's
ICM equity in the whole field afterwards, plus bounties.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from engine.arrays import Booleans, Floats, Integers, Numbers
from engine.cards.showdown import FOLDED, pot_shares
from engine.checks import checked_amounts, checked_payouts
from engine.errors import ArgumentError
from engine.exact.bounties import BountyPool, bounty_pool
from engine.exact.icm import prizes_left, to_cste

ROUNDING = 1e-12
"""Amounts within this share of the table's chips count as equal, like 0.1 + 0.2 and 0.3."""


class Contributions(NamedTuple):
    """What each seat at the table puts into the pot in one hand."""

    stacks: Floats
    """The stacks before anything was posted."""
    antes: Floats
    if_folded: Floats
    """The blind and bets that the seat leaves in the pot if it is not in the showdown."""
    if_in: Floats
    """The seat's blind and bets if it is in the showdown. Whatever nobody matches is returned."""

    @property
    def rounding(self) -> float:
        return ROUNDING * float(self.stacks.sum())


class Settled(NamedTuple):
    """The table once the pots have been paid out, with a row for each outcome."""

    stacks: Floats
    knockouts: Floats
    """Each winner's share of each knockout, indexed by outcome, busted seat and winner."""


def settle_pots(betting: Contributions, outcomes: Integers) -> Settled:
    """Pay out the main pot and the side pots in each outcome (row)."""
    bets, claims, returned = _claims(betting, outcomes != FOLDED)
    # A seat's claim is the most that it can win. Each claim makes a pot, out of the chips by which
    # it exceeds the next smaller claim.
    by_size = claims.argsort(axis=1)
    pots = np.empty_like(claims)
    layers = np.diff(np.take_along_axis(claims, by_size, axis=1), axis=1, prepend=0)
    np.put_along_axis(pots, by_size, layers, axis=1)
    eligible = claims[:, None, :] >= claims[:, :, None] - betting.rounding
    shares = pot_shares(np.where(eligible, outcomes[:, None, :], FOLDED))

    stacks = betting.stacks - betting.antes - bets + returned
    stacks += np.einsum("op,opw->ow", pots, shares)
    busted = stacks <= betting.rounding
    # A bounty goes to the winners of the last pot that the busted player was in, which is the pot
    # that their claim made.
    return Settled(np.where(busted, 0.0, stacks), shares * busted[:, :, None])


def pot_claims(betting: Contributions, in_showdown: Booleans) -> Floats:
    """For each outcome (row), the most that each seat can win."""
    return _claims(betting, in_showdown)[1]


def _claims(betting: Contributions, in_showdown: Booleans) -> tuple[Floats, Floats, Floats]:
    """Each seat's bet, the most that it can win, and the chips of its own that nobody can win."""
    bets = np.where(in_showdown, betting.if_in, betting.if_folded)
    # Antes are dead money, but a seat that is all in for its ante wins only that much of each.
    reach = np.where(betting.stacks > betting.antes, np.inf, betting.antes)
    from_each = np.minimum(bets[:, :, None], bets[:, None, :])
    from_each += np.minimum.outer(reach, betting.antes)
    from_each *= in_showdown[:, :, None]
    return bets, from_each.sum(axis=2), bets + betting.antes - from_each.max(axis=1)


MAX_TABLE = 10


@dataclass(frozen=True)
class IcmModel:
    """What is needed to value one table's stacks: the other stacks, the prizes and the bounties."""

    others: Floats
    """The stacks at the other tables, without any that have busted."""
    prizes: Floats
    """A prize for each player left."""
    pool: BountyPool

    @classmethod
    def for_table(
        cls,
        table: Floats,
        payouts: Numbers,
        others: Numbers = (),
        bounties: Numbers | None = None,
        cash_share: float | None = None,
    ) -> Self:
        """The model for a table of these stacks. `bounties` lists the table's, then the others'."""
        field = checked_amounts(others, "others", may_be_empty=True)
        pool = bounty_pool(np.concatenate([table, field]), bounties, cash_share)
        field = field[field > 0]
        return cls(field, prizes_left(checked_payouts(payouts), len(table) + len(field)), pool)

    @property
    def prizes_left(self) -> float:
        """The prizes and bounties still to be paid."""
        return float(self.prizes.sum()) + self.pool.total

    def to_cste(self, money: float) -> float:
        """Convert money to chips, as `engine.exact.icm.to_cste` does."""
        return to_cste(money, self.pool.chips_in_play, self.prizes_left)


def checked_table(stacks: Numbers) -> Floats:
    """The stacks of the players who are dealt in at one table."""
    table = checked_amounts(stacks, "stacks")
    if not 2 <= len(table) <= MAX_TABLE:
        raise ArgumentError(
            "a table has 2 to {limit} seats, not {seats:,}", limit=MAX_TABLE, seats=len(table)
        )
    if table.min() == 0:
        raise ArgumentError("every seat at the table must have chips")
    if table.min() < 1e-9 * table.sum():
        raise ArgumentError("a stack must hold at least a billionth of the chips at its table")
    return table


def outcome_values(betting: Contributions, icm: IcmModel, outcomes: Integers) -> Floats:
    """What each outcome (row) is worth to each seat (column), in money."""
    stacks, knockouts = settle_pots(betting, outcomes)
    pool = icm.pool
    cash = pool.cash[: len(betting.stacks)] @ knockouts
    bounties_left = pool.total - cash.sum(axis=1, keepdims=True)
    bounties: Floats = cash + bounties_left * stacks / pool.chips_in_play
    busted = _prizes_for_busting(betting.stacks, stacks == 0, icm.prizes)
    return np.where(stacks == 0, busted, _live_equities(stacks, icm)) + bounties


def _prizes_for_busting(starting_stacks: Floats, busted: Booleans, prizes: Floats) -> Floats:
    """The prizes of the players who bust in one hand.

    Whoever began the hand with more chips finishes higher, and equal stacks share their prizes.
    """
    lower = busted @ (starting_stacks[:, None] < starting_stacks).astype(np.int64)
    tied = busted @ (starting_stacks[:, None] == starting_stacks).astype(np.int64)
    from_last = np.append(0, prizes[::-1][: len(starting_stacks)].cumsum())
    shared: Floats = (from_last[lower + tied] - from_last[lower]) / np.maximum(tied, 1)
    return shared


def _live_equities(stacks: Floats, icm: IcmModel) -> Floats:
    from engine.exact.kernels.one_table import table_equities

    # Everyone is sure of the last prize, and setting it aside makes a flat ladder exact.
    sure = float(icm.prizes[-1])
    contested = np.trim_zeros(icm.prizes - sure, "b")
    if not len(contested):
        return np.full(stacks.shape, sure)
    different, row = np.unique(stacks, axis=0, return_inverse=True)
    return sure + table_equities(different, icm.others, contested)[row.ravel()]
