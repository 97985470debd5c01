"""The card's ranges: worked by hand from the lessons, and held against the solver."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import estimate_range
from engine.cards.ranges import parse_range
from engine.mental.landmarks import CALLING, SHOVING, landmark_range
from engine.mental.lobby import Stage
from tests.benchmarks.range_rules import CALLS, CARD, CHART, GUESSING, SHOVES, measure

PRIZES = [100, 70, 50, 36, 26, 19]
# The average is 15bb. Against a shortest other stack of 5bb, A is 15 + 2 × 5 = 25.
STACKS = [5, 20, 13, 30, 10, 12]


def hands(seat, stacks=STACKS, payouts=PRIZES, **more):
    return estimate_range(stacks, payouts, 0.5, 1, seat, big_blind_ante=1, **more)


def landmark(width, landmarks):
    written = ", ".join(added for each, added in landmarks.items() if each <= width)
    return parse_range(written).frequencies.tolist()


@pytest.mark.parametrize(
    ("seat", "width"),
    [
        # R = 50 × 13/(25 + 26) = 13, and the button has over twice: (190 − 65 − 52)/4 = 18.
        (2, 20),
        # R = 50 × 30/(25 + 60) = 18, and it covers both blinds: (190 − 60 + 72)/3 = 67.
        (3, 70),
        # R = 50 × 10/(25 + 20) = 11, and it is just covered: (190 − 50 − 11)/2 = 64.5.
        (4, 70),
        # R = 50 × 20/(25 + 40) = 15, and it is covered: (190 − 100 − 15)/5 = 15.
        (1, 15),
    ],
)
def test_a_shove_as_the_lesson_works_it(seat, width):
    assert list(hands(seat).values()) == landmark(width, SHOVING)


@pytest.mark.parametrize(
    ("seat", "facing", "width"),
    [
        # R = 12, and 2 more against twice the stack. Odds are 10/23.5 = 43%, and 57% takes 0.23.
        (5, {"shover": 3, "shover_width": 0.45}, 10),
        # A width counts as 80% at most, and 80 × 0.23 = 18.
        (5, {"shover": 3, "shover_width": 1}, 20),
        # The button covers all behind, so the guess is 45%.
        (5, {"shover": 3}, 10),
        # RP is half of 18. With two behind, odds are 14/28.5 = 49%, and 58% takes 0.21.
        (3, {"shover": 2, "shover_width": 0.24}, 5),
    ],
)
def test_a_call_as_the_lesson_works_it(seat, facing, width):
    assert list(hands(seat, **facing).values()) == landmark(width, CALLING)


def test_a_bounty_goes_in_the_pot_only_once_it_is_paid():
    # RP is ¼R = 3, and odds are 4/11.5 = 35%, so 38% takes 1.2.
    facing = {"shover": 0, "shover_width": 0.25, "bounties": [20] * 6}
    assert list(hands(5, **facing, cash_share=0).values()) == landmark(30, CALLING)
    # The head is worth 20 × 15/(31.2 + 20) = 5.9bb. Odds are 4/17.4 = 23%, and 26% takes 3.4.
    assert list(hands(5, **facing, cash_share=1).values()) == landmark(70, CALLING)


def test_a_shove_counts_no_seat_for_a_big_bounty():
    # With no pressure, (190 − 80)/4 = 27.5.
    table = {"stacks": [17, 16, 3, 12], "payouts": [100], "cash_share": 1}
    assert list(hands(0, **table).values()) == landmark(25, SHOVING)
    # A head is worth 1 × 12/26 = 0.5bb, and (180 − 80 + 15)/4 = 29.
    assert list(hands(0, **table, bounties=[1] * 4).values()) == landmark(30, SHOVING)
    # A head is worth 5 × 12/30 = 2bb, which is big on 3bb, and 115/3 = 38.
    assert list(hands(0, **table, bounties=[5] * 4).values()) == landmark(40, SHOVING)


def test_in_a_satellite_a_covered_stack_still_adds_r():
    # D = 2 × 15 × 2/5 = 12, BF = (1 + 13/12)² = 4.3 and R = 31, so (190 − 65 + 31)/4 = 39.
    assert list(hands(2, payouts=[1] * 5).values()) == landmark(40, SHOVING)


@pytest.mark.parametrize("landmarks", [CALLING, SHOVING])
def test_a_landmark_is_about_as_wide_as_its_name(landmarks):
    for width in landmarks:
        assert 100 * landmark_range(width, landmarks).width == pytest.approx(width, 0.06, 0.6)


@given(
    st.lists(st.integers(1, 400), min_size=2, max_size=10),
    st.sampled_from([[1], [1, 1, 1], [65, 35], PRIZES, [1] * 12]),
    st.data(),
)
def test_any_table_gives_a_range_with_aces_whatever_a_chip_is_worth(stacks, payouts, data):
    seat = data.draw(st.integers(1, len(stacks) - 1))
    shover = data.draw(st.integers(0, seat - 1))
    for turn in ({"seat": shover}, {"seat": seat, "shover": shover}):
        small, large = (
            estimate_range([each * unit for each in stacks], payouts, 4 * unit, 8 * unit, **turn)
            for unit in (1, 1024)
        )
        assert (small == large, len(small), small["AA"]) == (True, 169, 1)
        assert set(small.values()) <= {0, 1}


@pytest.mark.parametrize(
    ("seat", "more", "cause"),
    [
        (6, {}, "seat"),
        (5, {}, "big blind has no decision"),
        (2, {"shover": 2}, "must act before"),
        (2, {"shover_width": 0.3}, "needs a shover"),
        (2, {"shover": 0, "shover_width": 30}, "from 0 to 1"),
        (2, {"bounties": [1] * 6}, "cash_share"),
        (2, {"ante": -1}, "ante"),
    ],
)
def test_bad_input_names_its_cause(seat, more, cause):
    with pytest.raises(ValueError, match=cause):
        hands(seat, **more)


def test_no_solver_is_loaded():
    code = (
        "import sys, engine; engine.estimate_range([9, 9, 9], [2, 1], 1, 2, 0); print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "engine.mental.ranges" in run.stdout.split()
    assert "numba" not in run.stdout.split()


@pytest.mark.parametrize("stage", [Stage.BUBBLE, Stage.FINAL_TABLE])
def test_under_pressure_the_card_saves_most_of_what_a_chart_for_chips_loses(stage):
    lost = measure(12, stage)
    assert max(lost[CALLS, CARD], lost[CALLS, GUESSING]) < lost[CALLS, CHART] / 3
    assert lost[SHOVES, CARD] < lost[SHOVES, CHART] / 2
