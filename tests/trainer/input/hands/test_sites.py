"""Each site's hands, against figures read off the samples by eye and against made-up play."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drills.lookup.calls import exact_call
from drills.lookup.query import Query
from drills.tournament.played_hand import Finish
from drills.tournament.situation import Situation
from drills.tournament.table import Action, Street
from engine.betting import Move
from tests.ladders import ladder_of
from tests.trainer.input import refused, sample
from tests.trainer.input.hands import SAMPLES, history
from tests.trainer.input.hands.made_up import made_up_hands
from tests.trainer.input.hands.writers import WRITERS
from trainer.input.hands import choose_hand, looks_like_hands, read_hands
from trainer.input.hands.sites import SITES

FIRST_HANDS = {
    "pokerstars": [
        ("Made Up: One", 5020, 85, 0),
        ("[bold]", 21_000, 85, 350),
        ("Fake (99)", 400, 85, 315),
    ],
    "ggpoker": [
        ("Hero", 45_150, 250, 0),
        ("0000aaaa", 120_000, 250, 1000),
        ("0000bbbb", 8500, 250, 2000),
    ],
    "winamax": [
        ("Faux Héros", 45_030, 140, 0),
        ("Faux", 30_000, 140, 600),
        ("Faux calls", 12_000, 140, 1200),
    ],
    "888": [
        ("MadeUpA", 1_123_690, 6000, 0),
        ("MadeUpB", 206_000, 6000, 25_000),
        ("MadeUpC", 900_000, 6000, 50_000),
    ],
    "partypoker": [
        ("Player1", 5_049_050, 17_500, 0),
        ("Hero", 2_000_000, 17_500, 70_000),
        ("Player3", 1_500_000, 17_500, 140_000),
    ],
    "partypoker-old": [("MadeUp.A.", 5_049_050, 400, 1200), ("MadeUpB", 30_000, 400, 2400)],
}


def latest(name):
    return choose_hand(read_hands(history(name)))


def posts(hand):
    return [(seat.stack, seat.ante, seat.blind) for seat in hand.table.seats]


def facing(hand):
    """The table at the hero's last action."""
    table = hand.table
    return table.before(max(n for n, act in enumerate(table.actions) if act.seat == table.hero))


@settings(max_examples=6, derandomize=True, deadline=None)
@given(seed=st.integers(0, 10**6))
@pytest.mark.parametrize("form", WRITERS)
def test_made_up_hands_come_back_as_they_were_played(form, seed):
    played = list(made_up_hands(30, seed))
    read = read_hands("".join(map(WRITERS[form], played)))
    assert not read.skipped
    for ours, theirs in zip(played, read, strict=True):
        assert replace(theirs.table, villain=None) == ours.table
        for fact in ("id", "tournament_id", "time", "won", "shown", "complete"):
            assert getattr(theirs, fact) == getattr(ours, fact)
        assert theirs.site == form.removesuffix(" XML")
        assert theirs.buy_in == (None if form in ("WPN", "Ignition") else 11)
        assert theirs.table_size == (None if form == "Ignition" else ours.table_size)
        assert theirs.finishes == (ours.finishes if form == "PokerStars" else ())


def test_every_site_has_a_writer():
    assert {site.name for site in SITES} <= set(WRITERS)


@pytest.mark.parametrize("name", FIRST_HANDS)
def test_names_stacks_and_posts(name):
    assert looks_like_hands(sample(f"{name}.txt"))
    seats = read_hands(sample(f"{name}.txt"))[0].table.seats
    assert [(s.name, s.stack, s.ante, s.blind) for s in seats] == FIRST_HANDS[name]


def test_bounties_and_a_player_who_waits():
    first, second = read_hands(sample("pokerstars.txt"))
    assert [seat.bounty for seat in first.table.seats] == [0.61, 1.5, 1]
    assert [(seat.name, seat.stack, seat.bounty) for seat in first.waiting] == [
        ("=1+1", 9000, 2.25)
    ]
    assert (second.waiting, posts(second)[3]) == ((), (9000, 800, 800))
    assert read_hands(sample("winamax.txt"))[0].table.seats[0].bounty == 17.43


