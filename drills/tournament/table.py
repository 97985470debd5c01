"""One hand at one table, whether it was dealt for a drill, typed into a lookup or really played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

import numpy as np

from engine.arrays import Floats
from engine.betting import Move, post_blinds
from engine.exact.calls import Call, call

_BEFORE_THE_BUTTON = ("CO", "HJ", "LJ")
_ROUNDING = 1e-9


class Street(StrEnum):
    PREFLOP = "preflop"
    FLOP = "flop"
    TURN = "turn"
    RIVER = "river"


class Blinds(NamedTuple):
    small: float
    big: float
    ante: float = 0.0
    """From every seat."""
    big_blind_ante: float = 0.0


@dataclass(frozen=True)
class Seat:
    stack: float
    """Before anything was posted."""
    name: str = ""
    ante: float = 0.0
    blind: float = 0.0
    cards: str = ""
    """Such as "AhKd"; empty where they are not known."""
    bounty: float | None = None
    """The full value of the head."""


@dataclass(frozen=True)
class Action:
    seat: int
    move: Move
    chips: float = 0.0
    """What this action adds to the pot."""
    street: Street = Street.PREFLOP


@dataclass(frozen=True)
class Table:
    seats: tuple[Seat, ...]
    """Clockwise, with no empty ones."""
    button: int
    big_blind_seat: int
    """Usually two past the button, but not heads-up, nor when the small blind has just bust."""
    big_blind: float
    hero: int | None = None
    villain: int | None = None
    """The hero's main opponent."""
    board: str = ""
    """Such as "Qs7h2d"."""
    actions: tuple[Action, ...] = ()

    @classmethod
    def posted(
        cls,
        seats: Sequence[Seat],
        blinds: Blinds,
        hero: int | None = None,
        villain: int | None = None,
    ) -> Self:
        """Post the blinds and antes. `seats` are in order of action, with the big blind last."""
        posts = post_blinds([seat.stack for seat in seats], *blinds)
        paid = tuple(
            replace(seat, ante=post.ante, blind=post.blind)
            for seat, post in zip(seats, posts, strict=True)
        )
        big = len(seats) - 1
        return cls(paid, max(big - 2, 0), big, blinds.big, hero, villain)

    @property
    def order(self) -> list[int]:
        """The seats in their order of action before the flop."""
        size = len(self.seats)
        return [(self.big_blind_seat + 1 + turn) % size for turn in range(size)]

    @property
    def street(self) -> Street:
        """By the cards on the board."""
        return list(Street)[max(len(self.board) // 2 - 2, 0)]

    def position(self, seat: int) -> str:
        """As players abbreviate it, in any language. Heads-up, the button is the small blind."""
        order = self.order
        turn, button = order.index(seat), order.index(self.button)
        if seat == self.big_blind_seat:
            return "BB"
        if turn > button or len(order) == 2:
            return "SB"
        if turn == button:
            return "BTN"
        if button - turn <= len(_BEFORE_THE_BUTTON):
            return _BEFORE_THE_BUTTON[button - turn - 1]
        return f"UTG+{turn}" if turn else "UTG"

    def bet(self, seat: int) -> float:
        """The seat's live chips over all streets: its blind and its bets, but not its ante."""
        return self.seats[seat].blind + sum(a.chips for a in self.actions if a.seat == seat)

    def behind(self, seat: int) -> float:
        chips = self.seats[seat].stack - self.seats[seat].ante - self.bet(seat)
        return chips if chips > _ROUNDING * self.seats[seat].stack else 0.0

    def has_folded(self, seat: int) -> bool:
        return any(action.seat == seat and action.move is Move.FOLD for action in self.actions)

    def is_all_in(self, seat: int) -> bool:
        return not self.behind(seat) and not self.has_folded(seat)

    def to_call(self, seat: int) -> float:
        return min(max(map(self.bet, range(len(self.seats)))) - self.bet(seat), self.behind(seat))

    def pot(self, seat: int) -> float:
        """What the seat can win by calling, without the call. It wins only what it matches."""
        matched = self.bet(seat) + self.to_call(seat)
        return sum(s.ante + min(self.bet(at), matched) for at, s in enumerate(self.seats))

    def after(self, seat: int, move: Move, chips: float = 0.0) -> Self:
        return replace(self, actions=(*self.actions, Action(seat, move, chips, self.street)))

    def after_shove(self, seat: int) -> Self:
        chips = self.behind(seat)
        if chips <= self.to_call(seat):
            return self.after(seat, Move.CALL, chips)
        opened = self.street is Street.PREFLOP or self.to_call(seat)
        return self.after(seat, Move.RAISE if opened else Move.BET, chips)

    def before(self, turn: int) -> Self:
        """The table as it stood when action number `turn` was to be made."""
        street = list(Street).index(self.actions[turn].street)
        board = self.board[: 2 * (street + 2)] if street else ""
        return replace(self, board=board, actions=self.actions[:turn])

    def exact_call(
        self,
        other_tables: Floats,
        payouts: Floats,
        bounties: Floats | None = None,
        cash_share: float | None = None,
    ) -> Call:
        """The hero's choice against the villain's all-in, if nobody else goes on.

        `bounties` has the table's heads, then those at the other tables.
        """
        assert self.hero is not None
        assert self.villain is not None
        nothing = np.zeros(len(other_tables))
        return call(
            np.concatenate([[seat.stack for seat in self.seats], other_tables]),
            payouts,
            self.hero,
            self.villain,
            np.concatenate([[self.bet(seat) for seat in range(len(self.seats))], nothing]),
            antes=np.concatenate([[seat.ante for seat in self.seats], nothing]),
            bounties=bounties,
            cash_share=cash_share,
        )
