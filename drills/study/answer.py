"""One entry in the log, and the study day that it belongs to."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum

from drills.questions.question import TARGET_SECONDS, Problem, StudyCard
from drills.questions.scoring import Verdict


class Mode(StrEnum):
    DAILY = "daily"
    PRACTICE = "practice"
    SPRINT = "sprint"
    TEST_OUT = "test-out"
    PLAY = "play"


@dataclass(frozen=True)
class Answer:
    id: str
    at: datetime
    """The time in UTC."""
    day: date
    """The local study day."""
    session: str
    mode: Mode
    problem: Problem
    revision: int
    """The revision of the rule that the answer was marked by; 0 if it relied on no rule."""
    verdict: Verdict
    seconds: float
    hinted: bool
    par_seconds: float
    """The player's par at the time, so that the schedule never depends on today's skills."""

    @property
    def card(self) -> StudyCard:
        return self.problem.card

    @property
    def passed_unaided(self) -> bool:
        """Whether it passed without a hint."""
        return self.verdict.passed and not self.hinted

    @property
    def target_seconds(self) -> float | None:
        """The time that counts as quick; None until all support has faded."""
        target = self.problem.given.get(TARGET_SECONDS, 0)
        return target if target > 0 else None

    @property
    def is_fluent(self) -> bool:
        """Whether it was right and as quick as the table needs, with all support faded."""
        return self.passed_unaided and self.seconds <= (self.target_seconds or -1)


LONGEST_ANSWER = 300.0
"""The most seconds that are recorded. A longer time means that the player walked away."""

MAX_CLOCK_SETBACK = timedelta(days=2)
"""How far travel or a corrected clock can plausibly move the date back."""


def calendar_day(local_time: datetime, turns_at: int) -> date:
    """The date, where each day begins at the hour `turns_at` on the local clock.

    >>> str(calendar_day(datetime.fromisoformat("2027-03-28T03:59+02:00"), 4))
    '2027-03-27'
    """
    return (local_time.replace(tzinfo=None) - timedelta(hours=turns_at)).date()


def study_day(calendar: date, last_studied: date | None) -> date:
    """The day that an answer given on the `calendar` day is logged under.

    `last_studied` is the log's latest day that is at most MAX_CLOCK_SETBACK after `calendar`. So
    the study day never goes back after a flight west, and a wrong date far ahead is ignored.
    """
    return max(calendar, last_studied or calendar)
