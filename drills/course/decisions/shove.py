"""The hand behind the decisions: the villain shoves, and the hero is in the big blind."""

import math
from collections.abc import Callable
from dataclasses import replace
from random import Random

from drills.figures import Unit, as_printed
from drills.messages import Message, Text, message
from drills.questions.panels import stacks_panel
from drills.questions.question import Draw, Fact, Panel, Problem
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import Tolerance, within
from drills.questions.working import joined
from drills.tournament.spot import Spot
from drills.tournament.table import Blinds, Seat, Table
from engine.arrays import Floats
from engine.betting import Move
from engine.exact.calls import Call
from engine.mental.formulas import pot_odds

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


def draw_shove(spot: Spot, rng: Random) -> Draw | None:
    """The table; None where the stacks are too deep or too short to shove."""
    fewest, most = _SHOVING_STACKS
    if spot.big_blind is None or not fewest <= spot.at_stake / spot.big_blind <= most:
        return None
    given = {
        "big-blind": spot.big_blind,
        "dead-blind": rng.choice((0.0, 0.5)),
        "ante": float(rng.random() < 0.75),
    }
    if given["dead-blind"] and len(spot.stacks) == 2:
        spot = replace(spot, stacks=(*spot.stacks, as_printed(spot.average_stack)))
    return Draw(replace(spot, table=_play(spot, given)), given)


def shove_table(problem: Problem) -> Table:
    """The earliest answers in a log have no table, only the givens that describe it."""
    return problem.spot.table or _play(problem.spot, problem.given)


def _play(spot: Spot, given: Values) -> Table:
    """A dead blind is a small blind that folds to the button's shove; the ante is the hero's."""
    blind, from_button = given["big-blind"], bool(given["dead-blind"])
    # A small blind whose stack is not on show has the first of the modelled ones.
    unseen = from_button and len(spot.stacks) == 2
    hero, villain, *others = map(Seat, spot.field()[:3].tolist() if unseen else spot.stacks)
    behind, before = others[:from_button], others[from_button:]
    seats = [*before, villain, *behind, hero]
    blinds = Blinds(blind / 2, blind, big_blind_ante=given["ante"] * blind)
    table = Table.posted(seats, blinds, hero=len(seats) - 1, villain=len(before))
    for seat in range(len(seats) - 1):
        table = table.after_shove(seat) if seat == table.villain else table.after(seat, Move.FOLD)
    return table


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
        replace(spot, stacks=spot.stacks[:2]) if spot.modelled else spot, with_s=False
    )
    pot, to_call = map(spot.units.chips, pot_and_call(shove_table(problem)))
    hand = Fact(message("Pot you can win"), pot), Fact(message("To call"), to_call)
    return stacks._replace(facts=[*stacks.facts[: 2 + with_average], *hand])


def exact_call(
    problem: Problem, bounties: Floats | None = None, cash_share: float | None = None
) -> Call:
    table = shove_table(problem)
    elsewhere = replace(problem.spot, table=table).other_tables()
    return table.exact_call(elsewhere, problem.spot.ladder.payouts, bounties, cash_share)


def needed_step(
    routes: Callable[[Values], list[float]], near_exact: Tolerance | None = None
) -> NumberStep:
    label, tolerance = message("Needed %"), within(0, plus=1.5)
    return NumberStep("needed", label, Unit.PERCENT, routes, tolerance, near_exact)


def premium_over_odds(problem: Problem, values: Values) -> float:
    return values.get("needed", math.nan) - shove_odds(shove_table(problem))
