"""Going all in against folding, when every opponent's range is given.

Going in can end in a few ways: in a showdown with the opponents who are in already, or with them
and the first of the others to call. Exact ICM values each finishing order of each ending.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Integers
from engine.cards.deck import HAND_OF_COMBO, HANDS, parse_board, parse_combo
from engine.cards.preflop import matchups
from engine.cards.ranges import Range, parse_range
from engine.cards.showdown import (
    FOLDED,
    equally_likely_orders,
    finishing_orders,
    order_chances,
    pot_shares,
)
from engine.exact.outcomes import Contributions, IcmModel, outcome_values, settle_pots
from engine.games.push_fold.showdowns import HAND_PROBABILITIES, three_way
from engine.threads import one_thread

_NOISE = 1e-9
"""A gain below this share of the hero's value cannot be told from rounding."""
_TINY = 1e-12
_DEALS = 20_000
"""A showdown that no table holds is dealt this often, which gives equity to about 0.3 points."""


@dataclass(frozen=True)
class Opponent:
    seat: int
    is_in: bool
    """Whether the opponent is in the showdown whatever they hold. If not, `hands` are the calls."""
    hands: Range | None = None
    out_of: Range | None = None
    """The range that an opponent who is not yet in has played so far. None is any two cards."""
    call_chance: float | None = None
    """The chance that this opponent is the one who calls. If it is None, the ranges give it."""


class AllInValue(NamedTuple):
    """Equities run from 0 to 1, and values are in the tournament's money."""

    equity: float
    """The hero's share of the main pot against those who are in, or else against whoever calls."""
    needed: float
    """The equity at which going in breaks even if no pot is split. NaN if nothing is at stake."""
    gain: float
    """The value of going in less that of folding. Split pots count here."""
    swing: float
    """The value of winning the showdown less that of losing it."""
    fold: float
    """The value of folding."""
    gains: Floats | None = None
    """The gain of each of the 169 hands. It is known before the flop, for up to three players."""
    calls: dict[int, float] | None = None
    """For each opponent who is not yet in, the chance of being the one who calls."""


class _Showdown(NamedTuple):
    orders: Integers
    """A row for each finishing order, with the hero's rank and then the opponents'."""
    chances: Floats
    """The chance of each order (column) for each of the 169 hands, or for the hero's hand alone."""


class _Ending(NamedTuple):
    """Each array has an entry for each hand of a `_Showdown`."""

    equity: Floats
    gain: Floats
    if_won: Floats
    """The gain over folding when the hero wins outright."""
    if_lost: Floats
    fold: Floats


