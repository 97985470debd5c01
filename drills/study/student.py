"""One player on one day: what is due, what is new, and what needs mending."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from drills.course.catalogue import BASICS, CHAIN, SKILLS
from drills.course.chain.links import CLASSIC_HOLDS
from drills.questions.slips import CURES
from drills.questions.study_card import StudyCard
from drills.study.history import History, Stumble
from drills.study.saved_spot import SavedSpot
from drills.study.settings import Settings

NEW_CARDS_A_DAY = 3
RECURRING_SLIP = 3
RECURRING_STEP = 6


@dataclass(frozen=True)
class Student:
    today: date
    history: History = field(default_factory=History)
    settings: Settings = field(default_factory=Settings)
    saved_spots: Mapping[str, SavedSpot] = field(default_factory=dict)

    def started(self) -> list[StudyCard]:
        """The cards in the schedule, less those at stages that the player has turned off."""
        return [card for card in self.history.cards if self._wants(card)]

    def saved_cards(self) -> list[StudyCard]:
        return [saved.card for saved in self.saved_spots.values() if self._wants(saved.card)]

    def due(self) -> list[StudyCard]:
        """The longest overdue first, so that none starves."""
        cards = self.history.cards
        due = [card for card in self.started() if cards[card].due <= self.today]
        return sorted(due, key=lambda card: (cards[card].due, cards[card].form, card))

    def has_met_tuned(self) -> bool:
        chain = (card for card in self.history.cards if card.skill == CHAIN)
        return any(card.stage not in CLASSIC_HOLDS for card in chain)

    def is_open(self, skill: str) -> bool:
        return skill in self.history.known or self.history.known.issuperset(SKILLS[skill].needs)

    def new_today(self, cards: Sequence[StudyCard]) -> list[StudyCard]:
        """The next of `cards` to introduce, as far as today's allowance goes."""
        memories = self.history.cards
        begun = sum(card in memories and memories[card].first_day == self.today for card in cards)
        unseen = [card for card in cards if card not in memories]
        return unseen[: max(NEW_CARDS_A_DAY - begun, 0)]

    def days_without_new_cards(self) -> int:
        """Counted in days studied."""
        newest = max((memory.first_day for memory in self.history.cards.values()), default=date.max)
        return sum(totals.day > newest for totals in self.history.days)

    def syllabus(self) -> list[StudyCard]:
        """The chain at every stage; then the open skills, each spread over several days."""
        later = [name for name in SKILLS if name not in (*BASICS, CHAIN) and self.is_open(name)]
        ranked = sorted(
            (position + 3 * turn, card)
            for position, name in enumerate(later)
            for turn, card in enumerate(self.cards_of(name))
        )
        return self.cards_of(CHAIN) + [card for _, card in ranked]

    def cards_of(self, skill: str) -> list[StudyCard]:
        return [
            StudyCard(skill, stage)
            for stage in SKILLS[skill].stages
            if stage in self.settings.stages
        ]

    def cures(self) -> list[StudyCard]:
        """The basic skills for what keeps going wrong, unless they have been practised today."""
        stumbles = self.history.stumbles
        steps = Counter(stumble.step for stumble in stumbles if stumble)
        # A step and the basic skill that practises it alone share a name.
        shaky = [step for step, count in steps.items() if count >= RECURRING_STEP]
        practised = {c.skill for c, m in self.history.cards.items() if m.last_day == self.today}
        basics = dict.fromkeys(slip_cures(stumbles) + shaky)
        return [basic_card(name) for name in basics if name in BASICS and name not in practised]

    def weakest(self) -> StudyCard | None:
        """The card with the worst form, once there are enough answers to say so."""
        memories = self.history.cards
        judged = [c for c in self.started() if memories[c].answers >= 3 and not c.saved_spot]
        return min(judged, key=lambda card: (memories[card].form, card), default=None)

    def _wants(self, card: StudyCard) -> bool:
        if card.saved_spot:
            return card.saved_spot in self.saved_spots and card.skill in SKILLS
        taught = card.skill in SKILLS and card.stage in SKILLS[card.skill].stages
        return taught and card.stage in self.settings.stages


def slip_cures(stumbles: Iterable[Stumble | None]) -> list[str]:
    """The basic skills that cure the slips that keep recurring."""
    slips = Counter(stumble.slip for stumble in stumbles if stumble and stumble.slip in CURES)
    return [CURES[slip] for slip, count in slips.most_common() if count >= RECURRING_SLIP]


def basic_card(name: str) -> StudyCard:
    return StudyCard(name, SKILLS[name].stages[0])
