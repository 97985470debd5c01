"""What a skill hands to the screen: a question, and later its solution."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from drills.notation import Unit
from drills.questions.slips import Slip
from drills.questions.study_card import StudyCard
from drills.questions.tolerances import Tolerance
from drills.tournament.spot import Spot

Values = Mapping[str, float]
"""A number for each step, by its key."""


@dataclass(frozen=True)
class Problem:
    """All that was dealt. The log keeps it, and everything on screen derives from it."""

    skill: str
    spot: Spot
    method: str = ""
    given: Values = field(default_factory=dict)
    """Numbers that the question states beyond the spot, such as a D or a pot."""
    saved_spot: str = ""
    ranges: Mapping[str, str] = field(default_factory=dict)
    """Ranges that the question states, as players write them."""

    @property
    def card(self) -> StudyCard:
        return StudyCard(self.skill, self.spot.stage, self.saved_spot)


class Fact(NamedTuple):
    label: str
    value: str
    symbol: str = ""
    aside: str = ""


class Panel(NamedTuple):
    """At most nine facts, so that two panels and the fields fit 80×24."""

    title: str
    facts: Sequence[Fact]
    footnote: str = ""


@dataclass(frozen=True)
class Step:
    """One field of a question, and how it is marked."""

    key: str
    """Where a piece has this name, missing the step often brings that piece up."""
    label: str
    unit: Unit
    routes: Callable[[Values], Sequence[float]]
    """The results of each taught route from the earlier steps; the first is the method's."""
    tolerance: Tolerance
    near_exact: Tolerance | None = None
    """Set on the steps that decide a pass by being near the exact value."""
    slips: Callable[[Values], Mapping[Slip, float]] = lambda _: {}
    """Where each well-known mistake would land."""
    choices: Sequence[str] = ()


@dataclass(frozen=True)
class Question:
    prompt: str
    panels: Sequence[Panel]
    steps: Sequence[Step]
    hint: Sequence[str]


class Note(NamedTuple):
    text: str
    warning: bool = False


class Curve(NamedTuple):
    label: str
    xs: Sequence[float]
    ys: Sequence[float]


class Chart(NamedTuple):
    title: str
    curves: Sequence[Curve]


@dataclass(frozen=True)
class Solution:
    """What only the exact engine knows. It is worked out while the player thinks."""

    exact: Values = field(default_factory=dict)
    notes: Sequence[Note] = ()
    beside: Mapping[str, Values] = field(default_factory=dict)
    """Other methods' values, by name, for comparison."""
    chart: Chart | None = None
