"""One drill session: which problem comes next, given the plan and the answers so far."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Any, Self

from drills.course.catalogue import FIRST_DECISIONS, SKILLS
from drills.course.problems import CLASSIC_STAGES, deal_problem
from drills.messages import message
from drills.questions.question import Problem, StudyCard
from drills.study.answer import Answer, Mode, calendar_day
from drills.study.history import first_error
from drills.study.plans import (
    SLOTS_FOR_RETRIES,
    SPRINT_PENALTY,
    SPRINT_SECONDS,
    Plan,
    saved_problem,
)
from drills.study.student import Student, remedial_skills
from drills.study.variation import varied

_MAX_RETRIES = 2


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
        last_session = [answer for answer in daily if answer.session == daily[0].session]
        if 0 < len(last_session) < self.plan.size:
            answers = tuple(reversed(last_session))
            return replace(self, id=answers[0].session, answers=answers, resumed_at=len(answers))
        extra = replace(self.plan, title=message("Extra practice"))
        return replace(self, plan=extra) if daily else self

    @property
    def student_now(self) -> Student:
        """The student, having seen this session's cards, and using the plan's method."""
        seen = (answer.card for answer in self.answers if answer.mode is not Mode.SPRINT)
        return self.student.with_method(self.plan.method).having_seen(seen)

    def next_problem(self) -> Problem:
        plan, student = self.plan, self.student_now
        if problem := self.follow_up() or plan.problem:
            return problem
        rng = Random(f"{self.seed}/{len(self.answers)}")
        card = self._next_card(rng)
        if card.saved_spot:
            saved = varied(student.saved_spots[card.saved_spot], rng)
            return saved_problem(saved, student.method)
        moment = plan.moments[len(self.answers)] if plan.moments else None
        # The daily drill's first bubble is asked by classic, to show it failing.
        picked_for_classic = card.stage in CLASSIC_STAGES or card in plan.lessons
        for_newcomer = student.is_newcomer and picked_for_classic and not moment
        return deal_problem(
            card,
            rng,
            method=student.method if for_newcomer else student.method_for_any_spot,
            moment=moment,
            in_big_blinds=student.settings.big_blinds,
            for_newcomer=for_newcomer,
        )

    def follow_up(self) -> Problem | None:
        """The next part of a multi-question card, unless decisions need the slots left."""
        if not self.answers or self._slots_for_arithmetic() <= 0:
            return None
        last = self.answers[-1].problem
        return SKILLS[last.skill].follow_up(last) if last.skill in SKILLS else None

    def is_new(self, skill: str) -> bool:
        seen = self.student.history.runs.keys() | {answer.problem.skill for answer in self.answers}
        return skill not in seen

    def seconds_left(self, problem: Problem, elapsed: float) -> float | None:
        """The time left in a sprint or a timed question; None where there is no limit."""
        if self.plan.mode is Mode.SPRINT:
            used = sum(a.seconds + SPRINT_PENALTY * (not a.verdict.passed) for a in self.answers)
            return SPRINT_SECONDS - used - elapsed
        limit = SKILLS[problem.skill].time_limit
        return None if limit is None else limit - elapsed

    def after(self, answer: Answer) -> Self:
        return replace(self, answers=(*self.answers, answer))

    @property
    def can_undo(self) -> bool:
        """A test or a sprint has no undo, nor has an answer from before the drill was resumed.

        Another window may have given that answer.
        """
        practising = self.plan.logged and self.plan.mode in (Mode.DAILY, Mode.PRACTICE)
        return practising and len(self.answers) > self.resumed_at

    def undone(self) -> Self:
        return replace(self, answers=self.answers[:-1])

    def is_outdated(self, changed_settings: Mapping[str, Any], now: datetime) -> bool:
        """Whether a new day or changed settings call for a new plan.

        A daily drill resumes where it was, so it loses nothing. Other sessions are planned again
        only before their first answer.
        """
        settings = replace(self.student.settings, **changed_settings)
        if self.plan.mode is Mode.DAILY:
            if calendar_day(now, settings.day_turns_at) > self.student.today:
                return True
        elif self.answers:
            return False
        return settings.deals_differently(self.student.settings)

    def remedial_card(self) -> StudyCard | None:
        """The basic skill for a slip that has just recurred, unless this session has asked it."""
        latest = first_error(self.answers[-1]) if self.answers else None
        if self.plan.mode is not Mode.DAILY or latest is None or self.follow_up():
            return None
        errors = (
            *self.student.history.stumbles,
            *map(first_error, self.answers[self.resumed_at :]),
        )
        same = [earlier for earlier in errors if earlier and earlier.slip == latest.slip]
        asked = {answer.problem.skill for answer in self.answers}
        stage = self.answers[-1].card.stage
        cards = (self.student_now.basic_for(name, stage) for name in remedial_skills(same))
        return next((card for card in cards if card and card.skill not in asked), None)

    def _next_card(self, rng: Random) -> StudyCard:
        if self._slots_for_arithmetic() > 0 and (remedial := self.remedial_card()):
            return remedial
        student, last = self.student_now, self.answers[-1].card if self.answers else None
        decision = self._is_time_for_a_decision()

        def fits(card: StudyCard) -> bool:
            if self.plan.mode is not Mode.DAILY:
                return True
            if len(self.answers) == self.resumed_at and SKILLS[card.skill].time_limit:
                return False  # The daily drill never opens with a timed question.
            taught = card in self.plan.lessons or student.can_be_asked(card)
            return taught and (not self.plan.decisions or _is_decision(card) == decision)

        unasked = list(filter(fits, self._unasked()))
        missed = [card for card in self._missed() if card != last and fits(card)]
        slots_left = self._decisions_left() if decision else self._slots_for_arithmetic()
        if unasked and (
            slots_left > min(len(missed), SLOTS_FOR_RETRIES) or unasked[0] in self.plan.lessons
        ):
            return unasked[0]
        if missed:
            return missed[0]
        pool = {card: weight for card, weight in self.plan.pool.items() if fits(card)}
        return _draw_card(pool or self.plan.pool, last, rng)

    def _decisions_left(self) -> int:
        return max(self.plan.decisions - sum(_is_decision(a.card) for a in self.answers), 0)

    def _slots_for_arithmetic(self) -> int:
        return self.plan.size - len(self.answers) - self._decisions_left()

    def _is_time_for_a_decision(self) -> bool:
        """Decisions are spread through the session, and come only after the lessons.

        The first evening has one half way through, and keeps the others for its end.
        """
        if not (decisions_left := self._decisions_left()):
            return False
        if self._slots_for_arithmetic() <= 0:
            return True
        if set(self._unasked()) & set(self.plan.lessons):
            return False
        if self.student.evening == 1:
            return decisions_left > len(FIRST_DECISIONS) and 2 * len(self.answers) >= self.plan.size
        return decisions_left * self.plan.size >= self.plan.decisions * (
            self.plan.size - len(self.answers) + 2
        )

    def _unasked(self) -> list[StudyCard]:
        unasked = list(self.plan.first)
        for answer in self.answers:
            if answer.card in unasked:
                unasked.remove(answer.card)
        return unasked

    def _missed(self) -> list[StudyCard]:
        """The missed cards to ask again, oldest first. A plan with no pool repeats none."""
        if not self.plan.pool:
            return []
        latest = {answer.card: turn for turn, answer in enumerate(self.answers)}
        misses = Counter(answer.card for answer in self.answers if not answer.verdict.passed)
        return [
            card
            for card in sorted(latest, key=latest.__getitem__)
            if not self.answers[latest[card]].verdict.passed
            and card.skill in SKILLS
            and SKILLS[card.skill].run_length == 1
            and misses[card] <= _MAX_RETRIES
            and (card in self.plan.pool or card in self.plan.first)
        ]


def _is_decision(card: StudyCard) -> bool:
    return card.skill in SKILLS and SKILLS[card.skill].is_decision


def _draw_card(pool: Mapping[StudyCard, float], last: StudyCard | None, rng: Random) -> StudyCard:
    """Draw a card by weight, avoiding `last` and cards with no weight if there is any other."""
    cards = [card for card, weight in pool.items() if weight] or list(pool)[:1]
    cards = [card for card in cards if card != last] or cards
    return rng.choices(cards, [pool[card] or 1 for card in cards])[0]
