from dataclasses import replace

import pytest

from tests.trainer.input import refused, sample
from trainer.input.lists import MAX_ITEMS
from trainer.input.stacks.reader import ChipCounts, read_stacks


@pytest.mark.parametrize(
    ("text", "stacks"),
    [
        ("500,300,200", (500, 300, 200)),
        ("500 300 200", (500, 300, 200)),
        ("500 300 200\n100 50 0", (500, 300, 200, 100, 50, 0)),
        ("5000,0,300,", (5000, 0, 300)),
        ("12,000 8,000", (12_000, 8_000)),
        ("12,500, 8,250", (12_500, 8_250)),
        ("$12,500,$8,250", (12_500, 8_250)),
        ("12 500 € 8 250 €", (12_500, 8_250)),
        ("12\u00a0500 8\u00a0250", (12_500, 8_250)),
        ("12.500 8.251", (12_500, 8_251)),
        ('Chips\n"12,500"\n"8,250"', (12_500, 8_250)),
        ("1,500\n2,300\n3,200", (1_500, 2_300, 3_200)),
        ("1\t5000\n2\t3000", (5_000, 3_000)),
        ("1,5000\n2,3000", (5_000, 3_000)),
        ("8 450 000 5 300 000", (8_450_000, 5_300_000)),
        ("8,45M 5,3M 900k", (8_450_000, 5_300_000, 900_000)),
        ("8.45m,5.3m,900k", (8_450_000, 5_300_000, 900_000)),
        ("845万、530万", (8_450_000, 5_300_000)),
        ("1.875, 2.5", (1.875, 2.5)),
        ("1,5;2,25", (1.5, 2.25)),
        ("$ 5 $ 3", (5, 3)),
        ("(84, 92)", (84, 92)),
    ],
)
def test_bare_list(text, stacks):
    assert replace(read_stacks(text), currency="") == ChipCounts(stacks, ("",) * len(stacks))


@pytest.mark.parametrize(
    "text",
    [
        "Made Up, 12500\nFake2, 8000",
        "Made Up,12,500\nFake2,8,000",
        'Made Up,"12,500"\nFake2,"8,000"',
        "Made Up, 12,5k\nFake2, 8k",
        "Made Up;12.500\nFake2;8.000",
        "12500\tMade Up\n8000\tFake2",
        "12500,Made Up\n8000,Fake2",
        "Seat 1: Made Up (12500 in chips)\nSeat 2: Fake2 (8000 in chips)",
        "Main Event 2024\nMade Up  12,500\nFake2 8,000",
        "12500 Made Up\n8000 Fake2",
        "Made Up 12 500\nFake2 8 000",
        "Made Up: 12,500\nFake2: 8,000",
        "Made Up 12,500, Fake2 8,000",
        "Made Up=12.5k;Fake2=8k",
        "* Made Up: 12500\n* Fake2: 8000",
        "- Made Up - 12,500\n- Fake2 - 8,000",
        "•\tMade Up 12,500\n•\tFake2 8,000",
        "\x02Made Up 12500\nFake2 8000\x03",
        "Seat 1: Made Up, Peru, 12,500\nSeat 2: Fake2, Chad, satellite winner, 8,000",
        "Made Up;12500\nFake2;Chad;2019 champion;8000",
        "Day 2\n1. Made Up - 12,500 (25 bb)\n2. Fake2 - 8,000 (16 bb)\nTotal: 20,500",
        "Seat 3: Made Up 12500\nSeat 7: Fake2 8000",
        "1,Made Up,Nowhere,12,500\n2,Fake2,Nowhere,8,000",
        "1 | Made Up | 12,500 | 25bb\n2 | Fake2 | 8,000 | 16bb",
        "Rank Player Chip Count Big Blinds\n1 Made Up 12,500 25\n2 Fake2 8,000 16",
        "Chip counts, end of day\nname,chips\nMade Up,12,500\nFake2,8000\nTotal,20500",
        "Rank | Player | Country | Chip Count | Big Blinds\n"
        "1 | Made Up | Nowhere | 12,500 | 25\n2 | Fake2 | | 8,000 | 16",
        "Player   Chips   Change\nMade Up  12,500  +500\nFake2     8,000  -300",
        "First name\tLast name\tStack\nMade\tUp\t12500\nFake2\t\t8000",
    ],
)
def test_named_rows(text):
    assert read_stacks(text) == ChipCounts((12_500, 8_000), ("Made Up", "Fake2"))


