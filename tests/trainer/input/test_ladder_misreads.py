"""Ladders that could pass for something else: read as meant, with a warning, or refused."""

import json
import re

import pytest

from tests.trainer.input import read_ladder, refused
from trainer.input.ladders.reader import read_payouts
from trainer.language.words import say


def warnings(text):
    return " ".join(map(say, read_payouts(text).warnings))


@pytest.mark.parametrize(
    ("text", "currency"),
    [
        ("Pos,Won,Points\n1,700,250\n2,400,150", ""),
        ("Rank,Points,Haul\n1,950,€700\n2,850,€400", "€"),
        ("Place,Prize\n1.0,700.0\n2.0,400.0", ""),
        ("Rank,Team,Haul\n1,Reds,700\n2,Blues,400", ""),
        ("Platz;Preisgeld (Euro)\n1;700\n2;400", "€"),
        ("1. Platz: 700 Euro\n2. Platz: 400 Euro", "€"),
        ("1st Made Up 700 pounds\n2nd Fake 400 pounds", "£"),
        ("1位 700ドル\n2位 400ドル", "$"),
        ("1位 700ユーロ、2位 400ユーロ", "€"),
        ("プライズ 1位$700、2位$400", "$"),
        ("賞金：1位 700円\n2位 400円", "¥"),
        ("Tonight we pay 1st $700, 2nd $400", "$"),
    ],
)
def test_two_prizes(text, currency):
    ladder = read_ladder(text)
    assert (ladder.payouts.tolist(), ladder.currency) == ([700, 400], currency)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Rank,Haul,Score\n1,700,250\n2,400,150", 'may be "700" or "250"'),
        ("Plaats,Prijs,Punten\n1,700,250\n2-3,400,150", "may pay 700,250"),
        *((text, "single quotes") for text in ("1st ,750", "1st 2,000\n2nd ,000", ",750 00")),
        *((f"1-{'9' * digits} $5", "limit") for digits in (7, 11, 30)),
        ("n/a,7000\n2,4000\n3,2000", "no prize for place 1"),
        ("1st $9\n2nd-99999999999th $5", "limit"),
    ],
)
def test_refusal(text, cause):
    with refused(cause):
        read_ladder(text)


def test_a_structure_cannot_be_chosen_from_a_list():
    with refused('no structure "Sunday"'):
        read_ladder("50, 30, 20", structure="Sunday")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Prize pool: $2,000\n1st $700\n2nd $400", r"add up to \$1,100, not \$2,000"),
        ("50%, 30%", "add up to 80%, not 100%"),
        ("7000, 400, 300", "Place 2 pays 400, far below the 7,000"),
        ("Prize pool: $1,100\n1st $700\n2nd $400", "^$"),
        ("1-9 $215\n10th $12", "^$"),
    ],
)
def test_warnings(text, warning):
    assert re.search(warning, warnings(text))


@pytest.mark.parametrize(("factor", "warning"), [(0.5, "^$"), (0.25, "pay 75.0% of a head")])
def test_a_calculators_saved_hand_holds_its_ladder(factor, warning):
    structure = {"prizes": {"1": 700, "2": 400}, "bountyType": "PKO", "progressiveFactor": factor}
    text = json.dumps({"handdata": {}, "eqmodel": {"id": "icm", "structure": structure}})
    ladder = read_ladder(text)
    assert (ladder.payouts.tolist(), ladder.cash_share) == ([700, 400], 1 - factor)
    assert re.search(warning, warnings(text))
