"""The one model of a hand: posting, positions, the pot, and the exact call."""

import numpy as np
import pytest

from drills.tournament.table import Blinds, Seat, Street, Table
from engine.betting import Move


def table(stacks, blinds, **roles):
    return Table.posted([Seat(stack) for stack in stacks], blinds, **roles)


@pytest.mark.parametrize(
    ("size", "names"),
    [
        (2, "SB BB"),
        (3, "BTN SB BB"),
        (6, "LJ HJ CO BTN SB BB"),
        (9, "UTG UTG+1 UTG+2 LJ HJ CO BTN SB BB"),
    ],
)
def test_positions_count_back_from_the_button(size, names):
    dealt = table([1000] * size, Blinds(50, 100))
    assert " ".join(map(dealt.position, dealt.order)) == names


def test_a_short_stack_pays_an_ante_first_and_a_big_blind_ante_last():
    short = table([1000, 1000, 60], Blinds(50, 100, ante=25)).seats[2]
    assert (short.ante, short.blind) == (25, 35)
    short = table([1000, 1000, 130], Blinds(50, 100, big_blind_ante=100)).seats[2]
    assert (short.ante, short.blind) == (30, 100)


@pytest.mark.parametrize(("ante", "needed"), [(0, 0.468), (50, 0.369)])
def test_a_published_call(ante, needed):
    hand = table([300, 500, 200], Blinds(25, 50, big_blind_ante=ante), hero=2, villain=1)
    hand = hand.after(0, Move.FOLD).after_shove(1)
    assert (hand.to_call(2), hand.pot(2)) == (150 - ante, 250)
    call = hand.exact_call(np.empty(0), np.array([70.0, 30.0]))
    assert call.required_equity == pytest.approx(needed, abs=5e-4)


def test_going_back_takes_the_later_cards_off_the_board():
    hand = table([1000, 1000], Blinds(50, 100)).after(0, Move.CALL, 50).after(1, Move.CHECK)
    hand = Table(**vars(hand) | {"board": "Qs7h2d9c"}).after_shove(1)
    assert (hand.actions[-1].move, hand.actions[-1].street) == (Move.BET, Street.TURN)
    assert (hand.is_all_in(1), hand.before(2).board, hand.before(1).board) == (True, "Qs7h2d9c", "")
