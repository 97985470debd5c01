"""Other people's worked examples. Each row of published_cases.json names its source."""

import json
from pathlib import Path

import pytest

from engine.exact.calls import required_equity
from engine.exact.icm import equities, place_probabilities
from engine.exact.pressure import bubble_factor, bubble_factors
from tests.engine.all_ins import all_in, facing_shove

CASES = json.loads(Path(__file__).with_name("published_cases.json").read_text(encoding="utf-8"))


def cases_of(figure):
    rows = [
        pytest.param(c["stacks"], c["payouts"], c["expected"][figure], c["tolerance"], id=c["name"])
        for c in CASES
        if figure in c["expected"]
    ]
    return pytest.mark.parametrize(("stacks", "payouts", "expected", "tolerance"), rows)


@cases_of("equities")
def test_equities(stacks, payouts, expected, tolerance):
    assert equities(stacks, payouts) == pytest.approx(expected, abs=tolerance)


@cases_of("place_probabilities")
def test_place_probabilities(stacks, payouts, expected, tolerance):
    for seat, row in enumerate(expected):
        assert place_probabilities(stacks, seat) == pytest.approx(row, abs=tolerance)


@cases_of("bubble_factor")
def test_bubble_factors(stacks, payouts, expected, tolerance):
    factor = bubble_factor(stacks, payouts, expected["hero"], expected["villain"])
    assert factor == pytest.approx(expected["value"], abs=tolerance)


@cases_of("required_equity")
def test_required_equity_without_blinds(stacks, payouts, expected, tolerance):
    nothing = [0] * len(stacks)
    needed = required_equity(stacks, payouts, expected["hero"], expected["villain"], nothing)
    assert needed == pytest.approx(expected["value"], abs=tolerance)


@cases_of("call")
def test_calls(stacks, payouts, expected, tolerance):
    spot = stacks, payouts, expected["hero"], expected["villain"], expected["posted"]
    game, villain = facing_shove(*spot), all_in({expected["villain"]: None})
    assert game.pot_odds(villain) == pytest.approx(expected["chip_required_equity"], abs=tolerance)
    for needed in (required_equity(*spot), game.without_ranges(villain).needed):
        assert needed == pytest.approx(expected["icm_required_equity"], abs=tolerance)


def test_a_progressive_knockout_exported_by_holdemresources_calculator():
    stacks = [120000, 40000, 156000, 104000, 238336.43, 191330.20, 160403.61, 134475.98, 107953.77]
    heads = [84, 92, 66, 30, 67, 67, 67, 67, 67]
    prizes = [370, 370, 280, 212, 161, 122, 92, 65, 54]
    matrix = bubble_factors(stacks, prizes, range(4), bounties=heads, cash_share=0.5)
    assert matrix[0, 1:] == pytest.approx([0.604, 1.482, 1.220], abs=0.0005)
