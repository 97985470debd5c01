"""How a hand reaches the river: a late seat opens, the big blind calls, and two streets pass."""

from enum import Enum
from random import Random

from drills.figures import as_printed, significant
from drills.tournament.dealer import folded_to_opener, with_neighbours
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, IllegalMoveError

_OPEN_BIG_BLINDS = 2
_SEATS_BEHIND = (1, 2, 3)
"""The seats between the opener and the big blind, for the button, cut-off and hijack."""
_FACE_DOWN = "??"


class BettingLine(Enum):
    """The opener's bets on the flop and the turn, as shares of the pot. The big blind calls."""

    TWO_BARRELS = (0.25, 0.5)
    TURN_CHECKED = (0.6, 0.0)


def play_to_river(
    spot: Situation, line: BettingLine, rng: Random, *, hero_opens: bool
) -> Situation | None:
    """Play to the river with the board face down. It is None if a stack would not last."""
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
        table = table.raise_to(_OPEN_BIG_BLINDS * table.big_blind).fold_to(defender).check_or_call()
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
    """The spot with the chips that the two have behind. A bet to call counts as the villain's."""
    table, (hero, villain) = spot.hand, spot.pair
    stacks = table.behind(hero), table.behind(villain) + table.bet(villain) - table.bet(hero)
    return spot.with_stacks(as_printed(stacks[0]), as_printed(stacks[1]), *spot.other_stacks)
