"""One player on one day: which study cards are due, which are new, and which need more work."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Self

from drills.course.catalogue import BOUNTY, CALL, CHAIN, LEVEL, SKILLS
from drills.course.problems import CLASSIC_STAGES
from drills.methods.classic import CLASSIC
from drills.methods.quick import PHASES, QUICK
from drills.methods.tuned import TUNED
from drills.questions.question import StudyCard
from drills.study.history import History
from drills.study.saved_spot import TABLE_LOSS, SavedSpot
from drills.study.settings import Settings
from drills.tournament.formats import Format
from engine.mental.lobby import Stage

NEW_CARDS_A_DAY = 3
_RETIRING_DAYS = 7
"""A mistake from a table is learnt once its next review would be more than this many days on."""


@dataclass(frozen=True)
class Student:
    today: date
    history: History = field(default_factory=History)
    settings: Settings = field(default_factory=Settings)
    saved_spots: Mapping[str, SavedSpot] = field(default_factory=dict)
    just_seen: frozenset[StudyCard] = frozenset()
    """The study cards answered since the history was read."""

    @cached_property
    def evening(self) -> int:
        """Today's number among the days that the player has studied, counting from 1."""
        return 1 + sum(totals.day < self.today for totals in self.history.days)

    @cached_property
    def seen(self) -> frozenset[StudyCard]:
        return self.just_seen.union(self.history.cards)

    def having_seen(self, cards: Iterable[StudyCard]) -> Self:
        return replace(self, just_seen=self.just_seen.union(cards))

    def has_seen(self, skill: str) -> bool:
        return any(card.skill == skill for card in self.seen)

    def is_new_to(self, skill: str) -> bool:
        """Whether the player has never been asked the skill as it is taught now."""
        return skill not in self.history.results and all(c.skill != skill for c in self.just_seen)

    def began_today(self, skill: str) -> bool:
        days = [m.first_day for card, m in self.history.cards.items() if card.skill == skill]
        return min(days, default=None) == self.today

    # What the player plays

    @cached_property
    def formats(self) -> list[Format]:
        """The first evening teaches the classic D, so it has big fields for every player."""
        played, chosen = self.settings.played, self.settings.stages
        if not any(stage in chosen for each in played for stage in each.stages):
            return list(Format)
        has_big_fields = any(Stage.DEEP in each.stages for each in played)
        return [Format.FREEZEOUT, *played] if self.evening == 1 and not has_big_fields else played

    def formats_for(self, skill: str) -> list[Format]:
        """Other skills are dealt with bounties only once the bounty lesson has been met."""
        if skill == BOUNTY or not self.is_new_to(BOUNTY):
            return self.formats
        return [Format.FREEZEOUT if each.has_bounties else each for each in self.formats]

    def plays(self, stage: Stage) -> bool:
        return stage in self.settings.stages and any(stage in each.stages for each in self.formats)

    def has_use_for(self, card: StudyCard) -> bool:
        skill = SKILLS[card.skill]
        is_suited = skill.is_elective or any(skill.suits(f, card.stage) for f in self.formats)
        return card.stage in self.settings.stages and is_suited

    # The method

    @property
    def method_is_chosen(self) -> bool:
        return bool(self.settings.method)

    @cached_property
    def method(self) -> str:
        """The method that questions are asked by."""
        if self.method_is_chosen:
            return self.settings.method
        if self.has_seen(LEVEL):
            return QUICK.name
        if self.settings.seen_tuned:
            return TUNED.name
        return (CLASSIC if any(map(self.plays, CLASSIC_STAGES)) else QUICK).name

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

    def asks_by_classic(self, card: StudyCard) -> bool:
        """Whether a newcomer gets this card on a spot that is picked for the classic D."""
        return self.is_newcomer and card.skill in (CHAIN, CALL) and card.stage in CLASSIC_STAGES

    def with_method(self, method: str | None) -> Self:
        """The student as if they had chosen `method` in the settings, if one is given."""
        return replace(self, settings=replace(self.settings, method=method)) if method else self

    def knows_a_and_b(self, stage: Stage) -> bool:
        stages = next((phase.stages for phase in PHASES.values() if stage in phase.stages), None)
        return stages is None or any(StudyCard(LEVEL, each) in self.seen for each in stages)

    def can_be_asked(self, card: StudyCard) -> bool:
        """Whether the player has been taught a D for this card, or never will be."""
        if self.method_is_chosen or card.saved_spot or not SKILLS[card.skill].methods:
            return True
        if self.is_newcomer:
            return card.stage in CLASSIC_STAGES
        return not (self.uses_quick and self.plays(card.stage)) or self.knows_a_and_b(card.stage)

    # The course

    def studies(self, skill: str) -> bool:
        """Whether the skill is in the player's course.

        An elective is in it once the player has begun it, unless they have switched it off.
        """
        if SKILLS[skill].is_elective:
            # Answering a saved spot does not count as beginning its elective.
            begun = any(card.skill == skill and not card.saved_spot for card in self.seen)
            return self.settings.electives.get(skill, begun)
        return skill != LEVEL or self.method_for_any_spot == QUICK.name

    def missing_prerequisites(self, skill: str) -> list[str]:
        """The skills to get right before this one. An elective that is off is not required."""
        accurate = self.history.accurate
        needs = () if skill in accurate else SKILLS[skill].needs
        return [name for name in needs if name not in accurate and self.studies(name)]

    @property
    def has_learnt_the_course(self) -> bool:
        """Whether the player knows every skill that they study and have a use for."""
        course = (name for name in SKILLS if self.studies(name) and self.cards_of(name))
        return all(name in self.history.known for name in course)

    def syllabus(self) -> list[StudyCard]:
        """The open study cards in the order that they are introduced. The skills take turns."""
        names = (CHAIN, CALL) if self.is_newcomer or self.evening == 1 else SKILLS
        skills = [n for n in names if self.studies(n) and not self.missing_prerequisites(n)]
        ranked = sorted(
            (turn, position, card)
            for position, name in enumerate(skills)
            for turn, card in enumerate(self.course_cards(name))
        )
        return [card for *_, card in ranked]

    def cards_of(self, skill: str) -> list[StudyCard]:
        """The skill's study cards at every stage that the player has a use for."""
        return list(filter(self.has_use_for, (StudyCard(skill, s) for s in SKILLS[skill].stages)))

    def course_cards(self, skill: str) -> list[StudyCard]:
        """Those that the course brings in. If it has none of the player's stages, that is all."""
        cards = (StudyCard(skill, stage) for stage in SKILLS[skill].course_stages)
        return list(filter(self.has_use_for, cards)) or self.cards_of(skill)

    # The schedule

    def started(self) -> list[StudyCard]:
        """The study cards in the schedule, without those that the player has switched off."""
        return [card for card in self.history.cards if self._is_active(card)]

    def saved_cards(self) -> list[StudyCard]:
        """The saved spots' cards. Mistakes from a table come first, the costliest at the front."""
        spots = sorted(self.saved_spots.values(), key=lambda each: -each.given.get(TABLE_LOSS, 0))
        return [saved.card for saved in spots if self._is_active(saved.card)]

    def due(self) -> list[StudyCard]:
        """The study cards that are due, the longest overdue first."""
        cards = self.history.cards
        due = [card for card in self.started() if cards[card].due <= self.today]
        return sorted(due, key=lambda card: (cards[card].due, cards[card].form, card))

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

    def weakest(self) -> StudyCard | None:
        """The card with the lowest recent pass rate, among those with three answers or more."""
        memories = self.history.cards
        judged = [c for c in self.started() if memories[c].answers >= 3 and not c.saved_spot]
        return min(judged, key=lambda card: (memories[card].form, card), default=None)

    def _is_active(self, card: StudyCard) -> bool:
        if card.saved_spot:
            is_saved = card.saved_spot in self.saved_spots and card.skill in SKILLS
            return is_saved and not self._has_retired(card)
        taught = card.skill in SKILLS and card.stage in SKILLS[card.skill].stages
        return taught and self.has_use_for(card) and self.studies(card.skill)

    def _has_retired(self, card: StudyCard) -> bool:
        """Every table leaves new mistakes, so those that have been learnt leave the schedule."""
        memory = self.history.cards.get(card)
        if memory is None or TABLE_LOSS not in self.saved_spots[card.saved_spot].given:
            return False
        return (memory.due - memory.last_day).days > _RETIRING_DAYS
