"""How a hand reaches the river: a late seat opens, the big blind calls, and two streets pass."""

from dataclasses import replace
from enum import Enum
from random import Random

from drills.figures import as_printed, significant
from drills.tournament.spot import Spot
from drills.tournament.table import Blinds, Seat, Table
from engine.betting import Move

_OPEN = 2
"""In big blinds."""
_SEATS_BEHIND = (1, 2, 3)
"""Between the opener and the big blind, for the button, the cut-off and the hijack."""
_FACE_DOWN = "??"


class BettingLine(Enum):
    """The opener's bets on the flop and the turn, as shares of the pot. The big blind calls."""

    TWO_BARRELS = (0.25, 0.5)
    TURN_CHECKED = (0.6, 0.0)


def play_to_river(spot: Spot, line: BettingLine, rng: Random, *, hero_opens: bool) -> Table | None:
    """With the board still face down; None if a stack would not last."""
    if spot.big_blind is None:
        return None
    table, opener = _seated(spot, spot.big_blind, rng.choice(_SEATS_BEHIND), hero_opens)
    defender, raised = table.big_blind_seat, _OPEN * table.big_blind
    for seat in range(defender):
        opens = seat == opener
        table = table.after(seat, Move.RAISE, raised) if opens else table.after(seat, Move.FOLD)
    table = table.after(defender, Move.CALL, table.to_call(defender))
    for cards, share in enumerate(line.value, 3):
        table = replace(table, board=_FACE_DOWN * cards).after(defender, Move.CHECK)
        if bet := round_bet(share * table.pot(opener)):
            table = table.after(opener, Move.BET, bet).after(defender, Move.CALL, bet)
        else:
            table = table.after(opener, Move.CHECK)
    if not (table.behind(opener) and table.behind(defender)):
        return None
    return replace(table, board=_FACE_DOWN * 5)


def round_bet(chips: float) -> float:
    return significant(chips, 2)


def roles(table: Table) -> tuple[int, int]:
    """The hero's seat and the villain's."""
    assert table.hero is not None
    assert table.villain is not None
    return table.hero, table.villain


def table_of(spot: Spot) -> Table:
    assert spot.table
    return spot.table


def seated_at(spot: Spot, table: Table) -> Spot:
    others = spot.stacks[len(table.seats) :]
    return Spot.at_table(spot.ladder, spot.players_left, spot.average_stack, table, others)


def as_it_stands(spot: Spot, table: Table) -> Spot:
    """With the stacks that the two still play for, as printed. A bet to call is the villain's."""
    hero, villain = roles(table)
    stacks = table.behind(hero), table.behind(villain) + table.bet(villain) - table.bet(hero)
    return replace(spot, stacks=(*map(as_printed, stacks), *spot.stacks[2:]), table=None)


def with_cards(table: Table, board: str, cards: str) -> Table:
    """The board turned over, and the hero's hand."""
    seats = [
        replace(seat, cards=cards) if at == table.hero else seat
        for at, seat in enumerate(table.seats)
    ]
    return replace(table, seats=tuple(seats), board=board)


def _seated(spot: Spot, big_blind: float, behind: int, hero_opens: bool) -> tuple[Table, int]:
    """The table and the opener's seat. In a big field the seats behind have average stacks."""
    hero, villain, *others = spot.stacks
    others = others or [as_printed(spot.average_stack)] * behind
    first, last = (hero, villain) if hero_opens else (villain, hero)
    stacks = [*others[behind:], first, *others[:behind], last]
    opener, defender = len(others[behind:]), len(stacks) - 1
    blinds = Blinds(big_blind / 2, big_blind, big_blind_ante=big_blind)
    seats = (opener, defender) if hero_opens else (defender, opener)
    return Table.posted(list(map(Seat, stacks)), blinds, *seats), opener
