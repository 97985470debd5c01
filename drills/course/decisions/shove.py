"""The hand behind the decisions: the villain shoves, and the hero is in the big blind."""

import math
from random import Random
from typing import TYPE_CHECKING

from drills.messages import Message, Text, message
from drills.questions.panels import stacks_panel
from drills.questions.question import Draw, Fact, Panel, Problem
from drills.questions.steps import Values
from drills.questions.working import joined
from drills.tournament.dealer import folded_to_opener, with_neighbours
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Table
from engine.mental.formulas import pot_odds

if TYPE_CHECKING:
    from drills.pricing.pricer import Price

_SHOVING_STACKS = (4, 25)
"""In big blinds."""

# By whether the shove comes from the button, and whether there is an ante.
_STORIES = {
    (True, True): message(
        "The button shoves, the small blind folds. You posted the big blind and ante."
    ),
    (True, False): message("The button shoves, the small blind folds. You posted the big blind."),
    (False, True): message("The small blind shoves. You posted the big blind and ante."),
    (False, False): message("The small blind shoves. You posted the big blind."),
}


def draw_shove(spot: Situation, rng: Random) -> Draw | None:
    """The table; None where the stacks are too deep or too short to shove."""
    fewest, most = _SHOVING_STACKS
    if spot.big_blind is None or not fewest <= spot.at_stake / spot.big_blind <= most:
        return None
    given = {
        "big-blind": spot.big_blind,
        "dead-blind": rng.choice((0.0, 0.5)),
        "ante": float(rng.random() < 0.75),
    }
    return Draw(_played(with_neighbours(spot, bool(given["dead-blind"])), given), given)


def shove_spot(problem: Problem) -> Situation:
    """The earliest answers in a log have no table, only the givens that describe it."""
    return problem.spot if problem.spot.table else _played(problem.spot, problem.given)


def shove_table(problem: Problem) -> Table:
    return shove_spot(problem).hand


def _played(spot: Situation, given: Values) -> Situation:
    """A dead blind is a small blind that folds to the button's shove. The ante is the hero's."""
    blinds = Blinds.of(given["big-blind"], with_ante=bool(given["ante"]))
    seated = folded_to_opener(spot, blinds, bool(given["dead-blind"]), hero_opens=False)
    return seated.with_table(seated.hand.shove().fold_to(seated.pair[0]))


def pot_and_call(table: Table) -> tuple[float, float]:
    """What the hero can win, and what it costs."""
    assert table.hero is not None
    return table.pot(table.hero), table.to_call(table.hero)


def shove_odds(table: Table) -> float:
    pot, to_call = pot_and_call(table)
    return pot_odds(to_call, pot)


def shove_prompt(table: Table, question: Message) -> Text:
    from_button = table.villain == table.button and len(table.seats) > 2
    story = _STORIES[from_button, table.seats[table.big_blind_seat].ante > 0]
    return joined(" ", (story, question))


def shove_panel(problem: Problem, *, with_average: bool = True) -> Panel:
    spot = problem.spot
    # In a big field the small blind's stack would pass for a list of all the others.
    stacks = stacks_panel(
        spot.with_stacks(spot.hero_stack, spot.villain_stack) if spot.modelled else spot,
        with_s=False,
    )
    pot, to_call = map(spot.units.chips, pot_and_call(shove_table(problem)))
    hand = Fact(message("Pot you can win"), pot), Fact(message("To call"), to_call)
    return stacks._replace(facts=[*stacks.facts[: 2 + with_average], *hand])


def exact_call(spot: Situation) -> "Price":
    from drills.pricing.pricer import Pricer

    return Pricer(spot).break_even()


def premium_over_odds(problem: Problem, values: Values) -> float:
    return values.get("needed", math.nan) - shove_odds(shove_table(problem))
