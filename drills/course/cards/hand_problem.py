"""A problem that is about one hand: its table, the hero's cards and the ranges that it states."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from drills.course.decision import FOLD, GO_IN
from drills.course.level import R
from drills.figures import Figure, Unit, as_printed, percent
from drills.messages import Message, Text, formula, message
from drills.methods import method_of
from drills.methods.method import Method
from drills.questions.panels import lobby_panel
from drills.questions.question import Fact, Grid, Note, Panel, Problem, Support
from drills.questions.steps import NumberStep, Values, within
from drills.tournament.situation import Situation
from drills.tournament.table import Table
from engine.arrays import Booleans
from engine.cards.deck import HAND_OF_COMBO, HANDS, combo_name, combos_of, parse_combo
from engine.cards.ranges import Range, format_range, parse_range
from engine.mental.landmarks import Landmarks, landmark_of, nearest_landmark
from engine.mental.lobby import Stage
from engine.mental.ranges import ShoveRule

if TYPE_CHECKING:
    from drills.pricing.pricer import Price, Pricer
    from drills.pricing.villains import Villain

OPEN_RAISE = 2.0
"""The size of a first raise, in big blinds."""

ALL_IN_STAGES = (
    Stage.FINAL_TABLE,
    Stage.BUBBLE,
    Stage.SIT_AND_GO,
    Stage.SATELLITE,
    Stage.SHORT_HANDED,
    Stage.LAST_TABLES,
)
"""The stages at which the course asks for all-ins. At the others, a chart for chips will do."""

VILLAIN_RANGE = "villain"
SHOVES = "shoves"
"""This given is 1 where the hero answers an all-in by shoving, and not by calling."""


def range_key(table: Table, seat: int) -> str:
    """The key of this seat's range in `Problem.ranges`."""
    return VILLAIN_RANGE if seat == table.villain else f"seat{seat}"


def solved_key(table: Table, seat: int) -> str:
    """This given is 1 where the seat's stated range was taken from the push/fold equilibrium."""
    return f"{range_key(table, seat)}-solved"


def written_ranges(table: Table, villains: "Iterable[Villain]") -> dict[str, str]:
    """These players' ranges, as a problem states them."""
    return {
        range_key(table, each.seat): format_range(each.hands) for each in villains if each.hands
    }


def whole_percent(value: float) -> Text:
    """A width is never known to a decimal, unless it is a very small one."""
    return formula("{}%", round(value)) if value >= 0.95 else percent(value)


def width_step(by_rule: Callable[[Values], float]) -> NumberStep:
    label, close = message("Width %"), within(0.2, plus=1)
    return NumberStep("width", label, Unit.PERCENT, lambda v: [by_rule(v)], close, close)


def holding_one_of(spot: Situation, hands: Booleans, rng: Random) -> Situation:
    """Deal the hero one of the 169 hands that are marked."""
    hand = HANDS[rng.choice(np.flatnonzero(hands).tolist())]
    cards = combo_name(rng.choice(combos_of(hand).tolist()))
    return spot.with_table(spot.hand.with_cards(spot.pair[0], cards))


def either_side(goes_in: Booleans, folds: Booleans, for_chips: Booleans, rng: Random) -> Booleans:
    """One of the two sets, cut down to any hands that a chart for chips plays the other way.

    A set that has such hands is twice as likely as one that has none.
    """
    sides = (goes_in, goes_in & ~for_chips), (folds, folds & for_chips)
    weights = [2 if reversed_.any() else 1 for _, reversed_ in sides]
    hands, reversed_ = rng.choices(sides, weights)[0]
    return reversed_ if reversed_.any() else hands


def depth(spot: Situation) -> float:
    """The chips at stake between the hero and the villain, in big blinds as printed."""
    return as_printed(spot.at_stake / spot.hand.big_blind)


def against_biggest(spot: Situation, seat: int) -> Situation:
    """The spot as this seat sees it, with the biggest stack behind it as the villain."""
    return spot.between(seat, max(spot.hand.seats_after(seat), key=spot.stacks.__getitem__))


def shove_rule(spot: Situation, seat: int, method: Method) -> ShoveRule:
    """The card's rule for this seat, when it is first in."""
    table = spot.hand
    seats = [seat, *table.seats_after(seat)]
    stack, *behind = (spot.stacks[at] / table.big_blind for at in seats)
    bounties = []
    if (heads := spot.heads) is not None and (worth := spot.head_in_chips):
        bounties = (worth * heads[seats[1:]] / heads.mean() / table.big_blind).tolist()
    r = method.r(against_biggest(spot, seat))
    return ShoveRule(r, stack, behind, bounties, spot.stage is Stage.SATELLITE)


def range_grid(title: Text, price: "Price", for_chips: "Price", marked: str = "") -> Grid | None:
    """The hands that go in, beside those that would if chips were money."""
    if not (price.range and for_chips.range):
        return None
    played, by_chips = price.range.frequencies.tolist(), for_chips.range.frequencies.tolist()
    return Grid(title, played, by_chips, marked)


