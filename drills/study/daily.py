"""Plans the daily drill: the first evenings' lessons, the study cards due, and a few new ones.

The first evenings have a set order: the classic D, a bubble where it fails, and then the parts of
the quick rule. Only evenings with an answer count, so a player who skips a day misses nothing.
"""

import math
from collections.abc import Sequence
from datetime import date

from drills.course.basics import AAndB, QuickD, Shortcut
from drills.course.catalogue import CHAIN, FIRST_DECISIONS, SKILLS
from drills.course.skill import Track
from drills.messages import message
from drills.methods.quick import PHASES
from drills.questions.question import StudyCard
from drills.study.answer import Mode
from drills.study.plans import SLOTS_FOR_RETRIES, Plan, weighted
from drills.study.student import Student
from engine.mental.lobby import Stage

FIRST_BUBBLE = StudyCard(CHAIN, Stage.BUBBLE)

_LATEST_EVENING_FOR_A_BUBBLE = 3
_SAVED_SPOTS_A_DAY = 2
_MAX_DAYS_WITHOUT_NEW_CARDS = 4
_SLOTS_PER_WARM_UP = 6
"""On a day with lessons, at most one question in this many is a warm-up."""


def daily(student: Student, size: int | None = None, method: str | None = None) -> Plan:
    size = size or student.settings.session_size
    student = student.with_method(method)
    lessons = _lessons(student)
    quota = _decision_quota(student, size)
    first, pool = _arithmetic_cards(student, lessons, size - quota)
    decisions, more_decisions = _decision_cards(student, lessons, quota)
    return Plan(
        message("Today's drill"),
        Mode.DAILY,
        size,
        [*first, *decisions],
        {**pool, **more_decisions},
        method,
        decisions=quota,
        lessons=lessons,
    )


def interleave(cards: Sequence[StudyCard]) -> list[StudyCard]:
    """Reorder the cards so that neighbours differ in skill and in stage where they can."""
    waiting, mixed = list(cards[1:]), list(cards[:1])
    while waiting:
        last = mixed[-1]
        mixed.append(min(waiting, key=lambda c: (c.skill == last.skill) + (c.stage == last.stage)))
        waiting.remove(mixed[-1])
    return mixed


