"""A summary of the log: the schedule, the daily totals and the skills that are known."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from typing import NamedTuple, Self

from drills.questions.question import SUPPORT, StudyCard, Support
from drills.study.answer import Answer, Mode
from drills.study.schedule import Memory, remember

REVISION = 6
"""Raise it when `History` or its calculation changes, so that stored checkpoints are rebuilt."""

TEST_SIZE = 5
TEST_PASSES = 4
_RESULTS_KEPT = 12
_MAX_MISS = 25.0
"""A larger miss, in RP points, counts as this. One typo would flatten a whole month's chart."""


class DayTotals(NamedTuple):
    day: date
    answers: int
    passed: int
    seconds: float
    scored: int
    """The number of answers that have a risk premium. The three misses are summed over them."""
    miss: float
    formula_miss: float
    own_miss: float
    decisions: int
    """The number of answers whose cost is known."""
    big_blinds_lost: float


class FirstError(NamedTuple):
    """The first thing that went wrong in an answer."""

    step: str
    slip: str


class Result(NamedTuple):
    """What a skill's support and par need to know about one answer."""

    passed: bool
    fluent: bool
    support: Support
    seconds: float

    @classmethod
    def of(cls, answer: Answer) -> Self:
        return cls(answer.passed_unaided, answer.is_fluent, answer.problem.support, answer.seconds)


@dataclass(frozen=True)
class History:
    """The checkpoint stores this under its fields' names, and those of `Memory`."""

    days: tuple[DayTotals, ...] = ()
    cards: Mapping[StudyCard, Memory] = field(default_factory=dict)
    runs: Mapping[str, tuple[bool, ...]] = field(default_factory=dict)
    """Whether each of a skill's last TEST_SIZE answers passed without a hint.

    Skills that have been merged keep their own runs, so that a miss in one can't spoil another's.
    Their successor has an entry too, since it has been begun.
    """
    accurate: frozenset[str] = frozenset()
    """The skills that have had TEST_PASSES unaided passes among TEST_SIZE answers in a row."""
    known: frozenset[str] = frozenset()
    """The skills in which that many passes were fluent too."""
    results: Mapping[str, tuple[Result, ...]] = field(default_factory=dict)
    """Each skill's latest answers, without those from before support could fade."""
    best_sprint: int = 0

    @property
    def answers(self) -> int:
        return sum(day.answers for day in self.days)

    def after(self, answers: Iterable[Answer]) -> "History":
        """This history with later days added. The answers come in order of day, time and id.

        Each day must be given whole, because the schedule rates a card once a day.
        """
        days, cards, runs, results = [*self.days], {**self.cards}, {**self.runs}, {**self.results}
        accurate, known, best_sprint = {*self.accurate}, {*self.known}, self.best_sprint
        for day, group in groupby(answers, key=lambda answer: answer.day):
            todays = list(group)
            days.append(_totals(day, todays))
            for card, its_answers in _by_card(todays).items():
                cards[card] = remember(cards.get(card), its_answers)
            for answer in todays:
                if answer.mode is Mode.PLAY:
                    continue
                asked, skill = answer.problem.skill, answer.card.skill
                runs[asked] = (*runs.get(asked, ()), answer.passed_unaided)[-TEST_SIZE:]
                runs.setdefault(skill, ())
                # Earlier versions did not ask for speed, and what they called known stays known.
                counted = runs[asked]
                if SUPPORT in answer.problem.given:
                    results[skill] = (*results.get(skill, ()), Result.of(answer))[-_RESULTS_KEPT:]
                    counted = tuple(result.fluent for result in results[skill][-TEST_SIZE:])
                if sum(runs[asked]) >= TEST_PASSES:
                    accurate.add(skill)
                if sum(counted) >= TEST_PASSES:
                    known.add(skill)
            best_sprint = max(best_sprint, _best_sprint(todays))
        learnt = frozenset(accurate), frozenset(known)
        return History(tuple(days), cards, runs, *learnt, results, best_sprint)


def first_error(answer: Answer) -> FirstError | None:
    """The first wrong step with a recognised slip, or else the first wrong step."""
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
        miss=sum(min(abs(premium.miss), _MAX_MISS) for premium in premiums),
        formula_miss=sum(abs(premium.formula) for premium in premiums),
        own_miss=sum(min(answer.verdict.own_miss or 0.0, _MAX_MISS) for answer in answers),
        decisions=len(costs),
        big_blinds_lost=sum(cost.big_blinds for cost in costs),
    )


def _by_card(answers: Iterable[Answer]) -> Mapping[StudyCard, list[Answer]]:
    grouped = defaultdict(list)
    for answer in answers:
        # A sprint is too hurried for the schedule, and a table's mistakes come back as saved spots.
        if answer.mode not in (Mode.SPRINT, Mode.PLAY):
            grouped[answer.card].append(answer)
    return grouped


def _best_sprint(answers: Iterable[Answer]) -> int:
    scores = Counter(a.session for a in answers if a.mode is Mode.SPRINT and a.passed_unaided)
    return max(scores.values(), default=0)
