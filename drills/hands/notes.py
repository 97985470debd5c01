"""What the player says about a played tournament, how its all-ins went, and the leaks they show."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from drills.figures import big_blinds
from drills.messages import Message, message
from drills.tournament.bounties import BountyRules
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
    """The part of a head that a knockout pays. It is 0 if the player said that there are none."""
    counts: Mapping[str, LobbyCount] = field(default_factory=dict)
    """The lobby's figures, by the hand's id."""
    ranges: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The typed ranges, by `AllIn.key`. There is a text for each seat, which may be empty."""
    asked: bool = False
    """The first two releases asked once for what was missing, and noted it here."""
    outcomes: Mapping[str, Outcome] = field(default_factory=dict)
    """They are keyed by `AllIn.key`, so that a hand counts once however often it is read."""
    is_mystery: bool = False
    heads: Mapping[str, float] = field(default_factory=dict)
    """The full value of the villain's head, or of an average envelope, by the hand's id."""
    event: str = ""
    """The site, name and buy-in. What was given here is offered for later events with the same."""
    entrants: int | None = None

    def with_bounty_rules(self, rules: BountyRules | None) -> Self:
        if rules is None:
            return replace(self, cash_share=0.0, is_mystery=False)
        return replace(self, cash_share=rules.paid_at_once, is_mystery=rules.is_mystery)

    def with_facts_of(self, earlier: Self) -> Self:
        """Take the ladder and the kind of bounty from an earlier event, if none were given here."""
        notes = replace(self, ladder=self.ladder or earlier.ladder)
        if self.cash_share is not None:
            return notes
        return replace(notes, cash_share=earlier.cash_share, is_mystery=earlier.is_mystery)


@dataclass(frozen=True)
class Request:
    """The histories to judge, and what the command's options say about them."""

    paths: tuple[str, ...]
    tournament: str = ""
    """The site's id for the one tournament to judge. If it is empty, all are judged."""
    ladder: Ladder | None = None
    count: LobbyCount | None = None
    """The lobby at each tournament's last hand."""
    bounty_rules: BountyRules | None = None
    head: float | None = None
    """The full value of the villain's head in `hand`, or else in the last all-in."""
    currency: str = ""
    """The head's. It is empty if the head was a bare number."""
    hand: str = ""
    """The id of the one hand that is asked about."""
    entrants: int | None = None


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
