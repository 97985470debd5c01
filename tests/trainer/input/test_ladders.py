import pytest

from drills.figures import PERCENT, SEATS
from drills.tournament.ladder import Tier
from tests.trainer.input import read_ladder, refused, sample


def prizes(text, **options):
    return read_ladder(text, **options).payouts.tolist()


@pytest.mark.parametrize(
    "text",
    [
        *("500,300,200", "500 300 200", "500/300/200", "500-300-200", "[500, 300, 200]"),
        *("500,300,200,0,0", "$500,$300,$200", "$500,300,200", "500\r300\r200\r"),
        "Sunday Cup 2024\nPrize\n500\n\n300\n200\nTotal 1000",
        *("1,500\n2,300\n3,200", "1 500\n2 300\n3 200", "1\t500\n2\t300\n3\t200"),
        *("1;500\n2;300\n3;200", "3\t200\n2\t300\n1\t500", "1. 500\n2. 300\n3. 200"),
        *("1 - 500\n2 - 300\n3 - 200", "#1 $500\n#2 $300\n#3 $200", "1) 500\n2) 300\n3) 200"),
        *("1st 500,2nd 300,3rd 200", "1st $500 2nd $300 3rd $200", "1=500;2=300;3=200"),
        *("1 500, 2 300, 3 200", "1: 500, 2: 300, 3: 200", "1st $500 / 2nd $300 / 3rd $200"),
        "Winner: $500\nRunner-up: $300\nThird place: $200",
        "1st: Made Up (Nowhere) - $500\n2nd: Fake99 $300\n3rd place Nobody 200",
        "1 Made Up Nowhere $500\n2 Fake 99 Nowhere $300\n3 Nobody Nowhere $200",
        "1st $500 (50%)\n2nd $300 30%\n3rd\t20%\t$200",
        "Player,Prize\nMade Up,500\nFake,300\nNobody,200",
        "Prize,Rank\n500,1\n300,2\n200,3",
        "Place\tPrize\tPlace\tPrize\n1\t500\t3\t200\n2\t300\t\t",
        "| Place | % | Prize |\n|---|---|---|\n| 1 | 50 | 500 |\n|2|30|300|\n|3|20|200|",
        "1st Fake99 500 €\n2nd Fake 2 €300\n3rd Nobody-€200",
        "Payouts: 500, 300, 200",
        "$10,000 Sunday Special\n500\n300\n200",
        "```\n\x1b[32m1st\x1b[0m\n$500\n2nd\n$300\n3rd\n$200\n```",
    ],
)
def test_three_prizes(text):
    assert prizes(text) == [500, 300, 200]


@pytest.mark.parametrize(
    "text",
    [
        *("12,000 8,000 5,000 5,000", "12 000 8 000 5 000 5 000", "12.000;8.000;5.000;5.000"),
        *("12,000,8,000,5,000,5,000", "12k, 8k, 5k, 5k", "12.000 €\n8.000 €\n5.000 €\n5.000 €"),
        "1st $12,000\n2nd $8,000\n3rd - 4th $5,000 each",
        "1st $12,000, 2nd $8,000, 3-4 $5,000",
        "1st 12,000,2nd 8,000,3rd to 4th 5,000",
        "1: $12,000\n2: $8,000\n3 ~ 4: $5,000.00",
        "1st $12,000\n2nd $8,000\n3rd/4th $5,000",
        "1st $12,000\n2nd $8,000\n3rd-4 $5,000",
        "1 - 12,000\n2 - 8,000\n3 - 4 - 5,000",
        "1st - 12,000\n2nd - 8,000\n3rd-4th - 5,000",
        "1 - 12,000\n2 - 8,000\n3 - 5,000\n4 - 5,000",
        "賞金\n１位 12,000円\n２位 8,000円\n３〜４位 5,000円\n合計 30,000円",
        "2024 Made-up Open $1,000\n120 entries\n3rd-4th — $5,000\n2nd — $8,000\n1st — $12,000",
        "Event #5: $1,500 Hold'em\nPlace Prize\n1 12,000\n2 8,000\n3-4 5,000\nTotal 30,000",
        '1,"12,000"\n2,"8,000"\n3-4,"5,000"',
        "1,12,000\n2,8,000\n3-4,5,000",
        "Payouts,\nPlace,Prize\n1,$12,000\n2,$8,000\n,\n3-4,$5,000\nTotal,$30,000",
        "sep=;\nPlatz;Preisgeld\n1.;12.000,00 €\n2.;8.000,00 €\n3.-4.;5.000,00 €",
        "From,To,Players,Prize,Total\n1,1,1,12000,12000\n2,,1,8000,8000\n3,4,2,5000,10000",
        "順位,賞金\n１位,12000\n２位,8000\n３〜４位,5000",
    ],
)
def test_tiers_and_thousands(text):
    assert read_ladder(text).tiers == (Tier(1, 1, 12_000), Tier(2, 2, 8_000), Tier(3, 4, 5_000))


def test_places_in_the_thousands():
    text = "1,250th-1,507th — $15,000\n1001 - 1,249: $17,500\n2nd-1000th — $20,000\n1st — $12.1m"
    assert read_ladder(text).tiers[2:] == (Tier(1001, 1249, 17_500), Tier(1250, 1507, 15_000))


def test_table_from_a_file():
    assert prizes(sample("ladder.csv")) == [12_000.5, 8_000, 5_000, 5_000, 1_250.25]


