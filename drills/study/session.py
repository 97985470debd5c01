"""One drill session: which problem comes next, given the plan and the answers so far."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Any, Self

from drills.course.catalogue import CHAIN, LANDMARKS, SKILLS
from drills.course.problems import deal_problem
from drills.messages import message
from drills.questions.question import Problem, StudyCard, Support
from drills.study.answer import Answer, Mode, calendar_day
from drills.study.history import Result
from drills.study.pace import next_support, pace_givens, par_seconds
from drills.study.plans import (
    SLOTS_FOR_RETRIES,
    SPRINT_PENALTY,
    SPRINT_SECONDS,
    Plan,
    saved_problem,
)
from drills.study.student import Student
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
        if 0 < len(last_session) < (self.plan.limit or self.plan.size):
            answers = tuple(reversed(last_session))
            return replace(self, id=answers[0].session, resumed_at=len(answers))._with(answers)
        extra = replace(self.plan, title=message("Extra practice"))
        return replace(self, plan=extra) if daily and self.plan.size else self

    @property
    def student_now(self) -> Student:
        """The student, having seen this session's cards, and using the plan's method."""
        seen = (answer.card for answer in self.answers if answer.mode is not Mode.SPRINT)
        return self.student.with_method(self.plan.method).having_seen(seen)

    def next_problem(self) -> Problem:
        """The next problem, with as much support as the player now needs."""
        problem = self._dealt()
        skill, support = SKILLS[problem.skill], SKILLS[problem.skill].least_support
        if self.plan.mode is not Mode.TEST_OUT:
            support = next_support(skill, self._results(skill.name))
            # One key hides the hand's landmark, so the daily drill first teaches the landmarks.
            awaits_landmarks = skill.is_all_in and self.is_new(LANDMARKS)
            if self.plan.mode is Mode.DAILY and awaits_landmarks:
                support = min(support, Support.LAST_FIGURE)
        return problem.with_given(pace_givens(skill, support, timed=self.student.settings.timer))

    def par_seconds(self, problem: Problem) -> float:
        return par_seconds(SKILLS[problem.skill], problem.support, self._results(problem.skill))

    def is_new(self, skill: str) -> bool:
        return not self._results(skill)

    def seconds_left(self, elapsed: float) -> float | None:
        """The time left in a sprint; None in any other session."""
        if self.plan.mode is not Mode.SPRINT:
            return None
        used = sum(a.seconds + SPRINT_PENALTY * (not a.verdict.passed) for a in self.answers)
        return SPRINT_SECONDS - used - elapsed

    def after(self, answer: Answer) -> Self:
        return self._with((*self.answers, answer))

    @property
    def can_undo(self) -> bool:
        """A test or a sprint has no undo, nor has an answer from before the drill was resumed.

        Another window may have given that answer.
        """
        practising = self.plan.logged and self.plan.mode in (Mode.DAILY, Mode.PRACTICE)
        return practising and len(self.answers) > self.resumed_at

    def undone(self) -> Self:
        return self._with(self.answers[:-1])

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

    def _with(self, answers: tuple[Answer, ...]) -> Self:
        """The session with these answers. A drill of reviews grows to ask its misses again."""
        session = replace(self, answers=answers)
        if not self.plan.is_reviews:
            return session
        unasked, missed = session._unasked(), session._missed()
        # A miss is not asked twice running, since its answer has only just been shown.
        is_over = not unasked and all(card == answers[-1].card for card in missed)
        size = len(answers) + (0 if is_over else len(unasked) + len(missed))
        return replace(session, plan=replace(self.plan, size=min(size, self.plan.limit)))

    def _results(self, skill: str) -> list[Result]:
        unread = (a for a in self.answers[self.resumed_at :] if a.problem.skill == skill)
        return [*self.student.history.results.get(skill, ()), *map(Result.of, unread)]

    def _dealt(self) -> Problem:
        plan, student, turn = self.plan, self.student_now, len(self.answers)
        if plan.problems:
            return plan.problems[turn % len(plan.problems)]
        rng = Random(f"{self.seed}/{turn}")
        card = self._next_card(rng)
        if card.saved_spot:
            saved = varied(student.saved_spots[card.saved_spot], rng)
            return saved_problem(saved, student.method)
        moment = plan.moments[turn] if plan.moments else None
        formats = [plan.format] if plan.format else student.formats_for(card.skill)
        # The daily drill's first bubble is asked by classic, to show it failing.
        is_first_bubble = student.is_newcomer and card in plan.lessons and card.skill == CHAIN
        by_classic = (is_first_bubble or student.asks_by_classic(card)) and not (
            moment or plan.format
        )
        return deal_problem(
            card,
            rng,
            method=student.method if by_classic else student.method_for_any_spot,
            moment=moment,
            formats=() if moment else tuple(formats),
            in_big_blinds=student.settings.big_blinds,
            for_newcomer=by_classic,
        )

    def _next_card(self, rng: Random) -> StudyCard:
        student, last = self.student_now, self.answers[-1].card if self.answers else None
        decision = self._is_time_for_a_decision()

        def fits(card: StudyCard) -> bool:
            if self.plan.mode is not Mode.DAILY:
                return True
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
        """Decisions are spread through the session, but follow the lessons and the first chains."""
        if not (decisions_left := self._decisions_left()):
            return False
        if self._slots_for_arithmetic() <= 0:
            return True
        if self.student.evening == 1 or set(self._unasked()) & set(self.plan.lessons):
            return False
        size, share = self.plan.size, self.plan.decisions
        return decisions_left * size > share * (size - len(self.answers))

    def _unasked(self) -> list[StudyCard]:
        unasked = list(self.plan.first)
        for answer in self.answers:
            if answer.card in unasked:
                unasked.remove(answer.card)
        return unasked

    def _missed(self) -> list[StudyCard]:
        """The missed cards to ask again, oldest first. A fixed list of cards repeats none."""
        if not (self.plan.pool or self.plan.is_reviews):
            return []
        latest = {answer.card: turn for turn, answer in enumerate(self.answers)}
        misses = Counter(answer.card for answer in self.answers if not answer.verdict.passed)
        return [
            card
            for card in sorted(latest, key=latest.__getitem__)
            if not self.answers[latest[card]].verdict.passed
            and card.skill in SKILLS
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
