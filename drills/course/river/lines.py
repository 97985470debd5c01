"""How a hand reaches the river: a late seat opens, the big blind calls, and two streets pass."""

from enum import Enum
from random import Random

from drills.figures import as_printed, significant
from drills.tournament.dealer import folded_to_opener, with_neighbours
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, IllegalMoveError

_OPEN = 2
"""In big blinds."""
_SEATS_BEHIND = (1, 2, 3)
"""Between the opener and the big blind, for the button, the cut-off and the hijack."""
_FACE_DOWN = "??"


class BettingLine(Enum):
    """The opener's bets on the flop and the turn, as shares of the pot. The big blind calls."""

    TWO_BARRELS = (0.25, 0.5)
    TURN_CHECKED = (0.6, 0.0)


def play_to_river(
    spot: Situation, line: BettingLine, rng: Random, *, hero_opens: bool
) -> Situation | None:
    """The board is still face down. None if a stack would not last until the river."""
    if spot.big_blind is None:
        return None
    between = rng.choice(_SEATS_BEHIND)
    blinds = Blinds.of(spot.big_blind)
    seated = folded_to_opener(
        with_neighbours(spot, between), blinds, between, hero_opens=hero_opens
    )
    table = seated.hand
    opener, defender = seated.pair if hero_opens else seated.pair[::-1]
    try:
        table = table.raise_to(_OPEN * table.big_blind).fold_to(defender).check_or_call()
        for cards, share in enumerate(line.value, 3):
            table = table.deal(_FACE_DOWN * cards).check_or_call()
            table = table.raise_to(round_bet(share * table.pot(opener)))
            table = table.check_or_call() if share else table
    except IllegalMoveError:
        return None
    return None if table.betting.is_over else seated.with_table(table.deal(_FACE_DOWN * 5))


def round_bet(chips: float) -> float:
    return significant(chips, 2)


def with_stacks_behind(spot: Situation) -> Situation:
    """With the stacks that the two still play for, as printed. A bet to call is the villain's."""
    table, (hero, villain) = spot.hand, spot.pair
    stacks = table.behind(hero), table.behind(villain) + table.bet(villain) - table.bet(hero)
    return spot.with_stacks(as_printed(stacks[0]), as_printed(stacks[1]), *spot.other_stacks)