@pytest.mark.parametrize("site", ["coinpoker", "ignition", "ipoker", "unibet", "wpn"])
def test_the_same_table_at_five_more_sites(site):
    hand, ante = latest(f"site-{site}"), 0 if site == "unibet" else 125
    assert posts(hand) == [(42_000, ante, 0), (18_500, ante, 500), (9500, ante, 1000)]
    table = hand.table
    assert (table.button, table.hero, table.villain, table.seats[2].cards) == (0, 2, 0, "Ad9c")
    assert table.seats[2].name in ("Suni", "Big Blind")
    assert table.actions[0].chips == {"coinpoker": 41_875, "unibet": 1000}.get(site, 2000)


def test_ipoker_xml():
    (hand,) = read_hands((SAMPLES / "ipoker.xml").read_text("utf-8"))
    assert posts(hand) == [(42_000, 125, 0), (18_500, 125, 500), (9500, 125, 1000)]
    assert hand.table.actions == (
        Action(0, Move.RAISE, 2000),
        Action(1, Move.FOLD),
        Action(2, Move.RAISE, 8375),
        Action(0, Move.CALL, 7375),
    )
    assert (hand.table.seats[0].name, hand.table.seats[0].cards) == ("Mira & Co", "KsTc")
    assert (hand.tournament_id, hand.buy_in, hand.currency) == ("700041", 10, "€")
    assert (str(hand.time), hand.finishes) == ("2024-05-06 20:00:00", (Finish(2, 3, 20),))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("gg-newest-first", [(90_000, 400, 0), (41_000, 400, 1500), (36_000, 400, 3000)]),
        ("gg-level-changed", [(9000, 20, 0), (12_000, 20, 75), (8000, 20, 150)]),
        ("888-sign-after-space", [(61_500, 250, 0), (24_000, 250, 1000), (14_500, 250, 2000)]),
        ("party-blinds-not-posted", [(6000, 0, 0), (4000, 0, 200), (2000, 0, 400)]),
        ("party-number-below-seats", [(900, 0, 0), (600, 0, 15), (500, 0, 30)]),
        ("party-nul-between-hands", [(900, 0, 0), (600, 0, 15), (500, 0, 30)]),
        ("stars-converted", [(3000, 0, 0), (2000, 0, 50), (1000, 0, 100)]),
        ("stars-header-mid-line", [(5200, 0, 0), (2300, 0, 50), (1500, 0, 100)]),
    ],
)
def test_the_latest_hand(name, expected):
    assert posts(latest(name)) == expected
    assert latest(name).table.big_blind == expected[2][2]


@pytest.mark.parametrize(
    ("name", "number", "prizes", "needed", "odds"),
    [
        ("three-all-ins", 0, [19_200, 13_700, 9760, 6960, 4960, 3540], 0.6396, 0.4572),
        ("three-all-ins", 2, [19_200, 13_700, 9760, 6960, 4960, 3540], 0.5453, 0.3333),
        ("party-blinds-not-posted", 0, [65, 35], 0.478, 0.381),
    ],
)
def test_the_call_that_the_hero_faced(name, number, prizes, needed, odds):
    table = facing(read_hands(history(name))[number])
    spot = replace(Situation.for_chips(table), ladder=ladder_of("", prizes))
    call = exact_call(Query(spot, hand=table))
    digits = 3 if name.startswith("party") else 4
    assert (round(call.price.needed, digits), round(call.pot_odds, digits)) == (needed, odds)


def test_two_all_ins_a_turn_shove_and_a_finish():
    _, second, third = read_hands(history("three-all-ins"))
    table = facing(second)
    assert [seat.name for at, seat in enumerate(table.seats) if table.is_all_in(at)] == [
        "Teo",
        "Olek",
    ]
    assert (second.won, second.shown) == ((0, 1_420_000, 0, 0, 0, 0), {1, 2})
    assert (facing(third).street, facing(third).board) == (Street.TURN, "Qd8c7c2h")
    assert (third.finishes, third.buy_in, third.table_size) == ((Finish(4, 6, 3540),), 109, 9)


def test_the_villain_is_not_one_who_folded():
    table = latest("villain-had-folded").table
    assert table.seats[table.villain].name == "Teo"


def test_a_nul_parts_two_hands():
    assert [hand.id for hand in read_hands(history("party-nul-between-hands"))] == [
        "9000012",
        "9000013",
    ]


