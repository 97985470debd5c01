"""Judging a decision by what the hero could know, and never by how the hand turned out."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple, Self

from drills.errors import InputError
from drills.hands.notes import Notes, Outcome, Play
from drills.hands.played_tournament import AllIn, Basis, PlayedTournament, PlayersLeft
from drills.messages import Message
from drills.pricing.pricer import Price, Pricer
from drills.pricing.villains import Source, Villain
from drills.tournament.played_hand import PlayedHand
from drills.tournament.situation import FOR_CHIPS, Situation
from drills.tournament.table import Table
from engine.cards.ranges import parse_range
from engine.errors import ArgumentError

TIGHT, LOOSE = 2 / 3, 3 / 2
"""A tight and a loose range are this many times as wide as the normal one."""
_BISECTIONS = 4
_LARGE_BOUNTY = 0.5
"""The worth of an average head in average stacks, when half of the buy-in is paid for it."""
_NO_LOSS = 0.005
"""A loss of fewer big blinds than this would be printed as zero."""
_KNOCKOUT_NAME = re.compile(r"bount(y|ies)|knock[ -]?out|\bp?s?ko\b", re.IGNORECASE)


class Ruling(StrEnum):
    MISTAKE = "mistake"
    CLOSE = "close"
    """It depends on the villain's range, or on a bounty that could not be counted."""
    NEEDS_LADDER = "needs-ladder"
    """It depends on the risk premium, and the ladder or the players left are not known."""
    NEEDS_RANGE = "needs-range"
    RIGHT = "right"
    UNJUDGED = "unjudged"


class AgainstRanges(NamedTuple):
    """The decision against one set of ranges. The first three figures run from 0 to 1."""

    width: float
    """The width of the main villain's range."""
    equity: float
    needed: float
    gain: float
    """The value of going in less that of folding, in big blinds of CSTE."""


