"""Judging a decision by what the hero could know, and never by how the hand turned out."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from drills.errors import InputError
from drills.hands.notes import Notes, Outcome, Play
from drills.hands.played_tournament import AllIn, PlayedTournament, PlayersLeft
from drills.hands.scenarios import Scenarios, TournamentModel, Unknown
from drills.messages import Message
from drills.pricing.pricer import Price, Pricer
from drills.pricing.villains import LOOSE, TIGHT, Source, Villain
from drills.tournament.situation import FOR_CHIPS, Situation
from engine.cards.ranges import parse_range
from engine.errors import ArgumentError
from engine.games.push_fold.solver import FINE_PRECISION, ROUGH_PRECISION

_BISECTIONS = 4
_NO_LOSS = 0.005
"""A loss of fewer big blinds than this would be printed as zero."""
_BEYOND_DOUBT = 0.08
"""A fold was never in doubt if the hand is this far short of its equity against every range."""


class Ruling(StrEnum):
    MISTAKE = "mistake"
    CLOSE = "close"
    """It depends on the villain's range, or on something that the files do not show."""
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
    scenarios: Scenarios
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
    other_way: Situation | None = None
    """Where the verdict can change, for a decision that is clear in the likely situation."""
    break_even_bounty: float | None = None
    """The big blinds that an estimated bounty must be worth for going in to pay."""
    folds_needed: float | None = None
    """How often a shove after the flop must get a fold, where it loses when it is called."""
    big_blind_in_money: float | None = None
    converged: bool = True
    """False if the verdict rests on an equilibrium that the solver did not converge on."""
    error: ArgumentError | InputError | None = None
    """Why the decision is unjudged."""

    @property
    def situation(self) -> Situation:
        """The likely one, which every figure is for."""
        return self.scenarios.likely

    @property
    def count(self) -> PlayersLeft | None:
        return self.scenarios.count

    @property
    def is_easy_fold(self) -> bool:
        is_right_fold = self.all_in.choice is Play.FOLD and self.ruling is Ruling.RIGHT
        short_by = (each.needed - each.equity for each in self.against_ranges)
        return is_right_fold and all(by >= _BEYOND_DOUBT for by in short_by)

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
        if not self.normal or self.folds_needed is not None:
            return None
        return max(_loss(self.all_in.choice, self.normal.gain), 0.0)

    @property
    def cost_in_money(self) -> float | None:
        """None if the ladder is assumed, since the size of the pool is then a guess."""
        is_assumed = not self.scenarios.has_real_prizes or self.situation.ladder is FOR_CHIPS
        if self.cost is None or self.big_blind_in_money is None or is_assumed:
            return None
        return self.cost * self.big_blind_in_money

    @property
    def break_even_rp(self) -> float | None:
        """The risk premium, in points, at which the hand breaks even. None if RP is known."""
        spare = 100 * (self.equity - self.pot_odds)
        is_known = not {Unknown.LADDER, Unknown.PLAYERS_LEFT} & {*self.scenarios.unknown}
        return None if is_known or math.isnan(spare) or self.all_in.choice is Play.SHOVE else spare

    def pricer(self, other: Situation | None = None) -> Pricer:
        """For the likely situation. Another needs only a verdict, so it is solved more roughly."""
        ranges = {seat: parse_range(text) for seat, text in self.typed.items()}
        shoves, precision = (
            self.all_in.choice is Play.SHOVE,
            ROUGH_PRECISION if other else FINE_PRECISION,
        )
        return Pricer(other or self.situation, ranges, shoves=shoves, precision=precision)


def judge(all_in: AllIn, scenarios: Scenarios, typed: Mapping[int, str] | None = None) -> Judgement:
    """Judge one decision across its scenarios. This runs the exact engine."""
    blank = Judgement(all_in, scenarios, typed or {})
    try:
        return _across_scenarios(_judged(blank, blank.pricer()))
    except ArgumentError as error:
        return replace(blank, error=error.with_traceback(None))


def costliest_first(judgement: Judgement) -> tuple[float, int, float]:
    """A sort key. Of the decisions that cost nothing, the closest comes first."""
    margin = abs(judgement.equity - judgement.needed)
    rank = list(Ruling).index(judgement.ruling)
    return -(judgement.cost or 0.0), rank, 0.0 if math.isnan(margin) else margin


def _judged(blank: Judgement, pricer: Pricer) -> Judgement:
    choice, main, price = blank.all_in.choice, pricer.main_villain, pricer.price()
    found = replace(
        blank,
        pot_odds=pricer.pot_odds,
        needed=price.needed,
        source=main.source,
        big_blind_in_money=1 / price.big_blinds_per_money,
        converged=pricer.converged,
    )
    if not pricer.has_ranges:
        return replace(found, ruling=Ruling.NEEDS_RANGE)

    normal = _against(main, price)
    against_ranges = (
        (normal,)
        if _is_one_range(pricer)
        else (_scaled(pricer, TIGHT), normal, _scaled(pricer, LOOSE))
    )
    found = replace(found, against_ranges=against_ranges)
    if choice is Play.SHOVE and pricer.table.board and normal.gain < 0:
        folds_needed = _folds_needed(pricer, price)
        found = replace(found, folds_needed=folds_needed)
        if folds_needed < 1:
            return replace(found, ruling=Ruling.CLOSE)

    wrong = [_loss(choice, against.gain) > _NO_LOSS for against in against_ranges]
    if len(set(wrong)) == 1:
        return replace(found, ruling=Ruling.MISTAKE if wrong[0] else Ruling.RIGHT)
    width = _break_even_width(pricer, normal, TIGHT if wrong[0] != wrong[1] else LOOSE)
    return replace(found, ruling=Ruling.CLOSE, break_even=width)


