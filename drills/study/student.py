"""One player on one day: which study cards are due, which are new, and which need more work."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from drills.course.basics import AAndB, D, QuickD, TunedD
from drills.course.catalogue import BASICS, CHAIN, FIRST_DECISIONS, SKILLS
from drills.course.level import LevelDrill
from drills.course.problems import CLASSIC_STAGES
from drills.course.skill import Track
from drills.methods.classic import CLASSIC
from drills.methods.quick import LEVEL_A, LEVEL_B, PHASES, QUICK
from drills.methods.tuned import TUNED
from drills.questions.question import StudyCard
from drills.questions.slips import REMEDIAL_SKILLS
from drills.study.history import FirstError, History
from drills.study.saved_spot import SavedSpot
from drills.study.settings import Settings
from engine.mental.lobby import Stage

NEW_CARDS_A_DAY = 3
RECURRING_SLIP = 3
"""A slip made this often in the latest answers brings in the basic skill that corrects it."""
RECURRING_STEP = 6
"""So does a step that is the first to go wrong this often."""

_BASIC_FOR_D = {skill.methods[0]: skill.name for skill in (D, AAndB, TunedD)}
_CLASSIC_CARD_AT = 12
"""The position in the syllabus of the card that keeps the classic D from being forgotten."""
_QUICK_RULE_LESSONS = (QuickD.name, AAndB.name)


@dataclass(frozen=True)
class Student:
    today: date
    history: History = field(default_factory=History)
    settings: Settings = field(default_factory=Settings)
    saved_spots: Mapping[str, SavedSpot] = field(default_factory=dict)
    just_seen: frozenset[StudyCard] = frozenset()
    """The study cards answered since the history was read."""

    @property
    def evening(self) -> int:
        """Today's number among the days that the player has studied, counting from 1."""
        return 1 + sum(totals.day < self.today for totals in self.history.days)

    @property
    def seen(self) -> frozenset[StudyCard]:
        return self.just_seen.union(self.history.cards)

    @property
    def method_is_chosen(self) -> bool:
        return bool(self.settings.method)

    @property
    def method(self) -> str:
        """The method that questions are asked by."""
        if self.method_is_chosen:
            return self.settings.method
        if self.has_seen(AAndB.name):
            return QUICK.name
        return (TUNED if self.settings.seen_tuned else CLASSIC).name

    @property
    def uses_quick(self) -> bool:
        return self.method == QUICK.name

    @property
    def is_newcomer(self) -> bool:
        """Whether the player uses the classic D only because quick has not been taught yet."""
        return not self.method_is_chosen and self.method == CLASSIC.name

    @property
    def method_for_any_spot(self) -> str:
        """The method for a spot at any stage. A newcomer gets quick, since classic may fail."""
        return QUICK.name if self.is_newcomer else self.method

    @property
    def has_classic_stages(self) -> bool:
        return any(stage in self.settings.stages for stage in CLASSIC_STAGES)

    def having_seen(self, cards: Iterable[StudyCard]) -> Self:
        return replace(self, just_seen=self.just_seen.union(cards))

    def with_method(self, method: str | None) -> Self:
        """The student as if they had chosen `method` in the settings, if one is given."""
        return replace(self, settings=replace(self.settings, method=method)) if method else self

    def has_seen(self, skill: str) -> bool:
        return any(card.skill == skill for card in self.seen)

    def knows_a_and_b(self, stage: Stage) -> bool:
        stages = next((phase.stages for phase in PHASES.values() if stage in phase.stages), None)
        return stages is None or any(StudyCard(AAndB.name, each) in self.seen for each in stages)

    def can_be_asked(self, card: StudyCard) -> bool:
        """Whether the player has been taught a D for this card."""
        if self.method_is_chosen or card.saved_spot or card.skill in BASICS:
            return True
        if self.is_newcomer:
            return card.stage in CLASSIC_STAGES
        return not self.uses_quick or self.knows_a_and_b(card.stage)

    def studies(self, skill: str) -> bool:
        """Whether the skill is in the player's course.

        An elective is in it once the player has begun it, unless they have switched it off.
        """
        if SKILLS[skill].track is Track.ELECTIVE:
            # Answering a saved spot does not count as beginning its elective.
            begun = any(card.skill == skill and not card.saved_spot for card in self.seen)
            return self.settings.electives.get(skill, begun)
        return True

    def started(self) -> list[StudyCard]:
        """The study cards in the schedule, without those that the player has switched off."""
        return [card for card in self.history.cards if self._is_active(card)]

    def saved_cards(self) -> list[StudyCard]:
        return [saved.card for saved in self.saved_spots.values() if self._is_active(saved.card)]

    def due(self) -> list[StudyCard]:
        """The study cards that are due, the longest overdue first."""
        cards = self.history.cards
        due = [card for card in self.started() if cards[card].due <= self.today]
        return sorted(due, key=lambda card: (cards[card].due, cards[card].form, card))

    def missing_prerequisites(self, skill: str) -> list[str]:
        """The skills to learn before this one. An elective that is off is not required."""
        if skill in self.history.known or skill in FIRST_DECISIONS:
            return []
        needs = SKILLS[skill].needs
        unknown = [name for name in needs if name not in self.history.known and self.studies(name)]
        return unknown + [name for name in SKILLS[skill].builds_on if not self.has_seen(name)]

    def is_open(self, skill: str) -> bool:
        return not self.missing_prerequisites(skill)

    def new_today(self, cards: Sequence[StudyCard], most: int = NEW_CARDS_A_DAY) -> list[StudyCard]:
        """The next of `cards` to introduce, as far as today's allowance goes."""
        memories = self.history.cards
        begun = sum(card in memories and memories[card].first_day == self.today for card in cards)
        unseen = [card for card in cards if card not in memories]
        return unseen[: max(most - begun, 0)]

    def days_without_new_cards(self) -> int:
        """The number of study days since the player last began a new card."""
        newest = max((memory.first_day for memory in self.history.cards.values()), default=date.max)
        return sum(totals.day > newest for totals in self.history.days)

    def syllabus(self) -> list[StudyCard]:
        """The unlocked study cards, in the order that they are introduced.

        The skills take turns, one stage at a time, and the chain's turn comes most often.
        """
        ranked = sorted(
            (position + turn * (1 if name == CHAIN else 4), position, card)
            for position, name in enumerate(filter(self._is_in_syllabus, SKILLS))
            for turn, card in enumerate(self._course_cards(name))
        )
        keeps_classic = self.uses_quick and D.stages[0] in self.settings.stages
        cards = [card for *_, card in ranked]
        return (
            cards[:_CLASSIC_CARD_AT]
            + [_basic_card(D.name)] * keeps_classic
            + cards[_CLASSIC_CARD_AT:]
        )

    def cards_of(self, skill: str) -> list[StudyCard]:
        return [
            StudyCard(skill, stage)
            for stage in SKILLS[skill].stages
            if stage in self.settings.stages
        ]

    def remedial_cards(self) -> list[StudyCard]:
        """The basic skills for recurring errors, unless they have been practised today."""
        errors = self.history.stumbles
        steps = Counter(error.step for error in errors if error)
        # A step and the basic skill that practises it alone share a name.
        often_wrong = [step for step, count in steps.items() if count >= RECURRING_STEP]
        practised = {c.skill for c, m in self.history.cards.items() if m.last_day == self.today}
        cards = (self.basic_for(name) for name in remedial_skills(errors) + often_wrong)
        return [card for card in dict.fromkeys(cards) if card and card.skill not in practised]

    def basic_for(self, step: str, stage: Stage | None = None) -> StudyCard | None:
        """The card that drills one step by the player's method, at `stage` if that is possible."""
        by_step = {D.name: _BASIC_FOR_D[self.method], LEVEL_A: AAndB.name, LEVEL_B: AAndB.name}
        name = by_step.get(step, step)
        if name not in BASICS:
            return None
        return (
            StudyCard(name, stage) if stage and stage in SKILLS[name].stages else _basic_card(name)
        )

    def weakest(self) -> StudyCard | None:
        """The card with the lowest recent pass rate, among those with three answers or more."""
        memories = self.history.cards
        judged = [c for c in self.started() if memories[c].answers >= 3 and not c.saved_spot]
        return min(judged, key=lambda card: (memories[card].form, card), default=None)

    def _is_in_syllabus(self, skill: str) -> bool:
        if skill == LevelDrill.name and not self.uses_quick:
            return False
        if skill in (CHAIN, *FIRST_DECISIONS):
            return True
        return (
            skill not in BASICS
            and self.studies(skill)
            and self.is_open(skill)
            and not self.is_newcomer
        )

    def _course_cards(self, skill: str) -> list[StudyCard]:
        stages = SKILLS[skill].course_stages or SKILLS[skill].stages
        return [StudyCard(skill, stage) for stage in stages if stage in self.settings.stages]

    def _is_active(self, card: StudyCard) -> bool:
        if card.saved_spot:
            return card.saved_spot in self.saved_spots and card.skill in SKILLS
        if card.skill in _QUICK_RULE_LESSONS:  # The level drill and the chain revise these.
            return False
        taught = card.skill in SKILLS and card.stage in SKILLS[card.skill].stages
        return taught and card.stage in self.settings.stages and self.studies(card.skill)


def remedial_skills(errors: Iterable[FirstError | None]) -> list[str]:
    """The basic skills that correct the slips that keep recurring."""
    slips = Counter(error.slip for error in errors if error and error.slip in REMEDIAL_SKILLS)
    return [REMEDIAL_SKILLS[slip] for slip, count in slips.most_common() if count >= RECURRING_SLIP]


def _basic_card(name: str) -> StudyCard:
    return StudyCard(name, SKILLS[name].stages[0])
