"""What a session sets out to ask, and the plan for each kind of practice.

A size or a method that is not given comes from the student's settings. `daily.py` plans the daily
drill.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random

from drills.course.calls import CallOrFold
from drills.course.catalogue import BASICS, CHAIN, SKILLS
from drills.course.level import LevelDrill, level_problem
from drills.course.problems import deal_problem
from drills.messages import Message, Text, message
from drills.methods.quick import level_of
from drills.questions.question import Problem, StudyCard
from drills.study.answer import Mode
from drills.study.history import TEST_SIZE
from drills.study.saved_spot import SavedSpot
from drills.study.student import NEW_CARDS_A_DAY, Student
from drills.tournament.dealer import Moment, NoSuchSpotError, field_sizes
from drills.tournament.ladder import Ladder
from drills.tournament.situation import Situation
from drills.tournament.titles import STAGE_NAMES
from engine.mental.formulas import Coefficients
from engine.mental.lobby import Stage

SLOTS_FOR_RETRIES = 2
"""The questions of a session that are kept free for asking missed cards again."""
SPRINT_SKILL = "speed"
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
    problem: Problem | None = None
    """A fixed problem to ask, in place of dealing one."""
    logged: bool = True
    decisions: int = 0
    """The minimum number of questions that are decisions."""
    lessons: Sequence[StudyCard] = ()
    """The cards of `first` that teach something new. No decision is asked between them."""


Planner = Callable[[Student], Plan]


def weighted(student: Student, cards: Sequence[StudyCard]) -> dict[StudyCard, float]:
    """A plan's pool, which favours weak cards, and whole calculations over single steps."""

    def weight(card: StudyCard) -> float:
        memory = student.history.cards.get(card)
        is_partial_skill = card.skill in (*BASICS, CallOrFold.name)
        worth = 2.0 if card.skill == CHAIN else 0.5 if is_partial_skill else 1.0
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
    run = SKILLS[skill].run_length
    size = size or run * math.ceil(student.settings.session_size / run)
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
    cards = _askable(student.with_method(method), cards)
    new = student.new_today(cards)
    reached = [card for card in cards if card in student.history.cards or card in new]
    first = [card for card in student.due() if card in cards] + new
    return Plan(title, Mode.PRACTICE, size, first, weighted(student, reached), method)


def placement(student: Student, skill: str, method: str | None = None) -> Plan:
    """A test of one skill. Enough unaided passes make it known, and unlock the skills after it."""
    cards = [
        StudyCard(skill, stage) for stage in SKILLS[skill].course_stages or SKILLS[skill].stages
    ]
    cards = _askable(student.with_method(method), cards)
    size = max(TEST_SIZE, SKILLS[skill].run_length)
    return Plan(
        message("Test out"), Mode.TEST_OUT, size, list(islice(cycle(cards), size)), method=method
    )


def sprint(student: Student, method: str | None = None) -> Plan:
    reached = {card.stage for card in student.started() if card.skill == CHAIN}
    stages = sorted(reached) or SKILLS[CHAIN].stages[:NEW_CARDS_A_DAY]
    cards = [StudyCard(SPRINT_SKILL, stage) for stage in stages]
    pool = dict.fromkeys(_askable(student.with_method(method), cards), 1.0)
    return Plan(message("Sprint"), Mode.SPRINT, SPRINT_SECONDS, pool=pool, method=method)


def level(
    ladder: Ladder,
    players_left: int,
    average_stack: float,
    stack: float,
    given: Coefficients | None = None,
) -> Plan:
    """The level drill for a real level. If A and b are given, only the five opponents are asked."""
    # The opponents are dealt later, so any stack that leaves chips for the rest stands in here.
    rest = players_left * average_stack - stack
    spot = Situation(ladder, players_left, average_stack, (stack, min(stack, rest / 2)))
    if spot.stage is Stage.SATELLITE and not given:
        raise NoSuchSpotError(message("A satellite has a rule of its own, with no A or b."))
    if math.isinf((given or level_of(spot)).a) or not 0 < stack < spot.lobby.chips:
        raise NoSuchSpotError(
            message("There is no ICM pressure here, so there is nothing to work out.")
        )
    size = LevelDrill.run_length - bool(given)
    return Plan(
        message("This level"),
        Mode.PRACTICE,
        size,
        problem=level_problem(spot, given, Random(stack)),
    )


def single(title: Text, problem: Problem, *, logged: bool = True) -> Plan:
    return Plan(title, Mode.PRACTICE, 1, problem=problem, logged=logged)


def saved_spot(student: Student, saved: SavedSpot) -> Plan:
    return single(message("Saved spot"), saved_problem(saved, student.method_for_any_spot))


def saved_problem(saved: SavedSpot, method: str) -> Problem:
    return saved.problem(SKILLS[saved.skill].method_for(method))


def _askable(student: Student, cards: list[StudyCard]) -> list[StudyCard]:
    """The cards for which the player has been taught a D, or all of them if there are none."""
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
