"""One hand at one table, and the rules of no-limit betting.

The hand may have been dealt for a drill, typed into a lookup or really played. `Table` is the
record of the hand and never changes. `Betting` is the state that its actions lead to.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from engine.betting import Move, post_blinds
from engine.cards.showdown import FOLDED
from engine.exact.outcomes import ROUNDING, Contributions, Settled, pot_claims, settle_pots

_BEFORE_THE_BUTTON = ("CO", "HJ", "LJ")


class Street(StrEnum):
    PREFLOP = "preflop"
    FLOP = "flop"
    TURN = "turn"
    RIVER = "river"

    @classmethod
    def of_board(cls, board: str) -> "Street":
        return _STREETS[max(len(board) // 2 - 2, 0)]

    @property
    def number(self) -> int:
        """It counts from 0 before the flop."""
        return _STREETS.index(self)


_STREETS = tuple(Street)


class Blinds(NamedTuple):
    small: float
    big: float
    ante: float = 0.0
    """Every seat pays this."""
    big_blind_ante: float = 0.0

    @classmethod
    def of(cls, big: float, *, with_ante: bool = True) -> "Blinds":
        """The usual structure: a small blind of half, and a big-blind ante of one big blind."""
        return cls(big / 2, big, big_blind_ante=big * with_ante)


@dataclass(frozen=True)
class Seat:
    stack: float
    """The seat's chips before anything was posted."""
    name: str = ""
    ante: float = 0.0
    blind: float = 0.0
    cards: str = ""
    """Such as "AhKd". It is empty where the cards are not known."""
    bounty: float | None = None
    """The full value of the head, as the table shows it."""


@dataclass(frozen=True)
class Action:
    seat: int
    move: Move
    chips: float = 0.0
    """The chips that this action adds to the pot."""
    street: Street = Street.PREFLOP


class Pot(NamedTuple):
    chips: float
    seats: tuple[int, ...]
    """The seats that can win it."""


class IllegalMoveError(ValueError):
    """The rules of betting do not allow this move now."""


