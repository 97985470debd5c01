"""Reads a postflop spot, blaming each fault on its option. Nothing here waits for a solve."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from drills.errors import FieldError, InputError
from drills.lookup.postflop import PostflopSpot, gigabytes_to_compare
from drills.lookup.query import Query
from drills.messages import message
from engine.cards.deck import parse_cards
from engine.cards.ranges import Range, parse_range
from engine.cards.showdown import live_combos
from engine.games.postflop.game import (
    PLAYERS,
    PostflopGame,
    checked_raises,
    checked_sizes,
    postflop_game,
)
from engine.games.postflop.solver import MEMORY_LIMIT
from trainer.forms.chips import read_chips
from trainer.forms.form import Form, blaming
from trainer.forms.reader import read_form, read_seats
from trainer.input.amounts import is_in_big_blinds
from trainer.input.ladders.reader import Payouts
from trainer.postflop.sizes import read_bets, read_positive, read_raises

_FINE_POT = 100
"""A smaller pot, or one in big blinds, is solved in hundredths, lest rounding change the bets."""


class Defaults(NamedTuple):
    bets: str
    raises: str
    target: str


DEFAULTS = {
    3: Defaults("50%", "all-in", "0.5%"),
    4: Defaults("33%, 75%, all-in", "all-in", "0.1%"),
    5: Defaults("33%, 75%, all-in", "3x, all-in", "0.01%"),
}
"""By the cards on the board. An earlier street has a far larger tree."""


@dataclass(frozen=True)
class PostflopForm:
    """As typed, and named as the command's options are."""

    board: str
    oop: str
    ip: str
    pot: str
    bets: str | None = None
    raises: str | None = None
    target: str | None = None
    memory: str | None = None


def read_spot(typed: PostflopForm, setting: Form, payouts: Payouts) -> PostflopSpot:
    with blaming("board"):
        board = parse_cards(typed.board)
        if len(board) not in DEFAULTS:
            raise InputError(message("A board has 3, 4 or 5 cards, not {count}.", count=len(board)))
    usual = DEFAULTS[len(board)]
    oop, ip = _read_range("oop", typed.oop, board), _read_range("ip", typed.ip, board)
    with blaming("bets"):
        bets = read_bets(typed.bets or usual.bets)
        checked_sizes(bets, "bets")
    with blaming("raises"):
        raises = read_raises(typed.raises or usual.raises)
        checked_raises(raises, "raises")
    with blaming("target"):
        target = read_positive(typed.target or usual.target) / 100
    with blaming("memory"):
        memory = read_positive(typed.memory) if typed.memory else MEMORY_LIMIT
    query, pot = _read_field(typed.pot, setting, payouts)
    behind = query.situation.field()
    behind[:2] -= pot / 2
    scale = 100 if pot < _FINE_POT or query.situation.big_blind == 1 else 1
    with blaming("ip"):
        game = postflop_game(
            typed.board,
            oop,
            ip,
            round(pot * scale, 6),
            (behind * scale).round(6),
            query.situation.ladder.payouts,
            bets=bets,
            raises=raises,
            **query.situation.bounty_arguments(),
        )
    with blaming("bets"):
        _check_memory(game, memory)
    return PostflopSpot(query, game, target, memory, scale)


def _read_range(field: str, text: str, board: tuple[int, ...]) -> Range:
    with blaming(field):
        held = parse_range(text)
        live_combos(held, board)
    return held


def _read_field(typed_pot: str, setting: Form, payouts: Payouts) -> tuple[Query, float]:
    """The lookup's reading of the field, in which the two players share the pot."""
    lineup, _, _, big_blind = read_seats(setting)
    seats = list(lineup.seats)
    if len(seats) < 2 or not all(seats[player].stack for player in PLAYERS):
        needed = message(
            "Give the chips behind out of position, then in position, then any others."
        )
        raise FieldError("stacks", needed)
    with blaming("pot"):
        pot = read_chips(typed_pot, big_blind)
    for player in PLAYERS:
        seats[player] = replace(seats[player], stack=seats[player].stack + pot / 2)
    query = read_form(replace(setting, table=replace(lineup, seats=tuple(seats))), payouts)
    warnings = list(query.warnings)
    if query.situation.players_left == 2:
        warnings.append(message("With two left, ICM is the same as chips. Is --left missing?"))
    if big_blind and pot < big_blind and not is_in_big_blinds(typed_pot):
        warnings.append(message("The pot is less than a big blind. Is a k or bb missing?"))
    return replace(query, warnings=tuple(warnings)), pot


def _check_memory(game: PostflopGame, limit: float) -> None:
    if (needed := gigabytes_to_compare(game)) > limit:
        advice = message(
            "This needs about {needed} GB, and the limit is {limit} GB. Use fewer --bets and "
            "--raises, narrow the ranges, start from a later street, or raise the limit.",
            needed=needed,
            limit=limit,
        )
        raise FieldError("memory", advice)