@pytest.mark.parametrize(
    ("text", "currency"),
    [
        ("50,30,20", ""),
        ("$50, 30, 20", "$"),
        ("50 EUR 30 EUR 20 EUR", "€"),
        ("50円 30円 20円", "¥"),
        ("50% 30% 20%", PERCENT),
        ("Place,Prize (£)\n1,50\n2,30\n3,20", "£"),
        ("Place,Percent\n1,50\n2,30\n3,20", PERCENT),
    ],
)
def test_currency(text, currency):
    ladder = read_ladder(text)
    assert (ladder.currency, ladder.payouts.tolist()) == (currency, [50, 30, 20])


@pytest.mark.parametrize(
    ("text", "pool", "currency"),
    [
        ("50%, 30%, 20%", 1000, ""),
        ("50,30,20", 1000, ""),
        ("50% 30% 20% of €1,000", None, "€"),
        ("Prize pool: $1,000\n1st 50%\n2nd 30%\n3rd 20%", None, "$"),
    ],
)
def test_percentages_of_a_pool(text, pool, currency):
    ladder = read_ladder(text, pool=pool)
    assert (ladder.payouts.tolist(), ladder.currency) == ([500, 300, 200], currency)


@pytest.mark.parametrize(("text", "pool"), [("$500 $300", 1000), ("60% 40%", 0)])
def test_pool_that_cannot_apply(text, pool):
    with refused("pool"):
        read_ladder(text, pool=pool)


@pytest.mark.parametrize(
    ("text", "prize", "currency"),
    [
        ("27 seats", 1, SEATS),
        ("27席", 1, SEATS),
        ("1st-27th Ticket", 1, SEATS),
        ("27 tickets worth $215", 215, "$"),
    ],
)
def test_satellite(text, prize, currency):
    ladder = read_ladder(text)
    assert (ladder.tiers, ladder.currency) == ((Tier(1, 27, prize),), currency)


@pytest.mark.parametrize(
    "text",
    ["10x1050", "10 seats $1050", "10 × 1.050 € tickets", "$1,050 x 10", "10 seats ($1,050 each)"],
)
def test_a_count_of_equal_prizes(text):
    assert prizes(text) == [1050] * 10


def test_equal_prizes_among_others():
    assert prizes("500, 3x100, 40") == [500, 100, 100, 100, 40]


def test_a_count_that_may_be_the_prize_is_refused():
    with refused("1,050 prizes of 10, or 10 of 1,050"):
        prizes("1050x10")


@pytest.mark.parametrize("stray", ["\x02", "\x7f", "ÿ", "ï»¿"])
def test_a_stray_byte_does_not_hide_a_summary(stray):
    summary = (
        "PokerStars Tournament #7, No Limit Hold'em\n3 players\n"
        "  1: Ada (Canada), $9.00 (66.666%)\n  2: Bram (Belgium), $4.50 (33.333%)\n"
        "  3: Cleo (Malta), "
    )
    assert prizes(stray + summary) == [9, 4.5]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "No prizes"),
        ("0,0", "No prizes"),
        ("1st $9,000\n2nd $6,500,00", r'Line 2: "\$6,500,00" has a separator'),
        ("9,000\n6,500,00\n5,000", "Line 2: .* separator"),
        ("$12,000\n$8,00", "Line 2: .* decimal comma"),
        ("12,000\n8.000", "Line 2: .* ambiguous"),
        ("5OO\n300\n200", "Line 1: .* not an amount"),
        ("500\n300\n2oo", "Line 3: .* not an amount"),
        ("500, abc, 200", '"abc" is not an amount'),
        ("500\n300\n200 (bubble)", "Line 3: "),
        ("$500 (winner)\n300\n200", "Line 1: "),
        ("l0th 50\n1st-9th 100", "Line 1: .* does not begin with a place"),
        ("1st $12;000\n2nd $8;000", "several amounts"),
        ("1st $500\n2nd, 3rd $100", "Line 2: .* not a plain range"),
        ("1st 5000\n2nd-3 300", "Line 2: .* not a plain range"),
        ("500,,200", "amount missing"),
        ("1st 500\n\n4th 200", "Line 3: .* places 2-3"),
        ("2nd 500\n3rd 200", "place 1 "),
        ("1-3 500\n3-4 200", "Line 2: Place 3 is also paid on line 1"),
        ("1st 500\n2nd 300\n3rd 2,000", r"Line 3: .* more than \"300\" .*line 2"),
        ("500,0,200", "more than"),
        ("1st 500\n5-2 300", "not a range"),
        ("1st 500\n2nd", "Line 2: .* then its prize"),
        ("1st 500\n2nd TBD", "Line 2: .* not an amount"),
        ("1st $500\nZnd $300", "Line 2: .* does not begin with a place"),
        ("1st $500 + $100 bounty", "not an amount"),
        ("1st $500 $300", "not an amount"),
        ("1\t500\t50\n2\t300\t30", "several amounts"),
        ("3,200\n2,300\n1,500", "may be a prize, or a place"),
        ("1st $500\n2nd €300", "one unit"),
        ("50, -30", "below zero"),
        ("60%, 50%", "add up to 110%"),
        ("1-5 seat\n6 $50", "write its value"),
        ("1-2000000 5", "limit"),
        ("Place,Prize\n1,500\n2-Mar,300", "Line 3: .* not a place"),
        ("Place,Prize\n1,500\n2,", "Line 3: .* no prize"),
        ("Place,Prize\n1,500\n2,12,5", "Line 3: .* more cells"),
        (sample("888.txt"), "hand history holds no prizes"),
    ],
)
def test_refusal_names_line_and_cause(text, message):
    with refused(message):
        read_ladder(text)