@dataclass(frozen=True)
class Judgement:
    """The verdict on one decision, and the figures behind it."""

    all_in: AllIn
    situation: Situation
    """The hand is valued in chips unless both the ladder and the players left are known."""
    count: PlayersLeft | None = None
    typed: Mapping[int, str] = field(default_factory=dict)
    """The ranges that the player typed, by seat."""
    ruling: Ruling = Ruling.UNJUDGED
    pot_odds: float = math.nan
    needed: float = math.nan
    source: Source = Source.MISSING
    """Where the main villain's range comes from."""
    against_ranges: tuple[AgainstRanges, ...] = ()
    """Against tight, normal and loose ranges. A typed range gives one, and no range gives none."""
    break_even: float | None = None
    """The width of the main villain's range at which a close decision changes."""
    break_even_bounty: float | None = None
    """The big blinds that an uncounted bounty must be worth for going in to pay."""
    folds_needed: float | None = None
    """How often a shove after the flop must get a fold, where it loses when it is called."""
    big_blind_in_money: float | None = None
    converged: bool = True
    """False if the verdict rests on an equilibrium that the solver did not converge on."""
    error: ArgumentError | InputError | None = None
    """Why the decision is unjudged."""

    @property
    def has_ladder_and_field(self) -> bool:
        return self.situation.ladder is not FOR_CHIPS

    @property
    def knows_pressure(self) -> bool:
        """Between the last two players there is no pressure, whatever the prizes."""
        return self.has_ladder_and_field or (self.count is not None and self.count.left == 2)

    @property
    def counts_bounties(self) -> bool:
        return self.situation.heads is not None

    @property
    def normal(self) -> AgainstRanges | None:
        return self.against_ranges[len(self.against_ranges) // 2] if self.against_ranges else None

    @property
    def equity(self) -> float:
        return self.normal.equity if self.normal else math.nan

    @property
    def cost(self) -> float | None:
        """The big blinds of CSTE lost against the normal range. The better choice costs zero."""
        if not self.normal or self.ruling is Ruling.NEEDS_LADDER or self.folds_needed is not None:
            return None
        return max(_loss(self.all_in.choice, self.normal.gain), 0.0)

    @property
    def cost_in_money(self) -> float | None:
        if self.cost is None or self.big_blind_in_money is None:
            return None
        return self.cost * self.big_blind_in_money

    @property
    def break_even_rp(self) -> float | None:
        """The risk premium, in points, at which the hand breaks even. None if RP is known."""
        spare = 100 * (self.equity - self.needed)
        return None if self.knows_pressure or math.isnan(spare) else spare

    def pricer(self) -> Pricer:
        ranges = {seat: parse_range(text) for seat, text in self.typed.items()}
        return Pricer(self.situation, ranges, shoves=self.all_in.choice is Play.SHOVE)


def judge(
    all_in: AllIn,
    situation: Situation,
    count: PlayersLeft | None = None,
    typed: Mapping[int, str] | None = None,
) -> Judgement:
    """Judge one decision. This runs the exact engine."""
    blank = Judgement(all_in, situation, count, typed or {})
    try:
        return _judged(blank, blank.pricer())
    except ArgumentError as error:
        return replace(blank, error=error.with_traceback(None))


def costliest_first(judgement: Judgement) -> tuple[float, int, float]:
    """A sort key. Of the decisions that cost nothing, the closest comes first."""
    margin = abs(judgement.equity - judgement.needed)
    rank = list(Ruling).index(judgement.ruling)
    return -(judgement.cost or 0.0), rank, 0.0 if math.isnan(margin) else margin


def is_knockout(hand: PlayedHand) -> bool:
    """Some sites print no bounties, and then only the tournament's name tells."""
    return hand.table.shows_bounties or bool(_KNOCKOUT_NAME.search(hand.tournament_name))


def _judged(blank: Judgement, pricer: Pricer) -> Judgement:
    choice, main, price = blank.all_in.choice, pricer.main_villain, pricer.price()
    found = replace(
        blank,
        pot_odds=pricer.pot_odds,
        needed=price.needed,
        source=main.source,
        big_blind_in_money=1 / price.big_blinds_per_money if blank.has_ladder_and_field else None,
        converged=pricer.converged,
    )
    if not pricer.has_ranges:
        return replace(found, ruling=Ruling.NEEDS_RANGE)

    normal = _against(main, price)
    against_ranges: tuple[AgainstRanges, ...] = (normal,)
    # Once the player has typed the villain's range, the verdict is against that range alone.
    if any(each.is_estimated for each in pricer.villains) and main.source is not Source.TYPED:
        against_ranges = _scaled(pricer, TIGHT), normal, _scaled(pricer, LOOSE)
    found = replace(found, against_ranges=against_ranges)
    if choice is Play.SHOVE and pricer.table.board and normal.gain < 0:
        folds_needed = _folds_needed(pricer, price)
        found = replace(found, folds_needed=folds_needed)
        if folds_needed < 1:
            return replace(found, ruling=Ruling.CLOSE)

    # Pressure only adds to the equity needed, so folding is right wherever it is right for chips.
    # A bounty works the other way, and so does the pressure that a shove puts on others.
    heads_to_win = _heads_to_win(blank.all_in, pricer)
    if (normal.gain > 0 or choice is Play.SHOVE or heads_to_win) and not blank.knows_pressure:
        return replace(found, ruling=Ruling.NEEDS_LADDER)
    can_knock_out = any(map(pricer.table.is_all_in, heads_to_win))
    if can_knock_out and not blank.counts_bounties and _bounty_could_pay(pricer.table, normal):
        return replace(found, ruling=Ruling.CLOSE, break_even_bounty=-normal.gain / normal.equity)

    wrong = [_loss(choice, against.gain) > _NO_LOSS for against in against_ranges]
    if len(set(wrong)) == 1:
        return replace(found, ruling=Ruling.MISTAKE if wrong[0] else Ruling.RIGHT)
    width = _break_even_width(pricer, normal, TIGHT if wrong[0] != wrong[1] else LOOSE)
    return replace(found, ruling=Ruling.CLOSE, break_even=width)


def _loss(choice: Play, gain: float) -> float:
    """What a choice loses to the other, given the gain of going in. A negative loss is a gain."""
    return gain if choice is Play.FOLD else 0.0 - gain


def _against(main: Villain, price: Price) -> AgainstRanges:
    return AgainstRanges(_width(main), price.equity, price.needed, price.gain.big_blinds)


def _scaled(pricer: Pricer, factor: float) -> AgainstRanges:
    """The decision with every estimated range made this many times as wide."""
    price = pricer.price([villain.scaled(factor) for villain in pricer.villains])
    return _against(pricer.main_villain.scaled(factor), price)


def _folds_needed(pricer: Pricer, called: Price) -> float:
    """It is 1 where even a certain fold loses, as when a fold helps a player who is all in."""
    uncalled = pricer.price_with_calls({}).value
    steal = uncalled.gain + uncalled.fold - called.value.fold
    return min(called.value.gain / (called.value.gain - steal), 1.0) if steal > 0 else 1.0


def _heads_to_win(all_in: AllIn, pricer: Pricer) -> list[int]:
    """The seats of the villains whom the hero covers, in a knockout."""
    stacks = pricer.situation.stacks
    covered = [each.seat for each in pricer.villains if stacks[each.seat] <= stacks[all_in.hero]]
    return covered if is_knockout(all_in.hand) else []


def _bounty_could_pay(table: Table, normal: AgainstRanges) -> bool:
    """Whether going in loses, but by less than a large bounty would make up."""
    large = _LARGE_BOUNTY * fmean(seat.stack for seat in table.seats) / table.big_blind
    return 0 < -normal.gain <= large * normal.equity


def _break_even_width(pricer: Pricer, normal: AgainstRanges, other: float) -> float:
    """`other` is a factor on the normal width at which the verdict is the opposite one."""
    same = 1.0
    for _ in range(_BISECTIONS):
        middle = (same + other) / 2
        if (_scaled(pricer, middle).gain > 0) == (normal.gain > 0):
            same = middle
        else:
            other = middle
    return _width(pricer.main_villain.scaled((same + other) / 2))


def _width(villain: Villain) -> float:
    return villain.hands.width if villain.hands else 0.0


@dataclass(frozen=True)
class Report:
    """A tournament with its decisions judged."""

    tournament: PlayedTournament
    notes: Notes
    judgements: Sequence[Judgement] = ()
    """The costliest first."""
    unsaved_notes: Notes | None = None
    """The notes with the command's options applied, where those must not be saved."""

    @property
    def key(self) -> str:
        return self.tournament.key

    @property
    def facts(self) -> Notes:
        return self.unsaved_notes or self.notes

    @property
    def mistakes(self) -> list[Judgement]:
        return [each for each in self.judgements if each.ruling is Ruling.MISTAKE]

    @property
    def lacks_facts(self) -> bool:
        """Whether the ladder or the players left are neither in the files nor given."""
        return self.assumes_one_table or not all(each.knows_pressure for each in self.judgements)

    @property
    def assumes_one_table(self) -> bool:
        return any(each.count and each.count.basis is Basis.ASSUMED for each in self.judgements)

    @property
    def warnings(self) -> list[Message]:
        """What is odd about the situations that were judged, each once."""
        return list(dict.fromkeys(w for each in self.judgements for w in each.situation.warnings))

    def judgement_of(self, all_in: AllIn) -> Judgement:
        return next(each for each in self.judgements if each.all_in is all_in)

    def judging(self) -> Iterator[Judgement]:
        """Judge each all-in by the current notes, reusing any judgement that still applies."""
        earlier = {each.all_in.key: each for each in self.judgements}
        tournament, facts = self.tournament, self.facts
        for all_in, count in zip(tournament.all_ins, tournament.players_left(facts), strict=True):
            texts = self.notes.ranges.get(all_in.key, ())
            typed = {seat: text for seat, text in enumerate(texts) if text}
            try:
                situation = tournament.situation(all_in, count, facts)
            except InputError as error:
                for_chips = Situation.for_chips(all_in.table())
                yield Judgement(all_in, for_chips, count, error=error.with_traceback(None))
                continue
            old = earlier.get(all_in.key)
            is_same = old and (old.situation, old.count, old.typed) == (situation, count, typed)
            yield old if old and is_same else judge(all_in, situation, count, typed)

    def with_judgements(self, judgements: Sequence[Judgement]) -> Self:
        """Add the judgements, and record their outcomes beside those of hands read before."""
        outcomes = {**self.notes.outcomes} | {j.all_in.key: _outcome(j) for j in judgements}
        kept = {key: outcome for key, outcome in outcomes.items() if outcome}
        ordered = sorted(judgements, key=costliest_first)
        return replace(self, notes=replace(self.notes, outcomes=kept), judgements=ordered)


def _outcome(judgement: Judgement) -> Outcome | None:
    """The outcome to count towards leaks. Right folds are left out, as most are obvious."""
    all_in, field = judgement.all_in, judgement.count
    # Without the pressure only the worst calls get a verdict, which would look like a leak.
    if not judgement.knows_pressure or (field and field.basis is Basis.ASSUMED):
        return None
    if judgement.ruling is Ruling.MISTAKE:
        return Outcome(all_in.choice, all_in.covered, judgement.cost or 0.0)
    if judgement.ruling is Ruling.RIGHT and all_in.choice is not Play.FOLD:
        return Outcome(all_in.choice, all_in.covered, 0.0)
    return None
