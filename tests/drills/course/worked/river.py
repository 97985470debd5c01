"""Real rivers: a call by counting combos, and a polar bet by its closed form."""

from dataclasses import replace

from drills.questions.question import Problem
from drills.tournament.situation import Situation
from drills.tournament.table import Action, Blinds, Seat, Table
from engine.betting import Move
from tests.drills.course.worked.spots import PRIZES, Worked, equity, spot_of
from tests.ladders import ladder_of

OTHERS = (250, 180, 150, 100)
BUTTON, BIG_BLIND = 3, 5


def raised_pot(hero, villain, cards, board, *, hero_in_position):
    """The button raises to 50 and the big blind calls, so with the small blind the pot is 105."""
    mine, theirs = Seat(hero, cards=cards), Seat(villain)
    button, big_blind = (mine, theirs) if hero_in_position else (theirs, mine)
    roles = (BUTTON, BIG_BLIND) if hero_in_position else (BIG_BLIND, BUTTON)
    seats = [*map(Seat, OTHERS[:3]), button, Seat(OTHERS[3]), big_blind]
    posted = Table.posted(seats, Blinds(5, 10), *roles)
    moves = {BUTTON: (Move.RAISE, 50), BIG_BLIND: (Move.CALL, 40)}
    actions = tuple(Action(seat, *moves.get(seat, (Move.FOLD,))) for seat in range(6))
    return replace(posted, actions=actions, board=board).check_or_call()


def spot_at(table):
    stacks = [seat.stack for seat in table.seats]
    return Situation.at_table(ladder_of("Worked", PRIZES), 6, sum(stacks) / 6, table)


def worth(hero, villain):
    """The hero's equity once the hand is over. The small blind has lost 5."""
    return equity(spot_of(hero, villain, *OTHERS[:3], OTHERS[3] - 5))


def facing_a_bet(hands, board="Ks9d5c2h3s", given=None):
    """The hero has 200 left and faces 100, into 105."""
    table = raised_pot(250, 300, "KdTc", board, hero_in_position=False)
    spot = spot_at(table.raise_to(100))
    return Problem("river-call", spot, "quick", given or {}, ranges={"villain": hands})


FOLD, WIN, LOSE = worth(200, 355), worth(405, 150), worth(100, 455)
NEEDED = 100 * (FOLD - LOSE) / (WIN - LOSE)

# With two kings seen there are 8 AK, 1 KK, 3 each of 99 and 55, and 6 AA.
VALUE, VALUE_COMBOS = "AK, KK+, 99, 55", 21
# QJ has 16 combos; the hero's ten leaves 3 JTs, and there are 4 each of 87s and 76s.
FEW_BLUFFS, MANY_BLUFFS = "JTs, 87s, 76s", "QJ, JTs"
assert 100 * 100 / 305 < 100 * 11 / (11 + VALUE_COMBOS) < NEEDED < 100 * 19 / (19 + VALUE_COMBOS)

POLAR_STACK = 435
"""Its best bet, 2 pots, is one of the sizes that the solver tries."""
POLAR = Problem(
    "river-size",
    spot_at(
        raised_pot(POLAR_STACK + 50, POLAR_STACK + 50, "KdKc", "Ks9d5c2h3s", hero_in_position=True)
    ),
    given={"bf": 1.5, "pot": 105, "stack": POLAR_STACK, "polar": 1},
    ranges={"hero": "KK, 87", "villain": "QQ, JJ"},
)


def polar_value(pots):
    """In money. The villain calls just often enough that a bluff gains nothing."""
    bet, stack = 105 * pots, POLAR_STACK
    gives_up, takes = worth(stack, stack + 105), worth(stack + 105, stack)
    calls = (takes - gives_up) / (takes - worth(stack - bet, stack + 105 + bet))
    return 3 / 19 * calls * (worth(stack + 105 + bet, stack - bet) - takes)


BEST_POLAR_BET = max((pots / 20 for pots in range(30, 61)), key=polar_value)

CASES = [
    Worked(facing_a_bet(f"{VALUE}, {MANY_BLUFFS}"), {"needed": NEEDED, "choice": 0}),
    Worked(facing_a_bet(f"{VALUE}, {FEW_BLUFFS}"), {"needed": NEEDED, "choice": 1}),
    Worked(POLAR, {"bet": BEST_POLAR_BET}, within=0.03),
]