def test_another_language_is_named_as_the_cause():
    assert looks_like_hands(history("stars-portuguese"))
    with refused("export the history in English"):
        read_hands(history("stars-portuguese"))


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("pokerstars", "Hand #", "Game #"),
        ("pokerstars", "PokerStars", "Betfair"),
        ("pokerstars", "\n", "\r\n"),
        ("pokerstars", "\n", "\r\r\n"),
        ("pokerstars", "\n", " \n    "),
        ("pokerstars", "PokerStars", "\ufeffPokerStars"),
        ("pokerstars", "Seat 4:", "\x1b[32mSeat 4:"),
        ("pokerstars", "Seat 4: Fake (99) (400", "[bold] is connected\nSeat 4: Fake (99) (400"),
        ("pokerstars", '"[bold]: raises', '"PokerStars Hand #5: raises'),
        ("pokerstars", "[2c 7d 9s] [Jh]", "[9s 7d 2c] [Jh]"),
        ("ggpoker", "Level10(1,000/2,000(250))", "Level10 (1,000/2,000)"),
        ("winamax", " - ", " – "),
        ("888", "888poker", "Cassava"),
        ("888", "( 1 123 690 )", "( $1,123,690 )"),
        ("888", " 000", ".000"),
        ("888", " 000", "\u00a0000"),
        ("partypoker", "collected 682500", "collected 682502"),
    ],
)
def test_other_spellings(name, old, new):
    text = sample(f"{name}.txt")
    assert old in text
    changed = read_hands(text.replace(old, new))
    assert [hand.table for hand in changed] == [hand.table for hand in read_hands(text)]
    assert not changed.skipped


def test_partypoker_lists_a_newcomer_who_is_not_dealt_in():
    text = (
        history("party-blinds-not-posted")
        .replace("Seat 3:", "Seat 5:")
        .replace("Seat 2:", "Seat 2: Olek ( 700 )\nSeat 4:")
    )
    (hand,) = read_hands(text + "Player Suni finished in 3 place and received $2.50 USD\n")
    assert posts(hand) == [(6000, 0, 0), (4000, 0, 200), (2000, 0, 400)]
    assert ([seat.name for seat in hand.waiting], hand.finishes) == (["Olek"], (Finish(2, 3, 2.5),))


def test_partypoker_says_when_there_is_no_small_blind():
    text = history("party-blinds-not-posted").split("** Dealing")[0] + (
        "There is no Small Blind in this hand.\n** Dealing down cards **\n"
        "Suni folds\nMira folds\nTeo wins 400 chips\n"
    )
    assert posts(read_hands(text)[0]) == [(6000, 0, 0), (4000, 0, 400), (2000, 0, 0)]


def test_a_dead_button_and_an_all_in_who_is_folded():
    (hand,) = read_hands(
        history("stars-converted").split("Seat #1")[0] + "Seat #2 is the button\n"
        "Seat 1: Mira (3000 in chips)\nSeat 3: Teo (2000 in chips)\n"
        "Seat 4: Suni (60 in chips) is sitting out\n"
        "Teo: posts small blind 50\nSuni: posts big blind 60 and is all-in\n*** HOLE CARDS ***\n"
        "Mira: calls 100\nTeo: calls 50\nSuni: folds\n*** FLOP *** [2c 3c 4c]\n"
        "Teo: bets 100\nMira: folds\nTeo collected 260 from pot\n"
    )
    assert (hand.table.button, hand.table.big_blind, hand.won) == (0, 100, (0, 260, 0))
    assert hand.table.hero is None


def test_ignition_runs_out_an_all_in_only_in_the_summary():
    text = history("site-ignition").replace(
        "Big Blind [ME] : Folds", "Big Blind [ME] : All-in(raise) 8375 to 9375\nDealer : Call 7375"
    )
    assert (
        read_hands(text + "Total Pot(19,625)\nBoard [2h 3h 4s 5d Jc]")[0].table.board
        == "2h3h4s5dJc"
    )


def test_hundredths_of_a_chip():
    text = history("site-coinpoker").replace("42000", "42000.30").replace("41875", "41875.30")
    text = text.replace("18500", "50000.10").replace("Teo: folds", "Teo: calls 41375.30")
    table = read_hands(text)[0].table
    assert [action.move for action in table.actions] == [Move.RAISE, Move.CALL, Move.FOLD]
    assert table.is_all_in(0)
