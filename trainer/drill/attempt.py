"""The state of one question, from when it is dealt until its answer is saved."""

import asyncio
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from time import monotonic
from uuid import uuid4

from db.store import Store
from drills.course.catalogue import SKILLS
from drills.progress.reopening import revision
from drills.questions.question import Problem, Question, Solution
from drills.questions.steps import Guess
from drills.study.answer import LONGEST_ANSWER, Answer, Mode
from drills.study.session import Session

_HABIT_SECONDS = 0.5
"""An Enter that follows a one-key answer this closely was meant to submit it."""


class Stopwatch:
    """Measures thinking time, leaving out pauses."""

    def __init__(self) -> None:
        self.earlier_seconds = 0.0
        """The seconds counted before the stopwatch was last started."""
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self.earlier_seconds + (0.0 if self._since is None else monotonic() - self._since)

    def run(self) -> None:
        if self._since is None:
            self._since = monotonic()

    def stop(self) -> None:
        self.earlier_seconds, self._since = self.seconds, None


@dataclass
class Attempt:
    problem: Problem
    question: Question
    solution: asyncio.Future[Solution]
    par_seconds: float | None
    """None with the clock off."""
    id: str = field(default_factory=lambda: uuid4().hex)
    """The answer's id. It is chosen early, so that retrying a failed save can't log it twice."""
    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    hinted: bool = False
    _chosen_at: float | None = None

    def expect_enter(self) -> None:
        """Note that one key has answered, which a player may follow with Enter out of habit."""
        self._chosen_at = monotonic()

    def takes_enter(self) -> bool:
        """Whether an Enter pressed now still belongs to the answer. Only the first one can."""
        chosen_at, self._chosen_at = self._chosen_at, None
        return chosen_at is not None and monotonic() - chosen_at < _HABIT_SECONDS

    guesses: dict[str, Guess] = field(default_factory=dict)

    def marked(
        self, solution: Solution, session: str, mode: Mode, now: datetime, day: date
    ) -> Answer:
        """The guesses, marked, as an entry for the log."""
        seconds = round(min(self.stopwatch.seconds, LONGEST_ANSWER), 2)
        return Answer(
            id=self.id,
            at=now.astimezone(UTC),
            day=day,
            session=session,
            mode=mode,
            problem=self.problem,
            revision=revision(self.problem),
            verdict=SKILLS[self.problem.skill].mark(self.problem, self.guesses, solution),
            seconds=seconds,
            hinted=self.hinted,
            # With the clock off every answer is on par, so speed does not reach the schedule.
            par_seconds=self.par_seconds or max(seconds, 1.0),
        )

    def mark_and_save(self, session: Session, solution: Solution, store: Store) -> Answer:
        """Mark the guesses, and commit the answer to the log."""
        day = store.today(session.student.settings.day_turns_at)
        answer = self.marked(solution, session.id, session.plan.mode, store.clock(), day)
        if session.plan.logged:
            store.append(answer)
        return answer
