"""The description of a postflop game between two players, and the checks on its arguments."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple, Self

from engine.arrays import Floats, Numbers
from engine.cards.deck import excerpt, parse_cards
from engine.cards.ranges import Range, parse_range
from engine.cards.showdown import check_can_meet, live_combos
from engine.checks import checked_amounts, checked_payouts, checked_positive
from engine.errors import ArgumentError

OOP, IP = PLAYERS = (0, 1)
"""The players: out of position acts first on every street, and in position acts last."""
ALL_IN = "all-in"
MAX_SIZES = 20

SizeList = Sequence[float | str]


class Sizes(NamedTuple):
    """One player's bet and raise sizes. All-in is infinity, since the stack caps every size."""

    bets: tuple[float, ...]
    """Each bet, as a share of the pot."""
    raises: tuple[float, ...]
    """The total after each raise, as a multiple of the bet faced."""


@dataclass(frozen=True, eq=False)
class PostflopGame:
    board: tuple[int, ...]
    ranges: tuple[Range, Range]
    pot: float
    behind: Floats
    """The stacks without the pot: out of position, in position, and then everyone else."""
    payouts: Floats | None
    """The prizes, or None to play for chips."""
    sizes: tuple[Sizes, Sizes]
    bounties: Numbers | None = None
    cash_share: float | None = None

    @property
    def effective_stack(self) -> float:
        return float(min(self.behind[OOP], self.behind[IP]))

    def for_chips(self) -> Self:
        return replace(self, payouts=None, bounties=None, cash_share=None)


def postflop_game(
    board: str,
    oop: str | Range,
    ip: str | Range,
    pot: float,
    behind: Numbers,
    payouts: Numbers | None,
    *,
    bets: SizeList,
    raises: SizeList,
    ip_bets: SizeList | None = None,
    ip_raises: SizeList | None = None,
    bounties: Numbers | None = None,
    cash_share: float | None = None,
) -> PostflopGame:
    """The game that these arguments of `solve_postflop` describe."""
    cards = parse_cards(board)
    if not 3 <= len(cards) <= 5:
        raise ArgumentError("a board has 3, 4 or 5 cards, not {count}", count=len(cards))
    first, last = (held if isinstance(held, Range) else parse_range(held) for held in (oop, ip))
    check_can_meet(live_combos(first, cards), live_combos(last, cards))
    stacks = checked_amounts(behind, "behind")
    if len(stacks) < 2:
        raise ArgumentError("behind needs a stack for each of the two players, then any others")
    if payouts is None and bounties is not None:
        raise ArgumentError("bounties need payouts: a game for chips has none")
    sizes = Sizes(checked_sizes(bets, "bets"), checked_raises(raises, "raises"))
    ip_sizes = Sizes(
        sizes.bets if ip_bets is None else checked_sizes(ip_bets, "ip_bets"),
        sizes.raises if ip_raises is None else checked_raises(ip_raises, "ip_raises"),
    )
    return PostflopGame(
        cards,
        (first, last),
        checked_positive(pot, "pot"),
        stacks,
        None if payouts is None else checked_payouts(payouts),
        (sizes, ip_sizes),
        bounties,
        cash_share,
    )


def checked_sizes(sizes: SizeList, name: str) -> tuple[float, ...]:
    is_list = hasattr(sizes, "__len__") and getattr(sizes, "ndim", 1) == 1
    if isinstance(sizes, str | bytes) or not is_list or len(sizes) > MAX_SIZES:
        raise ArgumentError(
            "{name} must be a list of at most {limit} sizes, not {value}",
            name=name,
            limit=MAX_SIZES,
            value=excerpt(sizes),
        )
    return tuple(_checked_size(size, name) for size in sizes)


def _checked_size(size: float | str, name: str) -> float:
    if not isinstance(size, str):
        return checked_positive(size, name)
    if size.lower() != ALL_IN:
        raise ArgumentError(
            "a size in {name} must be a number or “all-in”, not “{value}”",
            name=name,
            value=excerpt(size),
        )
    return inf


def checked_raises(sizes: SizeList, name: str) -> tuple[float, ...]:
    raises = checked_sizes(sizes, name)
    if raises and min(raises) < 2:
        raise ArgumentError(
            "a raise must be to at least 2 times the bet faced, not {value:g}", value=min(raises)
        )
    return raises
