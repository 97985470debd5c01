"""Plans the daily drill: the lessons of the first evenings, the cards due, and a few new ones.

The first evenings have a set order: the classic D, a bubble where it fails, and then the parts of
the quick rule. Only evenings with an answer count, so a player who skips a day misses nothing.
"""

import math
from collections.abc import Sequence
from datetime import date

from drills.course.basics.quick_d import AAndB, QuickD
from drills.course.basics.shortcut import Shortcut
from drills.course.catalogue import CHAIN, FIRST_DECISIONS, SKILLS
from drills.course.chain.quick_working import PHASES
from drills.messages import message
from drills.questions.skill import Track
from drills.questions.study_card import StudyCard
from drills.study.answer import Mode
from drills.study.plans import PLACES_FOR_MISSES, Plan, weighted
from drills.study.student import Student
from engine.mental.lobby import Stage

_SAVED_SPOTS_A_DAY = 2
_DAYS_WITHOUT_NEW_CARDS = 4
_WARM_UP = 6
"""One question in so many is a warm-up before the day's lessons."""


def daily(student: Student, size: int | None = None, method: str | None = None) -> Plan:
    size = size or student.settings.session_size
    student = student.with_method(method)
    lessons = _lessons(student)
    quota = _decisions_owed(student, size)
    first, pool = _sums(student, lessons, size - quota)
    decisions, more_decisions = _decisions(student, lessons, quota)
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
    """The same order, except that neighbours differ in skill and in stage where they can."""
    waiting, mixed = list(cards[1:]), list(cards[:1])
    while waiting:
        last = mixed[-1]
        mixed.append(min(waiting, key=lambda c: (c.skill == last.skill) + (c.stage == last.stage)))
        waiting.remove(mixed[-1])
    return mixed


