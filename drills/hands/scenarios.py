"""The ladders, fields and bounties that a played tournament could have had.

A history seldom says how many entered, how many were paid or how many were left. So this lists
the tournaments that fit what the files show, each with a weight. A decision is then priced in the
middle one by ICM pressure, and in one near each end.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from drills.errors import FieldError
from drills.figures import PERCENT, SEATS, as_printed
from drills.hands.notes import Notes
from drills.hands.played_tournament import (
    AllIn,
    Basis,
    PlayedTournament,
    PlayersLeft,
    TableSnapshot,
    players_left_at,
)
from drills.messages import message
from drills.tournament.bounties import FLAT, BuyIn
from drills.tournament.ladder import Ladder, Tier, real_ladders
from drills.tournament.ladder_model import (
    USUAL_LADDER_SHAPE,
    model_ladder,
    model_satellite,
    usual_paid,
)
from drills.tournament.situation import Situation
from drills.tournament.table import Table
from engine.mental.formulas import rp_shortcut
from engine.mental.lobby import ONE_TABLE
from engine.mental.quick import quick_coefficients

# Each of these gives values with their weights.
_ENTRIES = {27: 0.1, 60: 0.15, 150: 0.3, 400: 0.3, 1000: 0.15}
_TIMES_USUAL_PAID = {0.75: 0.25, 1.0: 0.5, 1.3: 0.25}
_SHARES_WITH_A_SEAT = {0.05: 0.25, 0.1: 0.45, 0.2: 0.3}
_TIMES_ESTIMATED_LEFT = {0.7: 0.2, 0.85: 0.15, 1.0: 0.3, 1.2: 0.15, 1.4: 0.2}

_STARTING_STACKS = (500, 1000, 1500, 2000, 3000, 5000, 10_000, 20_000, 25_000, 50_000, 100_000)
_SPREAD_OF_PAID = 0.35
"""The standard deviation of the log of the places paid, around the usual number."""
_HANDS_BEFORE_A_MOVE = 30
"""In a large field, somebody joins or leaves a table within about this many hands."""
_UNLIKELY = 0.03
_TIMES_FIRST_PRIZE = (1.0, 0.85, 1.2, 0.7, 1.4, 0.6, 1.7)

_HALF_ARE_PAID = re.compile(r"double.?or.?nothing|\bdon\b|double.?up|fifty.?50", re.I)
_WINNER_TAKES_ALL = re.compile(r"\bspin|expresso|twister|\bblast\b|winner.?takes?.?all", re.I)


class Unknown(StrEnum):
    """What the files do not show, and the player could give."""

    LADDER = "ladder"
    PLAYERS_LEFT = "players-left"
    BOUNTY = "bounty"


class _Case(NamedTuple):
    """Where a scenario lies in the range of what is plausible."""

    quantile: float
    """The share of the weight that has less ICM pressure."""
    steepness: float
    """A flatter ladder has more pressure."""
    times_head: float
    """The opponents' heads as a multiple of the average one."""


_LIKELY = _Case(0.5, 1.0, 1.0)
_ENDS = _Case(0.95, 0.85, 0.6), _Case(0.05, 1.2, 1.7)


@dataclass(frozen=True)
class Scenarios:
    """The situations in which one decision is priced."""

    likely: Situation
    count: PlayersLeft | None = None
    others: tuple[Situation, ...] = ()
    """Those with the most and the least reason to fold. There are none if all is known."""
    unknown: tuple[Unknown, ...] = ()
    has_real_prizes: bool = True
    """Heads-up, an assumed ladder is not listed as unknown, since no verdict depends on it."""


class Field(NamedTuple):
    """One tournament that fits the files."""

    weight: float
    entries: int
    paid: int
    chips_in_play: float | None
    """None where the known counts of the players left give a better figure."""


