"""What a session sets out to ask, and the plan for each kind of practice.

A size or a method that is not given comes from the student's settings. `daily.py` plans the daily
drill.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random

from drills.course.catalogue import BOUNTY, CHAIN, SKILLS, SPEED
from drills.course.problems import deal_problem
from drills.messages import Message, Text, message
from drills.questions.question import Problem, StudyCard
from drills.study.answer import Mode
from drills.study.history import TEST_SIZE
from drills.study.saved_spot import SavedSpot
from drills.study.student import Student
from drills.tournament.dealer import Moment, NoSuchSpotError, field_sizes
from drills.tournament.formats import FORMAT_NAMES, Format
from drills.tournament.ladder import Ladder
from drills.tournament.titles import STAGE_NAMES
from engine.mental.lobby import Stage

SLOTS_FOR_RETRIES = 2
"""The questions of a session that are kept free for asking missed cards again."""
SPRINT_SECONDS = 120
SPRINT_PENALTY = 5
"""The seconds that a miss costs, so that guessing wildly doesn't pay."""

_FROM_THE_BUBBLE = (
    Stage.SATELLITE,
    Stage.BUBBLE,
    Stage.SIT_AND_GO,
    Stage.CASHED,
    Stage.DEEP,
    Stage.LAST_TABLES,
    Stage.FINAL_TABLE,
    Stage.SHORT_HANDED,
)
_TRIAL_DEALS = 8


@dataclass(frozen=True)
class Plan:
    title: Text
    mode: Mode
    size: int
    first: Sequence[StudyCard] = ()
    """The cards that are asked before any others, in this order."""
    pool: Mapping[StudyCard, float] = field(default_factory=dict)
    """The cards that the rest of the session is drawn from, with their weights."""
    method: str | None = None
    moments: Sequence[Moment] = ()
    """In a rehearsal, where the tournament stands for each question."""
    problems: Sequence[Problem] = ()
    """Fixed problems to ask, in place of dealing any."""
    format: Format | None = None
    """The one format to deal, in place of those that the player plays."""
    logged: bool = True
    decisions: int = 0
    """The minimum number of questions that are decisions."""
    lessons: Sequence[StudyCard] = ()
    """The cards of `first` that teach something new. No decision is asked between them."""
    limit: int = 0
    """A drill of reviews ends when its cards run out, or else after this many questions."""

    @property
    def is_reviews(self) -> bool:
        """Whether this is the daily drill of a player who has learnt the course."""
        return self.limit > 0


Planner = Callable[[Student], Plan]


def weighted(student: Student, cards: Sequence[StudyCard]) -> dict[StudyCard, float]:
    """A plan's pool, which favours weak cards, and the skills that most hands need."""

    def weight(card: StudyCard) -> float:
        memory, skill = student.history.cards.get(card), SKILLS[card.skill]
        worth = 2.0 if skill.name == CHAIN or skill.is_all_in else 1.0
        return worth * (1.15 - (memory.form if memory else 0.5)) ** 2

    return {card: weight(card) for card in cards}


def practice(
    student: Student,
    skill: str,
    stage: Stage | None = None,
    size: int | None = None,
    method: str | None = None,
) -> Plan:
    """Practice of one skill: at one stage, or at the stages reached so far and a few new ones."""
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
    cards = _cards_to_practise(student.with_method(method), skill)
    new = student.new_today(cards)
    reached = [card for card in cards if card in student.history.cards or card in new]
    first = [card for card in student.due() if card in cards] + new
    return Plan(title, Mode.PRACTICE, size, first, weighted(student, reached), method)


def in_format(
    student: Student,
    format_: Format,
    skill: str | None = None,
    stage: Stage | None = None,
    size: int | None = None,
    method: str | None = None,
) -> Plan:
    """Practice in one format: of one skill, or else of its all-in decisions."""
    all_ins = [each for each in SKILLS.values() if each.is_all_in]
    skills = [SKILLS[skill]] if skill else all_ins
    cards = [
        StudyCard(each.name, at)
        for each in skills
        for at in each.stages
        if stage in (None, at) and at in format_.stages
        if each.name != BOUNTY or format_.pays_bounties(at)
    ]
    if not cards:
        nothing = message("{format} have no such spots.", format=FORMAT_NAMES[format_])
        raise NoSuchSpotError(nothing)
    usual = [card for card in cards if card.stage in SKILLS[card.skill].course_stages]
    size, pool = size or student.settings.session_size, weighted(student, usual or cards)
    return Plan(FORMAT_NAMES[format_], Mode.PRACTICE, size, (), pool, method, format=format_)


