"""One played tournament: the hero's all-in decisions, and how many players were left at each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from itertools import count, takewhile
from math import isclose
from statistics import fmean
from typing import NamedTuple, Self

from drills.errors import FieldError
from drills.hands.notes import Notes, Play
from drills.tournament.ladder import Ladder, Tier
from drills.tournament.played_hand import PlayedHand
from drills.tournament.situation import Situation
from drills.tournament.table import Betting, Street, Table
from engine.betting import Move
from engine.cards.deck import HAND_OF_COMBO, HANDS, parse_combo
from engine.checks import MAX_PLAYERS

_SAME_CHIPS = 1e-6


@dataclass(frozen=True, slots=True)
class AllIn:
    hand: PlayedHand
    turn: int
    """The index of the hero's action among the hand's actions."""
    choice: Play
    villain: int

    @property
    def hero(self) -> int:
        return self.hand.table.actions[self.turn].seat

    @property
    def key(self) -> str:
        """This key is stored, so it must not change. Converters reuse ids, so it has the stack."""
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
    """The hero's all-in decisions. A hand that does not show the hero's cards has none."""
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
    """The last aggressor or, if there is none, the last to act of those who have bet the most."""
    rivals = [seat for seat in table.order if seat != table.hero and seat in betting.live]
    if shoves and (betting.street is not Street.PREFLOP or betting.aggressor is None):
        # A shove is played against someone who can call it, if such a player has paid so far.
        most = max(betting.bets[seat] for seat in rivals) - betting.rounding
        rivals = [s for s in rivals if betting.behind[s] and betting.bets[s] >= most] or rivals
    if betting.aggressor in rivals:
        return betting.aggressor
    return max(reversed(rivals), key=betting.bets.__getitem__)


class Basis(StrEnum):
    """Where the number of players left comes from. The values are printed in JSON."""

    PROVEN = "proven"
    GIVEN = "told"
    ESTIMATED = "estimated"
    ASSUMED = "assumed"


class PlayersLeft(NamedTuple):
    left: int
    average: float
    basis: Basis


class TableSnapshot(NamedTuple):
    """The hero's table as a hand began. Snapshots sort in the order of play."""

    when: tuple[datetime, int, str]
    stacks: tuple[float, ...]

    @classmethod
    def of(cls, hand: PlayedHand) -> Self:
        when = hand.time or datetime.min, len(hand.id), hand.id  # noqa: DTZ901
        return cls(when, tuple(seat.stack for seat in (*hand.table.seats, *hand.waiting)))

    @property
    def hand_id(self) -> str:
        return self.when[-1]


class KnownCount(NamedTuple):
    """A hand at which the number of players left is known."""

    snapshot: TableSnapshot
    left: int
    basis: Basis
    average: float | None = None

    @property
    def is_one_table(self) -> bool:
        return self.left <= len(self.snapshot.stacks)

    @property
    def chips_in_play(self) -> float:
        """If the lobby's average is not known, the table's average is used."""
        stacks = self.snapshot.stacks
        if self.is_one_table:
            return sum(stacks)
        return self.left * (self.average or sum(stacks) / len(stacks))


def players_left_at(snapshot: TableSnapshot, counts: Sequence[KnownCount]) -> PlayersLeft | None:
    """Work out the field at this hand. If two counts are for one hand, the first is used."""
    if not counts:
        return None
    seated, chips = len(snapshot.stacks), sum(snapshot.stacks)
    earlier = [count for count in counts if count.snapshot.when <= snapshot.when]
    later = [count for count in counts if count.snapshot.when >= snapshot.when]
    before = max(earlier, key=lambda count: count.snapshot.when, default=None)
    after = min(later, key=lambda count: count.snapshot.when, default=None)
    nearest = [count for count in (after, before) if count]
    # The chips in play never change, so the most reliable count of them is used for every hand.
    best_count = min(
        [*nearest, *counts], key=lambda count: (not count.is_one_table, not count.average)
    )
    in_play = best_count.chips_in_play

    if before and after and before.left == after.left:
        left, basis = after.left, after.basis
    elif before and before.is_one_table:
        left, basis = seated, before.basis
    elif best_count.is_one_table and isclose(chips, in_play, rel_tol=_SAME_CHIPS):
        left, basis = seated, best_count.basis
    else:
        likely = max(round(in_play * seated / chips), after.left if after else 0, seated + 1)
        left = min(likely, before.left if before else MAX_PLAYERS)
        basis = Basis.ASSUMED if best_count.basis is Basis.ASSUMED else Basis.ESTIMATED
    if left <= seated or in_play <= chips:
        return PlayersLeft(max(left, seated), chips / seated, basis)
    return PlayersLeft(left, in_play / left, basis)


@dataclass(frozen=True)
class SummaryFacts:
    """What a tournament's summary says."""

    entrants: int | None = None
    own_place: int | None = None
    ladder: Ladder | None = None


