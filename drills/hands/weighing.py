"""Going in against folding, for given ranges.

Going in has a few endings: a showdown with those who are in already, and perhaps with the first of
the others to come along. Each finishing order of each is valued by exact ICM.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from drills.hands.all_ins import AllIn
from drills.hands.villains import Villain, highest_bet
from drills.tournament.table import Table
from engine.arrays import Floats, Integers
from engine.cards.deck import HAND_INDEX, HANDS, parse_board
from engine.cards.preflop import matchups
from engine.cards.ranges import Range, parse_range
from engine.cards.showdown import (
    FOLDED,
    equally_likely_orders,
    finishing_orders,
    order_chances,
    pot_shares,
)
from engine.exact.multiway import NOISE
from engine.exact.outcomes import Contributions, IcmModel, outcome_values, settle_pots
from engine.games.push_fold.showdowns import HAND_PROBABILITIES, three_way
from engine.threads import one_thread

_TINY = 1e-12
_DEALS = 20_000
"""For a showdown that no table holds: enough for about 0.3 points of equity."""


class Balance(NamedTuple):
    """Shares run from 0 to 1."""

    equity: float
    """Against those who are in; with none, against whoever calls."""
    needed: float
    """Ties aside, and with the players behind counted. NaN if nothing is at stake."""
    gain: float
    """Going in less folding, in the tournament's money."""
    gains: Floats | None = None
    """The same for each of the 169 hands, where the tables of hands reach."""


class _Showdown(NamedTuple):
    orders: Integers
    """The hero's rank, then the villains'."""
    chances: Floats
    """By order (column): for each of the 169 hands, or for the hero's alone."""


class Scales:
    """One decision, to be weighed against any number of ranges."""

    def __init__(self, all_in: AllIn, table: Table, tournament: IcmModel) -> None:
        self.tournament, self._all_in = tournament, all_in
        self._board, self._hand = parse_board(table.board), HAND_INDEX[all_in.hand_name]
        stacks, antes = np.array([(seat.stack, seat.ante) for seat in table.seats]).T
        bets = np.array([table.bet(seat) for seat in range(len(stacks))])
        matched = np.maximum(bets, np.minimum(highest_bet(all_in, table), stacks - antes))
        self._betting = Contributions(stacks, antes, bets, matched)
        self._known: dict[object, Floats] = {}
        self._paid_up = np.flatnonzero(bets == bets.max())

    def pot_odds(self, villains: Sequence[Villain]) -> float:
        """The chips that the hero risks, over the pot that they would win."""
        hero, bets = self._all_in.hero, self._betting
        seats = _seats_in(villains) or (self._all_in.villain,)
        ends = np.array([[0] + [1] * len(seats), [1] + [0] * len(seats)])
        won, lost = settle_pots(bets, self._seated(seats, ends)).stacks[:, hero]
        folded = (bets.stacks - bets.antes - bets.if_folded)[hero]
        return float((folded - lost) / (won - lost))

    def needed_with_no_ranges(self, villains: Sequence[Villain]) -> float:
        seats = _seats_in(villains)
        showdown = _any_order(1 + len(seats))
        won, lost = self._figures(seats, seats, showdown)[2:, 0]
        return _needed(won, lost)

    def gain_if_all_fold(self) -> float:
        hero_alone = _any_order(1)
        return float(self._figures((), (), hero_alone)[1, 0])

    def weigh(self, villains: Sequence[Villain], offsets: Floats | None = None) -> Balance:
        """`offsets` are added to each hand's gain, for what these endings leave out."""
        are_in = _seats_in(villains)
        by_hand = not self._board and len(are_in) <= 2
        row = self._hand if by_hand else 0
        offset = 0.0 if offsets is None else offsets[row]
        total, contested, main_equity = np.zeros((4, len(HANDS) if by_hand else 1)), 0.0, np.nan
        uncalled, folded = offset, self._if_two_play_on(villains)
        for meeting, chance in _endings(villains):
            seats = tuple(villain.seat for villain in meeting)
            ranges = [villain.hands for villain in meeting if villain.hands]
            showdown = _by_hand(ranges) if by_hand else self._exactly(ranges)
            figures = self._figures(seats, are_in, showdown, folded)
            chances = np.broadcast_to(chance, total.shape[1:])
            total[1] += chances * figures[1]
            if not seats:
                uncalled += chances[row] * figures[1, 0]
                continue
            total[[0, 2, 3]] += chances * figures[[0, 2, 3]]
            contested += chances[row]
            if seats == are_in:
                main_equity = figures[0, row]

        shares, gain, won, lost = total[:, row]
        equity = shares / contested if contested else np.nan
        needed = _needed(won + uncalled, lost + uncalled)
        if are_in:
            equity, needed = main_equity, needed + main_equity - equity
        gains = total[1] + (0 if offsets is None else offsets) if by_hand else None
        return Balance(float(equity), float(np.clip(needed, 0, 1)), float(gain + offset), gains)

    def _if_two_play_on(self, villains: Sequence[Villain]) -> float | None:
        """The value of a fold that leaves an all-in to meet a player who has paid for it already.

        That player might fold to the hero, but never to the all-in. None if there is no such pair.
        """
        all_in = next((villain for villain in villains if villain.is_in), None)
        rival = next((v for v in villains if not v.is_in and v.seat in self._paid_up), None)
        if not (all_in and all_in.hands and rival):
            return None
        dealt = HAND_PROBABILITIES * (rival.out_of.frequencies if rival.out_of else 1.0)
        orders, chances = _by_hand([all_in.hands])
        outcomes = np.full((len(orders), len(self._betting.stacks)), FOLDED)
        outcomes[:, [rival.seat, all_in.seat]] = orders
        values = outcome_values(self._betting, self.tournament, outcomes)[:, self._all_in.hero]
        return float(np.average(chances @ values, weights=dealt))

    def _exactly(self, ranges: list[Range]) -> _Showdown:
        held = parse_range(self._all_in.cards)
        orders, chances = order_chances([held, *ranges], self._board, _DEALS)
        return _Showdown(orders, chances[None])

    def _figures(
        self,
        seats: tuple[int, ...],
        are_in: tuple[int, ...],
        showdown: _Showdown,
        if_folded: float | None = None,
    ) -> Floats:
        """For each hand: its equity, and its gain over folding overall, if it wins and if not."""
        orders, chances = showdown
        key = seats, orders.tobytes()
        if key not in self._known:
            self._known[key] = self._values(seats, are_in, orders)
        values, if_first, if_last, folded = self._known[key]
        shares = pot_shares(orders)[:, 0]
        fold = chances @ folded if if_folded is None else np.full(len(chances), if_folded)

        def mean_where(share: float, forced: Floats) -> Floats:
            # Where it never happens, as when drawing dead, a win or a loss still has a value.
            weights = chances * (shares == share)
            total = weights @ values + _TINY * chances @ forced
            mean: Floats = total / (weights.sum(axis=1) + _TINY)
            return mean

        over_folding = [chances @ values, mean_where(1, if_first), mean_where(0, if_last)] - fold
        over_folding[np.abs(over_folding) <= NOISE * np.abs(fold)] = 0
        return np.vstack([chances @ shares, over_folding])

    def _values(self, seats: tuple[int, ...], are_in: tuple[int, ...], orders: Integers) -> Floats:
        """The hero's value in each order: as it is, with the hero first, last, and folded."""
        hero, villain = self._all_in.hero, self._all_in.villain
        outcomes = np.tile(self._seated(seats, orders + 1), (4, 1, 1))
        outcomes[1:, :, hero] = [[0], [FOLDED - 1], [FOLDED]]
        if villain not in are_in:
            # Nobody has to answer a hero who folds, so the pot goes to the villain's bet.
            outcomes[3][:, [seat for seat in seats if seat not in are_in]] = FOLDED
            outcomes[3, :, villain] = 1
        rows = outcomes.reshape(-1, outcomes.shape[2])
        return outcome_values(self._betting, self.tournament, rows)[:, hero].reshape(4, -1)

    def _seated(self, seats: tuple[int, ...], orders: Integers) -> Integers:
        outcomes = np.full((len(orders), len(self._betting.stacks)), FOLDED)
        outcomes[:, [self._all_in.hero, *seats]] = orders
        return outcomes


