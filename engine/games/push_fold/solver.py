"""Solve a push/fold table by predictive regret matching, and read the solution."""

from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np

from engine.arrays import Floats, Numbers, Seats
from engine.betting import checked_posts
from engine.cards.deck import HANDS
from engine.cards.ranges import Range
from engine.checks import checked_positive, checked_seat, checked_seats
from engine.errors import ArgumentError
from engine.exact.outcomes import IcmModel, checked_table
from engine.games.push_fold.game import MAX_ALL_IN, Decision, PushFoldGame
from engine.games.push_fold.showdowns import HAND_PROBABILITIES
from engine.games.push_fold.values import ActionEvaluator, Values

FINE_PRECISION = 5e-5
ROUGH_PRECISION = 1e-3
"""A precision is the big blinds that a decision may still lose, on average over the hands."""
MAX_ROUNDS = 1000
ROUNDS_PER_CHECK = 10
NO_STAKE = 1e-6
"""A gain of fewer big blinds than this is only rounding."""
NEARLY_PURE = 0.01
"""A frequency this near to 0 or 1 is rounded: the rest is left over from the early rounds."""


class Equilibrium(NamedTuple):
    """The ranges that the solver found, and how far from perfect they are."""

    frequencies: Floats
    """How often each hand (column) goes all in at each decision (row)."""
    values: Values
    """The actions' values, in units of each seat's `PushFoldGame.big_blind_values`."""
    losses: Floats
    """What each hand would gain by taking the better action, or 0 where the range was fixed."""

    @property
    def error(self) -> float:
        """The worst decision's mean loss. A rare decision counts for less, but never nothing."""
        weights = np.sqrt(self.values.reached.sum(axis=1)).clip(0.01)
        return float(np.max(weights * (self.losses @ HAND_PROBABILITIES), initial=0))


def find_equilibrium(
    game: PushFoldGame, precision: float, fixed: Mapping[int, Floats]
) -> Equilibrium:
    """Find ranges from which no seat gains by changing its own.

    The decisions numbered in `fixed` keep the frequencies given there. With more than two players
    the search may not converge, so it measures its answers and keeps the best.
    """
    from engine.games.push_fold.kernels import match_regrets

    evaluator = ActionEvaluator(game.tree, game.payoffs / game.big_blind_values)
    # A seat with nothing at stake, as when every prize is the same, folds from the start.
    at_stake = [game.payoffs[:, decision.seat].any() for decision in game.tree.decisions]
    playing = np.outer(at_stake, np.full(len(HANDS), 0.5))
    free = np.ones((len(playing), 1), bool)
    for decision, frequencies in fixed.items():
        playing[decision], free[decision] = frequencies, False

    def measured(average: Floats) -> Equilibrium:
        pure = free & (np.minimum(average, 1 - average) < NEARLY_PURE)
        frequencies = np.where(pure, average.round(), average)
        values = evaluator.values(frequencies)
        losses = np.maximum(values.gains, 0) - frequencies * values.gains
        return Equilibrium(frequencies, values, losses * free)

    regrets, average = np.zeros((*playing.shape, 2)), playing.copy()
    best = measured(average)
    for round_ in range(1, MAX_ROUNDS + 1):
        match_regrets(round_, evaluator.values(playing).gains * free, regrets, playing, average)
        if round_ % ROUNDS_PER_CHECK == 0:
            best = min(best, measured(average), key=lambda found: found.error)
            if best.error <= precision:
                break
    return best


