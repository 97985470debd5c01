"""Turns a card into a problem with fresh numbers."""

from random import Random

from drills.course.catalogue import SKILLS
from drills.course.chain.classic_first import CLASSIC_STAGES, suits_a_newcomer
from drills.messages import message
from drills.methods import chosen_method
from drills.methods.classic import CLASSIC
from drills.questions.question import Problem
from drills.questions.study_card import StudyCard
from drills.tournament.dealer import Moment, NoSuchSpotError, deal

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
    """`classic_first` is for a newcomer: the classic D, on spots that show what it is good for."""
    skill = SKILLS[card.skill]
    if classic_first and card.stage in CLASSIC_STAGES:
        method = method or CLASSIC.name
    for _ in range(_TRIES):
        spot = deal(card.stage, rng, moment)
        if skill.invents_bounties and not (moment or spot.ladder.modelled):
            continue
        if in_big_blinds:
            spot = spot.in_big_blinds()
        if not (drawn := skill.draw(spot, rng, chosen_method(method))):
            continue
        asked = skill.method_for(drawn.spot, method)
        is_picked = classic_first and asked == method == CLASSIC.name
        if not is_picked or suits_a_newcomer(drawn.spot):
            return Problem(skill.name, drawn.spot, asked, drawn.given, ranges=drawn.ranges)
    raise NoSuchSpotError(
        message("This ladder has no spots for “{skill}” at that stage.", skill=skill.title)
    )
