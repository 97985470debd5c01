"""Names on screen for what the log keeps by id. An id that this version lacks stays as it is."""

from drills.course.catalogue import SKILLS
from drills.course.chain import links
from drills.progress.reopening import steps_today
from drills.questions.question import Problem
from drills.tournament.stage_names import STAGE_NAMES
from engine.mental.lobby import Stage
from trainer.language.words import say


def skill_name(skill: str) -> str:
    return say(SKILLS[skill].short_title) if skill in SKILLS else skill


def stage_name(stage: Stage) -> str:
    return say(STAGE_NAMES[stage])


def method_name(method: str) -> str:
    return say(links.method_name(method))


def step_name(problem: Problem, key: str) -> str:
    return next((say(step.label) for step in steps_today(problem) if step.key == key), key)
