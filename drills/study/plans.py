"""What a session sets out to ask: the daily drill, and each kind of practice.

A size or a method that is not given comes from the student's settings.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

from drills.course.catalogue import BASICS, CHAIN, SKILLS
from drills.messages import Text, message
from drills.questions.question import Problem
from drills.questions.study_card import StudyCard
from drills.study.answer import Mode
from drills.study.history import TEST_SIZE
from drills.study.saved_spot import SavedSpot
from drills.study.student import NEW_CARDS_A_DAY, Student
from drills.tournament.dealer import Moment, NoSuchSpotError
from drills.tournament.stage_names import STAGE_NAMES
from engine.mental.stages import Stage

SPRINT_SKILL = "speed"
SPRINT_SECONDS = 120
SPRINT_PENALTY = 5
"""Seconds that a miss costs, so that guessing wildly doesn't pay."""

_SAVED_SPOTS_A_DAY = 2
_DAYS_WITHOUT_NEW_CARDS = 4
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


Planner = Callable[[Student], Plan]


def daily(student: Student, size: int | None = None, method: str | None = None) -> Plan:
    size = size or student.settings.session_size
    due, syllabus = student.due(), student.syllabus()
    saved = [card for card in student.saved_cards() if card not in student.history.cards]
    # New cards wait for a backlog to clear, but never so long that the course stalls.
    room = max(size - len(due) - PLACES_FOR_MISSES, 0) if due else size
    stalled = student.days_without_new_cards() >= _DAYS_WITHOUT_NEW_CARDS
    new = student.new_today(syllabus)[: max(room, stalled)]
    extra = student.cures()[:2] + saved[:_SAVED_SPOTS_A_DAY] + new
    due, ahead = interleave(due[:size]), max(size - PLACES_FOR_MISSES - len(extra), 1)
    first = due[:ahead] + extra + due[ahead:]
    cards = [card for card in student.started() + new if not card.saved_spot]
    pool = _weighted(student, cards or syllabus[:NEW_CARDS_A_DAY])
    return Plan(message("Today's drill"), Mode.DAILY, size, first, pool, method)


def practice(
    student: Student,
    skill: str,
    stage: Stage | None = None,
    size: int | None = None,
    method: str | None = None,
) -> Plan:
    """One skill: at one stage, or at the stages reached so far and a few new ones."""
    size = size or student.settings.session_size
    title, stages = message("Practice"), SKILLS[skill].stages
    if stage is not None:
        if stage not in stages:
            raise NoSuchSpotError(
                message(
                    "{skill} is not asked at this stage: {stage}. Choose from {stages}.",
                    skill=SKILLS[skill].short_title,
                    stage=STAGE_NAMES[stage],
                    stages=", ".join(stages),
                )
            )
        return Plan(title, Mode.PRACTICE, size, pool={StudyCard(skill, stage): 1}, method=method)
    cards = student.cards_of(skill) or [StudyCard(skill, stage) for stage in stages]
    new = student.new_today(cards)
    reached = [card for card in cards if card in student.history.cards or card in new]
    first = [card for card in student.due() if card in cards] + new
    return Plan(title, Mode.PRACTICE, size, first, _weighted(student, reached), method)


def placement(skill: str, method: str | None = None) -> Plan:
    """Testing out: enough clean passes here make the skill known, and open what follows it."""
    cards = [StudyCard(skill, stage) for stage in islice(cycle(SKILLS[skill].stages), TEST_SIZE)]
    return Plan(message("Test out"), Mode.TEST_OUT, TEST_SIZE, cards, method=method)


def sprint(student: Student, method: str | None = None) -> Plan:
    reached = {card.stage for card in student.started() if card.skill == CHAIN}
    stages = sorted(reached) or SKILLS[CHAIN].stages[:NEW_CARDS_A_DAY]
    pool = {StudyCard(SPRINT_SKILL, stage): 1.0 for stage in stages}
    return Plan(message("Sprint"), Mode.SPRINT, SPRINT_SECONDS, pool=pool, method=method)


def single(title: Text, problem: Problem, *, logged: bool = True) -> Plan:
    return Plan(title, Mode.PRACTICE, 1, problem=problem, logged=logged)


def saved_spot(student: Student, saved: SavedSpot) -> Plan:
    return single(message("Saved spot"), saved_problem(saved, student.settings.method))


def saved_problem(saved: SavedSpot, method: str) -> Problem:
    return saved.problem(SKILLS[saved.skill].method_for(saved.spot, method))


def interleave(cards: Sequence[StudyCard]) -> list[StudyCard]:
    """The same order, except that neighbours differ in skill and in stage where they can."""
    waiting, mixed = list(cards[1:]), list(cards[:1])
    while waiting:
        last = mixed[-1]
        mixed.append(min(waiting, key=lambda c: (c.skill == last.skill) + (c.stage == last.stage)))
        waiting.remove(mixed[-1])
    return mixed


def _weighted(student: Student, cards: Sequence[StudyCard]) -> dict[StudyCard, float]:
    """Spare places go to the weak cards, and to the chain before the basics."""

    def weight(card: StudyCard) -> float:
        memory = student.history.cards.get(card)
        worth = 2.0 if card.skill == CHAIN else 0.5 if card.skill in BASICS else 1.0
        return worth * (1.15 - (memory.form if memory else 0.5)) ** 2

    return {card: weight(card) for card in cards}