def _decision_quota(student: Student, size: int) -> int:
    """The number of decisions: up to three on the first evening, then a third of the session."""
    if student.evening == 1:
        return min(size // 4, 3)
    return math.ceil(size / 3) if size >= 3 else 0


def _arithmetic_cards(
    student: Student, lessons: list[StudyCard], slots: int
) -> tuple[list[StudyCard], dict[StudyCard, float]]:
    """The cards that ask for a calculation and no decision, as a plan's `first` and `pool`."""
    taught = student.having_seen(lessons)
    opening = (
        _warm_up(student, slots) + lessons if lessons else _multi_question_card(student, slots)
    )
    slots -= sum(SKILLS[card.skill].run_length for card in opening)

    def fits(card: StudyCard) -> bool:
        skill = SKILLS[card.skill]
        return not skill.is_decision and skill.run_length == 1 and taught.can_be_asked(card)

    due = interleave([card for card in student.due() if fits(card) and card not in opening])
    saved = [card for card in student.saved_cards() if card not in student.history.cards]
    # New cards wait for a backlog to clear, but never so long that the course stalls.
    free_slots = slots - (len(due) + SLOTS_FOR_RETRIES if due else 0)
    stalled = student.days_without_new_cards() >= _MAX_DAYS_WITHOUT_NEW_CARDS
    syllabus = [card for card in _syllabus(student, lessons) if fits(card) and card not in opening]
    new = student.new_today(syllabus)[: max(free_slots, stalled)]
    extra = student.remedial_cards()[:2] + saved[:_SAVED_SPOTS_A_DAY] + new
    due_before_extra = max(slots - SLOTS_FOR_RETRIES - len(extra), 1)
    first = opening + due[:due_before_extra] + extra + due[due_before_extra:]
    if shortcut := _shortcut_card(student):
        # On the first evening, each new chain card is asked twice before the shortcut.
        first += (new if student.evening == 1 else []) + shortcut
    cards = student.started() + new + [card for card in lessons if card.skill == CHAIN]
    cards = [card for card in cards if fits(card) and not card.saved_spot]
    return first, weighted(student, cards or student.cards_of(CHAIN))


def _syllabus(student: Student, lessons: list[StudyCard]) -> list[StudyCard]:
    """The syllabus, without any new skill on an evening that has lessons already."""
    return [card for card in student.syllabus() if not lessons or student.has_seen(card.skill)]


def _warm_up(student: Student, slots: int) -> list[StudyCard]:
    """A newcomer's due chains, which revise the classic D before the bubble shows it failing."""
    due = [card for card in student.due() if card.skill == CHAIN and student.is_newcomer]
    return due[: slots // _SLOTS_PER_WARM_UP]


def _multi_question_card(student: Student, slots: int) -> list[StudyCard]:
    """At most one card whose skill asks several questions in a row.

    Such a card takes half of a session, so it comes every other evening at most.
    """
    memories = student.history.cards
    earlier = [totals.day for totals in student.history.days if totals.day < student.today]
    runs = [
        card
        for card in student.due() + [card for card in student.syllabus() if card not in memories]
        if 1 < SKILLS[card.skill].run_length <= slots and student.can_be_asked(card)
    ]
    recent_skills = {
        card.skill for card in memories if memories[card].last_day >= max(earlier, default=date.min)
    }
    return [card for card in runs if card.skill not in recent_skills][:1]


def _decision_cards(
    student: Student, lessons: list[StudyCard], quota: int
) -> tuple[list[StudyCard], dict[StudyCard, float]]:
    """The decision cards, as a plan's `first` and `pool`. They have their own quota of new ones."""
    taught = student.having_seen(lessons)

    def fits(card: StudyCard) -> bool:
        return SKILLS[card.skill].is_decision and taught.can_be_asked(card)

    if student.evening == 1:
        cards = [
            card for name in FIRST_DECISIONS for card in [*filter(fits, student.cards_of(name))][:1]
        ]
        return (cards[:1] + cards)[-quota:] if quota else [], dict.fromkeys(cards, 0.0)
    due = interleave(list(filter(fits, student.due())))
    new = student.new_today(list(filter(fits, _syllabus(student, lessons))), most=1 if due else 2)
    first = due[: quota - 1] + new + due[quota - 1 :] if quota else due
    cards = [card for card in student.started() + new if fits(card) and not card.saved_spot]
    # Cards with no weight are drawn only when a decision is needed and no other card fits.
    fallback = dict.fromkeys(student.cards_of(FIRST_DECISIONS[-1]), 0.0)
    return first, {**fallback, **weighted(student, cards)}


def _lessons(student: Student) -> list[StudyCard]:
    """What today's drill teaches before anything that is merely due, in order."""
    if student.evening == 1 and not student.settings.seen_tuned:
        return (
            []
            if student.method_is_chosen or student.has_classic_stages
            else _quick_rule_lessons(student)
        )
    if student.evening < _LATEST_EVENING_FOR_A_BUBBLE and CHAIN not in student.history.known:
        return []
    wants_bubble = Stage.BUBBLE in student.settings.stages and FIRST_BUBBLE not in student.seen
    bubble = [FIRST_BUBBLE] if wants_bubble else []
    return bubble if student.method_is_chosen else bubble + _quick_rule_lessons(student)


def _shortcut_card(student: Student) -> list[StudyCard]:
    """The card that teaches RP straight from D, unless the player has seen it."""
    stages = [stage for stage in Shortcut.stages if stage in student.settings.stages]
    return (
        [] if student.has_seen(Shortcut.name) else [StudyCard(Shortcut.name, s) for s in stages[:1]]
    )


def needs_introducing(student: Student, plan: Plan, card: StudyCard) -> bool:
    """Whether the daily drill shows a worked example first. The welcome covers the chain."""
    if plan.mode is not Mode.DAILY or card.skill == CHAIN or card.saved_spot:
        return False
    if card.skill == AAndB.name:
        return not student.knows_a_and_b(card.stage)
    taught = SKILLS[card.skill].track is not Track.BASIC or card.skill in (
        Shortcut.name,
        QuickD.name,
    )
    return taught and not student.has_seen(card.skill)


def _quick_rule_lessons(student: Student) -> list[StudyCard]:
    """The lessons of the quick rule that the player still needs.

    A newcomer learns one phase of the tournament on the first day, and the other two on the next.
    """
    unseen = [
        stages[0]
        for phase in PHASES.values()
        if (stages := [stage for stage in phase.stages if stage in student.settings.stages])
        and not student.knows_a_and_b(stages[0])
    ]
    begun = [m.first_day for card, m in student.history.cards.items() if card.skill == AAndB.name]
    if not student.settings.seen_tuned and min(begun, default=student.today) == student.today:
        unseen = [] if begun else unseen[:1]
    first = (
        []
        if student.has_seen(QuickD.name) or not unseen
        else [StudyCard(QuickD.name, Stage.BUBBLE)]
    )
    return first + [StudyCard(skill, stage) for stage in unseen for skill in (AAndB.name, CHAIN)]
