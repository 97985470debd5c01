"""Who the hero would meet by going in, and with what ranges."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from math import sqrt
from typing import Self

from drills.hands.all_ins import AllIn, depth
from drills.hands.equilibrium import SolvedRanges
from drills.hands.notes import Play
from drills.tournament.table import Street, Table
from engine.betting import Move
from engine.cards.ranges import Range, parse_range
from engine.games.push_fold.values import TREMBLE_WIDTH
from engine.mental.ranges import PUSH_FOLD_LIMIT

TIGHT, LOOSE = 2 / 3, 3 / 2
"""Times the normal width."""

# Rules of thumb, for want of an equilibrium.
_OPENING_WIDTHS = (0.45, 0.45, 0.40, 0.28, 0.22, 0.18, 0.15)
"""By the players behind."""
_AFTER_A_RAISE = 0.4
"""The share of a range that goes on."""
_MOST_BY_DEPTH = 2.0
_NARROWEST = 0.02


class Source(StrEnum):
    EQUILIBRIUM = "equilibrium"
    USUAL = "usual"
    TYPED = "typed"
    UNSEEN = "unseen"
    """The blinds took the chips before the player could choose."""
    MISSING = "missing"


@dataclass(frozen=True)
class Villain:
    seat: int
    is_in: bool
    """Otherwise this one is still to answer the hero, and comes in only with `hands`."""
    source: Source
    hands: Range | None
    out_of: Range | None = None
    """What one who is still to answer has played so far; None is any two cards."""

    def scaled(self, factor: float) -> Self:
        """Tighter or looser. A range that the player typed stays as it is."""
        if factor == 1 or not self.hands or self.source not in (Source.EQUILIBRIUM, Source.USUAL):
            return self
        return replace(self, hands=_top(self.hands.width * factor))


def highest_bet(all_in: AllIn, table: Table) -> float:
    """What the betting comes to if the hero goes in."""
    if all_in.choice is Play.SHOVE:
        return table.bet(all_in.hero) + table.behind(all_in.hero)
    return max(map(table.bet, table.order))


def find_villains(
    all_in: AllIn, table: Table, equilibrium: SolvedRanges | None, typed: Mapping[int, str]
) -> list[Villain]:
    """In order of action. One more may come in before the flop, up to a showdown of three."""
    hero, is_preflop = all_in.hero, table.street is Street.PREFLOP
    price = min(highest_bet(all_in, table), table.bet(hero) + table.behind(hero))
    at = table.order.index(hero)
    live = [s for s in table.order[at + 1 :] + table.order[:at] if not table.has_folded(s)]
    are_in = {seat for seat in live if not table.behind(seat) or table.bet(seat) >= price}
    has_played = any(action.chips for action in table.actions if action.seat == all_in.villain)
    # Past three ways nobody more is weighed, and a raiser is likelier to call than to fold.
    if not is_preflop or (len(are_in) >= 2 and has_played):
        are_in.add(all_in.villain)
    villains = []
    for seat in live if is_preflop and len(are_in) < 2 else filter(are_in.__contains__, live):
        villain = Villain(seat, seat in are_in, Source.MISSING, None)
        if is_preflop:
            villain = _with_range(villain, all_in, table, equilibrium)
        if seat in typed:
            villain = replace(villain, source=Source.TYPED, hands=parse_range(typed[seat]))
        villains.append(villain)
    return villains


def _with_range(
    villain: Villain, all_in: AllIn, table: Table, equilibrium: SolvedRanges | None
) -> Villain:
    seat = villain.seat
    turns = [turn for turn, act in enumerate(table.actions) if act.seat == seat and act.chips]
    if villain.is_in and not turns:
        return replace(villain, source=Source.UNSEEN, hands=_top(1.0))
    if equilibrium and seat in equilibrium.frequencies:
        hands = Range.of_hands(equilibrium.frequencies[seat])
        if villain.is_in and not hands.width:
            hands = _top(TREMBLE_WIDTH)
        return replace(villain, source=Source.EQUILIBRIUM, hands=hands)

    raises = [turn for turn, action in enumerate(table.actions) if action.move is Move.RAISE]
    opener = table.actions[raises[0]].seat if raises else seat if turns else all_in.hero
    behind = len(table.order) - 1 - table.order.index(opener)
    opening = _OPENING_WIDTHS[min(behind, len(_OPENING_WIDTHS) - 1)]
    at_stake = min(depth(table, seat), highest_bet(all_in, table) / table.big_blind)
    by_depth = min(max(sqrt(PUSH_FOLD_LIMIT / at_stake), 1 / _MOST_BY_DEPTH), _MOST_BY_DEPTH)
    if not turns:
        # One who comes in cold faces every raise so far, and then the hero.
        width = opening * _AFTER_A_RAISE ** (len(raises) + 1)
        return replace(villain, source=Source.USUAL, hands=_top(width * by_depth))
    so_far = opening * _AFTER_A_RAISE ** sum(turn < turns[-1] for turn in raises)
    if villain.is_in:
        return replace(villain, source=Source.USUAL, hands=_top(so_far * by_depth))
    hands = _top(so_far * _AFTER_A_RAISE * by_depth)
    return replace(villain, source=Source.USUAL, hands=hands, out_of=_top(so_far))


def _top(width: float) -> Range:
    return _top_in_thousandths(round(1000 * min(max(width, _NARROWEST), 1.0)))


@lru_cache(maxsize=1024)
def _top_in_thousandths(width: int) -> Range:
    return Range.top(width / 1000)
