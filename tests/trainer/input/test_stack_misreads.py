"""Chip counts that could pass for something else: read as meant, with a note, or refused."""

import json
import re

import pytest

from drills.tournament.table import Blinds
from tests.trainer.input import refused
from trainer.input.stacks.reader import read_stacks
from trainer.language.words import say


def notes(counts):
    return " ".join(map(say, counts.notes))


def saved_hand(**members):
    hand = {"stacks": [720_000, 150_050], "blinds": [40_000, 20_000, 5_000], **members}
    return json.dumps({"handdata": hand, "eqmodel": {"otherstacks": members.get("others")}})


@pytest.mark.parametrize(
    "row",
    [
        "Seat {seat} - {name}, {age}, Nowhere - {chips:,}",
        "Seat {seat}: {name}, {age}, Nowhere, {chips}",
        "{seat},{name},{age},Nowhere,{chips}",
        "{name} - {chips:,} - Nowhere, {age}",
        "{name}: {chips:,} age {age}",
        "{name}\t{age}\t{chips:,}",
        "{name};{chips};{age}",
        "{name}, {age}, Nowhere - {spaced}",
        "{name} ({age}), table {seat}, {chips:,} (30 bb)",
        "{name}, born 19{age}, {chips:,}",
        "{name}, {age}, $12,000 won, {chips:,}",
    ],
)
@pytest.mark.parametrize("shortest", [265_000, 800])
def test_size_tells_the_chips_from_the_rest_of_a_row(row, shortest):
    players = [("Made Up", 64, 72_000), ("Fake 2", 46, 11_500), ("Nobody", 51, shortest)]
    rows = (
        row.format(
            seat=seat, name=name, age=age, chips=chips, spaced=f"{chips:,}".replace(",", " ")
        )
        for seat, (name, age, chips) in enumerate(players, 1)
    )
    counts = read_stacks("\n".join(rows))
    assert counts.stacks == (72_000, 11_500, shortest)
    assert counts.names == ("Made Up", "Fake 2", "Nobody")
    assert "was read as the chips" in notes(counts)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "Fake, 34, 72,000\nElse, 26, 11,500\nNobody, 41, 9,000, 12,000",
            "Line 3: .* which number",
        ),
        ("Fake, 34, Nowhere - 900\nElse, 26, Nowhere - 750", '"34" or "900"'),
        ("Fake, 34, 25bb\nElse, 26, 12.5bb", '"34" or "25bb"'),
        (",34,84500\n,26,53000", '"34" or "84500"'),
        ("Fake 25 $25\nElse 30 $50", r'"25" or "\$25"'),
        ("Fake 25bb 25\nElse 30bb 50", "several numbers"),
        ("Fake, 500\nElse, 300, Other 200\nNobody, 100", "Line 2: .* columns"),
        ("Fake,n/a,$25\nElse,3000,$50\nNobody,2000,$5", "Line 1: .* no amount"),
        ("Fake 84;500\nElse 53;000", "Line 2: .* cut at its comma"),
    ],
)
def test_rows_with_two_readings_are_refused(text, cause):
    with refused(cause):
        read_stacks(text)


@pytest.mark.parametrize("heading", ["Table {}", "TABLE #{}:", "Day 1{} (8 left)", "テーブル{}"])
@pytest.mark.parametrize("header", ["", "name,chips\n"])
def test_a_heading_among_the_rows_is_not_a_player(heading, header):
    counts = read_stacks(f"{header}{heading.format(1)}\nA,900\nB,700\n{heading.format(2)}\nC,500")
    assert (counts.stacks, counts.names) == ((900, 700, 500), ("A", "B", "C"))
    assert "Read as headings" in notes(counts)


