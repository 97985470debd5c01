"""What a problem with cards states: its table, the hero's hand, the ranges and the bounties."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from drills.figures import Figure, Unit, big_blinds, percent
from drills.messages import Text, formula, message
from drills.questions.question import Fact, Note, Panel, Problem
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import within
from drills.tournament.spot import Spot
from drills.tournament.table import Street, Table
from engine.arrays import Floats
from engine.betting import Move
from engine.cards.deck import HAND_OF_COMBO, HANDS, parse_combo
from engine.cards.ranges import Range, parse_range
from engine.mental.ranges import PUSH_FOLD_LIMIT

VILLAIN_RANGE = "villain"
RULE_MISLEADS = Note(message("The rule misleads here, so either passes."), warning=True)

_USUAL_CASH_SHARE = 0.5


def range_key(table: Table, seat: int) -> str:
    """Where `Problem.ranges` keeps this seat's."""
    return VILLAIN_RANGE if seat == table.villain else f"seat{seat}"


def whole_percent(value: float) -> Text:
    """A width is never known to a decimal, unless it is a very small one."""
    return formula("{}%", round(value)) if value >= 0.95 else percent(value)


def width_step(by_rule: Callable[[Values], float]) -> NumberStep:
    label, tolerance, near = message("Width %"), within(0.12, plus=1), within(0.2, plus=1)
    return NumberStep("width", label, Unit.PERCENT, lambda v: [by_rule(v)], tolerance, near)


@dataclass(frozen=True)
class Stated:
    problem: Problem

    @property
    def spot(self) -> Spot:
        return self.problem.spot

    @property
    def table(self) -> Table:
        assert self.spot.table
        return self.spot.table

    @property
    def hero(self) -> int:
        assert self.table.hero is not None
        return self.table.hero

    @property
    def villain(self) -> int:
        assert self.table.villain is not None
        return self.table.villain

    @property
    def hand(self) -> str:
        """Such as "ATo"; empty if the question is about a whole range."""
        cards = self.table.seats[self.hero].cards
        return HANDS[HAND_OF_COMBO[parse_combo(cards)]] if cards else ""

    @property
    def ranges(self) -> dict[int, Range]:
        """By seat, for the players who are in."""
        keys = {seat: range_key(self.table, seat) for seat in self.table.order}
        stated = self.problem.ranges
        return {seat: parse_range(stated[key]) for seat, key in keys.items() if key in stated}

    @property
    def shoved(self) -> float:
        """The villain's width, as it is shown."""
        width = 100 * self.ranges[self.villain].width
        return self.problem.given.get("width", max(round(width), 1))

    @property
    def behind(self) -> list[int]:
        """The other seats that could still come in."""
        table, ranges = self.table, self.problem.ranges
        return [
            seat
            for seat in table.order
            if seat != self.hero and range_key(table, seat) not in ranges
            if not table.has_folded(seat) and not table.is_all_in(seat)
        ]

    @property
    def is_push_fold(self) -> bool:
        """Whether every action so far is a fold or an all-in, before the flop."""
        table = self.table
        all_or_nothing = all(a.move is Move.FOLD or table.is_all_in(a.seat) for a in table.actions)
        once_each = len({action.seat for action in table.actions}) == len(table.actions)
        return table.street is Street.PREFLOP and all_or_nothing and once_each

    @property
    def heads(self) -> Floats | None:
        """The table's bounties, then the field's, which are taken to be like them."""
        seen = [seat.bounty or 0.0 for seat in self.table.seats]
        if not any(seen):
            return None
        return np.append(seen, np.full(self.spot.players_left - len(seen), np.mean(seen)))

    @property
    def cash_share(self) -> float | None:
        return None if self.heads is None else self.spot.ladder.cash_share or _USUAL_CASH_SHARE

    def chips(self, amount: float) -> Figure:
        return self.spot.units.chips(amount)

    def table_panel(self, title: Text) -> Panel:
        """After the flop the table shows what is left, so the stacks that D needs are added."""
        dealt = (
            Fact(message("You began with"), self.chips(self.spot.hero)),
            Fact(message("They began with"), self.chips(self.spot.villain)),
        )
        facts = dealt if self.table.board else ()
        return Panel(title, facts, table=self.table, units=self.spot.units)

    def depth_notes(self, chips: float) -> list[Note]:
        """A warning where `chips` at stake are too many for push/fold."""
        if (deep := chips / self.table.big_blind) <= PUSH_FOLD_LIMIT:
            return []
        text = message(
            "Push/fold is a model for short stacks. At {stack}, smaller raises matter too.",
            stack=big_blinds(deep),
        )
        return [Note(text, warning=True)]
