"""Habits that played hands show, once there are enough of them."""

from collections.abc import Iterable
from typing import NamedTuple

from drills.figures import big_blinds
from drills.hands.notes import Notes, Play
from drills.messages import Message, message

FEWEST_MISTAKES = 4
LEAST_SHARE = 0.2
"""Of the decisions in which the mistake could have been made."""

# By the mistaken choice, and whether the hero was covered.
_HABITS = {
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
    """In big blinds, for all of them."""

    @property
    def sentence(self) -> Message:
        return message(
            "{habit}: {mistakes} of {decisions} played hands, costing {cost}.",
            habit=_HABITS[self.choice, self.covered],
            mistakes=self.mistakes,
            decisions=self.decisions,
            cost=big_blinds(self.cost),
        )


def find_leaks(tournaments: Iterable[Notes]) -> list[Leak]:
    """The costliest first."""
    outcomes = [outcome for notes in tournaments for outcome in notes.outcomes.values()]
    leaks = []
    for choice, covered in _HABITS:
        alike = [outcome for outcome in outcomes if outcome.covered == covered]
        costs = [outcome.cost for outcome in alike if outcome.choice is choice and outcome.cost]
        # A wrong fold is set against the calls that were made rightly.
        right = Play.CALL if choice is Play.FOLD else choice
        decisions = len(costs) + sum(each.choice is right and not each.cost for each in alike)
        if len(costs) >= max(FEWEST_MISTAKES, LEAST_SHARE * decisions):
            leaks.append(Leak(choice, covered, len(costs), decisions, sum(costs)))
    return sorted(leaks, key=lambda leak: -leak.cost)