def test_a_subtotal_is_not_a_player_but_a_screen_name_is():
    text = "Fake 900\nElse 700\nTotal {}\nAverage 800\nNobody 500"
    assert read_stacks(text.format(1600)).stacks == (900, 700, 500)
    named = read_stacks("Fake 900\nTotal 300\nNobody 500")
    assert named.stacks == (900, 300, 500)
    assert 'Line 2: "Total" was read as a player' in notes(named)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("31,400,27,100,9,850", 'read as 6 stacks.* "31,400; 27,100; 9,850"'),
        ("Sunday Cup 109\nFake 52,000\nElse 31,000", "109 is out of scale"),
        ("45k 38k 12", "12 is out of scale"),
        ("45 38 12k", "12,000 is out of scale"),
    ],
)
def test_a_doubtful_reading_carries_a_note(text, note):
    assert re.search(note, notes(read_stacks(text)))


@pytest.mark.parametrize("text", [",500 ,200", "2,000 ,000", "Fake 00, Else 00"])
def test_what_a_shell_leaves_of_dollars_is_refused(text):
    with refused("single quotes"):
        read_stacks(text, bounties=True)


@pytest.mark.parametrize(
    "row",
    [
        "{name} {stack}bb ${head}",
        "{name}\t{stack}bb\t${head}",
        "{name}\t${head}\t{stack}bb",
        "{name} {stack}00 ${head}",
        "{name} ${stack}00 ${head}",
        "{name} ${head} ${stack}00",
        "{name},{stack}00,${head}",
        "{name};{stack}00;{head},00 €",
        "{name} {stack}00 (bounty ${head})",
        "{name} ({stack}00 in chips, ${head} bounty)",
    ],
)
def test_money_beside_a_stack_is_the_bounty(row):
    players = [("Ann", 25, 25), ("Bob", 30, 50), ("Cy", 20, 25)]
    text = "\n".join(row.format(name=name, stack=stack, head=head) for name, stack, head in players)
    counts = read_stacks(text, big_blind=100)
    assert (counts.stacks, counts.bounties) == ((2500, 3000, 2000), (25, 50, 25))
    assert counts.names == ("Ann", "Bob", "Cy")
    assert "was read as the bounty" in notes(counts)
    assert read_stacks(text, bounties=True).stacks == (25, 50, 25)


@pytest.mark.parametrize(
    "text",
    [
        "Ann $1,500 (15 bb)\nBob $3,000 (30 bb)",
        "Player 1 $1500\nPlayer 2 $3000",
        "Ann 1 500 €\nBob 3 000 €",
        "$1500 $3000",
    ],
)
def test_chips_may_have_a_currency_sign(text):
    counts = read_stacks(text)
    assert (counts.stacks, counts.bounties) == ((1500, 3000), ())


def test_bounties_come_with_their_stacks_and_their_currency():
    text = "Player,Chips,Bounty\nA,5000,¥750\nB,3000,{}"
    counts = read_stacks(text.format("¥500"))
    assert (counts.stacks, counts.bounties, counts.currency) == ((5000, 3000), (750, 500), "¥")
    spoilt = read_stacks(text.format("?"))
    assert (spoilt.stacks, spoilt.bounties) == ((5000, 3000), ())
    assert "bounties were left out. Line 3" in notes(spoilt)


@pytest.mark.parametrize(
    ("ante_type", "blinds"),
    [
        ("REGULAR", Blinds(200, 400, 50)),
        ("OFF", Blinds(200, 400)),
        ("BB_ANTE_BLINDS_FIRST", Blinds(200, 400, big_blind_ante=50)),
    ],
)
def test_a_calculators_hand_counts_in_hundredths_of_a_chip(ante_type, blinds):
    text = saved_hand(anteType=ante_type, bounties=[12.5, 25])
    counts = read_stacks(text)
    assert (counts.stacks, counts.blinds, counts.bounties) == ((7200, 1500.5), blinds, (12.5, 25))
    assert read_stacks(text, bounties=True).stacks == (12.5, 25)


def test_a_calculators_other_tables_are_read():
    assert read_stacks(saved_hand(others=[900, 0, 800])).elsewhere.stacks == (900, 800)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"prizes": {"1": 5}}', "no stacks"),
        (saved_hand(stacks=[5, None]), "not an amount"),
        (saved_hand(bounties=[5]), "a bounty for each"),
    ],
)
def test_a_broken_calculator_hand(text, cause):
    with refused(cause):
        read_stacks(text)
