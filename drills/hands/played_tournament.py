"""One played tournament: the hero's all-in decisions, and what the files show of the event."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from itertools import count, takewhile
from math import isclose
from typing import NamedTuple, Self

from drills.hands.notes import Notes, Play
from drills.tournament.bounties import FLAT, MYSTERY, PROGRESSIVE, BountyRules
from drills.tournament.ladder import Ladder, Tier
from drills.tournament.played_hand import PlayedHand
from drills.tournament.table import Betting, Street, Table
from engine.betting import Move
from engine.cards.deck import HAND_OF_COMBO, HANDS, parse_combo
from engine.checks import MAX_PLAYERS

_SAME_CHIPS = 1e-6
_MYSTERY = re.compile(r"myst[eè]r", re.IGNORECASE)
_BATTLE_ROYALE = re.compile(r"battle royale", re.IGNORECASE)
_PROGRESSIVE = re.compile(r"progressive|\bps?ko\b|bounty (hunter|builder)", re.IGNORECASE)
_KNOCKOUT = re.compile(r"bount(y|ies)|knock[ -]?out|\bs?ko\b", re.IGNORECASE)
_SATELLITE = re.compile(r"sat[eé]ll?ite|qualifier|\bsteps?\b|\bseats?\b|ticket", re.IGNORECASE)
_SAT = re.compile(r"sats?\b", re.IGNORECASE)
"""In a file's name, this is more likely to mean Saturday."""
_SHALLOWEST_START = 15
"""Nobody enters with fewer big blinds than this."""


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

    @property
    def is_raise(self) -> bool:
        """A raise over an all-in that keeps chips back. It is judged as a call."""
        table = self.hand.table
        if self.choice is not Play.CALL or table.actions[self.turn].move is not Move.RAISE:
            return False
        before = table.before(self.turn)
        return any(before.behind(seat) for seat in before.betting.live if seat != self.hero)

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
    """The last aggressor or, if there is none, the last to act of those who bet the most."""
    rivals = [seat for seat in table.order if seat != table.hero and seat in betting.live]
    if shoves and (betting.street is not Street.PREFLOP or betting.aggressor is None):
        # A shove is played against someone who can call it, if such a player has paid so far.
        most = max(betting.bets[seat] for seat in rivals) - betting.rounding
        rivals = [s for s in rivals if betting.behind[s] and betting.bets[s] >= most] or rivals
    if betting.aggressor in rivals:
        return betting.aggressor
    # A limper has paid as much as the big blind, and by choice.
    return max(
        reversed(rivals), key=lambda s: (betting.bets[s], betting.bets[s] > table.seats[s].blind)
    )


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
    def doubt(self) -> tuple[bool, bool]:
        """A sort key that puts the count which best gives the chips in play first."""
        return not self.is_one_table, not self.average

    @property
    def chips_in_play(self) -> float:
        """If the lobby's average is not known, the table's average is used."""
        stacks = self.snapshot.stacks
        if self.is_one_table:
            return sum(stacks)
        return self.left * (self.average or sum(stacks) / len(stacks))


def players_left_at(
    snapshot: TableSnapshot,
    counts: Sequence[KnownCount],
    chips_in_play: float | None = None,
    entries: int = MAX_PLAYERS,
    times: float = 1.0,
) -> PlayersLeft:
    """Work out the field at this hand, from the counts or else from `chips_in_play`.

    If two counts are for one hand, the first is used. Between counts, the players left are
    estimated from the table's average stack, and that estimate is multiplied by `times`.
    """
    seated, chips = len(snapshot.stacks), sum(snapshot.stacks)
    earlier = [count for count in counts if count.snapshot.when <= snapshot.when]
    later = [count for count in counts if count.snapshot.when >= snapshot.when]
    before = max(earlier, key=lambda count: count.snapshot.when, default=None)
    after = min(later, key=lambda count: count.snapshot.when, default=None)
    # The chips in play never change, so the most reliable count of them is used for every hand.
    best = min([*filter(None, (after, before)), *counts], key=lambda c: c.doubt, default=None)
    in_play = chips_in_play or (best.chips_in_play if best else chips)
    is_assumed = best is not None and best.basis is Basis.ASSUMED

    if before and after and before.left == after.left:
        left, basis = after.left, after.basis
    elif before and before.is_one_table:
        left, basis = seated, before.basis
    elif (best is None or best.is_one_table) and isclose(chips, in_play, rel_tol=_SAME_CHIPS):
        left, basis = seated, best.basis if best else Basis.ESTIMATED
    else:
        likely = max(
            round(times * in_play * seated / chips), after.left if after else 0, seated + 1
        )
        left = min(likely, before.left if before else entries)
        basis = Basis.ASSUMED if is_assumed else Basis.ESTIMATED
    if left <= seated or in_play <= chips:
        return PlayersLeft(max(left, seated), chips / seated, basis)
    return PlayersLeft(left, in_play / left, basis)


