"""Hands that a site writes oddly are read, and the same oddity hides no damage."""

import re

import pytest

from engine.betting import Move
from tests.trainer.input import refused
from tests.trainer.input.hands.made_up import made_up_hands
from tests.trainer.input.hands.writers import WRITERS
from trainer.input.hands import read_hands

HANDS = list(made_up_hands(60, seed=11))
WINAMAX = """Winamax Poker - Tournament "Cup" buyIn: 2€ level: 2 - HandId: #1-7-1 - Holdem no limit (50/100)
Table: 'Cup(8)#003' 6-max (real money) Seat #4 is the button
Seat 1: Ann (9000)
Seat 2: Bo (9400)
Seat 3: Hero (1200)
Seat 4: Cy (12100)
*** ANTE/BLINDS ***
Bo posts big blind 100
*** PRE-FLOP ***
Hero calls 100
Cy folds
Bo checks
*** FLOP *** [Qs 6h 2d]
Bo checks
Hero bets 1100 and is all-in
Bo folds
Hero collected 1300 from pot
"""  # noqa: E501
PARTY = """***** Hand History for Game 1 *****
NL Texas Hold'em Trny: 6 Level: 2 Blinds(25/50)
Seat 1 is the button
Seat 1: Hero ( 900 )
Seat 2: Ann ( 2,000 )
Seat 3: Bo ( 2,100 )
Seat 4: Cy ( 2,000 )
Seat 5: Di ( 2,000 )
** Dealing down cards **
{}
Hero wins 975 chips
"""
IPOKER = """GAME #1: Texas Hold'em NL Tournament 2011-09-03 20:11:00
Seat 1: Ann ($2,000.00 in chips) DEALER
Seat 5: Hero ($910.00 in chips)
Ann: Post Ante $10.00
Hero: Post Ante $10.00
Ann: Post SB $50.00
Hero: Post BB $100.00
*** HOLE CARDS ***
Ann: Call $50.00
Hero: Check
*** FLOP *** [HK D8 C3]
Hero: Check
Ann: Bet $200.00
Hero: Raise (NF) ${}
Ann: Fold
*** SUMMARY ***
Total pot ${} Rake $0.00
"""


def test_winamax_lists_a_player_who_is_not_dealt_in():
    (hand,) = read_hands(WINAMAX)
    assert [seat.name for seat in hand.table.seats] == ["Bo", "Hero", "Cy"]
    assert [seat.name for seat in hand.waiting] == ["Ann"]


@pytest.mark.parametrize("order", ["Di Cy Hero Ann Bo", "Bo Di Cy Hero Ann", "Cy Ann Di Hero Bo"])
def test_partypoker_folds_a_player_who_is_away_at_once(order):
    lines = [
        "Hero is all-In [900]" if name == "Hero" else f"{name} folds" for name in order.split()
    ]
    (hand,) = read_hands(PARTY.format("\n".join(lines)))
    assert [action.seat for action in hand.table.actions] == [3, 4, 0, 1, 2]
    assert hand.table.actions[2].move is Move.RAISE


@pytest.mark.parametrize(
    "lines",
    [
        "Hero is all-In [900]\nCy folds\nDi folds\nAnn folds\nBo folds",
        "Bo folds\nCy folds\nDi folds\nHero is all-In [900]\nAnn folds\nBo calls [850]",
    ],
)
def test_only_a_fold_may_come_early_and_it_is_final(lines):
    with refused("out of turn"):
        read_hands(PARTY.format(lines))


@pytest.mark.parametrize("total", [800, 900, 910])
def test_ipoker_may_give_a_shove_as_the_whole_stack(total):
    (hand,) = read_hands(IPOKER.format(total, 620))
    assert hand.table.actions[-2].chips == 800


@pytest.mark.parametrize(("total", "pot", "cause"), [(850, 620, "stack"), (910, 1330, "pot of")])
def test_any_other_raise_past_the_stack_is_refused(total, pot, cause):
    with refused(cause):
        read_hands(IPOKER.format(total, pot))


def test_a_curly_apostrophe_does_not_make_another_game():
    (hand,) = read_hands(IPOKER.format(800, 620).replace("'", "’"))
    assert hand.is_holdem


def test_bovada_repeats_a_line():
    text = "".join(map(WRITERS["Ignition"], HANDS))
    action = r"(?m)^.* : (?:Fold|Check|Call|Bets|Raises|All-in|Ante|Small [Bb]|Big [Bb]).*\n"
    repeated, count = re.subn(action, lambda line: line[0] * 3, text)
    assert count > 5 * len(HANDS)
    assert [hand.table for hand in read_hands(repeated)] == [h.table for h in read_hands(text)]
    assert len(read_hands(repeated)) == len(HANDS)
