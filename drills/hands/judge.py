"""Judging a decision by what the hero could know, and never by how the hand turned out."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from drills.errors import InputError
from drills.hands.all_ins import AllIn
from drills.hands.notes import Play
from drills.hands.players_left import PlayersLeft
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
    """It is the hand for chips, unless both the ladder and the players left are known."""
    count: PlayersLeft | None = None
    typed: Mapping[int, str] = field(default_factory=dict)
    """The ranges that the player typed, by seat."""
    ruling: Ruling = Ruling.UNJUDGED
    pot_odds: float = math.nan
    needed: float = math.nan
    source: Source = Source.MISSING
    """Where the main villain's range comes from."""
    readings: tuple[AgainstRanges, ...] = ()
    """Tight, normal and loose. There is only one for a typed range, and none with no range."""
    break_even: float | None = None
    """The width of the main villain's range at which a close decision changes."""
    break_even_bounty: float | None = None
    """The big blinds that an uncounted bounty must be worth for going in to pay."""
    folds_needed: float | None = None
    """How often a shove after the flop must get a fold, where it loses when it is called."""
    big_blind_in_money: float | None = None
    converged: bool = True
    """False if the verdict rests on an equilibrium that the solver could not pin down."""
    trouble: ArgumentError | InputError | None = None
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
        return self.readings[len(self.readings) // 2] if self.readings else None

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
        """The risk premium, in points, that the hand could bear. None if the pressure is known."""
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
    """It runs the exact engine."""
    blank = Judgement(all_in, situation, count, typed or {})
    try:
        return _judged(blank, blank.pricer())
    except ArgumentError as error:
        return replace(blank, trouble=error.with_traceback(None))


def costliest_first(judgement: Judgement) -> tuple[float, int, float]:
    """A key to sort by. Of the decisions that cost nothing, the narrowest comes first."""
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

    normal = _reading(main, price)
    readings: tuple[AgainstRanges, ...] = (normal,)
    # Once the player has typed the villain's range, the verdict is against that range alone.
    if any(each.is_estimated for each in pricer.villains) and main.source is not Source.TYPED:
        readings = _scaled(pricer, TIGHT), normal, _scaled(pricer, LOOSE)
    found = replace(found, readings=readings)
    if choice is Play.SHOVE and pricer.table.board and normal.gain < 0:
        return replace(found, ruling=Ruling.CLOSE, folds_needed=_folds_needed(pricer, price))

    # Pressure only adds to the equity needed, so folding is right wherever it is right for chips.
    # A bounty works the other way, and so does the pressure that a shove puts on others.
    heads_to_win = _heads_to_win(blank.all_in, pricer)
    if (normal.gain > 0 or choice is Play.SHOVE or heads_to_win) and not blank.knows_pressure:
        return replace(found, ruling=Ruling.NEEDS_LADDER)
    can_knock_out = any(map(pricer.table.is_all_in, heads_to_win))
    if can_knock_out and not blank.counts_bounties and _bounty_could_pay(pricer.table, normal):
        return replace(found, ruling=Ruling.CLOSE, break_even_bounty=-normal.gain / normal.equity)

    wrong = [_loss(choice, reading.gain) > _NO_LOSS for reading in readings]
    if len(set(wrong)) == 1:
        return replace(found, ruling=Ruling.MISTAKE if wrong[0] else Ruling.RIGHT)
    width = _break_even_width(pricer, normal, TIGHT if wrong[0] != wrong[1] else LOOSE)
    return replace(found, ruling=Ruling.CLOSE, break_even=width)


def _loss(choice: Play, gain: float) -> float:
    """What a choice loses to the other one, given what going in gains. The better is below zero."""
    return gain if choice is Play.FOLD else 0.0 - gain


def _reading(main: Villain, price: Price) -> AgainstRanges:
    return AgainstRanges(_width(main), price.equity, price.needed, price.gain.big_blinds)


def _scaled(pricer: Pricer, factor: float) -> AgainstRanges:
    """The decision with every estimated range made this many times as wide."""
    price = pricer.price([villain.scaled(factor) for villain in pricer.villains])
    return _reading(pricer.main_villain.scaled(factor), price)


def _folds_needed(pricer: Pricer, called: Price) -> float:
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
