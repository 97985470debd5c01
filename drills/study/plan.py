"""What a session sets out to ask."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from drills.course.catalogue import BASICS, CHAIN
from drills.course.decisions.call_or_fold import CallOrFold
from drills.messages import Text
from drills.questions.question import Problem
from drills.questions.study_card import StudyCard
from drills.study.answer import Mode
from drills.study.student import Student
from drills.tournament.dealer import Moment

PLACES_FOR_MISSES = 2


@dataclass(frozen=True)
class Plan:
    title: Text
    mode: Mode
    size: int
    first: Sequence[StudyCard] = ()
    """Asked before anything else, in this order."""
    pool: Mapping[StudyCard, float] = field(default_factory=dict)
    """Fills the rest of the session, by weight."""
    method: str | None = None
    moments: Sequence[Moment] = ()
    """In a rehearsal, where the tournament stands for each question."""
    problem: Problem | None = None
    """Asked as it stands, in place of fresh numbers."""
    logged: bool = True
    decisions: int = 0
    """How many of the questions, at least, are decisions."""
    lessons: Sequence[StudyCard] = ()
    """Those of `first` that belong together, with no decision between them."""


Planner = Callable[[Student], Plan]


def weighted(student: Student, cards: Sequence[StudyCard]) -> dict[StudyCard, float]:
    """Spare places go to the weak cards, and to whole sums and real cards before their parts."""

    def weight(card: StudyCard) -> float:
        memory = student.history.cards.get(card)
        is_a_part = card.skill in (*BASICS, CallOrFold.name)
        worth = 2.0 if card.skill == CHAIN else 0.5 if is_a_part else 1.0
        return worth * (1.15 - (memory.form if memory else 0.5)) ** 2

    return {card: weight(card) for card in cards}