class Betting:
    """Whose turn it is and what they may do, kept up to date one action at a time."""

    highest: float
    """The largest bet on this street."""
    _raise_size: float
    """The size of the last full raise, which the next must match."""
    _queue: list[int]
    """The seats that have yet to act, in turn."""
    _acted_at: dict[int, float]
    """For each seat that has acted on this street, the largest bet when it last did."""

    def __init__(self, table: "Table") -> None:
        """Start from the blinds and antes, before any of the table's actions."""
        self._button, self._big_blind = table.button, table.big_blind
        self.rounding = ROUNDING * sum(seat.stack for seat in table.seats)
        self.street = Street.PREFLOP
        self.bets = [seat.blind for seat in table.seats]
        """Each seat's blind and bets over all streets, without its ante."""
        self.behind = [self._chips(seat.stack - seat.ante - seat.blind) for seat in table.seats]
        self.live = set(range(len(table.seats)))
        """The seats that have not folded."""
        self.aggressor: int | None = None
        """The last seat to bet or raise, on any street."""
        self._earlier_bets = [0.0] * len(table.seats)
        self._start_round(after=table.big_blind_seat)

    @property
    def to_act(self) -> int | None:
        """The seat that has a decision to make, or None once this street's betting is complete."""
        if not self._queue or len(self.live) == 1:
            return None
        seat = self._queue[0]
        has_opponent = any(self.behind[other] for other in self.live if other != seat)
        return seat if has_opponent or self.to_call(seat) else None

    @property
    def is_over(self) -> bool:
        """Whether the hand has no more betting, on this street or a later one."""
        can_bet = sum(1 for seat in self.live if self.behind[seat])
        return self.to_act is None and (self.street is Street.RIVER or can_bet < 2)

    def is_next(self, seat: int) -> bool:
        """Whether it is this seat's turn, even if everyone else is all in and it can only check."""
        return len(self.live) > 1 and self._queue[:1] == [seat]

    def street_bet(self, seat: int) -> float:
        return self.bets[seat] - self._earlier_bets[seat]

    def to_call(self, seat: int) -> float:
        highest = max(self.bets[other] for other in self.live)
        return min(self._chips(highest - self.bets[seat]), self.behind[seat])

    def to_cover(self, seat: int) -> float:
        """The chips that put the seat all in, or else everyone who is still in against it."""
        most = (self.bets[other] + self.behind[other] for other in self.live if other != seat)
        return min(self._chips(max(most, default=0.0) - self.bets[seat]), self.behind[seat])

    def min_raise(self, seat: int) -> float:
        """The fewest chips with which the seat can bet or raise, counting its call."""
        full_raise = self._price + self._raise_size - self.street_bet(seat)
        return min(full_raise, self.to_cover(seat))

    def is_near_a_raise(self, seat: int, chips: float) -> bool:
        """Whether some site would allow this bet or raise. Their minimum raises differ."""
        least = max(self._big_blind, self._price + min(self._big_blind, self._price) / 2)
        return chips + self.rounding >= min(least - self.street_bet(seat), self.to_cover(seat))

    def legal_moves(self) -> list[Move]:
        if (seat := self.to_act) is None:
            return []
        moves = [Move.FOLD, Move.CALL] if self.to_call(seat) else [Move.CHECK]
        # An all-in for less than a full raise does not let those who have acted raise again.
        raised_since = self.highest - self._acted_at.get(seat, -np.inf)
        is_open = raised_since + self.rounding >= self._raise_size
        if is_open and self.to_cover(seat) > self.to_call(seat) + self.rounding:
            moves.append(Move.RAISE if self._price else Move.BET)
        return moves

    def move_for(self, seat: int, chips: float) -> Move | None:
        """The move that putting in these chips makes, or None if they are too few for a call."""
        total, is_all_in = self.street_bet(seat) + chips, not self._chips(self.behind[seat] - chips)
        # After a short big blind was called for its chips, a small all-in can be the highest bet.
        tops_the_call = is_all_in and chips > self.rounding and not self.to_call(seat)
        if total > self._price + self.rounding or tops_the_call:
            return Move.RAISE if self._price else Move.BET
        # Sites differ on whether a short big blind is called for its chips or for the full blind.
        if is_all_in or any(
            abs(total - due) <= self.rounding for due in (self.highest, self._price)
        ):
            return Move.CALL if chips else Move.CHECK
        return None

    def is_shove(self, seat: int, chips: float) -> bool:
        """Whether these chips raise for all that the seat can lose."""
        most = self.to_cover(seat)
        return most > self.to_call(seat) + self.rounding and chips >= most - self.rounding

    def faces_all_in(self, seat: int) -> bool:
        """Whether calling would put the seat all in, or would call a bet that is all in.

        A blind that takes a whole stack counts only when nobody else is left in the hand.
        """
        rivals = self.live - {seat}
        if not rivals or not (to_call := self.to_call(seat)):
            return False
        bettors = rivals if len(rivals) == 1 else rivals & {self.aggressor}
        called = self.bets[seat] + to_call - self.rounding
        return to_call >= self.behind[seat] - self.rounding or any(
            not self.behind[other] and self.bets[other] >= called for other in bettors
        )

    def apply(self, action: Action) -> None:
        """Record an action, which is taken to be legal."""
        self.go_to(action.street)
        seat, price = action.seat, self._price
        if seat in self._queue:
            self._queue.remove(seat)
        if action.move is Move.FOLD:
            self.live.discard(seat)
            return
        self.bets[seat] += action.chips
        self.behind[seat] = self._chips(self.behind[seat] - action.chips)
        if (total := self.street_bet(seat)) > self.highest + self.rounding:
            self.highest, self._raise_size = total, max(self._raise_size, total - price)
            self._queue = [other for other in self._seats_after(seat) if other != seat]
        self._acted_at[seat] = self.highest
        if action.move in (Move.BET, Move.RAISE):
            self.aggressor = seat

    def go_to(self, street: Street) -> None:
        """Start this street's betting, unless it has started already."""
        if street is not self.street:
            self.street, self._earlier_bets = street, self.bets.copy()
            self._start_round(after=self._button)

    @property
    def _price(self) -> float:
        """The bet that a raise starts from. Before the flop it is at least a full big blind."""
        return max(self.highest, self._big_blind) if self.street is Street.PREFLOP else self.highest

    def _start_round(self, after: int) -> None:
        self.highest = max(map(self.street_bet, range(len(self.bets))))
        self._raise_size = self._big_blind
        self._queue = self._seats_after(after)
        self._acted_at = {}

    def _seats_after(self, seat: int) -> list[int]:
        clockwise = (*range(seat + 1, len(self.bets)), *range(seat + 1))
        return [other for other in clockwise if self.behind[other] and other in self.live]

    def _chips(self, amount: float) -> float:
        """The amount, or zero if it is no more than rounding."""
        return amount if amount > self.rounding else 0.0