def placement(student: Student, skill: str, method: str | None = None) -> Plan:
    """A test of one skill, with no support. Enough quick, unaided passes make it known."""
    cards = islice(cycle(_cards_to_practise(student.with_method(method), skill)), TEST_SIZE)
    return Plan(message("Test out"), Mode.TEST_OUT, TEST_SIZE, list(cards), method=method)


def sprint(student: Student, method: str | None = None) -> Plan:
    pool = dict.fromkeys(_cards_to_practise(student.with_method(method), SPEED), 1.0)
    return Plan(message("Sprint"), Mode.SPRINT, SPRINT_SECONDS, pool=pool, method=method)


def single(title: Text, problem: Problem, *, logged: bool = True) -> Plan:
    return Plan(title, Mode.PRACTICE, 1, problems=[problem], logged=logged)


def saved_spot(student: Student, saved: SavedSpot) -> Plan:
    return saved_spots(student, message("Saved spot"), [saved])


def saved_spots(student: Student, title: Text, spots: Sequence[SavedSpot]) -> Plan:
    problems = [saved_problem(saved, student.method_for_any_spot) for saved in spots]
    return Plan(title, Mode.PRACTICE, len(problems), problems=problems)


def saved_problem(saved: SavedSpot, method: str) -> Problem:
    return saved.problem(SKILLS[saved.card.skill].method_for(method))


def _cards_to_practise(student: Student, skill: str) -> list[StudyCard]:
    """The skill's cards in the player's course and any others begun, for which they have a D."""
    begun = [card for card in student.started() if card.skill == skill and not card.saved_spot]
    every = [
        StudyCard(skill, stage) for stage in SKILLS[skill].course_stages or SKILLS[skill].stages
    ]
    cards = list(dict.fromkeys(student.course_cards(skill) + begun)) or every
    return list(filter(student.can_be_asked, cards)) or cards


def rehearsal(
    student: Student,
    ladder: Ladder,
    skill: str = CHAIN,
    stage: Stage | None = None,
    size: int | None = None,
    method: str | None = None,
) -> Plan:
    """Questions from one tournament, in order from the bubble down to three-handed."""
    size = size or student.settings.session_size
    playable = {
        each: sizes
        for each in ([stage] if stage else _FROM_THE_BUBBLE)
        if each in SKILLS[skill].stages
        and (sizes := _playable_field_sizes(StudyCard(skill, each), ladder))
    }
    if not playable:
        raise NoSuchSpotError(_nothing_to_ask(skill, stage))
    questions = Counter(_stage_per_question(list(playable), size))
    stops = [
        (each, left)
        for each in questions
        for left in _players_left_per_question(playable[each], questions[each])
    ]
    cards = [StudyCard(skill, each) for each, _ in stops]
    moments = [Moment(ladder, left) for _, left in stops]
    return Plan(message("Rehearsal"), Mode.PRACTICE, size, cards, method=method, moments=moments)


def _nothing_to_ask(skill: str, stage: Stage | None) -> Message:
    title = SKILLS[skill].title
    if stage is None:
        return message("This ladder has no ICM spots for “{skill}”.", skill=title)
    return message(
        "This ladder has no spots for “{skill}” at this stage: {stage}.",
        skill=title,
        stage=STAGE_NAMES[stage],
    )


def _playable_field_sizes(card: StudyCard, ladder: Ladder) -> range:
    """The stage's numbers of players left, without the smallest if they have no ICM pressure."""
    sizes = field_sizes(ladder, card.stage)
    while sizes and not _can_deal(card, Moment(ladder, sizes[0])):
        sizes = sizes[1 + len(sizes) // 12 :]
    return sizes


def _can_deal(card: StudyCard, moment: Moment) -> bool:
    try:
        for seed in range(_TRIAL_DEALS):
            deal_problem(card, Random(seed), moment=moment)
    except NoSuchSpotError:
        return False
    return True


def _stage_per_question(stages: Sequence[Stage], questions: int) -> Iterator[Stage]:
    """Share the questions evenly among the stages, from the first stage to the last."""
    for question in range(questions):
        if questions >= len(stages):
            yield stages[question * len(stages) // questions]
        else:
            yield stages[round(question * (len(stages) - 1) / max(questions - 1, 1))]


def _players_left_per_question(sizes: range, questions: int) -> Iterator[int]:
    """Falling field sizes, closer together near the stage's end, where the pressure is highest."""
    for still_to_come in reversed(range(questions)):
        yield sizes[int(len(sizes) * (still_to_come / questions) ** 2)]
