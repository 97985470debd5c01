"""The decisions at which the hero called, made or folded to an all-in."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from drills.hands.notes import Play
from drills.tournament.played_hand import PlayedHand
from drills.tournament.table import Table
from engine.betting import Move
from engine.cards.deck import HAND_OF_COMBO, HANDS, parse_combo

_ROUNDING = 1e-6
"""In chips."""


@dataclass(frozen=True, slots=True)
class AllIn:
    hand: PlayedHand
    turn: int
    """Which of the hand's actions it was."""
    choice: Play
    villain: int
    """The last to bet or raise; with none, the last to act."""

    @property
    def hero(self) -> int:
        return self.hand.table.actions[self.turn].seat

    @property
    def key(self) -> str:
        """Stored, so it never changes. The stack is in it as converters give all hands one id."""
        return f"{self.hand.id}/{self.hand.table.seats[self.hero].stack:.0f}/{self.turn}"

    @property
    def cards(self) -> str:
        return self.hand.table.seats[self.hero].cards

    @property
    def hand_name(self) -> str:
        """Such as "ATo"."""
        return HANDS[int(HAND_OF_COMBO[parse_combo(self.cards)])]

    @property
    def covered(self) -> bool:
        seats = self.hand.table.seats
        return seats[self.hero].stack <= seats[self.villain].stack

    def table(self) -> Table:
        """As the hero saw it, so that no verdict can rest on a card that was shown later."""
        table = self.hand.table.before(self.turn)
        seats = tuple(
            replace(seat, cards="") if seat.cards and at != self.hero else seat
            for at, seat in enumerate(table.seats)
        )
        return replace(table, seats=seats, villain=self.villain)


def find_all_ins(hand: PlayedHand) -> Iterator[AllIn]:
    """There are none where the hero's cards are not known."""
    table, hero = hand.table, hand.table.hero
    if hero is None or len(table.seats[hero].cards) != len("AhKd"):
        return
    most = [seat.stack - seat.ante - _ROUNDING for seat in table.seats]
    bets = [seat.blind for seat in table.seats]
    rivals = [seat for seat in table.order if seat != hero]
    raiser = None
    for turn, action in enumerate(table.actions):
        if action.seat == hero and rivals:
            price = max(bets[seat] for seat in rivals)
            after = bets[hero] + action.chips
            # A blind that takes a whole stack is no all-in to answer while others are still in.
            raisers = [seat for seat in rivals if seat == raiser]
            setters = rivals if len(rivals) == 1 else raisers
            faces = bets[hero] < price and (
                price >= most[hero] or any(price <= bets[s] >= most[s] for s in setters)
            )
            deepest = max(most[seat] for seat in rivals)
            villain = max(raisers or reversed(rivals), key=bets.__getitem__)
            if after > price and deepest > price and after >= min(most[hero], deepest):
                yield AllIn(hand, turn, Play.SHOVE, villain)
            elif faces:
                choice = Play.FOLD if action.move is Move.FOLD else Play.CALL
                yield AllIn(hand, turn, choice, villain)
        elif action.move is Move.FOLD and action.seat in rivals:
            rivals.remove(action.seat)
        elif action.move in (Move.BET, Move.RAISE):
            raiser = action.seat
        bets[action.seat] += action.chips


def depth(table: Table, seat: int) -> float:
    """The most that this seat can lose to one who is still in, in big blinds."""
    stacks = {at: s.stack for at, s in enumerate(table.seats) if not table.has_folded(at)}
    own = stacks.pop(seat)
    return min(own, max(stacks.values())) / table.big_blind
