"""One tournament's hands, boiled down as they are read: its all-ins, and what the files prove."""

from dataclasses import dataclass, field, replace
from itertools import count, takewhile
from statistics import fmean
from typing import Self

from drills.errors import FieldError
from drills.hands.all_ins import AllIn, find_all_ins
from drills.hands.notes import Notes
from drills.hands.players_left import Basis, Count, PlayersLeft, Sitting, field_at
from drills.tournament.ladder import Ladder, Tier
from drills.tournament.played_hand import PlayedHand
from drills.tournament.situation import Situation


@dataclass(frozen=True)
class Result:
    """What a tournament's summary says."""

    entrants: int | None = None
    own_place: int | None = None
    ladder: Ladder | None = None


@dataclass
class PlayedTournament:
    last: PlayedHand
    fullest: Sitting
    hands: int = 0
    all_ins: list[AllIn] = field(default_factory=list)
    result: Result = Result()
    _finishes: list[Count] = field(default_factory=list)
    _prizes: dict[int, float] = field(default_factory=dict)

    @classmethod
    def starting_with(cls, hand: PlayedHand) -> Self:
        return cls(hand, Sitting.of(hand))

    @property
    def key(self) -> str:
        return tournament_key(self.last)

    def add(self, hand: PlayedHand) -> None:
        sitting = Sitting.of(hand)
        self.hands += 1
        self.all_ins += find_all_ins(hand)
        if sitting > Sitting.of(self.last):
            self.last = hand
        self.fullest = max(self.fullest, sitting, key=lambda each: len(each.stacks))
        places = {finish.place: finish.prize or 0.0 for finish in hand.finishes if finish.place}
        if places:
            self._finishes.append(Count(sitting, max(places), Basis.PROVEN))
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
        return [field_at(Sitting.of(all_in.hand), counts) for all_in in self.all_ins]

    def situation(self, all_in: AllIn, count: PlayersLeft | None, notes: Notes) -> Situation:
        """It is the hand for chips, unless both the ladder and the players left are known."""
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
                stacks = Sitting.of(all_in.hand).stacks
                self.situation(
                    all_in, PlayersLeft(len(stacks), fmean(stacks), Basis.ASSUMED), notes
                )
        except FieldError as error:
            raise FieldError("payouts", error.message) from error

    def counts(self, notes: Notes) -> list[Count]:
        hands = {hand.id: hand for hand in (*(each.hand for each in self.all_ins), self.last)}
        counts = [
            Count(Sitting.of(hands[id]), told.left, Basis.TOLD, told.average)
            for id, told in notes.counts.items()
            if id in hands
        ]
        counts += self._finishes
        entrants, place = self.result.entrants, self.result.own_place
        if entrants and entrants <= len(self.fullest.stacks):
            counts.append(Count(self.fullest, entrants, Basis.PROVEN))
        if place and _ends_tournament(self.last, won=place == 1):
            counts.append(Count(Sitting.of(self.last), place, Basis.PROVEN))
        return counts

    def _one_table(self, ladder: Ladder | None) -> list[Count]:
        """A ladder that one table could fill suggests that it was the field. The player is told."""
        seats = max(len(self.fullest.stacks), self.last.table_size or 0)
        if ladder is None or max(ladder.paid, ladder.entries or self.result.entrants or 0) > seats:
            return []
        last = Sitting.of(self.last)
        return [Count(last, len(last.stacks), Basis.ASSUMED)]

    def _ladder_of_finishes(self) -> Ladder | None:
        """Only if every prize was seen, and then the first place that had none."""
        prizes = [self._prizes[place] for place in takewhile(self._prizes.get, count(1))]
        is_whole = len(prizes) + 1 in self._prizes
        if not (prizes and is_whole and prizes == sorted(prizes, reverse=True)):
            return None
        tiers = tuple(Tier(place, place, prize) for place, prize in enumerate(prizes, 1))
        return Ladder("", tiers, currency=self.last.currency)


def tournament_key(hand: PlayedHand) -> str:
    """Stored, so it never changes. With no id, a day's hands under one name go together."""
    day = hand.time.date().isoformat() if hand.time else ""
    return f"{hand.site} {hand.tournament_id or f'{hand.tournament_name} {day}'}"


def _ends_tournament(hand: PlayedHand, *, won: bool) -> bool:
    """The files may stop before the hand that the summary's place belongs to."""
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