class PushFold:
    """A solved push/fold table.

    In every method, `all_in` lists the earlier seats that went all in. The other earlier seats
    folded.

    A seat that is all in by posting has no choice: it plays every hand, gains nothing by it, and
    need not be listed in `all_in`.
    """

    def __init__(
        self,
        game: PushFoldGame,
        precision: float = FINE_PRECISION,
        fixed: Mapping[int, Floats] | None = None,
    ) -> None:
        self.game, self._precision, self._fixed = game, precision, fixed or {}
        self._found = find_equilibrium(game, precision, self._fixed)

    def frequencies(self, seat: int, all_in: Seats = ()) -> dict[str, float]:
        """How often each of the 169 hands goes in, from 0 to 1."""
        return dict(zip(HANDS, self._frequencies(seat, all_in).tolist(), strict=True))

    def gains(self, seat: int, all_in: Seats = ()) -> dict[str, float]:
        """What going in gains over folding with each hand, in prize money."""
        gains = np.zeros(len(HANDS))
        if decision := self._decision(seat, all_in):
            gains = self._found.values.gains[self._number(decision)]
        return dict(zip(HANDS, (gains * self.game.big_blind_values[seat]).tolist(), strict=True))

    @property
    def exploitability(self) -> float:
        """The most that any one seat could gain by changing its ranges, in prize money a hand."""
        seats = np.array([decision.seat for decision in self.decisions], np.int64)
        losses = (self._found.losses * self._found.values.reached).sum(axis=1)
        by_seat = np.bincount(seats, losses, self.game.tree.seats) * self.game.big_blind_values
        return float(by_seat.max())

    @property
    def converged(self) -> bool:
        """Whether the solve reached its `precision`. If not, this is the best solution it found."""
        return self._found.error <= self._precision

    # The methods below are internal, and not part of the engine's public interface.

    @property
    def decisions(self) -> list[Decision]:
        """Every choice that can come up, by seat."""
        return list(self.game.tree.decisions)

    def has_stake(self, seat: int, all_in: Seats = ()) -> bool:
        """Whether going in or folding makes any difference to the seat, with any hand."""
        gains = self._found.values.gains[self._number(self._choice(seat, all_in))]
        return bool(np.abs(gains).max() > NO_STAKE)

    def range(self, seat: int, all_in: Seats = ()) -> Range:
        return Range.of_hands(self._frequencies(seat, all_in))

    def width(self, seat: int, all_in: Seats = ()) -> float:
        """The share of all combos that goes in, from 0 to 1."""
        return self.range(seat, all_in).width

    def for_chips(self) -> Self:
        """The same table if chips were money, with no bounties. Its gains are in chips."""
        return type(self)(self.game.for_chips(), self._precision, self._fixed)

    def against(self, seat: int, held: Range, all_in: Seats = ()) -> Self:
        """The same table when this seat goes in with `held`, and everyone else adjusts to it."""
        fixed = {**self._fixed, self._number(self._choice(seat, all_in)): held.frequencies}
        return type(self)(self.game, self._precision, fixed)

    def _frequencies(self, seat: int, all_in: Seats) -> Floats:
        if (decision := self._decision(seat, all_in)) is None:
            return np.ones(len(HANDS))
        number = self._number(decision)
        # With nothing at stake any range is as good as another, and the answer is to fold.
        is_played = number in self._fixed or self.has_stake(seat, all_in)
        return self._found.frequencies[number] if is_played else np.zeros(len(HANDS))

    def _number(self, decision: Decision) -> int:
        return self.game.tree.decisions[decision]

    def _choice(self, seat: int, all_in: Seats) -> Decision:
        if decision := self._decision(seat, all_in):
            return decision
        raise ArgumentError("this seat is all in by posting, so it has no choice to make")

    def _decision(self, seat: int, all_in: Seats) -> Decision | None:
        tree = self.game.tree
        seat = checked_seat(seat, "seat", tree.seats)
        chose = sorted(set(checked_seats(all_in, "all_in", tree.seats)) - set(tree.forced))
        if chose and chose[-1] >= seat:
            raise ArgumentError(
                "all_in can hold only seats that act before seat {seat}, not seat {later}",
                seat=seat,
                later=chose[-1],
            )
        if seat in tree.forced:
            return None
        if len(chose) >= MAX_ALL_IN:
            raise ArgumentError(
                "push/fold is solved with at most {limit} players choosing to go all in",
                limit=MAX_ALL_IN,
            )
        decision = Decision(seat, tuple(chose))
        if decision not in tree.decisions:
            raise ArgumentError("the big blind has no choice to make when everyone else folds")
        return decision


def push_fold(
    stacks: Numbers,
    payouts: Numbers,
    small_blind: float,
    big_blind: float,
    *,
    ante: float = 0,
    big_blind_ante: float = 0,
    others: Numbers = (),
    bounties: Numbers | None = None,
    cash_share: float | None = None,
    precision: float = FINE_PRECISION,
) -> PushFold:
    """The equilibrium when each seat in turn folds or goes all in, under exact ICM.

    `stacks` are the table's, before posting, in order of action with the big blind last. `others`
    are the rest of the field, and `bounties` lists the table's bounties, then the others'.

    >>> heads_up = push_fold([1000, 1000], [1], 50, 100)
    >>> heads_up.frequencies(0)["K2o"], heads_up.frequencies(1, all_in=[0])["K2o"]
    (1.0, 0.0)
    """
    table = checked_table(stacks)
    posts = checked_posts(table, small_blind, big_blind, ante, big_blind_ante)
    precision = checked_positive(precision, "precision")
    icm = IcmModel.for_table(table, payouts, others, bounties, cash_share)
    return PushFold(PushFoldGame.of(table, posts, float(big_blind), icm), precision)