def test_report_from_a_file():
    assert read_stacks(sample("counts.csv")) == ChipCounts(
        (8_450_000, 5_300_000, 912_500), ("Made Up", "Faké Name", "[bold]")
    )


@pytest.mark.parametrize("header", ["", "name,chips\n"])
@pytest.mark.parametrize(
    "name",
    [
        "[bold]",
        "=1+1",
        '"Big" Fake',
        "Average Joe",
        "Day",
        "Event Horizon",
        "👩\u200d🔧 Fake",
        "Ｆａｋｅ",
        "$5 man",
    ],
)
def test_name_stays_that_text(header, name):
    counts = read_stacks(f"{header}{name},500\nNobody,300\n{name},200")
    assert counts == ChipCounts((500, 300, 200), (name, "Nobody", name))


@pytest.mark.parametrize("mark", " ,")
def test_number_that_ends_a_name_is_not_chips(mark):
    counts = read_stacks(f"Player 1{mark}500\nPlayer 2{mark}300")
    assert counts == ChipCounts((500, 300), ("Player 1", "Player 2"))


@pytest.mark.parametrize(
    "text", ["42bb, 12.5bb, 0", "42 bb 12.5 bb 0", "BB\n42\n12.5\n0", "Name,BB\nA,42\nB,12.5\nC,0"]
)
def test_big_blinds(text):
    unknown, known = read_stacks(text), read_stacks(text, big_blind=200)
    assert (unknown.stacks, unknown.in_big_blinds) == ((42, 12.5, 0), True)
    assert (known.stacks, known.in_big_blinds) == ((8400, 2500, 0), False)


def test_two_players_with_one_name():
    assert read_stacks("Fake 5,000\nNobody 5,000\nFake 3,000").stacks == (5000, 5000, 3000)


def test_chips_beside_big_blinds():
    assert read_stacks("42bb 5000", big_blind=100).stacks == (4200, 5000)


def test_bounty_column():
    text = "Player,Chips,Bounty\nA,5000,$7.50\nB,3000,$5"
    assert read_stacks(text).stacks == (5000, 3000)
    assert read_stacks(text, bounties=True).stacks == (7.5, 5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "No stacks"),
        ("42bb 5000", "give the big blind"),
        ("50% 50%", "percentage"),
        ("500,-300", "below zero"),
        ("500 300 abc 200", "mixes words and amounts"),
        ("500\n3oo\n200", "Line 2: .* not an amount"),
        ("120 000 500 000", "more than one way"),
        ("50, 30,20", "one amount or two"),
        ("500,40k,30k", "one amount or two"),
        ("45.151 12.375", "ambiguous"),
        ("Fake 12 500\nNobody 8 250", "where the name ends"),
        ("Fake 5000 Nobody 3000", "several numbers|mixes words"),
        ("Fake 500 25\nNobody 300 15", "several numbers"),
        ("Fake, 5000\nNobody 12,500\nElse, 300", "Line 2: .* columns"),
        ("Sunday Cup 2024\n5000\n3000", "a title or a player"),
        ("Fake,5000,2500\nNobody,3000,1500", '"5000" or "2500"; add a header'),
        ("5000\t25\n3000\t15", "add a header"),
        ("Fake 5000\nNobody\nElse 300", "Line 2: .* no amount"),
        ("Fake 5000\nElse 300\nNobody", "Line 3: .* no amount"),
        ("name,chips\nFake,5000\nNobody,", "Line 3: .* no amount"),
        ("name,chips\nUp, Made,5000", "Line 2: .* more cells"),
        ("Name,Day 1 chips,Day 2 chips\nFake,5,6", "several columns"),
        (sample("ggpoker.txt"), "hand history"),
    ],
    ids=lambda value: value[:30],
)
def test_refusal_names_line_and_cause(text, message):
    with refused(message):
        read_stacks(text)


def test_list_past_the_limit():
    with refused("limit"):
        read_stacks("5;" * (MAX_ITEMS + 1))