@dataclass(frozen=True)
class Table:
    seats: tuple[Seat, ...]
    """The seats run clockwise, and none is empty."""
    button: int
    big_blind_seat: int
    """It is usually two past the button, but not heads-up, nor when the small blind just bust."""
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

    # The seats

    @property
    def order(self) -> list[int]:
        """The seats in their order of action before the flop."""
        size = len(self.seats)
        return [(self.big_blind_seat + 1 + turn) % size for turn in range(size)]

    @property
    def pair(self) -> tuple[int, int]:
        """The hero's seat and the villain's, for code that only ever gets a table with both."""
        assert self.hero is not None
        assert self.villain is not None
        return self.hero, self.villain

    @property
    def shows_bounties(self) -> bool:
        return any(seat.bounty for seat in self.seats)

    def seats_after(self, seat: int) -> list[int]:
        """The seats that act after this one before the flop."""
        return self.order[self.order.index(seat) + 1 :]

    def position(self, seat: int) -> str:
        """The seat as players abbreviate it, in any language. Heads-up, the button is "SB"."""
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

    # The state of the betting

    @property
    def street(self) -> Street:
        return Street.of_board(self.board)

    @cached_property
    def betting(self) -> Betting:
        """The betting after every action so far. It is shared, so callers must not change it."""
        betting = Betting(self)
        for action in self.actions:
            betting.apply(action)
        betting.go_to(self.street)
        return betting

    def replay(self) -> Iterator[tuple[Betting, Action]]:
        """Each action in turn, with the betting as it stood just before it."""
        betting = Betting(self)
        for action in self.actions:
            betting.go_to(action.street)
            yield betting, action
            betting.apply(action)

    def bet(self, seat: int) -> float:
        """The seat's blind and bets over all streets, without its ante."""
        return self.betting.bets[seat]

    def behind(self, seat: int) -> float:
        return self.betting.behind[seat]

    def to_call(self, seat: int) -> float:
        return self.betting.to_call(seat)

    def has_folded(self, seat: int) -> bool:
        return seat not in self.betting.live

    def is_all_in(self, seat: int) -> bool:
        return not self.behind(seat) and not self.has_folded(seat)

    def is_facing_all_in(self, seat: int) -> bool:
        return self.betting.to_act == seat and self.betting.faces_all_in(seat)

    def effective_stack(self, seat: int) -> float:
        """The most that this seat can lose to one player who is still in, in big blinds."""
        others = (self.seats[other].stack for other in self.betting.live if other != seat)
        return min(self.seats[seat].stack, max(others, default=0.0)) / self.big_blind

    # The pots, and the end of the hand

    def pot(self, seat: int) -> float:
        """What the seat can win by calling, without the call. It wins only what it matches."""
        matched = self.bet(seat) + self.to_call(seat)
        return sum(s.ante + min(self.bet(at), matched) for at, s in enumerate(self.seats))

    def contributions(self, up_to: float = 0.0) -> Contributions:
        """The chips in the hand, if each seat that goes to the showdown first bets `up_to`."""
        stacks, antes = np.array([(seat.stack, seat.ante) for seat in self.seats], np.float64).T
        bets = np.array(self.betting.bets, np.float64)
        return Contributions(
            stacks, antes, bets, np.maximum(bets, np.minimum(up_to, stacks - antes))
        )

    def pots(self) -> list[Pot]:
        """The main pot and then each side pot. A bet that nobody has called is a pot of its own."""
        live = np.isin(range(len(self.seats)), list(self.betting.live))
        claims, pots, taken = pot_claims(self.contributions(), live[None])[0], [], 0.0
        for claim in sorted(claims[live].tolist()):
            if claim > taken + self.betting.rounding:
                seats = np.flatnonzero(claims >= claim - self.betting.rounding)
                pots.append(Pot(claim - taken, tuple(seats.tolist())))
                taken = claim
        return pots

    def settle(self, ranks: Mapping[int, int]) -> Settled:
        """The stacks and the knockouts after the hand. The lowest rank wins, and equal ranks tie.

        `ranks` needs only the seats in the showdown, and so is empty when all but one have folded.
        """
        if not self.betting.is_over:
            raise IllegalMoveError("the betting is not over")
        live, outcome = sorted(self.betting.live), np.full((1, len(self.seats)), FOLDED)
        outcome[0, live] = [ranks[seat] for seat in live] if len(live) > 1 else 0
        return Settled(*(part[0] for part in settle_pots(self.contributions(), outcome)))

    # Playing on. Each move is made by the seat whose turn it is.

    def fold(self) -> Self:
        return self._after(Action(self._seat_to_act(), Move.FOLD, 0.0, self.street))

    def fold_to(self, seat: int) -> Self:
        """Everyone folds until it is this seat's turn."""
        table = self
        while table.betting.to_act != seat:
            table = table.fold()
        return table

    def check_or_call(self) -> Self:
        return self.put_in(self.to_call(self._seat_to_act()))

    def raise_to(self, total: float) -> Self:
        """Bet or raise, so that the seat has put in `total` on this street."""
        return self.put_in(total - self.betting.street_bet(self._seat_to_act()))

    def shove(self) -> Self:
        """Go all in, or call where nobody has more chips to bet."""
        seat = self._seat_to_act()
        can_raise = self.betting.legal_moves()[-1] in (Move.BET, Move.RAISE)
        return self.put_in(self.behind(seat) if can_raise else self.to_call(seat))

    def put_in(self, chips: float) -> Self:
        betting, seat = self.betting, self._seat_to_act()
        move = betting.move_for(seat, chips)
        least = betting.min_raise(seat) if move in (Move.BET, Move.RAISE) else 0.0
        fits = least - betting.rounding <= chips <= betting.behind[seat] + betting.rounding
        if move is None or move not in betting.legal_moves() or not fits:
            raise IllegalMoveError(f"seat {seat} cannot put in {chips:g} now")
        return self._after(Action(seat, move, chips, self.street))

    def deal(self, board: str) -> Self:
        """Turn over more cards. `board` includes the cards of the earlier streets."""
        is_next = Street.of_board(board).number == self.street.number + 1
        if self.betting.to_act is not None or not (is_next or self.betting.is_over):
            raise IllegalMoveError("the betting before these cards is not complete")
        return replace(self, board=board)

    # Other versions of the hand

    def before(self, turn: int) -> Self:
        """The table as it stood when action number `turn` was to be made."""
        street = self.actions[turn].street.number
        board = self.board[: 2 * (street + 2)] if street else ""
        return replace(self, board=board, actions=self.actions[:turn])

    def supposing_shove(self, seat: int) -> Self:
        """As if this seat went all in now, whoever's turn it is."""
        chips = self.behind(seat)
        move = self.betting.move_for(seat, chips) or Move.CALL
        return self._after(Action(seat, move, chips, self.street))

    def supposing_folds(self, seats: Iterable[int]) -> Self:
        """As if these seats folded now, whoever's turn it is."""
        return self._after(*(Action(seat, Move.FOLD, 0.0, self.street) for seat in seats))

    def as_hero_sees_it(self) -> Self:
        """Without anyone else's cards."""
        seats = (
            replace(seat, cards="") if seat.cards and at != self.hero else seat
            for at, seat in enumerate(self.seats)
        )
        return replace(self, seats=tuple(seats))

    def with_cards(self, seat: int, cards: str) -> Self:
        seats = (replace(s, cards=cards) if at == seat else s for at, s in enumerate(self.seats))
        return replace(self, seats=tuple(seats))

    def with_stacks(self, stacks: Sequence[float], unit: float = 1.0) -> Self:
        """The same play with other stacks: all-ins stay all-ins, and calls stay calls.

        The new stacks are counted in `unit`s of the old chips, and the other amounts are converted.
        """

        def with_stack(seat: Seat, stack: float) -> Seat:
            ante = stack if seat.ante >= seat.stack else min(seat.ante / unit, stack)
            all_in = seat.ante + seat.blind >= seat.stack
            posted = stack - ante if all_in else min(seat.blind / unit, stack - ante)
            return replace(seat, stack=stack, ante=ante, blind=posted)

        seats = tuple(map(with_stack, self.seats, stacks))
        start = replace(self, seats=seats, big_blind=self.big_blind / unit, actions=())
        new, actions = Betting(start), []
        for old, action in self.replay():
            seat = action.seat
            chips = min(action.chips / unit, new.behind[seat])
            if action.move is Move.CALL:
                chips = new.to_call(seat)
            elif chips and action.chips >= old.behind[seat] - old.rounding:
                chips = new.behind[seat]
            actions.append(replace(action, chips=chips))
            new.apply(actions[-1])
        return replace(start, actions=tuple(actions))

    def _seat_to_act(self) -> int:
        if (seat := self.betting.to_act) is None:
            raise IllegalMoveError("nobody is to act")
        return seat

    def _after(self, *actions: Action) -> Self:
        return replace(self, actions=(*self.actions, *actions))
