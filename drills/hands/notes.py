"""What the player says about a played tournament, how its all-ins went, and the leaks they show."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from drills.figures import big_blinds
from drills.messages import Message, message
from drills.tournament.ladder import Ladder

FEWEST_MISTAKES = 4
LEAST_SHARE = 0.2
"""A leak is at least this share of the decisions in which the mistake was possible."""


class Play(StrEnum):
    CALL = "call"
    FOLD = "fold"
    SHOVE = "shove"


@dataclass(frozen=True)
class LobbyCount:
    """The players left and the average stack at the start of a hand."""

    left: int
    average: float | None = None


@dataclass(frozen=True)
class Outcome:
    """A decision with a clear verdict."""

    choice: Play
    covered: bool
    cost: float
    """The big blinds lost, which are above zero for a mistake."""


@dataclass(frozen=True)
class Notes:
    """What is stored about a played tournament."""

    ladder: Ladder | None = None
    cash_share: float | None = None
    """The part of a head that a knockout pays."""
    counts: Mapping[str, LobbyCount] = field(default_factory=dict)
    """The lobby's figures, by the hand's id."""
    ranges: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The typed ranges, by `AllIn.key`. There is a text for each seat, which may be empty."""
    asked: bool = False
    """Whether the player has been asked for what is missing."""
    outcomes: Mapping[str, Outcome] = field(default_factory=dict)
    """They are keyed by `AllIn.key`, so that a hand counts once however often it is read."""


@dataclass(frozen=True)
class Request:
    """The histories to judge, and what the command's options say about them."""

    paths: tuple[str, ...]
    tournament: str = ""
    """The site's id for the one tournament to judge. If it is empty, all are judged."""
    ladder: Ladder | None = None
    count: LobbyCount | None = None
    """The lobby at each tournament's last hand."""
    cash_share: float | None = None

    def applied_to(self, notes: Notes, last_hand: str) -> Notes:
        return replace(
            notes,
            ladder=self.ladder or notes.ladder,
            counts={**notes.counts, last_hand: self.count} if self.count else notes.counts,
            cash_share=notes.cash_share if self.cash_share is None else self.cash_share,
        )


# The key is the mistaken choice, and whether the hero was covered.
_LEAK_NAMES = {
    (Play.CALL, True): message("You call too wide when covered"),
    (Play.CALL, False): message("You call too wide when you cover"),
    (Play.FOLD, True): message("You fold too much when covered"),
    (Play.FOLD, False): message("You fold too much when you cover"),
    (Play.SHOVE, True): message("You shove too wide when covered"),
    (Play.SHOVE, False): message("You shove too wide when you cover"),
}


class Leak(NamedTuple):
    choice: Play
    covered: bool
    mistakes: int
    decisions: int
    cost: float
    """The big blinds that these mistakes lost in all."""

    @property
    def sentence(self) -> Message:
        return message(
            "{habit}: {mistakes} of {decisions} played hands, costing {cost}.",
            habit=_LEAK_NAMES[self.choice, self.covered],
            mistakes=self.mistakes,
            decisions=self.decisions,
            cost=big_blinds(self.cost),
        )


def find_leaks(tournaments: Iterable[Notes]) -> list[Leak]:
    """The costliest first."""
    outcomes = [outcome for notes in tournaments for outcome in notes.outcomes.values()]
    leaks = []
    for choice, covered in _LEAK_NAMES:
        alike = [outcome for outcome in outcomes if outcome.covered == covered]
        costs = [outcome.cost for outcome in alike if outcome.choice is choice and outcome.cost]
        # Right folds are not recorded, so wrong folds are compared with right calls.
        right = Play.CALL if choice is Play.FOLD else choice
        decisions = len(costs) + sum(each.choice is right and not each.cost for each in alike)
        if len(costs) >= max(FEWEST_MISTAKES, LEAST_SHARE * decisions):
            leaks.append(Leak(choice, covered, len(costs), decisions, sum(costs)))
    return sorted(leaks, key=lambda leak: -leak.cost)