@dataclass
class PlayedTournament:
    last: PlayedHand
    fullest_table: TableSnapshot
    hands: int = 0
    all_ins: list[AllIn] = field(default_factory=list)
    result: SummaryFacts = SummaryFacts()
    _finishes: list[KnownCount] = field(default_factory=list)
    _prizes: dict[int, float] = field(default_factory=dict)

    @classmethod
    def starting_with(cls, hand: PlayedHand) -> Self:
        return cls(hand, TableSnapshot.of(hand))

    @property
    def key(self) -> str:
        return tournament_key(self.last)

    def add(self, hand: PlayedHand) -> None:
        snapshot = TableSnapshot.of(hand)
        self.hands += 1
        self.all_ins += find_all_ins(hand)
        if snapshot > TableSnapshot.of(self.last):
            self.last = hand
        self.fullest_table = max(self.fullest_table, snapshot, key=lambda each: len(each.stacks))
        places = {finish.place: finish.prize or 0.0 for finish in hand.finishes if finish.place}
        if places:
            self._finishes.append(KnownCount(snapshot, max(places), Basis.PROVEN))
            self._prizes |= places

    def so_far(self) -> Self:
        """A copy that can be judged while more hands are added to this one."""
        all_ins, finishes, prizes = [*self.all_ins], [*self._finishes], {**self._prizes}
        return replace(self, all_ins=all_ins, _finishes=finishes, _prizes=prizes)

    def ladder(self, notes: Notes) -> Ladder | None:
        return notes.ladder or self.result.ladder or self._ladder_of_finishes()

    def players_left(self, notes: Notes) -> list[PlayersLeft | None]:
        """How many were left at each all-in, where that is known."""
        counts = self.counts(notes) or self._one_table(self.ladder(notes))
        return [players_left_at(TableSnapshot.of(all_in.hand), counts) for all_in in self.all_ins]

    def situation(self, all_in: AllIn, count: PlayersLeft | None, notes: Notes) -> Situation:
        """The hand is valued in chips unless both the ladder and the players left are known."""
        ladder, table, hand = self.ladder(notes), all_in.table(), all_in.hand
        if ladder is None or count is None:
            return Situation.for_chips(table)
        waiting = [seat.stack for seat in hand.waiting]
        situation = Situation.at_table(ladder, count.left, count.average, table, waiting)
        return situation.with_shown_bounties(hand.currency, notes.cash_share)

    def check(self, notes: Notes) -> None:
        """Raise InputError if the ladder in the notes does not fit this tournament's hands."""
        try:
            for all_in in self.all_ins[-1:]:
                stacks = TableSnapshot.of(all_in.hand).stacks
                self.situation(
                    all_in, PlayersLeft(len(stacks), fmean(stacks), Basis.ASSUMED), notes
                )
        except FieldError as error:
            raise FieldError("payouts", error.message) from error

    def counts(self, notes: Notes) -> list[KnownCount]:
        hands = {hand.id: hand for hand in (*(each.hand for each in self.all_ins), self.last)}
        counts = [
            KnownCount(TableSnapshot.of(hands[id]), given.left, Basis.GIVEN, given.average)
            for id, given in notes.counts.items()
            if id in hands
        ]
        counts += self._finishes
        entrants, place = self.result.entrants, self.result.own_place
        if entrants and entrants <= len(self.fullest_table.stacks):
            counts.append(KnownCount(self.fullest_table, entrants, Basis.PROVEN))
        if place and _ends_tournament(self.last, won=place == 1):
            counts.append(KnownCount(TableSnapshot.of(self.last), place, Basis.PROVEN))
        return counts

    def _one_table(self, ladder: Ladder | None) -> list[KnownCount]:
        """If the ladder suits a single table, assume that the last table was the whole field."""
        seats = max(len(self.fullest_table.stacks), self.last.table_size or 0)
        if ladder is None or max(ladder.paid, ladder.entries or self.result.entrants or 0) > seats:
            return []
        last = TableSnapshot.of(self.last)
        return [KnownCount(last, len(last.stacks), Basis.ASSUMED)]

    def _ladder_of_finishes(self) -> Ladder | None:
        """The ladder that the finishes show, if they include every prize and the bubble."""
        prizes = [self._prizes[place] for place in takewhile(self._prizes.get, count(1))]
        is_whole = len(prizes) + 1 in self._prizes
        if not (prizes and is_whole and prizes == sorted(prizes, reverse=True)):
            return None
        tiers = tuple(Tier(place, place, prize) for place, prize in enumerate(prizes, 1))
        return Ladder("", tiers, currency=self.last.currency)


def tournament_key(hand: PlayedHand) -> str:
    """This key is stored, so it must not change. With no id, hands group by name and day."""
    day = hand.time.date().isoformat() if hand.time else ""
    return f"{hand.site} {hand.tournament_id or f'{hand.tournament_name} {day}'}"


def _ends_tournament(hand: PlayedHand, *, won: bool) -> bool:
    """Whether the hero won or bust in this hand. The files may stop before that happened."""
    table, hero = hand.table, hand.table.hero
    if hero is None or not hand.won:
        return False
    losers = [seat for seat in table.order if seat != hero] if won else [hero]
    return all(
        not hand.won[seat]
        and table.is_all_in(seat)
        and any(table.bet(other) >= table.bet(seat) for other in table.order if other != seat)
        for seat in losers
    )