def solver_notes(pricer: "Pricer") -> list[Note]:
    from drills.pricing.equilibrium import NOT_CONVERGED

    return [] if pricer.converged else [Note(NOT_CONVERGED, warning=True)]


def range_percent(price: "Price") -> float:
    """The percentage of all hands that go in."""
    assert price.range
    return 100 * price.range.width


@dataclass(frozen=True)
class HandProblem:
    problem: Problem

    @property
    def spot(self) -> Situation:
        return self.problem.spot

    @property
    def table(self) -> Table:
        return self.spot.hand

    @property
    def hero(self) -> int:
        return self.spot.pair[0]

    @property
    def villain(self) -> int:
        return self.spot.pair[1]

    @property
    def hand(self) -> str:
        """The hand, such as "ATo". It is empty if the question is about a whole range."""
        cards = self.table.seats[self.hero].cards
        return HANDS[HAND_OF_COMBO[parse_combo(cards)]] if cards else ""

    @property
    def r(self) -> float:
        """The hero's R. At a played table it is stated, since it was worked out some hands ago."""
        return self.problem.given.get(R, method_of(self.problem).r(self.spot))

    @property
    def ranges(self) -> dict[int, Range]:
        """The stated ranges, by seat."""
        keys = {seat: range_key(self.table, seat) for seat in self.table.order}
        stated = self.problem.ranges
        return {seat: parse_range(stated[key]) for seat, key in keys.items() if key in stated}

    @property
    def shoved(self) -> float:
        """The width of the villain's range, as it is shown."""
        width = 100 * self.ranges[self.villain].width
        return self.problem.given.get("width", max(round(width), 1))

    @property
    def behind(self) -> list[int]:
        """The other seats that have yet to decide whether to call."""
        table = self.table
        price = table.bet(self.hero) + table.to_call(self.hero)
        others = (seat for seat in table.betting.live if seat not in self.spot.pair)
        return [seat for seat in others if table.behind(seat) and table.bet(seat) < price]

    def pricer(self, *, shoves: bool = False) -> "Pricer":
        """Only `Skill.solve` may call this, since it loads the exact engine."""
        from drills.pricing.pricer import Pricer

        ranges, given = self.ranges, self.problem.given
        solved = [seat for seat in ranges if solved_key(self.table, seat) in given]
        return Pricer(self.spot, ranges, shoves=shoves or SHOVES in given, from_equilibrium=solved)

    def advice(self, price: "Price", *, shoves: bool, odds: float | None = None) -> Message:
        """The exact verdict in a sentence. A fold is set beside the pot `odds`, if given."""
        has, needs = percent(100 * price.equity), percent(100 * price.needed)
        figures: dict[str, Text] = {"hand": self.hand, "has": has, "needs": needs}
        goes_in = price.gain.money > 0
        if goes_in and price.equity < price.needed:
            return message(
                "Go in: {hand} has {has} and needs {needs}, but ties add enough.", **figures
            )
        if not goes_in and price.equity > price.needed:
            return message(
                "Fold: {hand} has {has} and needs {needs}, but ties win little.", **figures
            )
        if goes_in and shoves:
            return message("Shove: {hand} has {has} and needs {needs}.", **figures)
        if goes_in:
            return message("Call: {hand} has {has} and needs {needs}.", **figures)
        if odds is None:
            return message("Fold: {hand} has {has} and needs {needs}.", **figures)
        figures["odds"] = percent(odds)
        return message("Fold: {hand} has {has} and needs {needs} ({odds} without ICM).", **figures)

    def plays(self, width: float, landmarks: Landmarks) -> int:
        """The choice for this hand, at the landmark that is nearest to the width."""
        is_in = landmark_of(self.hand, landmarks) <= nearest_landmark(width, landmarks)
        return GO_IN if is_in else FOLD

    def comes_in(self, landmarks: Landmarks) -> Message:
        landmark = whole_percent(landmark_of(self.hand, landmarks))
        return message("{hand} comes in at {landmark}", hand=self.hand, landmark=landmark)

    def landmark_facts(self, landmarks: Landmarks) -> list[Fact]:
        """The hand's landmark is shown until the decision is one key."""
        if self.problem.support is Support.ONE_KEY:
            return []
        landmark = whole_percent(landmark_of(self.hand, landmarks))
        return [Fact(message("{hand} comes in at", hand=self.hand), landmark)]

    def lobby_with(self, *facts: Fact) -> Panel:
        """The lobby, which says so if bounties are not being paid yet."""
        unpaid = [Fact(message("Bounties"), message("not paid yet"))] * (self.spot.cash_share == 0)
        return lobby_panel(self.spot, prizes=False).with_facts(*unpaid, *facts)

    def chips(self, amount: float) -> Figure:
        return self.spot.units.chips(amount)

    def table_panel(self, title: Text) -> Panel:
        """After the flop the table shows what is left, so the stacks that D needs are added."""
        dealt = (
            Fact(message("You began with"), self.chips(self.spot.hero_stack)),
            Fact(message("They began with"), self.chips(self.spot.villain_stack)),
        )
        facts = dealt if self.table.board else ()
        return Panel(title, facts, table=self.table, units=self.spot.units)
