"""Spaced repetition: one FSRS rating for each study card and study day."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from enum import StrEnum
from statistics import median

import fsrs

from drills.study.answer import Answer

MAX_INTERVAL_DAYS = 30
_LONG_BREAK_DAYS, _LONGEST_BREAK_DAYS = 180, 5 * 365
_NEWEST_ANSWER_WEIGHT = 0.25
_INITIAL_FORM = 0.5
_SOLID_DAYS = 14
_FAST, _SLOW = 0.6, 1.25
"""These are multiples of the time allowed."""

# Fuzzing and learning steps are off so that replaying the log always gives the same dates.
# The high retention brings a new card back the next day.
_SCHEDULER = fsrs.Scheduler(
    desired_retention=0.93,
    learning_steps=(),
    relearning_steps=(),
    maximum_interval=MAX_INTERVAL_DAYS,
    enable_fuzzing=False,
)


@dataclass(frozen=True)
class Memory:
    """How well one study card is known, and when it is due."""

    first_day: date
    last_day: date
    due: date
    stability: float
    difficulty: float
    answers: int
    form: float
    """A moving average of the pass rate, from 0 to 1, in which recent answers count most."""

    @property
    def passed_lately(self) -> float:
        """`form` without its initial value of a half, so that a single pass gives 1."""
        initial_weight = (1 - _NEWEST_ANSWER_WEIGHT) ** self.answers
        return (self.form - _INITIAL_FORM * initial_weight) / (1 - initial_weight)


def rate(answers: Sequence[Answer]) -> fsrs.Rating:
    """The FSRS rating for one day's answers to one study card.

    To FSRS every rating but Again means that the card was recalled, so a hint counts as a miss.
    """
    if 2 * sum(answer.passed_unaided for answer in answers) <= len(answers):
        return fsrs.Rating.Again
    pace = median(answer.seconds for answer in answers) / median(
        answer.par_seconds for answer in answers
    )
    # Par follows a player's own times, so a slow player is set against the table's time too.
    by_table = [a.seconds / a.target_seconds for a in answers if a.target_seconds]
    is_slow = max(pace, median(by_table or [0])) > _SLOW
    if is_slow or not all(answer.passed_unaided for answer in answers):
        return fsrs.Rating.Hard
    return fsrs.Rating.Easy if pace < _FAST else fsrs.Rating.Good


def remember(memory: Memory | None, answers: Sequence[Answer]) -> Memory:
    """The memory of a study card after one more day's answers to it."""
    day, rating = answers[0].day, rate(answers)
    recent = memory if memory and not _looks_misdated(memory, day) else None
    if recent is None:
        # The first day is never rated Easy, because the lesson is still fresh.
        rating = min(rating, fsrs.Rating.Good)
    card, _ = _SCHEDULER.review_card(_fsrs_card(recent, day), rating, _midnight(day))
    assert card.stability is not None
    assert card.difficulty is not None
    form = memory.form if memory else _INITIAL_FORM
    for answer in answers:
        form += _NEWEST_ANSWER_WEIGHT * (answer.verdict.passed - form)
    return Memory(
        first_day=memory.first_day if memory else day,
        last_day=day,
        due=card.due.date(),
        stability=card.stability,
        difficulty=card.difficulty,
        answers=len(answers) + (memory.answers if memory else 0),
        form=form,
    )


def _looks_misdated(memory: Memory, day: date) -> bool:
    """Whether the card's earlier answers seem to have been dated by a clock that was set back.

    That leaves a single day long ago, or several days years ago. FSRS would take a pass after such
    a gap as proof that the card can never be forgotten.
    """
    is_single_day = memory.first_day == memory.last_day
    return (day - memory.last_day).days > (
        _LONG_BREAK_DAYS if is_single_day else _LONGEST_BREAK_DAYS
    )


def _fsrs_card(memory: Memory | None, day: date) -> fsrs.Card:
    # Given no id or due time, fsrs would read the clock.
    if memory is None:
        return fsrs.Card(card_id=0, due=_midnight(day))
    return fsrs.Card(
        card_id=0,
        state=fsrs.State.Review,
        stability=memory.stability,
        difficulty=memory.difficulty,
        due=_midnight(memory.due),
        last_review=_midnight(memory.last_day),
    )


def _midnight(day: date) -> datetime:
    """fsrs counts a day as 24 hours, so study days go in as UTC midnights."""
    return datetime.combine(day, time(), UTC)


class Mastery(StrEnum):
    """How well a study card is known, in one word."""

    NEW = "new"
    WEAK = "weak"
    FAIR = "fair"
    GOOD = "good"
    SOLID = "solid"


def mastery(memory: Memory | None) -> Mastery:
    if memory is None:
        return Mastery.NEW
    if memory.passed_lately < 0.45:
        return Mastery.WEAK
    if memory.passed_lately < 0.75:
        return Mastery.FAIR
    return Mastery.SOLID if memory.stability >= _SOLID_DAYS else Mastery.GOOD
