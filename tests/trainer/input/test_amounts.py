import pytest
from hypothesis import given
from hypothesis import strategies as st

from drills.errors import InputError
from tests.trainer.input import refused
from trainer.input.amounts import (
    is_in_big_blinds,
    parse_amount,
    parse_count,
    parse_decimal,
    parse_number,
    parse_quantity,
)
from trainer.language.words import say

AMOUNTS = {
    8_450_000: [
        *("8450000", "8,450,000", "8.450.000", "8 450 000", "8\u00a0450\u202f000", "8'450'000"),
        *("84,50,000", "8.45m", "8,45M", "8.45 million", "845万", "８，４５０，０００", "8.45E+06"),
    ],
    120_000_000: ["1億2000万", "1.2億", "1億2千万", "1億2,000万円"],
    12_000.5: ["$12,000.50", "12.000,50 €", "12 000,50€", "USD 12,000.5", "R$ 12.000,50"],
    5_000: ["¥5,000", "5,000円", "£5k", "€5.000", " 5000 chips ", "5.000,- €"],
    1_250_000_000: ["1.25b"],
    1_125_000: ["1.125m"],
    12_100_000: ["$12.1m"],
    188_000: ["$188k"],
    4_350: ["4,350"],
    0.125: ["0.125", "0,125", ".125"],
    16.45: ["$16.45"],
    50_000: ["50.000 Euro", "50,000 dollars", "5万ドル", "50,000ユーロ", "50k yen"],
    0: ["0", "-0", "$0.00"],
}


@pytest.mark.parametrize(("text", "value"), [(t, v) for v, texts in AMOUNTS.items() for t in texts])
def test_amount(text, value):
    assert parse_amount(text) == value


@pytest.mark.parametrize(("text", "blinds"), [("42bb", 42), ("1,250bb", 1250), ("12.5 BB", 12.5)])
def test_big_blinds_need_the_blind(text, blinds):
    assert is_in_big_blinds(text)
    assert parse_amount(text, big_blind=200) == blinds * 200
    with refused("give the big blind"):
        parse_amount(text)


def test_billions_and_words_are_not_big_blinds():
    assert not any(map(is_in_big_blinds, ["1.25b", "42", "bb", "Webb"]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No amount"),
        ("50%", "is a percentage"),
        (",500", "single quotes"),
        ("12.500", "Write 12500 or 12.5"),
        ("1,250k", "ambiguous"),
        ("$6,500,00", "separator out of place"),
        ("12 34", "not an amount"),
        ("12\t345", "not an amount"),
        ("2万1億", "separator out of place"),
        ("-5", "below zero"),
        ("-$-5", "two signs"),
        ("1e99", "too large"),
        ("1e-99", "too small"),
        ("9" * 30, "too large"),
        *((text, "not an amount") for text in ["nan", "inf", "500²", "1_000", "$5€", "9" * 5000]),
    ],
)
def test_refusal_names_its_cause(text, cause):
    with refused(cause):
        parse_amount(text)


def test_message_is_short_and_harmless():
    with pytest.raises(InputError) as refusal:
        parse_amount("\x1b[2J\u202e\ud800" + "x" * 5000)
    assert say(refusal.value.message).isprintable()
    assert len(say(refusal.value.message)) < 200


@pytest.mark.parametrize(
    ("text", "value"), [("−1.2m", -1.2e6), ("-$4", -4), ("$-4", -4), ("+3", 3)]
)
def test_number_may_be_signed(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize(
    ("text", "value"),
    [("1,25", 1.25), ("1.058", 1.058), ("1,058", 1.058), ("+4.5%", 4.5), (".5", 0.5), ("−2", -2)],
)
def test_decimal_has_no_thousands(text, value):
    assert parse_decimal(text) == value


@pytest.mark.parametrize("text", ["", "1,000,000", "1.5k", "$2", "2bb", "nan"])
def test_not_a_decimal(text):
    with refused("not a plain number"):
        parse_decimal(text)


@pytest.mark.parametrize("text", ["1520", "1,520", "1.520", "1 520", "1.52k"])
def test_count(text):
    assert parse_count(text) == 1520


@pytest.mark.parametrize("text", ["4.5", "-3", "$5", "20bb"])
def test_not_a_count(text):
    with refused("not a count"):
        parse_count(text)


@given(st.integers(0, 10**13), st.sampled_from([",.", ".,", " ,", "'.", "\u00a0,"]))
def test_money_reads_back_in_any_locale(cents, marks):
    text = f"{cents // 100:,}.{cents % 100:02}".translate(str.maketrans(",.", marks))
    assert parse_amount(text) == cents / 100


@pytest.mark.parametrize("text", ["12.5%", "12,500%"])
def test_percentage_keeps_its_unit(text):
    assert parse_quantity(text) == (12.5, "%")
