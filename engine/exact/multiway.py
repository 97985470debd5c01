"""A call against any number of players, on any street, after which nobody has a choice left."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Booleans, Floats, Integers, Numbers, Seats
from engine.cards.ranges import Range
from engine.cards.showdown import (
    FOLDED,
    OrderChances,
    equally_likely_orders,
    order_chances,
    pot_shares,
)
from engine.checks import check_put_in, checked_per_seat, checked_seats
from engine.errors import ArgumentError
from engine.exact.calls import Call
from engine.exact.outcomes import (
    Contributions,
    IcmModel,
    checked_table,
    outcome_values,
    settle_pots,
)

NOISE = 1e-9
"""Of the hero's value. A win and a loss that differ by less can't be told apart."""


class Weighed(NamedTuple):
    """The hero's choice, once the chances are known. Shares run from 0 to 1."""

    equity: float
    """The hero's share of the main pot."""
    required_equity: float
    """The chance of winning outright that breaks even, ties aside. NaN if nothing is at stake."""
    gain: float
    """Calling less folding, in money, with ties valued as what they are."""
    swing: float
    """Winning outright less losing, in money."""

    @property
    def break_even(self) -> float:
        """The equity needed with this hand's ties counted: `gain` is positive above it."""
        return self.equity - self.gain / self.swing if self.swing else math.nan


@dataclass(frozen=True)
class MultiwayCall:
    tournament: IcmModel
    players: tuple[int, ...]
    """The hero's seat, then the villains'. An order ranks them in this sequence."""
    betting: Contributions

    @property
    def to_call(self) -> float:
        hero = self.players[0]
        return float(self.betting.if_in[hero] - self.betting.if_folded[hero])

    @property
    def pot(self) -> float:
        """The chips that the hero collects by calling and winning, the call included."""
        hero, bets = self.players[0], self.betting
        won = settle_pots(bets, self._seated(np.arange(len(self.players))[None])).stacks[0, hero]
        return float(won - (bets.stacks - bets.antes - bets.if_in)[hero])

    @property
    def pot_odds(self) -> float:
        return self.to_call / self.pot

    def values(self, orders: Integers) -> Floats:
        """Each seat's value (column) in money if the hero calls, for each finishing order."""
        return outcome_values(self.betting, self.tournament, self._seated(orders))

    def values_after_folding(self, orders: Integers) -> Floats:
        """The same if the hero folds, and the villains finish as they do in these orders."""
        outcomes = self._seated(orders)
        outcomes[:, self.players[0]] = FOLDED
        return outcome_values(self.betting, self.tournament, outcomes)

    def weigh(self, ranges: Mapping[int, Range], board: tuple[int, ...] = ()) -> Weighed:
        """With a range for the hero's seat and for each villain's; known cards are one combo."""
        return self._weighed(order_chances([ranges[seat] for seat in self.players], board))

    @property
    def required_equity(self) -> float:
        """With no ranges known, so that the hero and the villains finish in any order alike."""
        return self.without_ranges().required_equity

    def without_ranges(self) -> Call:
        """As a call against one player. A loss may still win a side pot."""
        _, fold, win, lose = self._mean_values(equally_likely_orders(len(self.players)))
        swing = _swing(win, lose)
        return Call(
            fold=fold,
            win=win,
            lose=lose,
            risk=fold - lose,
            reward=win - fold,
            required_equity=(fold - lose) / swing if swing else math.nan,
            to_call=self.to_call,
            pot=self.pot,
            chips_in_play=self.tournament.pool.chips_in_play,
            prizes_left=self.tournament.prizes_left,
        )

    def _weighed(self, showdown: OrderChances) -> Weighed:
        orders, chances = showdown
        call, fold, win, lose = self._mean_values(showdown)
        swing = _swing(win, lose)
        needed = (fold - lose) / swing if swing else math.nan
        return Weighed(float(chances @ pot_shares(orders)[:, 0]), needed, call - fold, swing)

    def _mean_values(self, showdown: OrderChances) -> tuple[float, float, float, float]:
        """The hero's, after calling, after folding, after winning outright and after losing."""
        orders, chances = showdown
        hero, shares = self.players[0], pot_shares(orders)[:, 0]
        values = self.values(orders)[:, hero]
        fold = float(chances @ self.values_after_folding(orders)[:, hero])

        def mean_value(among: Booleans, heros_rank: int) -> float:
            if among.any():
                return float(np.average(values[among], weights=chances[among]))
            # It never happens, as when drawing dead; a win or a loss still has a value.
            forced = np.column_stack([np.full(len(orders), heros_rank), orders[:, 1:] + 1])
            return float(chances @ self.values(forced)[:, hero])

        win, lose = mean_value(shares == 1, 0), mean_value(shares == 0, len(self.players) + 1)
        return float(chances @ values), fold, win, lose

    def _seated(self, orders: Integers) -> Integers:
        outcomes = np.full((len(orders), len(self.betting.stacks)), FOLDED)
        outcomes[:, self.players] = orders
        return outcomes


def multiway_call(
    stacks: Numbers,
    payouts: Numbers,
    hero: int,
    villains: Seats,
    posted: Numbers,
    *,
    antes: Numbers | None = None,
    others: Numbers = (),
    bounties: Numbers | None = None,
    cash_share: float | None = None,
) -> MultiwayCall:
    """`stacks` are the table's, and include `posted` (blinds and bets so far) and `antes`.

    The hero calls the largest bet, a villain who has not yet matched it does so, and every other
    seat has folded. `bounties` lists the table's heads, then those of the `others`.

    >>> call = multiway_call([100, 300, 500], [70, 30], 2, [0, 1], posted=[100, 300, 50])
    >>> call.to_call, call.pot
    (250.0, 700.0)
    """
    table = checked_table(stacks)
    rivals = checked_seats(villains, "villains", len(table))
    players = checked_seats([hero, *rivals], "hero", len(table))
    if not rivals:
        raise ArgumentError("a call needs at least one villain")
    bets = checked_per_seat(posted, "posted", len(table))
    dead = np.zeros(len(table)) if antes is None else checked_per_seat(antes, "antes", len(table))
    check_put_in(table, bets + dead)
    if np.delete(bets + dead >= table, players).any():
        raise ArgumentError("a player who is all in can't have folded: list them as a villain")
    matched = np.maximum(bets, np.minimum(bets[rivals].max(), table - dead))
    betting = Contributions(table, dead, bets, matched)
    tournament = IcmModel.for_table(table, payouts, others, bounties, cash_share)
    return MultiwayCall(tournament, tuple(players), betting)


def _swing(win: float, lose: float) -> float:
    return win - lose if win - lose > NOISE * abs(win) else 0.0
