"""One entry in the log."""

from dataclasses import dataclass
from datetime import date, datetime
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
    def clean(self) -> bool:
        """Passed without a hint."""
        return self.verdict.passed and not self.hinted