class AllInGame:
    """One seat's choice between going in and folding, which can be valued against any ranges."""

    def __init__(
        self, chips: Contributions, icm: IcmModel, hero: int, villain: int, cards: str, board: str
    ) -> None:
        """The villain takes the pot if the hero folds and nobody is in. `cards` may be empty."""
        self._chips, self._icm, self._hero, self._villain = chips, icm, hero, villain
        self._cards, self._board = cards, parse_board(board)
        self._values: dict[object, Floats] = {}

    def pot_odds(self, opponents: Sequence[Opponent]) -> float:
        """The chips that the hero risks, over the pot that the hero would win."""
        chips, seats = self._chips, _seats_in(opponents) or (self._villain,)
        orders = np.array([[0] + [1] * len(seats), [1] + [0] * len(seats)])
        won, lost = settle_pots(chips, self._outcomes(seats, orders)).stacks[:, self._hero]
        folded = (chips.stacks - chips.antes - chips.if_folded)[self._hero]
        # A blind that is larger than the all-in it faces risks nothing more.
        return float(max(folded - lost, 0.0) / (won - lost))

    def without_ranges(self, opponents: Sequence[Opponent]) -> AllInValue:
        """Against those who are in, if every finishing order is as likely. It has no equity."""
        seats = _seats_in(opponents)
        _, _, (won,), (lost,), (fold,) = self._ending(seats, seats, _any_order(1 + len(seats)))
        return AllInValue(np.nan, _break_even(won, lost), np.nan, float(won - lost), float(fold))

    def value(self, opponents: Sequence[Opponent], corrections: Floats | None = None) -> AllInValue:
        """The figures for the hero's hand or, with no cards, for the hand nearest to breaking even.

        `corrections` are added to the gains of the 169 hands, for what these endings leave out.
        """
        seats_in = _seats_in(opponents)
        by_hand = not self._board and len(seats_in) <= 2
        size = len(HANDS) if by_hand else 1
        uncalled = np.zeros(size) if corrections is None else corrections.copy()
        contested, folded, called = np.zeros((3, size))
        # Each has a row for the showdowns that the hero wins, and a row for those that are lost.
        results, result_gains = np.zeros((2, 2, size))
        fold, equity_as_is, calls = self._fold_into_showdown(opponents), None, {}
        for met, chance in _endings(opponents, size):
            seats = tuple(opponent.seat for opponent in met)
            ranges = [opponent.hands for opponent in met if opponent.hands]
            showdown = _from_tables(ranges) if by_hand else self._dealt_out(ranges)
            ending = self._ending(seats, seats_in, showdown, fold)
            folded += chance * ending.fold
            if not seats:
                uncalled += chance * ending.gain
                continue
            called += chance * ending.gain
            contested += chance
            weights = chance * np.maximum([ending.equity, 1 - ending.equity], _TINY)
            results += weights
            result_gains += weights * [ending.if_won, ending.if_lost]
            if seats == seats_in:
                equity_as_is = ending.equity
            else:
                calls[seats[-1]] = chance

        gains = called + uncalled
        row = int(np.abs(gains).argmin())
        if by_hand and self._cards:
            row = int(HAND_OF_COMBO[parse_combo(self._cards)])
        equity, steals = np.array([results[0, row], uncalled[row]]) / (contested[row] or np.nan)
        won, lost = result_gains[:, row] / (results[:, row] if contested[row] else np.nan)
        needed = _break_even(won + steals, lost + steals)
        if equity_as_is is not None:
            # A caller behind lowers the hero's equity, so more is needed against those who are in.
            equity, needed = equity_as_is[row], needed + equity_as_is[row] - equity
        return AllInValue(
            equity=float(equity),
            needed=float(np.clip(needed, 0, 1)),
            gain=float(gains[row]),
            swing=float(won - lost),
            fold=float(folded[row]),
            gains=gains if by_hand else None,
            calls={seat: float(chance[row]) for seat, chance in calls.items()},
        )

    def _fold_into_showdown(self, opponents: Sequence[Opponent]) -> float | None:
        """The hero's value after folding, when an opponent has already called an all-in.

        That opponent might fold to the hero, but never to the all-in. None if there is no such one.
        """
        bets = self._chips.if_folded
        all_in = next((each for each in opponents if each.is_in), None)
        caller = next((o for o in opponents if not o.is_in and bets[o.seat] == bets.max()), None)
        if self._board or not (all_in and all_in.hands and caller):
            return None
        dealt = HAND_PROBABILITIES * (caller.out_of.frequencies if caller.out_of else 1.0)
        orders, chances = _from_tables([all_in.hands])
        outcomes = np.full((len(orders), len(bets)), FOLDED)
        outcomes[:, [caller.seat, all_in.seat]] = orders
        values = outcome_values(self._chips, self._icm, outcomes)[:, self._hero]
        return float(np.average(chances @ values, weights=dealt))

    def _dealt_out(self, ranges: list[Range]) -> _Showdown:
        if not ranges:
            return _any_order(1)
        orders, chances = order_chances([parse_range(self._cards), *ranges], self._board, _DEALS)
        return _Showdown(orders, chances[None])

    def _ending(
        self,
        seats: tuple[int, ...],
        seats_in: tuple[int, ...],
        showdown: _Showdown,
        if_folded: float | None = None,
    ) -> _Ending:
        """The hero's figures in a showdown against `seats`."""
        orders, chances = showdown
        key = seats, seats_in, orders.tobytes()
        if key not in self._values:
            self._values[key] = self._order_values(seats, seats_in, orders)
        values, if_first, if_last, folded = self._values[key]
        shares = pot_shares(orders)[:, 0]
        fold = chances @ folded if if_folded is None else np.full(len(chances), if_folded)

        def mean_where(share: float, forced: Floats) -> Floats:
            # A win or a loss that never happens, as when drawing dead, still has a value.
            weights = chances * (shares == share)
            total = weights @ values + _TINY * chances @ forced
            mean: Floats = total / (weights.sum(axis=1) + _TINY)
            return mean

        gains = [chances @ values, mean_where(1, if_first), mean_where(0, if_last)] - fold
        gains[np.abs(gains) <= _NOISE * np.abs(fold)] = 0
        return _Ending(chances @ shares, gains[0], gains[1], gains[2], fold)

    def _order_values(
        self, seats: tuple[int, ...], seats_in: tuple[int, ...], orders: Integers
    ) -> Floats:
        """The hero's value in each order: as it is, and with the hero first, last and folded."""
        outcomes = np.tile(self._outcomes(seats, orders + 1), (4, 1, 1))
        outcomes[1:, :, self._hero] = [[0], [FOLDED - 1], [FOLDED]]
        if self._villain not in seats_in:
            # Nobody has to call a hero who folds, so the pot goes to the villain's bet.
            outcomes[3][:, [seat for seat in seats if seat not in seats_in]] = FOLDED
            outcomes[3, :, self._villain] = 1
        rows = outcomes.reshape(-1, outcomes.shape[2])
        return outcome_values(self._chips, self._icm, rows)[:, self._hero].reshape(4, -1)

    def _outcomes(self, seats: tuple[int, ...], orders: Integers) -> Integers:
        outcomes = np.full((len(orders), len(self._chips.stacks)), FOLDED)
        outcomes[:, [self._hero, *seats]] = orders
        return outcomes


def _seats_in(opponents: Sequence[Opponent]) -> tuple[int, ...]:
    return tuple(opponent.seat for opponent in opponents if opponent.is_in)


def _endings(opponents: Sequence[Opponent], size: int) -> Iterator[tuple[list[Opponent], Floats]]:
    """Each group of opponents that the hero can meet, with its chance for each of `size` hands."""
    already_in = [opponent for opponent in opponents if opponent.is_in]
    nobody_yet = np.ones(size)
    for opponent in opponents:
        if opponent.is_in or not opponent.hands or not opponent.hands.width:
            continue
        if opponent.call_chance is None:
            combos, out_of = matchups().combos, opponent.out_of
            held = combos @ out_of.frequencies if out_of else combos.sum(axis=1)
            chance = nobody_yet * np.minimum(combos @ opponent.hands.frequencies / held, 1)
        else:
            chance = np.full(size, opponent.call_chance)
        yield [*already_in, opponent], chance
        nobody_yet = nobody_yet - chance
    yield already_in, nobody_yet


def _from_tables(ranges: list[Range]) -> _Showdown:
    """Each of the 169 hands against up to two ranges, before the flop."""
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


def _break_even(won: float, lost: float) -> float:
    """The chance of winning that breaks even, given what a win and a loss gain over folding."""
    return float((0.0 - lost) / (won - lost)) if won > lost else np.nan
