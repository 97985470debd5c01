"""Every kind of session: the daily drill, and each kind of practice.

A size or a method that is not given comes from the student's settings.
"""

import math
from itertools import cycle, islice
from random import Random

from drills.course.catalogue import CHAIN, SKILLS
from drills.course.chain.level import LevelDrill, opening
from drills.course.chain.quick_working import level_of
from drills.messages import Text, message
from drills.questions.question import Problem
from drills.questions.study_card import StudyCard
from drills.study.answer import Mode
from drills.study.daily import daily as daily
from drills.study.history import TEST_SIZE
from drills.study.plan import Plan as Plan
from drills.study.plan import Planner as Planner
from drills.study.plan import weighted
from drills.study.saved_spot import SavedSpot
from drills.study.student import NEW_CARDS_A_DAY, Student
from drills.tournament.dealer import NoSuchSpotError
from drills.tournament.ladder import Ladder
from drills.tournament.spot import Spot
from drills.tournament.stage_names import STAGE_NAMES
from engine.mental.level import Level
from engine.mental.stages import Stage

SPRINT_SKILL = "speed"
SPRINT_SECONDS = 120
SPRINT_PENALTY = 5
"""Seconds that a miss costs, so that guessing wildly doesn't pay."""


def practice(
    student: Student,
    skill: str,
    stage: Stage | None = None,
    size: int | None = None,
    method: str | None = None,
) -> Plan:
    """One skill: at one stage, or at the stages reached so far and a few new ones."""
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
    cards = _taught(student.choosing(method), cards)
    new = student.new_today(cards)
    reached = [card for card in cards if card in student.history.cards or card in new]
    first = [card for card in student.due() if card in cards] + new
    return Plan(title, Mode.PRACTICE, size, first, weighted(student, reached), method)


def placement(student: Student, skill: str, method: str | None = None) -> Plan:
    """Testing out: enough clean passes here make the skill known, and open what follows it."""
    cards = [
        StudyCard(skill, stage) for stage in SKILLS[skill].course_stages or SKILLS[skill].stages
    ]
    cards = _taught(student.choosing(method), cards)
    size = max(TEST_SIZE, SKILLS[skill].run_length)
    return Plan(
        message("Test out"), Mode.TEST_OUT, size, list(islice(cycle(cards), size)), method=method
    )


def sprint(student: Student, method: str | None = None) -> Plan:
    reached = {card.stage for card in student.started() if card.skill == CHAIN}
    stages = sorted(reached) or SKILLS[CHAIN].stages[:NEW_CARDS_A_DAY]
    cards = [StudyCard(SPRINT_SKILL, stage) for stage in stages]
    pool = dict.fromkeys(_taught(student.choosing(method), cards), 1.0)
    return Plan(message("Sprint"), Mode.SPRINT, SPRINT_SECONDS, pool=pool, method=method)


def level(
    ladder: Ladder,
    players_left: int,
    average_stack: float,
    stack: float,
    given: Level | None = None,
) -> Plan:
    """The level drill for a real level. With A and b given, it is just the five opponents."""
    spot = Spot(ladder, players_left, average_stack, (stack, stack))
    if spot.stage is Stage.SATELLITE and not given:
        raise NoSuchSpotError(message("A satellite has a rule of its own, with no A or b."))
    if math.isinf((given or level_of(spot)).a) or not 0 < stack < spot.lobby.chips:
        raise NoSuchSpotError(
            message("There is no ICM pressure here, so there is nothing to work out.")
        )
    size = LevelDrill.run_length - bool(given)
    return Plan(
        message("This level"), Mode.PRACTICE, size, problem=opening(spot, given, Random(stack))
    )


def single(title: Text, problem: Problem, *, logged: bool = True) -> Plan:
    return Plan(title, Mode.PRACTICE, 1, problem=problem, logged=logged)


def saved_spot(student: Student, saved: SavedSpot) -> Plan:
    return single(message("Saved spot"), saved_problem(saved, student.method_anywhere))


def saved_problem(saved: SavedSpot, method: str) -> Problem:
    return saved.problem(SKILLS[saved.skill].method_for(saved.spot, method))


def _taught(student: Student, cards: list[StudyCard]) -> list[StudyCard]:
    """Those that the player has been taught a D for, unless that is none."""
    return list(filter(student.can_be_asked, cards)) or cards
