"""The decisions at which the hero called, made or folded to an all-in."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from drills.hands.notes import Play
from drills.tournament.played_hand import PlayedHand
from drills.tournament.table import Betting, Street, Table
from engine.betting import Move
from engine.cards.deck import HAND_OF_COMBO, HANDS, parse_combo


@dataclass(frozen=True, slots=True)
class AllIn:
    hand: PlayedHand
    turn: int
    """The number of the hero's action among the hand's actions."""
    choice: Play
    villain: int

    @property
    def hero(self) -> int:
        return self.hand.table.actions[self.turn].seat

    @property
    def key(self) -> str:
        """It is stored, so it never changes. It has the stack because converters reuse one id."""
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
        """The table as the hero saw it, so that no verdict can rest on cards shown later."""
        return replace(self.hand.table.before(self.turn).as_hero_sees_it(), villain=self.villain)


def find_all_ins(hand: PlayedHand) -> Iterator[AllIn]:
    """There are none where the hero's cards are not known."""
    table, hero = hand.table, hand.table.hero
    if hero is None or len(table.seats[hero].cards) != len("AhKd"):
        return
    for turn, (betting, action) in enumerate(table.replay()):
        if action.seat != hero:
            continue
        if betting.is_shove(hero, action.chips):
            yield AllIn(hand, turn, Play.SHOVE, _villain(table, betting, shoves=True))
        elif betting.faces_all_in(hero):
            choice = Play.FOLD if action.move is Move.FOLD else Play.CALL
            yield AllIn(hand, turn, choice, _villain(table, betting, shoves=False))


def _villain(table: Table, betting: Betting, *, shoves: bool) -> int:
    """The last to bet or raise or, if there is none, the last to act of those with most in."""
    rivals = [seat for seat in table.order if seat != table.hero and seat in betting.live]
    if shoves and (betting.street is not Street.PREFLOP or betting.aggressor is None):
        # A shove is played against someone who can call it, if such a player has paid so far.
        most = max(betting.bets[seat] for seat in rivals) - betting.rounding
        rivals = [s for s in rivals if betting.behind[s] and betting.bets[s] >= most] or rivals
    if betting.aggressor in rivals:
        return betting.aggressor
    return max(reversed(rivals), key=betting.bets.__getitem__)
