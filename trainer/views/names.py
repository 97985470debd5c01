"""Names on screen for what the log keeps by id. An id that this version lacks stays as it is."""

from drills.course.catalogue import SKILLS
from drills.messages import message
from drills.progress.reopening import steps_today
from drills.questions.question import Problem
from drills.tournament.stage_names import STAGE_NAMES
from engine.mental.methods import Method
from engine.mental.stages import Stage
from trainer.language.words import say

_METHODS = {
    Method.CLASSIC.value: message("classic"),
    Method.TUNED.value: message("tuned"),
    Method.FULL.value: message("full"),
}


def skill_name(skill: str) -> str:
    return say(SKILLS[skill].short_title) if skill in SKILLS else skill


def stage_name(stage: Stage) -> str:
    return say(STAGE_NAMES[stage])


def method_name(method: str) -> str:
    return say(_METHODS.get(method, method))


def step_name(problem: Problem, key: str) -> str:
    return next((say(step.label) for step in steps_today(problem) if step.key == key), key)
