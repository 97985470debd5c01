"""Turning a lookup into something to practise."""

import math
from dataclasses import replace

from drills.course.catalogue import CHAIN
from drills.course.chain.links import by_method, usual_method
from drills.lookup.query import Query
from drills.questions.question import Problem
from engine.mental.methods import Method


def as_problem(query: Query, method: str) -> Problem:
    """The chain for this spot, as plain ICM. A spot with no pressure to work out is refused."""
    if query.pair is None:
        raise ValueError("say which stack is yours and which the villain's first")
    spot = query.spot()
    if not spot.modelled:
        live = tuple(stack for stack in spot.stacks if stack)
        spot = replace(
            spot, stacks=live, players_left=len(live), average_stack=sum(live) / len(live)
        )
    if not all(math.isfinite(by_method(spot, m)["d"]) for m in (Method.CLASSIC, Method.TUNED)):
        raise ValueError("there is no ICM pressure here, so there is nothing to work out")
    return Problem(CHAIN, spot, usual_method(spot, method))
