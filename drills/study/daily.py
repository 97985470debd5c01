"""Plans the daily drill: the first evenings' lessons, the study cards due, and a few new ones.

The first evenings have a set order: the classic D, a bubble where it fails, and then R for each
phase of a tournament. Only evenings with an answer count, so a skipped day loses nothing.
Once the course is learnt, the drill is only what is due, and a table follows it.
"""

import math
from collections.abc import Sequence

from drills.course.catalogue import CHAIN, LEVEL, SKILLS, SPEED
from drills.course.chain import Satellite
from drills.messages import message
from drills.methods.quick import PHASES
from drills.questions.question import StudyCard
from drills.study.answer import Mode
from drills.study.plans import SLOTS_FOR_RETRIES, Plan, weighted
from drills.study.student import Student
from drills.tournament.formats import Format
from engine.mental.lobby import Stage

FIRST_BUBBLE = StudyCard(CHAIN, Stage.BUBBLE)

_LATEST_EVENING_FOR_A_BUBBLE = 3
_FIRST_WEEK = 7
_SAVED_SPOTS_A_DAY = 2
_MAX_DAYS_WITHOUT_NEW_CARDS = 4
_MYSTERY_WEIGHT = 5
_SLOTS_PER_WARM_UP = 6
"""On a day with lessons, at most one question in this many is a warm-up."""

_Cards = tuple[list[StudyCard], dict[StudyCard, float]]
"""A plan's `first` and `pool`."""


def daily(student: Student, size: int | None = None, method: str | None = None) -> Plan:
    size = size or student.settings.session_size
    student = student.with_method(method)
    lessons = _lessons(student)
    if student.has_learnt_the_course and not (lessons or _unmet(student, student.syllabus())):
        return _reviews(student, size, method)
    quota = _decision_quota(student, lessons, size)
    first, pool = _cards(student, lessons, size - quota, are_decisions=False)
    decisions, more_decisions = _cards(student, lessons, quota, are_decisions=True)
    if pool and not quota:
        decisions, more_decisions = [], {}
    warm_up = _warm_up(student, size - quota) if lessons else []
    return Plan(
        message("Today's drill"),
        Mode.DAILY,
        size,
        [*warm_up, *lessons, *(card for card in first if card not in warm_up), *decisions],
        {**pool, **more_decisions},
        method,
        decisions=quota,
        lessons=lessons,
    )


def needs_introducing(student: Student, plan: Plan, card: StudyCard) -> bool:
    """Whether the daily drill shows a lesson first. The welcome covers the chain."""
    if plan.mode is not Mode.DAILY or card.skill == CHAIN:
        return False
    # A saved spot can be a player's first meeting with a skill of the course.
    skill = SKILLS[card.skill]
    if card.saved_spot and (skill.is_elective or card.stage not in skill.stages):
        return False
    is_new_phase = card.skill == LEVEL and not student.knows_a_and_b(card.stage)
    return is_new_phase or student.is_new_to(card.skill)


def interleave(cards: Sequence[StudyCard]) -> list[StudyCard]:
    """Reorder the cards so that neighbours differ in skill and in stage where they can."""
    waiting, mixed = list(cards[1:]), list(cards[:1])
    while waiting:
        last = mixed[-1]
        mixed.append(min(waiting, key=lambda c: (c.skill == last.skill) + (c.stage == last.stage)))
        waiting.remove(mixed[-1])
    return mixed


def _reviews(student: Student, limit: int, method: str | None) -> Plan:
    """The cards that are due, any new saved spots, and the few stages that the course has left."""
    due = [card for card in student.due() if student.can_be_asked(card)]
    saved = [card for card in student.saved_cards() if card not in student.history.cards]
    syllabus = [card for card in student.syllabus() if student.can_be_asked(card)]
    stages = _new_cards(student, syllabus, free_slots=limit - len(due), has_lessons=False)
    # A backlog never keeps out the first saved spots or a new stage.
    extra = saved[:_SAVED_SPOTS_A_DAY] + stages
    before_extra = max(limit - SLOTS_FOR_RETRIES - len(extra), 0)
    first = interleave(due[:before_extra]) + extra + due[before_extra:] + saved[_SAVED_SPOTS_A_DAY:]
    size = min(len(first), limit)
    return Plan(message("Today's drill"), Mode.DAILY, size, first, method=method, limit=limit)


