"""Turning a lookup into something to practise."""

import math
from random import Random

from drills.course.catalogue import CHAIN
from drills.course.chain.links import by_method, usual_method
from drills.course.problems import deal_problem
from drills.errors import InputError
from drills.lookup.query import Query
from drills.messages import message
from drills.questions.question import Problem
from drills.questions.study_card import StudyCard
from drills.study.answer import Mode
from drills.study.plans import Plan
from drills.tournament.dealer import Moment
from engine.mental.methods import Method
from engine.mental.stages import stage_of

_OPPONENTS = 5


def own_method(query: Query, chosen: str) -> Method:
    """The method that a drill would ask this spot by, given the player's setting."""
    return Method(usual_method(chosen))


def level_rehearsal(query: Query) -> Plan:
    """A few opponents in a row, on this ladder with this many left. Refused with no pressure."""
    card = StudyCard(CHAIN, stage_of(query.lobby))
    moment = Moment(query.ladder, query.players_left)
    deal_problem(card, Random(0), moment=moment)
    title, moments = message("This level"), [moment] * _OPPONENTS
    return Plan(title, Mode.PRACTICE, _OPPONENTS, [card] * _OPPONENTS, moments=moments)


def as_problem(query: Query, chosen: str) -> Problem:
    """The chain for this spot, as plain ICM. A spot with no pressure to work out is refused."""
    if query.pair is None:
        raise InputError(message("Say which stack is yours and which the villain's first."))
    spot = query.spot()
    if not all(math.isfinite(by_method(spot, m)["d"]) for m in (Method.CLASSIC, Method.TUNED)):
        raise InputError(message("There is no ICM pressure here, so there is nothing to work out."))
    return Problem(CHAIN, spot, usual_method(chosen))
