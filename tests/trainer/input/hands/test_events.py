"""What a hand and its file's name show of the tournament: the buy-in and the bounties."""

import pytest

from drills.tournament.played_hand import PlayedHand
from trainer.input.hands import read_hands
from trainer.input.hands.files import scan_paths

STARS = """PokerStars Hand #1: Tournament #2, $7+$6+$1 USD Hold'em No Limit - Level I (30/60)
Table '2 1' 6-max Seat #1 is the button
Seat 1: Ann (60 in chips)
Seat 2: Hero (900 in chips)
Ann: posts small blind 30
Hero: posts big blind 60
*** HOLE CARDS ***
Ann: calls 30 and is all-in
Hero collected 120 from pot
{}
Ann finished the tournament in 4th place
"""
BOVADA = """Bovada Hand #1: HOLDEM Tournament #2 TBL#1, Normal- Level 3 (30/60)
Seat 1: Dealer (60 in chips)
Seat 2: Big Blind [ME] (900 in chips)
Dealer : Small blind 30
Big Blind [ME] : Big blind 60
*** HOLE CARDS ***
Dealer : All-in 30
Big Blind [ME] : Hand Result 120
Big Blind [ME] : BOUNTY PRIZE [$5]
Dealer : Ranking 40
"""
WPN = """Game Hand #1 - Tournament #2 - Holdem(No Limit) - Level 9 (30.00/60.00)
Table '4' 6-max Seat #1 is the button
Seat 1: Ann (600.00)
Seat 2: Hero (900.00)
Ann posts the small blind 30.00
Hero posts the big blind 60.00
*** HOLE CARDS ***
Ann folds
"""
GROWS = "and their own bounty increases by $3 to $9"


def read_file(path, text):
    path.write_text(text, encoding="utf-8")
    (hand,) = (each for each in scan_paths([path.parent]) if isinstance(each, PlayedHand))
    return hand


@pytest.mark.parametrize(
    ("lines", "paid", "grew"),
    [
        ("", None, False),
        ("Hero wins the $6 bounty for eliminating Ann", 6, False),
        (f"Hero wins $3.50 for eliminating Ann {GROWS}", 3.5, True),
        (f"Hero wins $9 for eliminating Bo {GROWS}\nHero wins $3 for eliminating Ann", 3, True),
        (f"Hero wins $1.50 for splitting the elimination of Ann {GROWS}", None, True),
        ('Ann said, "Hero wins the $6 bounty for eliminating Ann"', None, False),
    ],
)
def test_a_bounty_is_neither_chips_nor_a_prize(lines, paid, grew):
    (hand,) = read_hands(STARS.format(lines))
    assert (hand.bounty_paid, hand.bounty_grew) == (paid, grew)
    assert (hand.won, hand.finishes) == ((0, 120), ((0, 4, None),))
    assert (hand.buy_in, hand.buy_in_parts) == (14, (7, 6, 1))


def test_a_bovada_knockout(tmp_path):
    name = "HH20150601-120000 - 7 - MTT - Cup ($5 Knockout) - $10-$1 - HOLDEM - NL.txt"
    hand = read_file(tmp_path / name, BOVADA)
    assert (hand.bounty_paid, hand.finishes) == (5, ((0, 40, None),))
    assert (hand.tournament_name, hand.buy_in_parts) == ("Cup ($5 Knockout)", (10, 1))


def test_wpn_names_the_event_only_in_the_name_of_the_file(tmp_path):
    name = "HH20260411 SCHEDULEDID-G1T2 TN-PKO - $500 GTD GAMETYPE-Hold'em LIMIT-no.txt"
    hand = read_file(tmp_path / name, WPN)
    assert (hand.file_name, hand.tournament_name) == (name, "PKO - $500 GTD")
