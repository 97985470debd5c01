"""What a skill hands to the screen: a question, and later its solution."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from drills.figures import Units
from drills.messages import Text
from drills.questions.scoring import Cost
from drills.questions.steps import Step, Values
from drills.tournament.situation import Situation
from drills.tournament.table import Table
from engine.mental.lobby import Stage

HintLine: TypeAlias = Text | tuple[Text, ...]
"""A tuple holds short formulas that share the line."""


SUCCESSORS: Mapping[str, str] = {
    **dict.fromkeys(
        ("average-prize", "k", "d", "tuned-d", "at-stake", "bf", "rp", "shortcut"), "chain"
    ),
    **dict.fromkeys(("a-and-b", "quick-d"), "level"),
    "band": "speed",
    **dict.fromkeys(("needed", "call-or-fold", "call-hand", "call-width"), "call"),
    "shove-width": "shove",
}
"""The skills that were merged into others. Logs, saved spots and commands may still name them."""


def current_name(skill: str) -> str:
    return SUCCESSORS.get(skill, skill)


class Support(IntEnum):
    """How much of a question's working is typed. The values are stored in the log."""

    ALL_STEPS = 0
    LAST_FIGURE = 1
    ONE_KEY = 2


SUPPORT, TARGET_SECONDS = "support", "target-seconds"
"""These givens say how a problem was asked: its `Support`, and the time that counts as quick."""


class StudyCard(NamedTuple):
    """A skill at a stage, with fresh numbers every time; or one of the player's saved spots."""

    skill: str
    stage: Stage
    saved_spot: str = ""


@dataclass(frozen=True)
class Setup:
    """What a skill adds to a dealt spot. The fields become those of a `Problem`."""

    spot: Situation
    """The spot that was dealt, perhaps with a table added."""
    given: Values = field(default_factory=dict)
    ranges: Mapping[str, str] = field(default_factory=dict)

    def problem(self, skill: str, method: str) -> "Problem":
        return Problem(skill, self.spot, method, self.given, ranges=self.ranges)


@dataclass(frozen=True)
class Problem:
    """All that was dealt. The log keeps it, and everything on screen derives from it."""

    skill: str
    spot: Situation
    method: str = ""
    given: Values = field(default_factory=dict)
    """Numbers that the question states beyond the spot, such as a D or a pot."""
    saved_spot: str = ""
    ranges: Mapping[str, str] = field(default_factory=dict)
    """Ranges that the question states, as players write them."""

    @property
    def card(self) -> StudyCard:
        return StudyCard(current_name(self.skill), self.spot.stage, self.saved_spot)

    @property
    def support(self) -> Support:
        stored = self.given.get(SUPPORT)
        return next((each for each in Support if each == stored), Support.ALL_STEPS)

    def with_given(self, more: Values) -> "Problem":
        return replace(self, given={**self.given, **more})


class Fact(NamedTuple):
    label: Text
    value: Text
    symbol: str = ""
    aside: Text = ""


class Panel(NamedTuple):
    """A box of facts. It has at most nine rows, so that two panels and the fields fit 80×24."""

    title: Text
    facts: Sequence[Fact]
    footnote: Text = ""
    table: Table | None = None
    """The table is drawn above the facts."""
    units: Units | None = None
    """The units of the table's amounts, if they are not to be in big blinds."""

    def with_facts(self, *facts: Fact) -> "Panel":
        return self._replace(facts=[*self.facts, *facts])


@dataclass(frozen=True)
class Question:
    prompt: Text
    panels: Sequence[Panel]
    steps: Sequence[Step]
    hint: Sequence[HintLine]


class Note(NamedTuple):
    """A remark on the answer. The reveal shows a warning at once, and other notes on a key."""

    text: Text
    warning: bool = False


class Curve(NamedTuple):
    label: Text
    xs: Sequence[float]
    ys: Sequence[float]


class Chart(NamedTuple):
    title: Text
    curves: Sequence[Curve]


class Grid(NamedTuple):
    """A range as 13×13. The frequencies are in the order of `engine.cards.deck.HANDS`."""

    title: Text
    """At most 28 cells."""
    frequencies: Sequence[float | None]
    """None is a hand that the player can't hold."""
    for_chips: Sequence[float] | None = None
    marked: str = ""
    """The player's hand, such as "ATo"."""
    in_tenths: bool = False
    """For a mixed strategy: each square says how often, in place of in or out."""


@dataclass(frozen=True)
class Solution:
    """What only the exact engine knows. It is worked out while the player thinks."""

    exact: Values = field(default_factory=dict)
    notes: Sequence[Note] = ()
    chart: Chart | None = None
    costs: Sequence[Cost] = ()
    """What each choice of the `CHOICE` step loses against the best one, in their order."""
    advice: Text = ""
    """One sentence that a player can act on, to open the reveal; best within 68 cells.

    Without it, the reveal opens with the best choice or the last figure.
    """
    contrast: Text = ""
    """How the answer would change in the opposite spot. It follows the advice."""
    grid: Grid | None = None
    """It is drawn beside the worked steps, which then have 47 cells and about five steps' room."""
    if_wrong: Mapping[str, "Solution"] = field(default_factory=dict)
    """This maps a step's key to the solution to show if that step is the first to be wrong."""

    def explaining(self, wrong_steps: Iterable[str]) -> "Solution":
        """The solution to show, which is about the first wrong step if that has its own."""
        return next((self.if_wrong[key] for key in wrong_steps if key in self.if_wrong), self)
