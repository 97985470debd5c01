"""Turns a card into a problem with fresh numbers, and takes up a problem from the log again."""

from random import Random

from drills.course.catalogue import SKILLS
from drills.course.chain.links import CLASSIC_HOLDS
from drills.messages import message
from drills.questions.question import Problem, Solution
from drills.questions.scoring import flawless_answer
from drills.questions.study_card import StudyCard
from drills.tournament.dealer import Moment, NoSuchSpotError, deal
from engine.mental.methods import Method

_TRIES = 2_000


def deal_problem(
    card: StudyCard,
    rng: Random,
    *,
    method: str = "",
    moment: Moment | None = None,
    in_big_blinds: bool = False,
    classic_first: bool = False,
) -> Problem:
    """With `classic_first`, a stage where classic holds gets only the spots where it does."""
    skill = SKILLS[card.skill]
    for _ in range(_TRIES):
        spot = deal(card.stage, rng, moment)
        if in_big_blinds:
            spot = spot.in_big_blinds()
        asked = skill.method_for(spot, method)
        if classic_first and card.stage in CLASSIC_HOLDS and asked == Method.TUNED:
            continue
        if drawn := skill.draw(spot, rng):
            return Problem(skill.name, drawn.spot, asked, drawn.given, ranges=drawn.ranges)
    raise NoSuchSpotError(
        message("This ladder has no spots for “{skill}” at that stage.", skill=skill.title)
    )


def solve_again(problem: Problem) -> Solution | None:
    """None where today's course can't ask a logged problem. It calls the exact engine."""
    if (skill := SKILLS.get(problem.skill)) is None:
        return None
    try:
        skill.work(problem)
        solution = skill.solve(problem)
        skill.mark(problem, flawless_answer(skill.ask(problem).steps), solution)
    except (LookupError, ArithmeticError, ValueError):
        # The log holds whatever another version of the skill dealt, so a given may be missing or
        # out of this version's bounds. A freshly dealt problem never comes this way.
        return None
    return solution
