"""Input that has more than one reading is read as meant, queried or refused; never guessed."""

import json

import pytest

from drills.tournament.ladder import Ladder, Tier
from tests.trainer.cli.commands import figures, refusal, run
from tests.trainer.lookup.spots import IN_BIG_BLINDS, TURN_SHOVE, TURN_SHOVE_PRIZES
from trainer.input.blinds import read_blinds

pytestmark = pytest.mark.usefixtures("regular")
THREE = "lookup", "--payouts", "€500 €300 €200", "--stacks", "6000 3000 5000"
PAIR = *THREE, "--me", 3000, "--villain", 5000


def test_a_table_in_big_blinds():
    table = "--stacks", "-", "--me", "Bob", "--villain", "Ann", "--blinds", "100/200/200"
    found = figures("lookup", "--payouts", "50,30,20", *table, stdin=IN_BIG_BLINDS)
    assert found["call"]["equity_needed"] == pytest.approx(0.677, abs=5e-4)


@pytest.mark.parametrize("left", [(), ("--left", 3)])
def test_busted_players_are_not_left_but_keep_their_places_in_the_lists(left):
    counts = "Player,Chips\nDi,0\nAnn,5000\nBob,3000\nCy,2000\nEd,0\n"
    lookup = (
        "lookup",
        "--payouts",
        "50,30,20",
        "--me",
        2000,
        "--villain",
        5000,
        "--blinds",
        "200/400",
    )
    found = figures(*lookup, "--stacks", "-", *left, stdin=counts)
    without = figures(*lookup, "--stacks", "5000 3000 2000")
    assert (found["left"], found["stage"], found["hero"]) == (3, "short-handed", 3)
    assert found["call"] == pytest.approx(without["call"])
    assert found["equity"] == pytest.approx(without["equity"])


def test_commas_that_may_mark_thousands_are_queried():
    lobby = "--left", 49, "--average", "60k"
    found = figures("lookup", "--payouts", "online-236", "--stacks", "45,200,38,100,12,750", *lobby)
    assert "tiny beside the average" in found["warnings"][-1]


def test_bounties_that_could_start_with_yours_or_the_tables_are_refused():
    table = "--stacks", 6000, "--me", 3000, "--villain", 5000
    bounties = "--bounties", "10,500,25", "--bounty-type", "ko"
    assert "whose bounty comes first" in refusal(*THREE[:3], *table, *bounties)
    assert "Your head is €500 and the villain's €25" in run(*PAIR, *bounties).stdout


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (("--at-stake", "50%"), "percentage"),
        (("--me", "50%"), "percentage"),
        (("--blinds", "1%/2%"), "percentage"),
        (("--bounties", "¥500", "--bounty-type", "ko"), "in ¥, but the ladder is in €"),
        (("--blinds", "900/2k/5k"), "small/big/ante"),
        (("--save", ""), "--save: Give the spot a name"),
        (("--villain", "#4"), "no row 4"),
    ],
)
def test_a_unit_or_a_name_is_never_dropped(change, words):
    assert words in refusal(*PAIR, *change)


@pytest.mark.parametrize(
    ("text", "blinds"),
    [
        ("100/200k", (100_000, 200_000, 0, 0)),
        ("100/200/200k", (100_000, 200_000, 0, 200_000)),
        ("100k/200k/25", (100_000, 200_000, 25_000, 0)),
        ("500/1k", (500, 1000, 0, 0)),
        ("500/1m", (500_000, 1_000_000, 0, 0)),
        ("1/2k/250", (1000, 2000, 250, 0)),
        ("1k/2k+", (1000, 2000, 0, 2000)),
    ],
)
def test_one_suffix_serves_the_blinds_that_need_it(text, blinds):
    assert read_blinds(text) == blinds


def test_the_cash_half_of_a_progressive_bounty_gives_the_same_as_the_whole_head():
    whole = figures(*PAIR, "--bounties", "40 80 200", "--bounty-type", "pko")
    half = figures(*PAIR, "--bounties", "20 40 100", "--bounty-type", "pko-cash")
    assert half["exact"] == whole["exact"]
    assert whole["exact"]["bf"] < whole["without_bounties"]["bf"]


