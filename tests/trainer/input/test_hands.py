import pytest

from tests.trainer.input import sample
from trainer.input.errors import InputError
from trainer.input.hands import Hand, Seat, choose_hand, looks_like_hands, read_hands

STARS = sample("pokerstars.txt")
FIRST_HANDS = {
    "pokerstars.txt": Hand(
        "PokerStars",
        "1001",
        (
            Seat("Made Up: One", 5020, 0.61, 0, 85),
            Seat("[bold]", 21_000, 1.5, 350, 85),
            Seat("Fake (99)", 400, 1, 315, 85),
            Seat("=1+1", 9000, 2.25, 0, 0),
        ),
        *(0, 700, 2),
    ),
    "ggpoker.txt": Hand(
        "GGPoker",
        "TM2001",
        (
            Seat("Hero", 45_150, None, 0, 250),
            Seat("0000aaaa", 120_000, None, 1000, 250),
            Seat("0000bbbb", 8500, None, 2000, 250),
        ),
        *(0, 2000, 1),
    ),
    "winamax.txt": Hand(
        "Winamax",
        "3001-12-1577908800",
        (
            Seat("Faux Héros", 45_030, 17.43, 0, 140),
            Seat("Faux", 30_000, 4.5, 600, 140),
            Seat("Faux calls", 12_000, 9, 1200, 140),
        ),
        *(0, 1200, 2, (2400, 600, 1200)),
    ),
    "888.txt": Hand(
        "888",
        "4001",
        (
            Seat("MadeUpA", 1_123_690, None, 0, 6000),
            Seat("MadeUpB", 206_000, None, 25_000, 6000),
            Seat("MadeUpC", 900_000, None, 50_000, 6000),
        ),
        *(0, 50_000, 1),
    ),
    "partypoker.txt": Hand(
        "partypoker",
        "5001madeup",
        (
            Seat("Player1", 5_049_050, None, 0, 17_500),
            Seat("Hero", 2_000_000, None, 70_000, 17_500),
            Seat("Player3", 1_500_000, None, 140_000, 17_500),
        ),
        *(1, 140_000, 0, (0, 70_000, 140_000)),
    ),
    "partypoker-old.txt": Hand(
        "partypoker",
        "6001",
        (Seat("MadeUp.A.", 5_049_050, None, 1200, 400), Seat("MadeUpB", 30_000, None, 2400, 400)),
        *(0, 2400, 1, (4800, 2400)),
    ),
}


@pytest.mark.parametrize("name", FIRST_HANDS)
def test_site(name):
    assert looks_like_hands(sample(name))
    assert read_hands(sample(name))[0] == FIRST_HANDS[name]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("pokerstars.txt", "Hand #", "Game #"),
        ("pokerstars.txt", "\n", "\r\n"),
        ("pokerstars.txt", "PokerStars", "\ufeffPokerStars"),
        ("ggpoker.txt", "Level10(1,000/2,000(250))", "Level10 (1,000/2,000)"),
        ("pokerstars.txt", "Seat 4:", "\x1b[32mSeat 4:"),
        ("pokerstars.txt", "Seat 4:", "[bold] is connected\nSeat 4:"),
        ("winamax.txt", " - ", " – "),
        ("888.txt", "888poker", "Cassava"),
        ("888.txt", "( 1 123 690 )", "( $1,123,690 )"),
        ("888.txt", " 000", ".000"),
        ("888.txt", " 000", "\u00a0000"),
    ],
)
def test_other_spellings(name, old, new):
    assert read_hands(sample(name).replace(old, new))[0] == FIRST_HANDS[name]


def test_sites_in_one_file():
    hands = read_hands("\n".join(map(sample, FIRST_HANDS)))
    assert [hand for hand in hands if hand.id != "1002"] == list(FIRST_HANDS.values())
    assert not hands.skipped


def test_big_blind_ante_and_a_raiser():
    hand = read_hands(STARS)[1]
    assert [(seat.posted, seat.ante) for seat in hand.seats] == [
        (0, 0),
        (0, 0),
        (400, 0),
        (800, 800),
    ]
    assert (hand.villain, hand.faced) == (1, (0, 0, 400, 800))


def test_watched_hand_has_no_hero():
    assert read_hands(STARS.replace("Dealt to", "Shown to"))[0].hero is None


def test_post_never_exceeds_the_stack():
    hand = read_hands(sample("888.txt").replace("900 000", "10 000"))[0]
    assert (hand.seats[2].ante, hand.seats[2].posted) == (6000, 4000)


def test_hand_cut_anywhere_is_right_or_reported():
    whole = read_hands(STARS)
    for end in range(STARS.index("#1002:") + 6, len(STARS)):
        hands = read_hands(STARS[:end])
        assert hands[0] == whole[0]
        assert len(hands) + len(hands.skipped) == 2
        assert all(hand.seats == whole[1].seats for hand in hands[1:])


def test_bad_hand_is_reported_and_the_rest_kept():
    hands = read_hands(STARS.replace("5020 in", "5O20 in"))
    assert [hand.id for hand in hands] == ["1002"]
    assert hands.skipped[0].startswith("Line 3: ")


@pytest.mark.parametrize(
    ("name", "old"),
    [
        ("pokerstars.txt", "Tournament #77,"),
        ("ggpoker.txt", "Tournament #88,"),
        ("winamax.txt", "Tournament"),
        ("888.txt", "Tournament #55"),
        ("partypoker-old.txt", "Trny:44"),
    ],
)
def test_cash_game_is_refused(name, old):
    with pytest.raises(InputError, match="cash game"):
        read_hands(sample(name).replace(old, ""))


@pytest.mark.parametrize("text", ["", "500 300 200", sample("summary.txt")], ids=len)
def test_not_hands(text):
    assert not looks_like_hands(text)
    with pytest.raises(InputError, match="No hand was found"):
        read_hands(text)


@pytest.mark.parametrize(("which", "chosen"), [(None, "1002"), ("1", "1001"), ("#1001", "1001")])
def test_choose(which, chosen):
    assert choose_hand(read_hands(STARS), which).id == chosen


@pytest.mark.parametrize("which", ["0", "3", "-1", "first"])
def test_no_such_hand(which):
    with pytest.raises(InputError, match="from 1 to 2"):
        choose_hand(read_hands(STARS), which)


def test_only_a_preflop_raise_is_faced():
    late = sample("winamax.txt").replace("Faux calls raises", "*** FLOP ***\nFaux calls raises")
    assert read_hands(late)[0].faced == ()
