"""A BF that the question states, for the skills that begin where the chain ends."""

from drills.figures import bf_as_printed, bubble_factor
from drills.messages import message
from drills.methods.method import Method
from drills.questions.panels import lobby_panel
from drills.questions.question import Fact, Panel, Problem
from drills.tournament.situation import Situation

_SIMILAR_STACKS = 1.5


def estimated_bf(spot: Situation, method: Method) -> float:
    """By the player's method, as it is printed."""
    return bf_as_printed(method.chain(spot)["bf"])


def has_similar_stacks(spot: Situation) -> bool:
    return max(spot.hero_stack, spot.villain_stack) <= _SIMILAR_STACKS * spot.at_stake


def bf_fact(problem: Problem) -> Fact:
    return Fact(message("Estimated all-in"), bubble_factor(problem.given["bf"]), "BF")


def lobby_with_bf(problem: Problem, *facts: Fact) -> Panel:
    lobby = lobby_panel(problem.spot)
    return lobby._replace(facts=[*lobby.facts, bf_fact(problem), *facts])