def test_a_calculators_saved_hand_gives_its_stacks_blinds_and_bounties(tmp_path):
    saved = tmp_path / "settings.json"
    hand = {"stacks": [500000, 300000, 200000], "blinds": [20000, 10000, 2500]}
    hand |= {"bounties": [40.0, 20.0, 30.0], "anteType": "REGULAR"}
    prizes = {"1": 500.0, "2": 300.0, "3": 200.0}
    structure = {"name": "Harbour", "bountyType": "PKO", "progressiveFactor": 0.5, "prizes": prizes}
    saved.write_text(json.dumps({"handdata": hand, "eqmodel": {"structure": structure}}))
    pair = "--me", 2000, "--villain", 5000
    typed = "--payouts", "500 300 200", "--stacks", "5000 3000 2000", "--blinds", "100/200/25"
    expected = figures("lookup", *typed, "--bounties", "40 20 30", "--bounty-type", "pko", *pair)
    assert figures("lookup", "--payouts", saved, "--stacks", saved, *pair) == expected


def test_a_shove_on_the_turn_is_not_answered_as_a_preflop_one():
    call = figures("lookup", "--payouts", TURN_SHOVE_PRIZES, "--hand", "-", stdin=TURN_SHOVE)[
        "call"
    ]
    assert call == pytest.approx({"equity_needed": 0.5453, "pot_odds": 1 / 3}, abs=5e-5)


THREE_WAY = """\
PokerStars Hand #7: Tournament #38, $10+$1 USD Hold'em No Limit - Level I (50/100)
Table '38 1' 9-max Seat #1 is the button
Seat 1: Ann ({ann} in chips, $5 bounty)
Seat 2: Bob (1000 in chips, $5 bounty)
Seat 3: Hero (1000 in chips, $5 bounty)
Bob: posts small blind 50
Hero: posts big blind 100
*** HOLE CARDS ***
Dealt to Hero [As Qs]
Ann: raises {more} to {ann} and is all-in
Bob: {bob} and is all-in
Hero: folds
"""


def test_a_third_player_all_in_is_counted():
    """It is on the flop, where nobody is given a range, so every finishing order is as likely."""
    limped = "Ann: calls 100\nBob: calls 50\nHero: checks\n*** FLOP *** [2c 7d Jh]\n"
    flop = "Bob: checks\nHero: checks\nAnn: bets 900 and is all-in\nBob: calls 900 and is all-in\n"
    hand = THREE_WAY.format(ann=1000, more=0, bob="").partition("Ann: raises")[0] + limped + flop
    found = figures("lookup", "--payouts", "$50 $30 $20", "--hand", "-", stdin=hand)
    # Folding leaves 900 of 3,000 chips, heads-up: $36. A win takes $50, and a loss shares the rest.
    assert found["call"] == pytest.approx({"equity_needed": (36 - 25) / (50 - 25), "pot_odds": 0.3})


def test_a_hands_bounties_must_be_in_the_ladders_currency():
    hand = THREE_WAY.format(ann=400, more=300, bob="raises 600 to 1000")
    command = "lookup", "--hand", "-", "--bounty-type", "ko", "--payouts"
    assert "in $, but the ladder is in €" in refusal(*command, "€50 €30 €20", stdin=hand)
    assert figures(*command, "$50 $30 $20", stdin=hand)["call"]["pot_odds"] == 900 / 2400


def test_blinds_that_swallow_the_stacks_are_not_a_call_at_no_equity():
    shown = run(*PAIR, "--blinds", "100/200k").stdout
    assert "nothing to call" in shown
    assert "Call with" not in shown


def test_a_ladder_from_the_first_model_is_kept_but_queried(regular):
    tiers = Tier(1, 1, 4000.0), Tier(2, 2, 2000.0), Tier(3, 3, 1300.0)
    regular.save_ladder(Ladder("old", tiers, 20, "$", modelled=True))
    run("ladder", "add", "new", "--entrants", 20, "--paid", 3)
    assert "Model it again" in run("ladder", "show", "old").stderr
    assert "$2,000" in run("ladder", "show", "old").stdout
    shown = run("ladder", "show", "new")
    assert (shown.exit_code, shown.stderr) == (0, "")