@dataclass(frozen=True)
class SummaryFacts:
    """What a tournament's summary says."""

    entrants: int | None = None
    own_place: int | None = None
    ladder: Ladder | None = None
    name: str = ""
    buy_in_parts: tuple[float, ...] = ()
    pool: float | None = None
    own_prize: float | None = None
    is_knockout: bool = False
    is_satellite: bool = False


class SeenFinish(NamedTuple):
    snapshot: TableSnapshot
    place: int
    prize: float | None
    is_hero: bool


@dataclass
class PlayedTournament:
    first: PlayedHand
    last: PlayedHand
    fullest_table: TableSnapshot
    hands: int = 0
    all_ins: list[AllIn] = field(default_factory=list)
    result: SummaryFacts = SummaryFacts()
    fewest_chips: float = math.inf
    most_chips: float = 0.0
    """These are the least and the most that the hero's table ever held."""
    smallest_head: float | None = None
    largest_bounty_paid: float | None = None
    bounties_grow: bool = False
    _finishes: list[SeenFinish] = field(default_factory=list)

    @classmethod
    def starting_with(cls, hand: PlayedHand) -> Self:
        return cls(hand, hand, TableSnapshot.of(hand))

    @property
    def key(self) -> str:
        return tournament_key(self.last)

    @property
    def last_all_in(self) -> PlayedHand:
        """The latest hand with an all-in decision, or else the last hand."""
        return max((each.hand for each in self.all_ins), key=TableSnapshot.of, default=self.last)

    def add(self, hand: PlayedHand) -> None:
        snapshot, table = TableSnapshot.of(hand), hand.table
        self.hands += 1
        self.all_ins += find_all_ins(hand)
        if snapshot > TableSnapshot.of(self.last):
            self.last = hand
        elif snapshot < TableSnapshot.of(self.first):
            self.first = hand
        self.fullest_table = max(self.fullest_table, snapshot, key=lambda each: len(each.stacks))
        chips = sum(snapshot.stacks)
        self.fewest_chips, self.most_chips = (
            min(self.fewest_chips, chips),
            max(self.most_chips, chips),
        )
        heads = (self.smallest_head, *(seat.bounty for seat in table.seats))
        self.smallest_head = min(filter(None, heads), default=None)
        paid = self.largest_bounty_paid, hand.bounty_paid
        self.largest_bounty_paid = max(filter(None, paid), default=None)
        self.bounties_grow |= hand.bounty_grew
        self._finishes += (
            SeenFinish(snapshot, finish.place, finish.prize, finish.seat == table.hero)
            for finish in hand.finishes
            if finish.place
        )

    def so_far(self) -> Self:
        """A copy that can be judged while more hands are added to this one."""
        return replace(self, all_ins=[*self.all_ins], _finishes=[*self._finishes])

    # The event

    @property
    def name(self) -> str:
        return self.last.tournament_name or self.result.name

    @property
    def titles(self) -> str:
        """Every text that may say what kind of event it is."""
        texts = self.last.tournament_name, self.result.name, self.last.file_name
        return " / ".join(texts).replace("_", " ")

    @property
    def event(self) -> str:
        """This is stored, and is the same for events with the same name and buy-in."""
        buy_in = self.last.buy_in or sum(self.result.buy_in_parts)
        return f"{self.last.site} {self.name} {buy_in:g}" if self.name or buy_in else ""

    @property
    def currency(self) -> str:
        return self.last.currency

    @property
    def buy_in_parts(self) -> tuple[float, ...]:
        """The parts as finely as any file gives them. There are none in a freeroll."""
        last = self.last
        shown = last.buy_in_parts, self.result.buy_in_parts, (last.buy_in or 0.0,)
        return max(
            (tuple(filter(None, parts)) if any(parts[:1]) else () for parts in shown), key=len
        )

    def starting_stack(self, usual: Collection[float]) -> float | None:
        """The hero's first stack, if others have the same or if it is one of the `usual` ones."""
        table = self.first.table
        if table.hero is None:
            return None
        stacks, stack = [seat.stack for seat in table.seats], table.seats[table.hero].stack
        is_a_start = stack in usual or 2 * stacks.count(stack) > max(len(stacks), 2)
        return stack if is_a_start and stack >= _SHALLOWEST_START * table.big_blind else None

    @property
    def is_satellite(self) -> bool:
        is_named = _SATELLITE.search(self.titles) or _SAT.search(self.name)
        return self.result.is_satellite or bool(is_named)

    @property
    def looks_like_a_knockout(self) -> bool:
        return self._shown_bounty_rules() is not None

    def bounty_rules(self, notes: Notes) -> BountyRules | None:
        """What the player said comes first, then the ladder's file, and then the histories."""
        if notes.is_mystery:
            return self._mystery_rules()
        if notes.cash_share is not None:
            return BountyRules(notes.cash_share) if notes.cash_share else None
        shown = self._shown_bounty_rules() or (PROGRESSIVE if notes.heads else None)
        if shown and notes.ladder and notes.ladder.cash_share:
            return BountyRules(notes.ladder.cash_share)
        return shown

    def _mystery_rules(self) -> BountyRules:
        """In GGPoker's Battle Royale, the envelopes begin at the final table."""
        return replace(MYSTERY, envelopes_from=9) if _BATTLE_ROYALE.search(self.titles) else MYSTERY

    def _shown_bounty_rules(self) -> BountyRules | None:
        # A satellite is named after the event that it leads to, which may be a knockout.
        titles = "" if self.is_satellite else self.titles
        if _MYSTERY.search(titles):
            return self._mystery_rules()
        if self.bounties_grow or _PROGRESSIVE.search(titles):
            return PROGRESSIVE
        # PokerStars prints the heads of a progressive knockout, but not always those of a flat one.
        has_three_parts = len(self.buy_in_parts) > 2
        is_flat = has_three_parts and self.last.site == "PokerStars" and not self.smallest_head
        if self.largest_bounty_paid or is_flat:
            return FLAT
        is_said = self.result.is_knockout or _KNOCKOUT.search(titles)
        return PROGRESSIVE if self.smallest_head or has_three_parts or is_said else None

    # The ladder and the players left

    @property
    def has_re_entry(self) -> bool:
        """Whether the hero played on after busting, or the field grew again."""
        last = TableSnapshot.of(self.last)
        played_on = any(each.is_hero and each.snapshot < last for each in self._finishes)
        return played_on or len(self._final_finishes()) < len(self._finishes)

    def _final_finishes(self) -> list[SeenFinish]:
        """A place is no finish if a later one is worse, since the field was still growing."""
        final, worst_later = [], 0
        for finish in sorted(self._finishes, key=lambda f: (f.snapshot, -f.place), reverse=True):
            if finish.place >= worst_later:
                final.append(finish)
                worst_later = finish.place
        return final

    @property
    def prizes_seen(self) -> list[tuple[int, float]]:
        prizes = {finish.place: finish.prize for finish in self._final_finishes()}
        if self.result.own_place and self.result.own_prize:
            prizes[self.result.own_place] = self.result.own_prize
        return [(place, prize) for place, prize in prizes.items() if prize]

    def places_paid(self) -> tuple[int, int]:
        """The fewest and the most places that can have been paid."""
        fewest = max((place for place, _ in self.prizes_seen), default=1)
        unpaid = [finish.place for finish in self._final_finishes() if not finish.prize]
        if self.result.own_place and self.result.own_prize == 0:
            unpaid.append(self.result.own_place)
        # The winner is always paid, so a site that shows no prize for the winner shows none at all.
        if 1 in unpaid:
            return fewest, MAX_PLAYERS
        return fewest, min((place - 1 for place in unpaid if place > fewest), default=MAX_PLAYERS)

    def ladder(self, notes: Notes) -> Ladder | None:
        return notes.ladder or self.result.ladder or self._ladder_of_finishes()

    def counts(self, notes: Notes) -> list[KnownCount]:
        hands = {hand.id: hand for hand in (*(each.hand for each in self.all_ins), self.last)}
        counts = [
            KnownCount(TableSnapshot.of(hands[id]), given.left, Basis.GIVEN, given.average)
            for id, given in notes.counts.items()
            if id in hands
        ]
        worst = {finish.snapshot: finish.place for finish in self._final_finishes()}
        counts += (KnownCount(snapshot, place, Basis.PROVEN) for snapshot, place in worst.items())
        entrants, place = self.result.entrants, self.result.own_place
        if entrants and entrants <= len(self.fullest_table.stacks):
            counts.append(KnownCount(self.fullest_table, entrants, Basis.PROVEN))
        if place and _ends_tournament(self.last, won=place == 1):
            counts.append(KnownCount(TableSnapshot.of(self.last), place, Basis.PROVEN))
        return counts

    def one_table(self, ladder: Ladder | None) -> list[KnownCount]:
        """If the ladder suits a single table, assume that the last table was the whole field."""
        seats = max(len(self.fullest_table.stacks), self.last.table_size or 0)
        if ladder is None or max(ladder.paid, ladder.entries or self.result.entrants or 0) > seats:
            return []
        last = TableSnapshot.of(self.last)
        return [KnownCount(last, len(last.stacks), Basis.ASSUMED)]

    def _ladder_of_finishes(self) -> Ladder | None:
        """The ladder that the finishes show, if they include every prize and the bubble."""
        seen = dict(self.prizes_seen)
        prizes = [seen[place] for place in takewhile(seen.get, count(1))]
        is_whole = self.places_paid() == (len(prizes), len(prizes))
        if not (is_whole and prizes == sorted(prizes, reverse=True)):
            return None
        tiers = tuple(Tier(place, place, prize) for place, prize in enumerate(prizes, 1))
        return Ladder("", tiers, currency=self.currency)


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
