"""Whom the hero meets by going in, and the range that each of them is taken to hold."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from math import sqrt
from typing import Self

from drills.pricing.equilibrium import decision_of, shovers_at
from drills.tournament.table import Street, Table
from engine.betting import Move
from engine.cards.ranges import Range
from engine.games.all_in import Opponent
from engine.games.push_fold.game import MAX_ALL_IN
from engine.games.push_fold.solver import PushFold
from engine.games.push_fold.values import TREMBLE_WIDTH
from engine.mental.ranges import NARROWEST_SHOVE, PUSH_FOLD_LIMIT, guess_shove

# These rules of thumb give the ranges where there is no equilibrium.
_OPENING_WIDTHS = (0.45, 0.45, 0.40, 0.28, 0.22, 0.18, 0.15)
"""The share of hands that a seat opens, by the number of players behind it."""
_CONTINUES_AFTER_A_RAISE = 0.4
_MAX_DEPTH_FACTOR = 2.0
"""A short stack goes in up to this many times as wide, and a deep one this many times as tight."""
_NARROWEST = 0.02
_LOOSE_CALL = 0.06
"""A loose player calls an all-in at least this wide, whatever the equilibrium says."""
TIGHT, LOOSE = 2 / 3, 3 / 2
"""A tight and a loose range are this many times as wide as the normal one."""


class Source(StrEnum):
    """Where a range comes from. The values are printed in JSON."""

    EQUILIBRIUM = "equilibrium"
    USUAL = "usual"
    """It comes from the rules of thumb."""
    TYPED = "typed"
    """The player or the question states it."""
    UNSEEN = "unseen"
    """The blinds put the seat in before it could choose, so it holds any two cards."""
    MISSING = "missing"


@dataclass(frozen=True)
class Villain(Opponent):
    source: Source = Source.MISSING
    loosest: float = 0.0
    """A loose range is at least this wide."""

    @property
    def is_estimated(self) -> bool:
        return self.source in (Source.EQUILIBRIUM, Source.USUAL)

    def scaled(self, factor: float) -> Self:
        """With an estimated range made this many times as wide. Any other stays as it is."""
        if factor == 1 or not self.hands or not self.is_estimated:
            return self
        width = self.hands.width
        # The factor of a loose range is stretched, so that LOOSE reaches the loosest width.
        stretch = max((self.loosest / (width or 1) - 1) / (LOOSE - 1), 1) if factor > 1 else 1
        hands = _top(width * (1 + (factor - 1) * stretch))
        return replace(self, hands=hands) if (hands.width > width) == (factor > 1) else self


def final_bet(table: Table, *, shoves: bool) -> float:
    """The largest bet in the hand once the hero has shoved, or else called."""
    hero, _ = table.pair
    highest = max(map(table.bet, table.betting.live))
    return max(highest, table.bet(hero) + table.behind(hero)) if shoves else highest


def opposing_seats(table: Table, *, shoves: bool) -> dict[int, bool]:
    """The seats that the hero can meet, in order of action, and whether each is in already.

    A seat is in if it has nothing left to call. One that covers the hero may still fold to a larger
    bet. Before the flop one more player may call, up to a showdown of three. The rest are taken to
    fold.
    """
    (hero, villain), is_preflop = table.pair, table.street is Street.PREFLOP
    price = final_bet(table, shoves=shoves) - table.betting.rounding
    at = table.order.index(hero)
    live = [s for s in table.order[at + 1 :] + table.order[:at] if not table.has_folded(s)]
    are_in = {seat for seat in live if not table.behind(seat) or table.bet(seat) >= price}
    # Where nobody else may join the showdown, a raiser is likelier to call than to fold.
    if not is_preflop or (len(are_in) >= 2 and villain in shovers_at(table)):
        are_in.add(villain)
    may_join = is_preflop and len(are_in) < 2
    return {seat: seat in are_in for seat in live if may_join or seat in are_in}


def find_villains(table: Table, equilibrium: PushFold | None, *, shoves: bool) -> list[Villain]:
    """After the flop no range is estimated."""
    villains = [Villain(*seat) for seat in opposing_seats(table, shoves=shoves).items()]
    if table.street is not Street.PREFLOP:
        return villains
    depth = final_bet(table, shoves=shoves) / table.big_blind
    return [_with_range(villain, table, equilibrium, depth) for villain in villains]


def as_people_play(villain: Villain, table: Table) -> Villain:
    """A player who went all in had a real range, even if the equilibrium gives next to none.

    Such a shover may also be unaware of ICM, so their loose range is the usual one for the seat.
    """
    if villain.source is not Source.EQUILIBRIUM or not (villain.is_in and villain.hands):
        return villain
    if villain.seat != shovers_at(table)[0]:
        return replace(villain, loosest=_LOOSE_CALL)
    if villain.hands.width >= (least := NARROWEST_SHOVE / 100):
        return villain
    seats = villain.seat, *table.seats_after(villain.seat)
    stack, *behind = (table.seats[seat].stack / table.big_blind for seat in seats)
    loosest = guess_shove(stack, behind) / 100 if behind else 0.0
    return replace(villain, hands=_top(least), loosest=loosest)


def with_stated(villains: list[Villain], ranges: Mapping[int, Range]) -> list[Villain]:
    return [
        replace(each, source=Source.TYPED, hands=ranges[each.seat]) if each.seat in ranges else each
        for each in villains
    ]


def _with_range(
    villain: Villain, table: Table, equilibrium: PushFold | None, depth: float
) -> Villain:
    shovers, (hero, _) = shovers_at(table), table.pair
    if villain.is_in and villain.seat not in shovers:
        return replace(villain, source=Source.UNSEEN, hands=_top(1.0))
    earlier = shovers[: shovers.index(villain.seat)] if villain.is_in else [*shovers, hero]
    if equilibrium is None or len(earlier) >= MAX_ALL_IN:
        return _by_rule_of_thumb(villain, table, depth)
    # It is rounded so that a study card can state this very range.
    solved = equilibrium.range(*decision_of(table, villain.seat, earlier))
    hands = Range.of_hands(solved.frequencies.round(2))
    if villain.is_in and not hands.width:
        hands = _top(TREMBLE_WIDTH)
    return replace(villain, source=Source.EQUILIBRIUM, hands=hands)


def _by_rule_of_thumb(villain: Villain, table: Table, depth: float) -> Villain:
    """`depth` is the final bet, in big blinds."""
    seat, villain = villain.seat, replace(villain, source=Source.USUAL)
    turns = [turn for turn, act in enumerate(table.actions) if act.seat == seat and act.chips]
    raises = [turn for turn, action in enumerate(table.actions) if action.move is Move.RAISE]
    opener = table.actions[raises[0]].seat if raises else seat if turns else table.pair[0]
    opening = _OPENING_WIDTHS[min(len(table.seats_after(opener)), len(_OPENING_WIDTHS) - 1)]
    by_depth = sqrt(PUSH_FOLD_LIMIT / min(table.effective_stack(seat), depth))
    by_depth = min(max(by_depth, 1 / _MAX_DEPTH_FACTOR), _MAX_DEPTH_FACTOR)
    if not turns:
        # A player who calls cold faces every raise so far, and then the hero.
        width = opening * _CONTINUES_AFTER_A_RAISE ** (len(raises) + 1)
        return replace(villain, hands=_top(width * by_depth))
    so_far = opening * _CONTINUES_AFTER_A_RAISE ** sum(turn < turns[-1] for turn in raises)
    if villain.is_in:
        return replace(villain, hands=_top(so_far * by_depth))
    calls = _top(so_far * _CONTINUES_AFTER_A_RAISE * by_depth)
    return replace(villain, hands=calls, out_of=_top(so_far))


def _top(width: float) -> Range:
    return _top_in_thousandths(round(1000 * min(max(width, _NARROWEST), 1.0)))


@lru_cache(maxsize=1024)
def _top_in_thousandths(width: int) -> Range:
    return Range.top(width / 1000)
