"""Turning a lookup into something to practise."""

import math
from random import Random

from drills.course.catalogue import CHAIN
from drills.course.chain.level import OPPONENTS
from drills.course.chain.links import by_method, usual_method
from drills.course.problems import deal_problem
from drills.errors import InputError
from drills.lookup.plan import outlook_now
from drills.lookup.query import Query
from drills.messages import message
from drills.questions.question import Problem
from drills.questions.study_card import StudyCard
from drills.study.answer import Mode
from drills.study.plans import Plan, level
from drills.tournament.dealer import Moment
from engine.mental.lobby import stage_of
from engine.mental.methods import Method


def own_method(chosen: str) -> Method:
    """The method that a drill would ask by, given the player's setting."""
    return Method(usual_method(chosen))


def level_rehearsal(query: Query) -> Plan:
    """The level drill with the plan's A and b. Where those don't fit, the chain at this level."""
    if query.hero is None:
        raise InputError(message("Give your stack."))
    now = outlook_now(query)
    if now.fits:
        lobby = query.ladder, query.players_left, query.average_stack
        return level(*lobby, query.stacks[query.hero], now.level)
    card = StudyCard(CHAIN, stage_of(query.lobby))
    moment = Moment(query.ladder, query.players_left)
    deal_problem(card, Random(0), moment=moment)
    title, moments = message("This level"), [moment] * OPPONENTS
    return Plan(title, Mode.PRACTICE, OPPONENTS, [card] * OPPONENTS, moments=moments)


def as_problem(query: Query, chosen: str) -> Problem:
    """The chain for this spot, as plain ICM. A spot with no pressure to work out is refused."""
    if query.pair is None:
        raise InputError(message("Say which stack is yours and which the villain's first."))
    spot = query.spot()
    if not all(math.isfinite(by_method(spot, m)["d"]) for m in (Method.CLASSIC, Method.TUNED)):
        raise InputError(message("There is no ICM pressure here, so there is nothing to work out."))
    return Problem(CHAIN, spot, usual_method(chosen))
