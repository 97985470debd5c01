"""All that the log says about a player, folded up one study day at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from typing import NamedTuple

from drills.questions.study_card import StudyCard
from drills.study.answer import Answer, Mode
from drills.study.schedule import Memory, remember

REVISION = 4
"""Raise it when the fold or its fields change, so that stored checkpoints are worked out again."""

TEST_SIZE = 5
TEST_PASSES = 4
_STUMBLES_KEPT = 24
_WIDEST_MISS = 25.0
"""Points. A wilder guess is a typo, and would flatten the chart of a whole month."""


class DayTotals(NamedTuple):
    day: date
    answers: int
    passed: int
    seconds: float
    scored: int
    """The answers that have a risk premium; the three sums of points are over these."""
    miss: float
    formula_miss: float
    own_miss: float
    decisions: int
    """The answers whose cost is known."""
    big_blinds_lost: float


class FirstError(NamedTuple):
    """The first thing that went wrong in an answer."""

    step: str
    slip: str


@dataclass(frozen=True)
class History:
    days: tuple[DayTotals, ...] = ()
    cards: Mapping[StudyCard, Memory] = field(default_factory=dict)
    known: frozenset[str] = frozenset()
    """Skills that have had TEST_PASSES clean passes in TEST_SIZE answers running."""
    runs: Mapping[str, tuple[bool, ...]] = field(default_factory=dict)
    """Whether each skill's last few answers were clean passes."""
    stumbles: tuple[FirstError | None, ...] = ()
    """One for each of the latest answers; None for a pass."""
    best_sprint: int = 0

    @property
    def answers(self) -> int:
        return sum(day.answers for day in self.days)

    def after(self, answers: Iterable[Answer]) -> "History":
        """With whole later days added. The answers come in order of day, time and id."""
        days, cards, known, runs = [*self.days], {**self.cards}, {*self.known}, {**self.runs}
        stumbles, best_sprint = self.stumbles, self.best_sprint
        for day, group in groupby(answers, key=lambda answer: answer.day):
            todays = list(group)
            days.append(_totals(day, todays))
            for card, its_answers in _by_card(todays).items():
                cards[card] = remember(cards.get(card), its_answers)
            for answer in todays:
                skill = answer.problem.skill
                runs[skill] = (*runs.get(skill, ()), answer.passed_unaided)[-TEST_SIZE:]
                if sum(runs[skill]) >= TEST_PASSES:
                    known.add(skill)
            stumbles = (*stumbles, *map(first_error, todays))[-_STUMBLES_KEPT:]
            best_sprint = max(best_sprint, _best_sprint(todays))
        return History(tuple(days), cards, frozenset(known), runs, stumbles, best_sprint)


def first_error(answer: Answer) -> FirstError | None:
    if answer.verdict.passed:
        return None
    wrong = [mark for mark in answer.verdict.marks if not mark.right]
    named = [mark for mark in wrong if mark.slip]
    return next((FirstError(mark.step, mark.slip) for mark in named + wrong), None)


def _totals(day: date, answers: Sequence[Answer]) -> DayTotals:
    premiums = [answer.verdict.premiums for answer in answers if answer.verdict.premiums]
    costs = [answer.verdict.cost for answer in answers if answer.verdict.cost]
    return DayTotals(
        day=day,
        answers=len(answers),
        passed=sum(answer.verdict.passed for answer in answers),
        seconds=sum(answer.seconds for answer in answers),
        scored=len(premiums),
        miss=sum(min(abs(premium.miss), _WIDEST_MISS) for premium in premiums),
        formula_miss=sum(abs(premium.formula) for premium in premiums),
        own_miss=sum(min(answer.verdict.own_miss or 0.0, _WIDEST_MISS) for answer in answers),
        decisions=len(costs),
        big_blinds_lost=sum(cost.big_blinds for cost in costs),
    )


def _by_card(answers: Iterable[Answer]) -> Mapping[StudyCard, list[Answer]]:
    grouped = defaultdict(list)
    for answer in answers:
        if answer.mode is not Mode.SPRINT:  # A race is no evidence for the schedule.
            grouped[answer.card].append(answer)
    return grouped


def _best_sprint(answers: Iterable[Answer]) -> int:
    scores = Counter(a.session for a in answers if a.mode is Mode.SPRINT and a.passed_unaided)
    return max(scores.values(), default=0)
