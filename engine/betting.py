"""The moves that a player can make, and the blinds and antes that each seat posts."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.arrays import Floats
from engine.checks import checked_amount, checked_positive
from engine.errors import ArgumentError


class Move(StrEnum):
    """Going all in is a call, a bet or a raise that takes the whole stack."""

    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


class Post(NamedTuple):
    ante: float
    blind: float


def post_blinds(
    stacks: Sequence[float], small: float, big: float, ante: float = 0, big_blind_ante: float = 0
) -> list[Post]:
    """The ante and blind that each seat posts. `stacks` are in order of action, big blind last.

    A short stack pays the ante before its blind, but its blind before a big-blind ante.

    >>> post_blinds([900, 30, 140], 50, 100, big_blind_ante=100)[1:]
    [Post(ante=0, blind=30), Post(ante=40, blind=100)]
    """
    last = len(stacks) - 1
    posts = []
    for seat, stack in enumerate(stacks):
        dead = min(ante, stack)
        blind = min({last - 1: small, last: big}.get(seat, 0.0), stack - dead)
        if seat == last:
            dead += min(big_blind_ante, stack - dead - blind)
        posts.append(Post(dead, blind))
    return posts


def checked_posts(
    stacks: Floats, small_blind: float, big_blind: float, ante: float, big_blind_ante: float
) -> list[Post]:
    """As `post_blinds`, for amounts that a caller of the engine gave."""
    small, big = (
        checked_amount(small_blind, "small_blind"),
        checked_positive(big_blind, "big_blind"),
    )
    if small > big:
        raise ArgumentError(
            "the small blind ({small:,.15g}) can't be more than the big blind ({big:,.15g})",
            small=small,
            big=big,
        )
    antes = checked_amount(ante, "ante"), checked_amount(big_blind_ante, "big_blind_ante")
    return post_blinds(stacks.tolist(), small, big, *antes)
