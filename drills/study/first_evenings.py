"""The set order of the first evenings: classic, a bubble where it fails, then quick in pieces.

Evenings are counted as they are played, so days that are skipped lose nothing.
"""

from drills.course.basics.quick_d import AAndB, QuickD
from drills.course.basics.shortcut import Shortcut
from drills.course.catalogue import CHAIN, SKILLS
from drills.course.chain.quick_working import PHASES
from drills.questions.skill import Track
from drills.questions.study_card import StudyCard
from drills.study.answer import Mode
from drills.study.plan import Plan
from drills.study.student import Student
from engine.mental.stages import Stage

FIRST_BUBBLE = StudyCard(CHAIN, Stage.BUBBLE)

_LATEST_EVENING_FOR_A_BUBBLE = 3


def lessons(student: Student) -> list[StudyCard]:
    """What today's drill teaches before anything that is merely due, in order."""
    if student.evening == 1 and not student.settings.seen_tuned:
        return [] if student.method_is_chosen or student.has_classic_stages else _quick(student)
    if student.evening < _LATEST_EVENING_FOR_A_BUBBLE and CHAIN not in student.history.known:
        return []
    wants_bubble = Stage.BUBBLE in student.settings.stages and FIRST_BUBBLE not in student.met
    bubble = [FIRST_BUBBLE] if wants_bubble else []
    return bubble if student.method_is_chosen else bubble + _quick(student)


def fast_route(student: Student) -> list[StudyCard]:
    """RP straight from D, for a player who has not seen it."""
    stages = [stage for stage in Shortcut.stages if stage in student.settings.stages]
    return (
        [] if student.has_met(Shortcut.name) else [StudyCard(Shortcut.name, s) for s in stages[:1]]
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
    return taught and not student.has_met(card.skill)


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
        [] if student.has_met(QuickD.name) or not unmet else [StudyCard(QuickD.name, Stage.BUBBLE)]
    )
    return first + [StudyCard(skill, stage) for stage in unmet for skill in (AAndB.name, CHAIN)]