class TournamentModel:
    def __init__(self, tournament: PlayedTournament, notes: Notes) -> None:
        if notes.entrants:
            result = replace(tournament.result, entrants=notes.entrants)
            tournament = replace(tournament, result=result)
        self._tournament, self._notes = tournament, notes
        self.known_ladder = tournament.ladder(notes)
        counts = tournament.counts(notes)
        self._counts = counts or tournament.one_table(self.known_ladder)
        self.assumes_one_table = bool(self._counts and not counts)
        self.bounty_rules = tournament.bounty_rules(notes)
        self._most_seated = len(tournament.fullest_table.stacks)
        self._ladders: dict[tuple[int, int, float], Ladder] = {}

    def scenarios(self, all_in: AllIn) -> Scenarios:
        """Raises InputError if what the player gave does not fit this hand."""
        options = sorted(self._options(all_in), key=lambda option: option[0])
        weights = np.cumsum([weight for _, weight, _, _ in options])

        def chosen(case: _Case) -> tuple[Situation, PlayersLeft]:
            *_, field, count = options[np.searchsorted(weights, case.quantile * weights[-1])]
            return self._situation(all_in, field, count, case), count

        likely, count = chosen(_LIKELY)
        is_unknown = {
            Unknown.LADDER: self.known_ladder is None and count.left > 2,
            Unknown.PLAYERS_LEFT: len({each.left for *_, each in options}) > 1,
            Unknown.BOUNTY: self._has_unknown_heads(all_in),
        }
        unknown = tuple(each for each in Unknown if is_unknown[each])
        ends = [chosen(case)[0] for case in _ENDS] if unknown else []
        others = tuple(end for end in ends if end != likely)
        return Scenarios(likely, count, others, unknown, self.known_ladder is not None)

    def check(self) -> None:
        """Raise InputError if the notes do not fit this tournament's hands."""
        seen = [len(self._tournament.fullest_table.stacks), *(each.left for each in self._counts)]
        if self._notes.entrants and self._notes.entrants < max(seen):
            raise FieldError("entrants", message("At least {count} entered.", count=max(seen)))
        try:
            for all_in in self._tournament.all_ins[-1:]:
                self.scenarios(all_in)
        except FieldError as error:
            raise FieldError("payouts", error.message) from error

    def _options(self, all_in: AllIn) -> Iterator[tuple[float, float, Field, PlayersLeft]]:
        """Each field with each number left: the hero's R by the quick rule, and their weight."""
        snapshot, hero = TableSnapshot.of(all_in.hand), all_in.hand.table.seats[all_in.hero].stack
        has_a_clue = bool(self._counts or self._tournament.result.entrants)
        counts: dict[tuple[float | None, int], list[tuple[PlayersLeft, float]]] = {}
        for field in self.fields:
            if (key := (field.chips_in_play, field.entries)) not in counts:
                counts[key] = [
                    (players_left_at(snapshot, self._counts, *key, times), weight)
                    for times, weight in _TIMES_ESTIMATED_LEFT.items()
                ]
            for count, weight in counts[key]:
                level = quick_coefficients(count.left, field.paid, count.average)
                r = rp_shortcut(level.d(hero, hero), hero, hero)
                found = count if has_a_clue else count._replace(basis=Basis.ASSUMED)
                yield r, field.weight * weight, field, found

    # The fields that fit

    @cached_property
    def fields(self) -> list[Field]:
        return [
            Field(weight * likelihood, entries, paid, chips)
            for weight, entries, chips in self._sizes()
            for paid, likelihood in self._places_paid(entries)
        ]

    def _sizes(self) -> list[tuple[float, int, float | None]]:
        """The weight, the entries and the chips in play of each size of field."""
        tournament, ladder, stacks = self._tournament, self.known_ladder, self._starting_stacks()
        entrants = tournament.result.entrants or (ladder and ladder.entries)
        fewest = max([self._most_seated, *(each.left for each in self._counts)])
        if self._counts:
            best = min(self._counts, key=lambda count: count.doubt)
            if entrants:
                # Without rebuys, the entries give the chips better than a table's average does.
                chips = entrants * next(iter(stacks))
                agrees = len(stacks) == 1 and 2 / 3 < chips / best.chips_in_play < 3
                use = agrees and not (best.is_one_table or best.average)
                return [(1.0, max(entrants, fewest), chips if use else None)]
            times = {1.0: 1.0} if best.is_one_table else _TIMES_ESTIMATED_LEFT
            return [
                (weight * share, max(round(best.chips_in_play * by / stack), fewest), None)
                for stack, weight in stacks.items()
                for by, share in times.items()
            ]

        sizes = {entrants: 1.0} if entrants else _ENTRIES
        if ladder and not entrants:
            sizes = {round(ladder.paid / 0.15 / by): w for by, w in _TIMES_USUAL_PAID.items()}
        # Rebuys can put more chips on one table than the entries began with.
        least = 1.2 * tournament.most_chips
        large: list[tuple[float, int, float | None]] = [
            (weight * share, max(entries, fewest + 1), max(entries * stack, least))
            for stack, weight in stacks.items()
            for entries, share in sizes.items()
            if entries * stack > least or len(sizes) == 1
        ] or [(1.0, max(*sizes, fewest + 1), 10 * least)]
        whole = [each for each in self._last_table_as_field(stacks) if entrants in (None, each[1])]
        return [*large, *whole]

    def _last_table_as_field(self, stacks: dict[float, float]) -> list[tuple[float, int, float]]:
        """The last table may be the whole field, if it holds a round number of starting stacks."""
        tournament, last = self._tournament, TableSnapshot.of(self._tournament.last)
        seats = tournament.last.table_size or self._most_seated
        chips = sum(last.stacks)
        if chips < tournament.most_chips:
            return []
        if chips == tournament.fewest_chips and chips / seats in (*_STARTING_STACKS, *stacks):
            # An early table of a large field looks the same, until a seat stays empty.
            is_new = len(last.stacks) >= seats - 1 and tournament.hands < _HANDS_BEFORE_A_MOVE
            return [(1.0 if is_new and seats > 3 else 1 / _UNLIKELY, seats, chips)]
        return [
            (weight * (1.0 if len(stacks) > 1 else 10.0), round(chips / stack), chips)
            for stack, weight in stacks.items()
            if not chips % stack and chips >= 2 * seats * stack
        ]

    def _starting_stacks(self) -> dict[float, float]:
        """The starting stack, or else the usual ones, with weights that add up to 1."""
        stack, seated = self._tournament.starting_stack(_STARTING_STACKS), self._most_seated
        # All the chips in play must make a starting stack for each player who was seen.
        in_play = (count.chips_in_play for count in self._counts if count.is_one_table)
        if stack and all(round(chips / stack) >= seated for chips in in_play):
            return {stack: 1.0}
        first = TableSnapshot.of(self._tournament.first).stacks
        average = sum(first) / len(first)
        # More hands are played early than late, so a stack near the average is the likeliest.
        weights = {float(each): each**0.7 for each in _STARTING_STACKS if each <= 1.1 * average}
        total = sum(weights.values())
        return {stack: weight / total for stack, weight in weights.items()} or {average: 1.0}

    def _places_paid(self, entries: int) -> Iterator[tuple[int, float]]:
        if self.known_ladder:
            yield self.known_ladder.paid, 1.0
            return
        titles, options = self._tournament.titles, {usual_paid(entries): 1.0}
        if _WINNER_TAKES_ALL.search(titles) and entries <= ONE_TABLE:
            options = {1: 1.0}
        elif _HALF_ARE_PAID.search(titles):
            options = {entries // 2: 1.0}
        elif self._tournament.is_satellite:
            options = {round(share * entries): w for share, w in _SHARES_WITH_A_SEAT.items()}
        elif entries > ONE_TABLE:
            options = {round(by * usual_paid(entries)): w for by, w in _TIMES_USUAL_PAID.items()}
        fewest, most = self._tournament.places_paid()
        for usual, weight in options.items():
            paid = max(min(max(usual, fewest), most, entries - 1), 1)
            surprise = math.log(paid / max(usual, 1)) / _SPREAD_OF_PAID
            yield paid, weight * max(math.exp(-(surprise**2) / 2), 1e-9)

    @cached_property
    def assumes_equal_prizes(self) -> bool:
        tournament = self._tournament
        are_equal = tournament.is_satellite or _HALF_ARE_PAID.search(tournament.titles)
        return bool(are_equal) and not self.known_ladder

    # One scenario

    def _situation(self, all_in: AllIn, field: Field, count: PlayersLeft, case: _Case) -> Situation:
        ladder, table, hand = self._ladder(field, case.steepness), all_in.table(), all_in.hand
        rules, currency = self.bounty_rules, hand.currency
        are_shown = table.shows_bounties and hand.id not in self._notes.heads
        if rules and (rules.is_mystery or not are_shown):
            table = self._with_heads(all_in, ladder, field.entries, count.left, case)
            currency = ladder.currency
        waiting = [seat.stack for seat in hand.waiting]
        situation = Situation.at_table(ladder, count.left, count.average, table, waiting)
        if rules is None:
            return situation
        return situation.with_shown_bounties(currency, rules.cash_share(ladder, count.left))

    def _ladder(self, field: Field, steepness: float) -> Ladder:
        if (key := (field.entries, field.paid, steepness)) not in self._ladders:
            ladder = self.known_ladder or _usual_ladder(*key)
            if self.assumes_equal_prizes and self.bounty_rules:
                # A bounty cannot be weighed against seats, so each seat is a share of the pool.
                ladder = replace(ladder, tiers=(Tier(1, field.paid, 100 / field.paid),))
            elif self.assumes_equal_prizes:
                ladder = model_satellite(field.entries, field.paid)
            # A ladder that the player gave stays in percent, unless bounties need it in money.
            is_wanted = self.bounty_rules or not self.known_ladder
            if ladder.currency == PERCENT and is_wanted and (pool := self._pool(field.entries)):
                ladder = ladder.with_pool(pool, self._tournament.currency)
                if not self.known_ladder:
                    ladder = _through(ladder, self._tournament.prizes_seen)
            self._ladders[key] = ladder
        return self._ladders[key]

    def _pool(self, entries: int) -> float | None:
        """The money for the places. A knockout's stated pool may or may not hold the bounties."""
        pool, buy_in = self._tournament.result.pool, self._buy_in
        if pool and not (self.bounty_rules and buy_in):
            return pool
        return buy_in and entries * buy_in.prizes

    @cached_property
    def _buy_in(self) -> BuyIn | None:
        """Where a knockout shows no buy-in, the smallest known head stands for both halves."""
        tournament, is_knockout = self._tournament, self.bounty_rules is not None
        if parts := tournament.buy_in_parts:
            return BuyIn.of(parts, has_bounties=is_knockout)
        shown = tournament.smallest_head or tournament.largest_bounty_paid
        head = shown or min(self._notes.heads.values(), default=None)
        return BuyIn(head, head) if head and is_knockout else None

    def _known_head(self, all_in: AllIn) -> float | None:
        """Flat bounties are all alike, so any one of them gives the rest."""
        typed, tournament = self._notes.heads, self._tournament
        if all_in.hand.id in typed or self.bounty_rules != FLAT:
            return typed.get(all_in.hand.id)
        return next(iter(typed.values()), None) or tournament.largest_bounty_paid

    def _has_unknown_heads(self, all_in: AllIn) -> bool:
        rules = self.bounty_rules
        if rules is None or self._known_head(all_in):
            return False
        if rules == FLAT and len(self._tournament.buy_in_parts) > 2:
            return False
        return rules.is_mystery or not all_in.hand.table.shows_bounties

    def _with_heads(
        self, all_in: AllIn, ladder: Ladder, entries: int, left: int, case: _Case
    ) -> Table:
        """The table with a head on every seat, in the ladder's money."""
        rules, table, buy_in = self.bounty_rules or FLAT, all_in.table(), self._buy_in
        if ladder.currency == SEATS:
            return table
        if buy_in and ladder.currency == self._tournament.currency:
            start = buy_in.bounty
        else:
            start = ladder.total / entries * (buy_in.bounty / buy_in.prizes if buy_in else 1)
        heads = [rules.average_head(start, entries, ladder, left)] * len(table.seats)
        known = self._known_head(all_in)
        if not known:
            heads[all_in.villain] *= case.times_head if self._has_unknown_heads(all_in) else 1
        elif rules.is_mystery:
            heads = [rules.head_of_envelope(known, ladder, left)] * len(heads)
        elif rules == FLAT:
            heads = [known] * len(heads)
        else:
            # The typed head is taken as typical only within the range that the buy-in allows.
            least, most = (heads[0] * end.times_head for end in _ENDS)
            heads = [min(max(known, least), most)] * len(heads)
            if ladder.currency == all_in.hand.currency:
                heads = [seat.bounty or head for seat, head in zip(table.seats, heads, strict=True)]
            heads[all_in.villain] = known
        seats = (
            replace(seat, bounty=as_printed(head))
            for seat, head in zip(table.seats, heads, strict=True)
        )
        return replace(table, seats=tuple(seats))


@lru_cache(maxsize=256)
def _usual_ladder(entries: int, paid: int, steepness: float) -> Ladder:
    """The prizes are percentages."""
    modelled = model_ladder(entries, paid, shape=USUAL_LADDER_SHAPE.steepened(steepness))
    sit_and_gos = (real_ladders()[name] for name in ("sng-6", "sng-9"))
    usual = next((each for each in sit_and_gos if each.paid == paid), modelled)
    return replace(modelled, tiers=usual.tiers) if entries <= ONE_TABLE else modelled


def _through(ladder: Ladder, prizes: Sequence[tuple[int, float]]) -> Ladder:
    """Bend a modelled ladder through the prizes that were seen, and keep its total if possible."""
    seen = {place: prize / ladder.prize(place) for place, prize in prizes if place <= ladder.paid}
    if not seen:
        return ladder

    def bent(first: float) -> Ladder:
        places, factors = np.log(sorted(({1: first} | seen).items())).T
        by_tier = np.exp(np.interp(np.log([tier.first for tier in ladder.tiers]), places, factors))
        new = np.minimum.accumulate(by_tier * [tier.prize for tier in ladder.tiers]).tolist()
        tiers = (tier._replace(prize=prize) for tier, prize in zip(ladder.tiers, new, strict=True))
        return replace(ladder, tiers=tuple(tiers))

    top = seen[min(seen)]
    tried = (bent(top * times) for times in _TIMES_FIRST_PRIZE)
    return min(tried, key=lambda each: abs(each.total - ladder.total))
