"""One sitting: which problem comes next, given the plan and the answers so far."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Any, Self

from drills.course.catalogue import BASICS, SKILLS
from drills.course.problems import deal_problem
from drills.messages import message
from drills.questions.question import Problem
from drills.questions.study_card import StudyCard
from drills.study.answer import Answer, Mode
from drills.study.history import stumble
from drills.study.plans import (
    PLACES_FOR_MISSES,
    SPRINT_PENALTY,
    SPRINT_SECONDS,
    Plan,
    saved_problem,
)
from drills.study.student import Student, basic_card, slip_cures
from drills.study.study_day import calendar_day

_MOST_RETURNS = 2


@dataclass(frozen=True)
class Session:
    id: str
    seed: int
    plan: Plan
    student: Student
    answers: tuple[Answer, ...] = ()
    resumed_at: int = 0
    """How many of the answers were given before a break, and so are in the student's history."""

    @property
    def finished(self) -> bool:
        return len(self.answers) >= self.plan.size

    def resumed(self, todays: Sequence[Answer]) -> Self:
        """Pick up a daily drill that was cut short. `todays` is newest first."""
        daily = [answer for answer in todays if answer.mode is Mode.DAILY]
        sitting = [answer for answer in daily if answer.session == daily[0].session]
        if 0 < len(sitting) < self.plan.size:
            answers = tuple(reversed(sitting))
            return replace(self, id=answers[0].session, answers=answers, resumed_at=len(answers))
        extra = replace(self.plan, title=message("Extra practice"))
        return replace(self, plan=extra) if daily else self

    def next_problem(self) -> Problem:
        plan, settings = self.plan, self.student.settings
        if plan.problem:
            return plan.problem
        method = plan.method or settings.method
        rng = Random(f"{self.seed}/{len(self.answers)}")
        card = self._next_card(rng)
        if card.saved_spot:
            return saved_problem(self.student.saved_spots[card.saved_spot], method)
        moment = plan.moments[len(self.answers)] if plan.moments else None
        return deal_problem(
            card,
            rng,
            method=method,
            moment=moment,
            in_big_blinds=settings.big_blinds,
            classic_first=not (method or moment or self.student.has_met_tuned()),
        )

    def is_new(self, skill: str) -> bool:
        met = self.student.history.runs.keys() | {answer.problem.skill for answer in self.answers}
        return skill not in met

    def seconds_left(self, problem: Problem, thought: float) -> float | None:
        """Of the sprint, or of a question against the clock; None where there is no limit."""
        if self.plan.mode is Mode.SPRINT:
            used = sum(a.seconds + SPRINT_PENALTY * (not a.verdict.passed) for a in self.answers)
            return SPRINT_SECONDS - used - thought
        limit = SKILLS[problem.skill].time_limit
        return None if limit is None else limit - thought

    def after(self, answer: Answer) -> Self:
        return replace(self, answers=(*self.answers, answer))

    @property
    def can_undo(self) -> bool:
        """Not in a test or a race, nor for an answer that another window may have given."""
        practising = self.plan.logged and self.plan.mode in (Mode.DAILY, Mode.PRACTICE)
        return practising and len(self.answers) > self.resumed_at

    def undone(self) -> Self:
        return replace(self, answers=self.answers[:-1])

    def is_outdated(self, changed_settings: Mapping[str, Any], now: datetime) -> bool:
        """Whether to plan again. A daily drill picks up where it was, so that loses nothing."""
        settings = replace(self.student.settings, **changed_settings)
        if self.plan.mode is Mode.DAILY:
            if calendar_day(now, settings.day_turns_at) > self.student.today:
                return True
        elif self.answers:
            return False
        return settings.deals_differently(self.student.settings)

    def cure(self) -> StudyCard | None:
        """The basic skill for a slip that has just recurred, if this session hasn't had it yet."""
        latest = stumble(self.answers[-1]) if self.answers else None
        if self.plan.mode is not Mode.DAILY or latest is None:
            return None
        stumbles = (*self.student.history.stumbles, *map(stumble, self.answers[self.resumed_at :]))
        same = [earlier for earlier in stumbles if earlier and earlier.slip == latest.slip]
        asked = {answer.problem.skill for answer in self.answers}
        basics = [name for name in slip_cures(same) if name in BASICS and name not in asked]
        return basic_card(basics[0]) if basics else None

    def _next_card(self, rng: Random) -> StudyCard:
        if cure := self.cure():
            return cure
        last = self.answers[-1].card if self.answers else None
        waiting = self._waiting()
        missed = [card for card in self._missed() if card != last]
        places_left = self.plan.size - len(self.answers)
        if waiting and places_left > min(len(missed), PLACES_FOR_MISSES):
            return waiting[0]
        if missed:
            return missed[0]
        pool = {card: w for card, w in self.plan.pool.items() if card != last} or self.plan.pool
        return rng.choices(list(pool), list(pool.values()))[0]

    def _waiting(self) -> list[StudyCard]:
        waiting = list(self.plan.first)
        for answer in self.answers:
            if answer.card in waiting:
                waiting.remove(answer.card)
        return waiting

    def _missed(self) -> list[StudyCard]:
        """The cards whose latest answer was a miss. A plan with no pool keeps to its order."""
        if not self.plan.pool:
            return []
        latest = {answer.card: turn for turn, answer in enumerate(self.answers)}
        misses = Counter(answer.card for answer in self.answers if not answer.verdict.passed)
        return [
            card
            for card in sorted(latest, key=latest.__getitem__)
            if not self.answers[latest[card]].verdict.passed
            and misses[card] <= _MOST_RETURNS
            and (card in self.plan.pool or card in self.plan.first)
        ]
