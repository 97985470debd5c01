"""Turns a lookup into a question or a practice session."""

import math

from drills.course.catalogue import CHAIN
from drills.course.level import OPPONENTS, opponents_of_a_level
from drills.errors import InputError
from drills.lookup.plan import outlook_now
from drills.messages import message
from drills.methods import chosen_method
from drills.methods.classic import CLASSIC
from drills.methods.tuned import TUNED
from drills.questions.question import Problem
from drills.study.answer import Mode
from drills.study.plans import Plan
from drills.tournament.situation import Situation
from engine.mental.formulas import rounded

_NO_PRESSURE = message("There is no ICM pressure here, so there is nothing to work out.")


def level_rehearsal(spot: Situation) -> Plan:
    """RP against five opponents, from the plan's R."""
    if spot.hero is None:
        raise InputError(message("Give your stack."))
    if not rounded(r := outlook_now(spot).r):
        raise InputError(_NO_PRESSURE)
    problems = opponents_of_a_level(spot, r)
    return Plan(message("This level"), Mode.PRACTICE, OPPONENTS, problems=problems)


def as_problem(spot: Situation, chosen: str) -> Problem:
    """The chain for this spot, as plain ICM. A spot with no pressure to work out is refused."""
    if not spot.has_pair:
        raise InputError(message("Say which stack is yours and which the villain's first."))
    spot = spot.with_stacks(*spot.stacks_from_hero)
    if not all(math.isfinite(method.d(spot)) for method in (CLASSIC, TUNED)):
        raise InputError(_NO_PRESSURE)
    return Problem(CHAIN, spot, chosen_method(chosen).name)
