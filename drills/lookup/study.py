"""Turns a lookup into a question or a practice session."""

import math
from random import Random

from drills.course.catalogue import CHAIN
from drills.course.level import OPPONENTS, opponents_of_a_level
from drills.course.problems import deal_problem
from drills.errors import InputError
from drills.lookup.plan import outlook_now
from drills.messages import message
from drills.methods import chosen_method
from drills.methods.classic import CLASSIC
from drills.methods.tuned import TUNED
from drills.questions.question import Problem, StudyCard
from drills.study.answer import Mode
from drills.study.plans import Plan
from drills.tournament.dealer import Moment
from drills.tournament.situation import Situation


def level_rehearsal(spot: Situation) -> Plan:
    """RP from the plan's R. Where its A and b don't fit, the chain at this level."""
    if spot.hero is None:
        raise InputError(message("Give your stack."))
    now, title = outlook_now(spot), message("This level")
    if now.fits and math.isfinite(now.level.a):
        return Plan(title, Mode.PRACTICE, OPPONENTS, problems=opponents_of_a_level(spot, now.level))
    card = StudyCard(CHAIN, spot.stage)
    moment = Moment(spot.ladder, spot.players_left)
    deal_problem(card, Random(0), moment=moment)
    return Plan(title, Mode.PRACTICE, OPPONENTS, [card] * OPPONENTS, moments=[moment] * OPPONENTS)


def as_problem(spot: Situation, chosen: str) -> Problem:
    """The chain for this spot, as plain ICM. A spot with no pressure to work out is refused."""
    if not spot.has_pair:
        raise InputError(message("Say which stack is yours and which the villain's first."))
    spot = spot.with_stacks(*spot.stacks_from_hero)
    if not all(math.isfinite(method.d(spot)) for method in (CLASSIC, TUNED)):
        raise InputError(message("There is no ICM pressure here, so there is nothing to work out."))
    return Problem(CHAIN, spot, chosen_method(chosen).name)
