"""The plan that `icmdrill lookup` prints, against the slow oracles and the manual's rules."""

from statistics import fmean

import pytest

from engine.cards.preflop import matchups
from engine.cards.ranges import parse_range
from tests.engine.oracles import precise_bubble_factor, showdown_values
from tests.trainer.cli.commands import figures

pytestmark = pytest.mark.usefixtures("store")
PRIZES = [50, 30, 20]


def plan(stacks, *options):
    """For the first stack."""
    payouts, table = " ".join(f"${prize}" for prize in PRIZES), " ".join(map(str, stacks))
    printed = figures("lookup", "--payouts", payouts, "--stacks", table, "--me", "#1", *options)
    return printed["plan"]


def value(stacks, bets, ranks, **bounties):
    """The first stack's, after a showdown in which the lowest rank wins."""
    return showdown_values(stacks, [0] * len(stacks), bets, ranks, PRIZES, **bounties)[0]


def test_the_opponents_are_nearest_to_a_third_of_the_average_to_it_and_to_twice_it():
    stacks = [500, 150, 330, 520, 1000, 1600, 2000, 2500, 400]
    assert sum(stacks) == 1000 * len(stacks)
    assert plan(stacks)["opponents"] == {"short": 330, "average": 1000, "covering": 2000}


def test_the_premiums_with_bounties():
    stacks, heads = [30, 10, 25, 45], {"heads": [8] * 4, "cash_share": 0.5}

    def premium(villain):
        bets = [min(stacks[0], stacks[villain]) * (seat in (0, villain)) for seat in range(4)]
        win, now, lose = (value(stacks, bets, {0: rank, villain: 1}, **heads) for rank in range(3))
        return 100 * (now - lose) / (win - lose) - 50

    found = plan(stacks, "--bounties", "$8", "--bounty-type", "pko")["rp_with_bounties"]
    expected = {"short": premium(1), "average": premium(2), "covering": premium(3)}
    assert found == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("stacks", "fits"), [([30, 2, 25, 45], True), ([10, 20, 25, 45], False)])
def test_the_fitted_d_is_withheld_when_it_misses_by_over_two_and_a_half_points(stacks, fits):
    found, hero = plan(stacks), stacks[0]

    def miss(villain):
        d = found["a"] + found["b"] * hero + 4 * max(hero - villain, 0)
        bf = precise_bubble_factor(stacks, PRIZES, 0, stacks.index(villain))
        return abs(50 * min(hero, villain) / (d + hero) - (100 * bf / (1 + bf) - 50))

    error = fmean(miss(int(villain)) for villain in found["opponents"].values())
    assert found["error"] == pytest.approx(error)
    assert found["fits"] == fits == (error <= 2.5)


def test_the_calling_range_counts_a_tie_as_a_split_pot():
    """The biggest stack shoves any two cards, with blinds large enough for ties to matter."""
    stacks = [100, 90, 110, 300]
    fold = value(stacks, [20, 10, 0, 20], {3: 0})
    win, tie, lose = (value(stacks, [100, 10, 0, 100], {0: rank, 3: 1}) for rank in range(3))
    wins, ties, _ = matchups().against(parse_range("any two").frequencies)
    gains = wins * win + ties * tie + (1 - wins - ties) * lose - fold

    found = plan(stacks, "--blinds", "10/20")["calls"]["covering"]
    assert found["equity_needed"] == pytest.approx((fold - lose) / (win - lose))
    assert parse_range(found["any-two"]["hands"]).frequencies.tolist() == (gains > 0).tolist()