def _decision_quota(student: Student, lessons: list[StudyCard], size: int) -> int:
    """Two thirds of a session are decisions, except while the first lessons need the room."""
    if student.evening == 1:
        return min(size // 4, 3)
    if student.evening <= _FIRST_WEEK and (_has_lessons(student, lessons) or student.is_newcomer):
        return size // 3
    # Even the shortest session keeps a question for a lesson, or the course would stall.
    unmet = _unmet(student, student.syllabus())
    needs_room = bool(lessons) or any(not SKILLS[card.skill].is_decision for card in unmet)
    return min(math.ceil(2 * size / 3), size - needs_room)


def _cards(
    student: Student, lessons: list[StudyCard], slots: int, *, are_decisions: bool
) -> _Cards:
    """The decisions, or else the calculations, that follow the lessons. Each kind has its slots."""
    taught = student.having_seen(lessons)

    def fits(card: StudyCard) -> bool:
        return SKILLS[card.skill].is_decision == are_decisions and taught.can_be_asked(card)

    slots -= 0 if are_decisions else len(lessons)
    due = interleave([card for card in student.due() if fits(card) and card not in lessons])
    saved = [c for c in student.saved_cards() if fits(c) and c not in student.history.cards]
    syllabus = [card for card in taught.syllabus() if fits(card) and card not in lessons]
    new = _new_cards(
        student, syllabus, free_slots=slots - len(due), has_lessons=_has_lessons(student, lessons)
    )
    extra = saved[:_SAVED_SPOTS_A_DAY] + new
    due_before_extra = max(slots - SLOTS_FOR_RETRIES - len(extra), 0)
    first = due[:due_before_extra] + extra + due[due_before_extra:]
    cards = [
        card for card in student.started() + lessons + new if fits(card) and not card.saved_spot
    ]
    pool = weighted(student, cards or syllabus[:1])
    return first, {card: weight * _mystery_weight(student, card) for card, weight in pool.items()}


def _mystery_weight(student: Student, card: StudyCard) -> int:
    """Mystery bounties pay only in the money, so their player's drill favours those all-ins."""
    skill, mystery = SKILLS[card.skill], Format.MYSTERY
    are_paid = mystery in student.formats_for(card.skill) and mystery.pays_bounties(card.stage)
    return _MYSTERY_WEIGHT if skill.is_all_in and are_paid else 1


def _new_cards(
    student: Student, syllabus: list[StudyCard], *, free_slots: int, has_lessons: bool
) -> list[StudyCard]:
    """A new skill comes at once, one a day. More stages wait for a backlog, but never for long."""
    unmet = _unmet(student, syllabus)
    is_stalled = student.days_without_new_cards() >= _MAX_DAYS_WITHOUT_NEW_CARDS
    begun = [card for card in syllabus if card.skill != CHAIN and student.began_today(card.skill)]
    stages = student.new_today([card for card in syllabus if card not in unmet + begun])
    return (
        unmet[: not (has_lessons or begun)]
        + stages[: max(free_slots - SLOTS_FOR_RETRIES, is_stalled)]
    )


def _unmet(student: Student, cards: list[StudyCard]) -> list[StudyCard]:
    """The cards whose skill has yet to be introduced."""
    return [card for card in cards if card.skill != CHAIN and student.is_new_to(card.skill)]


def _has_lessons(student: Student, lessons: list[StudyCard]) -> bool:
    """Whether this is an evening of lessons, even if a drill that was cut short has done them."""
    taught = LEVEL if student.has_seen(LEVEL) else Satellite.name
    days = [each.first_day for card, each in student.history.cards.items() if card.skill == taught]
    return bool(lessons) or student.today in days


def _warm_up(student: Student, slots: int) -> list[StudyCard]:
    """A newcomer's due chains, which revise the classic D before the bubble shows it failing."""
    due = [card for card in student.due() if card.skill == CHAIN and student.is_newcomer]
    return due[: slots // _SLOTS_PER_WARM_UP]


def _lessons(student: Student) -> list[StudyCard]:
    """What today's drill teaches before anything that is merely due, in order."""
    if student.method_is_chosen:
        return []
    if not student.is_newcomer:
        return _level_lessons(student)
    is_ready = CHAIN in student.history.accurate or student.evening >= _LATEST_EVENING_FOR_A_BUBBLE
    if student.evening == 1 or not is_ready:
        return []
    wants_bubble = student.plays(Stage.BUBBLE) and FIRST_BUBBLE not in student.seen
    return [FIRST_BUBBLE] * wants_bubble + _level_lessons(student)


def _level_lessons(student: Student) -> list[StudyCard]:
    """R and then the chain, in each phase of a tournament that the player has yet to meet.

    A newcomer learns one phase and the step from R to RP on one day, and the rest on the next.
    """
    phases = ([*filter(student.plays, phase.stages)] for phase in PHASES.values())
    played = [stages[0] for stages in phases if stages]
    if not played:
        return student.cards_of(Satellite.name) if student.is_new_to(Satellite.name) else []
    unseen = [stage for stage in played if not student.knows_a_and_b(stage)]
    if student.has_seen(LEVEL) and student.is_new_to(LEVEL):
        # An earlier version taught A and b, but neither R nor the shortest stack.
        unseen = unseen or played[1:2] or played[:1]
    elif student.began_today(LEVEL):
        unseen = []
    elif not student.has_seen(LEVEL):
        unseen = unseen[:1]
    lessons = [StudyCard(skill, stage) for stage in unseen for skill in (LEVEL, CHAIN)]
    return lessons + [StudyCard(SPEED, played[0])] * student.is_new_to(SPEED)
