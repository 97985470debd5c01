"""One entry in the log, and the study day that it belongs to."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum

from drills.questions.question import Problem
from drills.questions.scoring import Verdict
from drills.questions.study_card import StudyCard


class Mode(StrEnum):
    DAILY = "daily"
    PRACTICE = "practice"
    SPRINT = "sprint"
    TEST_OUT = "test-out"


@dataclass(frozen=True)
class Answer:
    id: str
    at: datetime
    """In UTC."""
    day: date
    """The local study day."""
    session: str
    mode: Mode
    problem: Problem
    revision: int
    """Of the rule that the question relied on, when it was marked; 0 if it relied on none."""
    verdict: Verdict
    seconds: float
    hinted: bool
    par_seconds: float
    """The skill's par at the time, so that the schedule never depends on today's skills."""

    @property
    def card(self) -> StudyCard:
        return self.problem.card

    @property
    def passed_unaided(self) -> bool:
        """Passed without a hint."""
        return self.verdict.passed and not self.hinted


SET_BACK = timedelta(days=2)
"""How far travel or a corrected clock can plausibly move the date back."""


def calendar_day(local_time: datetime, turns_at: int) -> date:
    """By the wall clock, so that summer time makes no day shorter or longer.

    >>> str(calendar_day(datetime.fromisoformat("2027-03-28T03:59+02:00"), 4))
    '2027-03-27'
    """
    return (local_time.replace(tzinfo=None) - timedelta(hours=turns_at)).date()


def study_day(calendar: date, last_studied: date | None) -> date:
    """The day never runs back a little; but a date far ahead was a wrong clock, and can't hold it.

    `last_studied` is the log's latest day that is at most SET_BACK after `calendar`.
    """
    return max(calendar, last_studied or calendar)
