"""A hand that contradicts itself is reported, and costs no other."""

import random
import re

import pytest

from tests.trainer.input import refused, sample
from tests.trainer.input.hands import history
from tests.trainer.input.hands.made_up import made_up_hands
from tests.trainer.input.hands.writers import WRITERS
from trainer.input.hands import choose_hand, looks_like_hands, read_hands
from trainer.language.words import say

THREE = history("three-all-ins")
STARS = sample("pokerstars.txt")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Total pot 6060000", "Total pot 6060001", "pot of 6,060,000, but .* 6,060,001"),
        ("Mira collected 6060000", "Mira collected 6000000", "but the history has 6,000,000"),
        ("Mira collected", "Teo collected", "cannot win"),
        ("Mira: calls 80000\n", "", "next card comes too soon"),
        ("Mira: checks\nHero: bets 2", "Hero: bets 2", '"Hero" acts out of turn'),
        ("Mira: calls 200000", "Mira: calls 20000", "not legal"),
        ("Mira: calls 200000", "Mira: checks", "not legal"),
        ("Mira: calls 200000", "Mira: calls 2O0000", "too soon"),
        ("Hero: bets 200000", "Hero: bets 200", "not legal"),
        ("Hero (2990000", "Hero (2000000", "more than their stack"),
        ("Hero (2990000", "Hero (3000000", "all in, yet has chips left"),
        ("Hero (2990000", "Hero (299O000", "not a player with a stack"),
        ("Seat 2: Teo (1420000", "Seat 2: Mira (1420000", "seated twice"),
        ("Seat #6 is", "Seat #2 is", "do not follow the button"),
        ("Mira: posts big blind 80000\n", "", "Nobody posts the big blind"),
        ("Suni: posts small blind 40000\n", "Suni: posts small blind 40000\n" * 2, "does not fit"),
        ("[8h 7h] (two", "[8h 7c] (two", "dealt twice"),
        ("Hero: shows [As Qs]", "Hero: shows [Ks Qs]", "other than those dealt"),
        ("FLOP *** [Qd 8c 7c]", "FLOP *** [Qd 8c]", "wrong number of cards"),
        ("Dealt to Hero [As Qs]", "Dealt to Hero [As Qs Ks Js]", "other than those dealt"),
    ],
)
def test_a_contradiction_is_named(old, new, cause):
    assert THREE.count(old) == 1
    hands = read_hands(THREE.replace(old, new))
    assert [hand.id[-1] for hand in hands] == ["1", "2"]
    (reason,) = hands.skipped
    assert re.match(rf"Hand 254100000103, line \d+: .*{cause}", say(reason))


def test_the_line_is_the_files():
    line = THREE.split("\n").index("Mira: calls 200000") + 1
    (reason,) = read_hands(THREE.replace("calls 200000", "calls 1")).skipped
    assert f"line {line}:" in say(reason)


def test_a_hand_that_runs_into_the_next_is_reported():
    hands = read_hands(history("stars-header-mid-line"))
    assert [hand.id for hand in hands] == ["9000005"]
    assert say(*hands.skipped).startswith("Hand 9000004, line 1: The hand is cut off")


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("lost", [0, 1, 2])
def test_a_hand_without_its_title_is_never_merged_or_lost_in_silence(form, lost):
    texts = [WRITERS[form](hand) for hand in made_up_hands(3, seed=5)]
    whole = read_hands("".join(texts))
    texts[lost] = re.sub("Hand|GAME|gamecode", "???", texts[lost])
    hands = read_hands("".join(texts))
    assert (hands, len(hands.skipped)) == (whole[:lost] + whole[lost + 1 :], 1)


@pytest.mark.parametrize("form", [form for form in WRITERS if form != "iPoker XML"])
def test_a_lost_line_of_play_is_noticed(form):
    rng = random.Random(1)
    first, *others = made_up_hands(60, seed=2)
    pays = re.compile(r"(?i).*[ :](?:calls?|bets?|raises?|all-?in) (?:\(NF\) )? ?[\[€]?\d")
    tried = 0
    for hand in others:
        lines = WRITERS[form](hand).split("\n")
        paying = [at for at, line in enumerate(lines) if pays.match(line)]
        if paying and all(seat.stack > 2 * hand.table.big_blind for seat in hand.table.seats):
            del lines[rng.choice(paying)]
            hands = read_hands("\n".join(lines) + WRITERS[form](first))
            assert (len(hands), len(hands.skipped)) == (1, 1), "\n".join(lines)
            tried += 1
    assert tried > 20


def test_a_hand_cut_anywhere_is_right_or_reported():
    whole = read_hands(STARS)
    for end in range(STARS.index("#1002:") + 6, len(STARS)):
        hands = read_hands(STARS[:end])
        assert hands[0] == whole[0]
        assert len(hands) + len(hands.skipped) == 2
        for hand in hands[1:]:
            actions = hand.table.actions
            assert actions == whole[1].table.actions[: len(actions)]
            assert hand.table.seats[1:] == whole[1].table.seats[1:]


def test_a_paste_may_stop_at_the_heros_turn():
    (hand,) = read_hands(THREE[: THREE.index("Hero: calls")])
    assert (hand.complete, hand.table.to_call(hand.table.hero)) == (False, 1_390_000)


@pytest.mark.parametrize("pot", [2, 26])
def test_an_unmatched_ante_may_come_back_with_the_uncalled_bet(pot):
    text = history("stars-short-ante").replace("pot 2", f"pot {pot}")
    (hand,) = read_hands(text.replace("collected 2", f"collected {pot}"))
    assert [(seat.ante, seat.blind) for seat in hand.table.seats] == [(1, 0), (25, 100)]
    assert hand.won == (0, pot)


def test_the_low_half_of_a_pot_is_counted():
    (hand,) = read_hands(history("party-hi-lo"))
    assert (hand.is_holdem, hand.won) == (False, (1000, 1000))


def test_a_post_never_exceeds_the_stack():
    text = history("888-sign-after-space").replace("14.500", "1.000").replace("Suni folds", "")
    seat = read_hands(text)[0].table.seats[2]
    assert (seat.ante, seat.blind) == (250, 750)


@pytest.mark.parametrize(
    ("name", "old"),
    [
        ("pokerstars.txt", "Tournament #77,"),
        ("ggpoker.txt", "Tournament #88,"),
        ("winamax.txt", "Tournament"),
        ("888.txt", "Tournament #55"),
        ("partypoker.txt", "(MTT Tournament #66)"),
    ],
)
def test_a_cash_game_is_refused(name, old):
    with refused("cash game"):
        read_hands(sample(name).replace(old, ""))


@pytest.mark.parametrize("text", ["", "500 300 200", sample("summary.txt")], ids=len)
def test_not_hands(text):
    assert not looks_like_hands(text)
    with refused("No hand was found"):
        read_hands(text)


@pytest.mark.parametrize(("which", "chosen"), [(None, "1002"), ("1", "1001"), ("#1001", "1001")])
def test_choosing(which, chosen):
    assert choose_hand(read_hands(STARS), which).id == chosen


@pytest.mark.parametrize("which", ["0", "3", "-1", "first"])
def test_no_such_hand(which):
    with refused("from 1 to 2"):
        choose_hand(read_hands(STARS), which)
