"""Turns a card into a problem with fresh numbers."""

from random import Random

from drills.card import Card
from drills.course import SKILLS
from drills.dealer import Moment, NoSuchSpotError, deal
from drills.question import Problem

_TRIES = 2_000


def deal_problem(
    card: Card,
    rng: Random,
    *,
    method: str = "",
    moment: Moment | None = None,
    in_big_blinds: bool = False,
) -> Problem:
    skill = SKILLS[card.skill]
    for _ in range(_TRIES):
        spot = deal(card.stage, rng, moment)
        if in_big_blinds:
            spot = spot.in_big_blinds()
        if (given := skill.draw(spot, rng)) is not None:
            return Problem(skill.name, spot, skill.method_for(card.stage, method), given)
    raise NoSuchSpotError(f"this ladder has no {card.stage} spots for {skill.name}")
