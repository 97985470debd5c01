"""Ladders that other programs wrote: calculator structures and the rooms' summaries."""

import json

import pytest

from drills.figures import SEATS
from drills.tournament.ladder import Tier
from tests.trainer.input import read_ladder, refused, sample

STRUCTURES = sample("structures.json")
SUMMARY = sample("summary.txt")
SATELLITE = """PokerStars Tournament #78, No Limit Hold'em
4 players
  1: fake one (Nowhere), (qualified for the target tournament)
  2: fake two (Nowhere), (qualified for the target tournament)
  3: fake three (Nowhere), {third}
  4: fake four (Nowhere),
"""


def structure(**members):
    return json.dumps({"structures": [{"name": "X", "prizes": {"1": 5}, **members}]})


@pytest.mark.parametrize("wanted", ["made-up bounty", "Sunday/Made-up Bounty"])
def test_key_starts_a_tier_and_the_last_key_ends_the_ladder(wanted):
    ladder = read_ladder(STRUCTURES, structure=wanted)
    assert ladder.payouts.tolist() == [370, 370, 280] + [212.5] * 6 + [100] * 3
    assert (ladder.name, ladder.cash_share) == ("Made-up Bounty", 0.5)


@pytest.mark.parametrize("wanted", [None, "Monday"])
def test_several_structures_are_listed(wanted):
    with refused('"Made-up Freezeout", "Sunday/Made-up Bounty"'):
        read_ladder(STRUCTURES, structure=wanted)


@pytest.mark.parametrize(
    ("members", "share"),
    [
        ({}, None),
        ({"bountyType": "None", "progressiveFactor": 0.0}, None),
        ({"bountyType": "KO"}, 1),
        ({"bountyType": "PKO"}, 0.5),
        ({"bountyType": "PKO", "progressiveFactor": 0.25}, 0.75),
    ],
)
def test_cash_share(members, share):
    assert read_ladder(structure(**members)).cash_share == share


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (STRUCTURES[:120], r"Line \d: The JSON breaks"),
        ('{"a":' * 100_000, "nested too deeply"),
        ("{}", "no structure"),
        ('{"prizes": {"1": 5, "1": 4}}', "two values"),
        (structure(prizes=[5]), "should map places"),
        (structure(prizes={"2": 5}), "first place"),
        (structure(prizes={"1": 5, "2": 6}), "Place 2 pays 6"),
        (structure(prizes={"1": float("nan")}), "not an amount"),
        (structure(prizes={"1": 5, "9999999": 1}), "not a place"),
        (structure(bountyType="Odd"), "not known"),
    ],
    ids=lambda value: value[:20],
)
def test_broken_structure(text, cause):
    with refused(cause):
        read_ladder(text)


def test_summary_with_awkward_names():
    ladder = read_ladder(SUMMARY)
    assert ladder.payouts.tolist() == [2500, 1534, 966]
    assert (ladder.name, ladder.entries, ladder.currency) == ("PokerStars Tournament #77", 5, "$")


def test_satellite_summary():
    ladder = read_ladder(SATELLITE.format(third=""))
    assert (ladder.tiers, ladder.currency) == ((Tier(1, 2, 1),), SEATS)


def test_satellite_with_cash_takes_the_ticket_value_from_its_target():
    text = SATELLITE.format(third="$20.00 (8%)") + "Target Tournament #79 Buy-In: $109.00 USD"
    header, *rows, target = text.splitlines()
    assert read_ladder("\n".join([header, target, *rows])).payouts.tolist() == [109, 109, 20]


def test_one_of_several_summaries():
    both = SUMMARY + SATELLITE.format(third="")
    assert read_ladder(both, structure="77").paid == 3
    with refused("77, 78"):
        read_ladder(both)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SUMMARY.replace("$2,500.00 (50%)", "still playing"), "Line 7: .* not over"),
        (SUMMARY[: SUMMARY.index("  3:")], "still paid"),
        (SUMMARY.replace("  2:", "  7:"), "where place 2 should"),
        (
            "Tournament #1, Cup, Hold'em No Limit\nBuy-in: $5\n3rd : Hero, $9",
            "GGPoker .* own prize",
        ),
        ("Winamax Poker - Tournament summary : Cup(1)\nYou won 5€", "Winamax .* own prize"),
        ("***** Tournament Summary *****\nTournament ID: 1", "888 .* own prize"),
    ],
    ids=lambda value: value[:20],
)
def test_summary_without_a_whole_ladder(text, cause):
    with refused(cause):
        read_ladder(text)