def _is_one_range(pricer: Pricer) -> bool:
    """Once the player has typed the villain's range, the verdict is against that range alone."""
    is_typed = pricer.main_villain.source is Source.TYPED
    return is_typed or not any(each.is_estimated for each in pricer.villains)


def _across_scenarios(found: Judgement) -> Judgement:
    """A clear verdict stands only if it is the same in the other scenarios, against every range."""
    if found.ruling not in (Ruling.RIGHT, Ruling.MISTAKE):
        return found
    for situation in found.scenarios.others:
        pricer = found.pricer(situation)
        factors = (1.0,) if _is_one_range(pricer) else (TIGHT, LOOSE, 1.0)
        losses = (_loss(found.all_in.choice, _scaled(pricer, factor).gain) for factor in factors)
        if any((loss > _NO_LOSS) != (found.ruling is Ruling.MISTAKE) for loss in losses):
            close = replace(found, ruling=Ruling.CLOSE, other_way=situation)
            return replace(close, break_even_bounty=_break_even_bounty(found))
    return found


def _break_even_bounty(found: Judgement) -> float | None:
    """Given only for a call that can knock out a villain whose head is estimated."""
    all_in, spot, normal = found.all_in, found.situation, found.normal
    can_win_it = all_in.choice is not Play.SHOVE and not all_in.covered and spot.head_in_chips
    if not (can_win_it and normal and normal.equity and Unknown.BOUNTY in found.scenarios.unknown):
        return None
    return max(spot.head_in_chips / spot.hand.big_blind - normal.gain / normal.equity, 0.0)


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
    def listed(self) -> list[Judgement]:
        """The decisions, without the folds that were never in doubt."""
        return [each for each in self.judgements if not each.is_easy_fold]

    @cached_property
    def model(self) -> TournamentModel:
        return TournamentModel(self.tournament, self.facts)

    @property
    def unknown(self) -> set[Unknown]:
        return {unknown for each in self.judgements for unknown in each.scenarios.unknown}

    @property
    def warnings(self) -> list[Message]:
        """What is odd about the situations that were judged, each once."""
        return list(dict.fromkeys(w for each in self.judgements for w in each.situation.warnings))

    def offer(self, remembered: Mapping[str, Notes]) -> Notes | None:
        """The notes with what was given for the latest other event of this name and buy-in.

        It is None if that would add nothing.
        """
        event, facts = self.tournament.event, self.facts
        keys = [k for k, notes in remembered.items() if event == notes.event and k != self.key]
        if not (event and keys):
            return None
        offered = facts.with_facts_of(remembered[max(keys, key=lambda key: (len(key), key))])
        if self.tournament.ladder(facts):
            offered = replace(offered, ladder=facts.ladder)
        return None if offered == facts else offered

    def judgement_of(self, all_in: AllIn) -> Judgement:
        return next(each for each in self.judgements if each.all_in is all_in)

    def judging(self) -> Iterator[Judgement]:
        """Judge each all-in by the current notes, reusing any judgement that still applies."""
        earlier = {each.all_in.key: each for each in self.judgements}
        for all_in in self.tournament.all_ins:
            texts = self.notes.ranges.get(all_in.key, ())
            typed = {seat: text for seat, text in enumerate(texts) if text}
            try:
                scenarios = self.model.scenarios(all_in)
            except InputError as error:
                for_chips = Scenarios(Situation.for_chips(all_in.table()))
                yield Judgement(all_in, for_chips, error=error.with_traceback(None))
                continue
            old = earlier.get(all_in.key)
            is_same = old and (old.scenarios, old.typed) == (scenarios, typed)
            yield old if old and is_same else judge(all_in, scenarios, typed)

    def with_judgements(self, judgements: Sequence[Judgement]) -> Self:
        """Add the judgements, and record their outcomes beside those of hands read before."""
        outcomes = {**self.notes.outcomes} | {j.all_in.key: _outcome(j) for j in judgements}
        kept = {key: outcome for key, outcome in outcomes.items() if outcome}
        ordered = sorted(judgements, key=costliest_first)
        notes = replace(self.notes, outcomes=kept)
        if notes.ladder or notes.cash_share is not None:
            notes = replace(notes, event=self.tournament.event)
        return replace(self, notes=notes, judgements=ordered)


def _outcome(judgement: Judgement) -> Outcome | None:
    """The outcome to count towards leaks. Right folds are left out, as most are obvious."""
    all_in = judgement.all_in
    if judgement.ruling is Ruling.MISTAKE:
        return Outcome(all_in.choice, all_in.covered, judgement.cost or 0.0)
    if judgement.ruling is Ruling.RIGHT and all_in.choice is not Play.FOLD:
        return Outcome(all_in.choice, all_in.covered, 0.0)
    return None
