"""The rules of no-limit betting, for checking a hand one action at a time."""

from collections.abc import Sequence
from functools import lru_cache

from drills.messages import message
from drills.tournament.table import Action, Seat, Street
from engine.betting import Move
from trainer.input.hands.transcript import DamagedHandError, Statement, Verb
from trainer.input.text import quote

_STREETS = tuple(Street)
# The same folds and calls fill a history, and sharing them saves both time and memory.
_action = lru_cache(maxsize=4096)(Action)


class Betting:
    """Amounts within `slack` of a call or of a whole stack are taken to be that.

    Some sites deal in hundredths of a chip, so sums are rounded to those.
    """

    def __init__(
        self, seats: Sequence[Seat], big_blind_seat: int, big_blind: float, slack: float
    ) -> None:
        self.seats, self.big_blind, self.slack = seats, big_blind, slack
        self.street = Street.PREFLOP
        self.actions: list[Action] = []
        self.behind = [round(seat.stack - seat.ante - seat.blind, 2) for seat in seats]
        self.live = set(range(len(seats)))
        self._bets = [seat.blind for seat in seats]
        self._highest = max(self._bets)
        self._queue = self._round_after(big_blind_seat)

    @property
    def is_waiting(self) -> bool:
        """Whether somebody has yet to act on this street."""
        if not self._queue or len(self.live) == 1:
            return False
        seat = self._queue[0]
        return self._has_opponent(seat) or any(
            self._bets[other] > self._bets[seat] for other in self.live
        )

    @property
    def is_over(self) -> bool:
        can_bet = sum(1 for seat in self.live if self.behind[seat])
        return not self.is_waiting and (self.street is Street.RIVER or can_bet < 2)

    def next_street(self, board: str, button: int, line: int) -> None:
        street = _STREETS[len(board) // 2 - 2]
        if self.is_waiting or _STREETS.index(street) != _STREETS.index(self.street) + 1:
            raise DamagedHandError(message("The next card comes too soon; is a line lost?"), line)
        self.street, self._bets, self._highest = street, [0.0] * len(self.seats), 0.0
        self._queue = self._round_after(button)

    def act(self, seat: int, said: Statement, line: int) -> None:
        if self._queue and self._queue[0] == seat and len(self.live) > 1:
            del self._queue[0]
        # A player who is away is folded even when the blind has put them all in.
        elif said.verb is not Verb.FOLD or self.behind[seat] or seat not in self.live:
            raise DamagedHandError(
                message("{player} acts out of turn; is a line lost?", player=self._name(seat)), line
            )
        if said.verb is Verb.FOLD:
            self.live.remove(seat)
            self.actions.append(_action(seat, Move.FOLD, 0.0, self.street))
            return
        chips = self._chips(seat, said, line)
        move = self._move(seat, said, chips, line)
        self.actions.append(_action(seat, move, chips, self.street))
        self.behind[seat] = round(self.behind[seat] - chips, 2)
        self._bets[seat] = round(self._bets[seat] + chips, 2)
        if self._bets[seat] > self._highest:
            self._highest = self._bets[seat]
            self._queue = [other for other in self._round_after(seat) if other != seat]

    def _chips(self, seat: int, said: Statement, line: int) -> float:
        behind, owed = self.behind[seat], self._highest - self._bets[seat]
        chips = (said.chips or 0.0) if said.total is None else said.total - self._bets[seat]
        if said.verb is Verb.RAISE_BY:
            chips += owed
        if chips > behind + self.slack:
            raise DamagedHandError(
                message("{player} bets more than their stack.", player=self._name(seat)), line
            )
        if said.all_in and chips < behind - self.slack:
            raise DamagedHandError(
                message("{player} is all in, yet has chips left.", player=self._name(seat)), line
            )
        if said.all_in or chips > behind - 0.005:
            return behind
        if said.verb is Verb.CALL and abs(chips - owed) <= self.slack:
            return min(owed, behind)
        return chips

    def _move(self, seat: int, said: Statement, chips: float, line: int) -> Move:
        total, all_in = round(self._bets[seat] + chips, 2), chips == self.behind[seat]
        price = self._highest
        if self.street is Street.PREFLOP and total > price:
            # When the big blind is short, sites differ on whether a call is of the full blind.
            price = max(price, self.big_blind)
        if total == price or (all_in and total < price):
            return Move.CALL if chips else Move.CHECK
        if total > price and said.verb not in (Verb.CALL, Verb.CHECK):
            smallest = max(self.big_blind, price + min(self.big_blind, price) / 2)
            if all_in or total >= smallest or self._covers_all(seat, total):
                return Move.RAISE if price else Move.BET
        raise DamagedHandError(
            message("{player} puts in an amount that is not legal.", player=self._name(seat)), line
        )

    def _round_after(self, seat: int) -> list[int]:
        clockwise = (*range(seat + 1, len(self.seats)), *range(seat + 1))
        return [other for other in clockwise if self.behind[other] and other in self.live]

    def _has_opponent(self, seat: int) -> bool:
        return any(self.behind[other] for other in self.live if other != seat)

    def _covers_all(self, seat: int, total: float) -> bool:
        return all(total >= self._bets[at] + self.behind[at] for at in self.live if at != seat)

    def _name(self, seat: int) -> str:
        return quote(self.seats[seat].name)