def _decisions_owed(student: Student, size: int) -> int:
    """The first evening has up to three; after it they are a third."""
    if student.evening == 1:
        return min(size // 4, 3)
    return math.ceil(size / 3) if size >= 3 else 0


def _sums(
    student: Student, lessons: list[StudyCard], places: int
) -> tuple[list[StudyCard], dict[StudyCard, float]]:
    """The cards that are no decisions: those to ask first, and those that fill up."""
    taught = student.having_seen(lessons)
    opening = _warm_up(student, places) + lessons if lessons else _run(student, places)
    places -= sum(SKILLS[card.skill].run_length for card in opening)

    def fits(card: StudyCard) -> bool:
        skill = SKILLS[card.skill]
        return not skill.is_decision and skill.run_length == 1 and taught.can_be_asked(card)

    due = interleave([card for card in student.due() if fits(card) and card not in opening])
    saved = [card for card in student.saved_cards() if card not in student.history.cards]
    # New cards wait for a backlog to clear, but never so long that the course stalls.
    room = places - (len(due) + PLACES_FOR_MISSES if due else 0)
    stalled = student.days_without_new_cards() >= _DAYS_WITHOUT_NEW_CARDS
    syllabus = [card for card in _syllabus(student, lessons) if fits(card) and card not in opening]
    new = student.new_today(syllabus)[: max(room, stalled)]
    extra = student.remedial_cards()[:2] + saved[:_SAVED_SPOTS_A_DAY] + new
    ahead = max(places - PLACES_FOR_MISSES - len(extra), 1)
    first = opening + due[:ahead] + extra + due[ahead:]
    if shortcut := _shortcut_card(student):
        # On the first evening, the chain goes round twice before its short cut.
        first += (new if student.evening == 1 else []) + shortcut
    cards = student.started() + new + [card for card in lessons if card.skill == CHAIN]
    cards = [card for card in cards if fits(card) and not card.saved_spot]
    return first, weighted(student, cards or student.cards_of(CHAIN))


def _syllabus(student: Student, lessons: list[StudyCard]) -> list[StudyCard]:
    """An evening with lessons has enough to learn, so it begins no other skill."""
    return [card for card in student.syllabus() if not lessons or student.has_seen(card.skill)]


def _warm_up(student: Student, places: int) -> list[StudyCard]:
    """The classic chain once more, where it holds, before the bubble where it doesn't."""
    due = [card for card in student.due() if card.skill == CHAIN and student.is_newcomer]
    return due[: places // _WARM_UP]


def _run(student: Student, places: int) -> list[StudyCard]:
    """A run of questions takes half of a session, so it comes every other evening at most."""
    memories = student.history.cards
    earlier = [totals.day for totals in student.history.days if totals.day < student.today]
    runs = [
        card
        for card in student.due() + [card for card in student.syllabus() if card not in memories]
        if 1 < SKILLS[card.skill].run_length <= places and student.can_be_asked(card)
    ]
    lately = {
        card.skill for card in memories if memories[card].last_day >= max(earlier, default=date.min)
    }
    return [card for card in runs if card.skill not in lately][:1]


def _decisions(
    student: Student, lessons: list[StudyCard], quota: int
) -> tuple[list[StudyCard], dict[StudyCard, float]]:
    """The same for decisions, which have their own places and so their own new cards."""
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
    # These are for a decision that is owed in the middle of the lessons.
    spare = dict.fromkeys(student.cards_of(FIRST_DECISIONS[-1]), 0.0)
    return first, {**spare, **weighted(student, cards)}


FIRST_BUBBLE = StudyCard(CHAIN, Stage.BUBBLE)

_LATEST_EVENING_FOR_A_BUBBLE = 3


def _lessons(student: Student) -> list[StudyCard]:
    """What today's drill teaches before anything that is merely due, in order."""
    if student.evening == 1 and not student.settings.seen_tuned:
        return [] if student.method_is_chosen or student.has_classic_stages else _quick(student)
    if student.evening < _LATEST_EVENING_FOR_A_BUBBLE and CHAIN not in student.history.known:
        return []
    wants_bubble = Stage.BUBBLE in student.settings.stages and FIRST_BUBBLE not in student.seen
    bubble = [FIRST_BUBBLE] if wants_bubble else []
    return bubble if student.method_is_chosen else bubble + _quick(student)


def _shortcut_card(student: Student) -> list[StudyCard]:
    """RP straight from D, for a player who has not seen it."""
    stages = [stage for stage in Shortcut.stages if stage in student.settings.stages]
    return (
        [] if student.has_seen(Shortcut.name) else [StudyCard(Shortcut.name, s) for s in stages[:1]]
    )


def needs_introducing(student: Student, plan: Plan, card: StudyCard) -> bool:
    """Whether the daily drill shows a worked example first. The chain's is the welcome."""
    if plan.mode is not Mode.DAILY or card.skill == CHAIN or card.saved_spot:
        return False
    if card.skill == AAndB.name:
        return not student.knows_a_and_b(card.stage)
    taught = SKILLS[card.skill].track is not Track.BASIC or card.skill in (
        Shortcut.name,
        QuickD.name,
    )
    return taught and not student.has_seen(card.skill)


def _quick(student: Student) -> list[StudyCard]:
    """A newcomer has one phase on the first day of quick, and the other two on the next."""
    unmet = [
        stages[0]
        for phase in PHASES.values()
        if (stages := [stage for stage in phase.stages if stage in student.settings.stages])
        and not student.knows_a_and_b(stages[0])
    ]
    begun = [m.first_day for card, m in student.history.cards.items() if card.skill == AAndB.name]
    if not student.settings.seen_tuned and min(begun, default=student.today) == student.today:
        unmet = [] if begun else unmet[:1]
    first = (
        [] if student.has_seen(QuickD.name) or not unmet else [StudyCard(QuickD.name, Stage.BUBBLE)]
    )
    return first + [StudyCard(skill, stage) for stage in unmet for skill in (AAndB.name, CHAIN)]