def callers(villains: Sequence[Villain], hand: str) -> dict[int, float]:
    """By seat, the chance of being the one who calls this hand's shove. Nobody may be in yet."""
    row = HAND_INDEX[hand]
    return {met[0].seat: float(chances[row]) for met, chances in _endings(villains) if met}


def _seats_in(villains: Sequence[Villain]) -> tuple[int, ...]:
    return tuple(villain.seat for villain in villains if villain.is_in)


def _endings(villains: Sequence[Villain]) -> Iterator[tuple[list[Villain], Floats]]:
    """Whom the hero meets, and the chance of it with each hand."""
    are_in = [villain for villain in villains if villain.is_in]
    nobody_yet = np.ones(1)
    combos = matchups().combos
    for villain in villains:
        if not villain.is_in and villain.hands and villain.hands.width:
            held = combos @ villain.out_of.frequencies if villain.out_of else combos.sum(axis=1)
            comes = np.minimum(combos @ villain.hands.frequencies / held, 1)
            yield [*are_in, villain], nobody_yet * comes
            nobody_yet = nobody_yet * (1 - comes)
    yield are_in, nobody_yet


def _by_hand(ranges: list[Range]) -> _Showdown:
    if not ranges:
        return _any_order(1)
    if len(ranges) == 1:
        win, tie, _ = matchups().against(ranges[0].frequencies)
        return _Showdown(finishing_orders(2), np.column_stack([tie, win, 1 - win - tie]))
    table = three_way()
    second, third = ((held.frequencies * HAND_PROBABILITIES / held.width)[None] for held in ranges)
    with one_thread():
        patterns = table.against(second.astype(np.float32), third.astype(np.float32))[0]
        weights = np.maximum(patterns @ table.result_patterns, _TINY).T.astype(np.float64)
    return _Showdown(finishing_orders(3), weights / weights.sum(axis=1, keepdims=True))


def _any_order(players: int) -> _Showdown:
    orders, chances = equally_likely_orders(players)
    return _Showdown(orders, chances[None])


def _needed(won: float, lost: float) -> float:
    """From what a win and a loss gain over folding."""
    return float(-lost / (won - lost)) if won > lost else np.nan
