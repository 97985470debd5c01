"""Turns a study card into a problem with fresh numbers."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from drills.course.catalogue import BOUNTY, SKILLS
from drills.figures import PERCENT
from drills.messages import message
from drills.methods import chosen_method
from drills.methods.classic import CLASSIC
from drills.methods.quick import QUICK
from drills.methods.tuned import TUNED
from drills.questions.question import Problem, StudyCard
from drills.tournament.dealer import Moment, NoSuchSpotError, deal
from drills.tournament.formats import Format
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage

_TRIES = 2_000
_BOUNTY_WEIGHT = 6
"""A format with bounties is dealt this many times as often, since it has all that the others do."""


def deal_problem(
    card: StudyCard,
    rng: Random,
    *,
    method: str = "",
    moment: Moment | None = None,
    formats: Sequence[Format] = (),
    in_big_blinds: bool = False,
    for_newcomer: bool = False,
) -> Problem:
    """A problem in one of the `formats`, if any of them suits the card.

    With `for_newcomer`, it asks by the classic D, on a spot that shows its use or its limit.
    """
    skill, format_ = SKILLS[card.skill], _choose_format(card, formats, rng)
    if for_newcomer and card.stage in CLASSIC_STAGES:
        method = method or CLASSIC.name
    for _ in range(_TRIES):
        spot = deal(card.stage, rng, moment, format_)
        if in_big_blinds:
            spot = spot.in_big_blinds()
        if not (setup := skill.set_up(spot, rng, chosen_method(method))):
            continue
        asked = skill.method_for(method)
        is_picked = for_newcomer and asked == method == CLASSIC.name
        if not is_picked or suits_a_newcomer(setup.spot):
            return setup.problem(skill.name, asked)
    raise NoSuchSpotError(
        message("This ladder has no spots for “{skill}” at that stage.", skill=skill.title)
    )


def _choose_format(card: StudyCard, formats: Sequence[Format], rng: Random) -> Format | None:
    """None stands for any tournament without bounties."""
    skill = SKILLS[card.skill]
    suited = [each for each in formats if skill.suits(each, card.stage)]
    if not suited:
        return Format.PKO if skill.name == BOUNTY else None
    weights = [_BOUNTY_WEIGHT if each.has_bounties else 1 for each in suited]
    chosen = rng.choices(suited, weights)[0] if len(suited) > 1 else suited[0]
    return chosen if skill.counts_bounties or not chosen.has_bounties else None


CLASSIC_STAGES = (Stage.LAST_TABLES, Stage.DEEP, Stage.FINAL_TABLE)
"""The stages that have spots where classic is accurate and the risk premium is worth knowing."""

# These three are in points of RP.
_HOLDS_WITHIN = 0.75
_SMALLEST_RP = 3.0
_SMALLEST_BUBBLE_MISS = 8.0

_ABOUT_TO_BUST = 0.3
"""A share of the average stack. A third player this short adds pressure that no formula sees."""


def suits_a_newcomer(spot: Situation) -> bool:
    """Whether classic is accurate here or, on a bubble, plainly fails where quick does not.

    Quick and tuned stand in for exact ICM, because dealing never waits for the engine. The prizes
    must be in money, so that a first decision can be priced in it.
    """
    if spot.units.currency == PERCENT:
        return False
    methods = CLASSIC, QUICK, TUNED
    classic, quick, tuned = (method.chain(spot)["rp"] for method in methods)
    likely = fmean((quick, tuned))
    if spot.stage is Stage.BUBBLE:
        quick_holds = abs(quick - tuned) <= 2 * _HOLDS_WITHIN
        return spot.covered and quick_holds and likely - classic >= _SMALLEST_BUBBLE_MISS
    if any(stack < _ABOUT_TO_BUST * spot.average_stack for stack in spot.stacks[2:]):
        return False
    miss = max(abs(classic - likely), abs(classic - tuned))
    return miss <= _HOLDS_WITHIN and classic >= _SMALLEST_RP
