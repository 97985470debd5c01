import math

import numpy as np
import pytest
from pokerkit import calculate_icm

from drills.tournament.ladder import real_ladders
from engine.exact.icm import chances_to_cash, cste, equities, place_probabilities, to_cste
from engine.exact.kernels.bands import CROWD
from tests.engine.oracles import (
    by_permutations,
    linear_ladder,
    on_linear_ladder,
    places_against_two_groups,
    precise_equity,
)

MAIN_EVENT = real_ladders()["wsop-main-2023"].payouts


def exact(expected):
    return pytest.approx(expected, rel=1e-11, abs=0)


def check_two_groups(hero, first, second, payouts):
    stacks = np.repeat([hero, first[0], second[0]], [1, first[1], second[1]])
    places = places_against_two_groups(hero, first, second, len(payouts))
    result = equities(stacks, payouts)
    assert result[0] == exact(places @ payouts[: len(places)])
    assert result.sum() == exact(payouts[: len(stacks)].sum())


@pytest.mark.parametrize(
    ("stacks", "payouts"),
    [
        ([7], [100, 50]),
        ([200, 100, 150, 180, 250, 300], [100, 60, 40, 25, 10]),
        ([1e-6, 1e15, 3, 1e15, 1e-6], [50, 30, 20]),
        ([1e-100, 1e100, 1], [5, 3]),
        ([5, 1, 9, 4], [10, 30, 0, 20]),  # a ladder that rises is taken as it is
    ],
)
def test_small_tables_match_every_permutation_in_fractions(stacks, payouts):
    assert equities(stacks, payouts) == exact([float(e) for e in by_permutations(stacks, payouts)])


@pytest.mark.parametrize(("players", "paid"), [(3, 3), (7, 5), (12, 3), (13, 3), (20, 3)])
def test_equities_match_pokerkit(players, paid):
    stacks = np.random.default_rng(players).integers(1, 10**6, players)
    payouts = MAIN_EVENT[:paid]
    assert equities(stacks, payouts) == exact(calculate_icm(payouts.tolist(), stacks.tolist()))


@pytest.mark.parametrize("players", [13, 100, 700, 20_000])
@pytest.mark.parametrize("spread", ["realistic", "1e-6 to 1e15", "tied"])
def test_linear_ladder(players, spread):
    rng = np.random.default_rng(players)
    stacks = {
        "realistic": rng.gamma(2.8, 1e5, players),
        "1e-6 to 1e15": 10 ** rng.uniform(-6, 15, players),
        "tied": rng.choice([1.0, 2.0, 60_000.0], players),
    }[spread]
    seats = [stacks.argmin(), stacks.argmax(), *rng.integers(players, size=50)]
    assert equities(stacks, linear_ladder(players))[seats] == exact(on_linear_ladder(stacks, seats))


@pytest.mark.parametrize("ladder", real_ladders().values(), ids=list(real_ladders()))
@pytest.mark.parametrize("hero", [1, 30_000, 2_000_000])
def test_real_ladders_from_the_start_to_the_money(ladder, hero):
    for players in (ladder.entries, ladder.paid + 1, ladder.paid // 2 + 2):
        chip_leaders = players // 5
        shorter = players - 1 - chip_leaders
        check_two_groups(hero, (20_000, shorter), (95_000, chip_leaders), ladder.payouts)


@pytest.mark.parametrize(
    ("hero", "first", "second", "seats"),
    [
        (5, (20, 20), (70, 7), 27),
        (1, (1e15, 1), (1, 40), 1),
        (1e-6, (1e15, 200), (3, 200), 201),
        (50, (100, 1900), (900, 147), 200),
        (400, (100, 19_499), (250, 500), 2000),
        (4e-5, (1, 19_991), (1e7, 8), 19_997),
    ],
)
def test_satellites(hero, first, second, seats):
    check_two_groups(hero, first, second, np.ones(seats))


@pytest.mark.parametrize("size", [CROWD - 1, CROWD])
@pytest.mark.parametrize("seats", [1, 30, 50, 90])
def test_a_band_on_either_side_of_being_a_crowd(size, seats):
    check_two_groups(9, (1.9, size - 40), (1, 40), np.ones(seats))


def test_the_main_event_ladder_with_20_000_players():
    check_two_groups(7_000, (60_000, 15_000), (200_000, 4_999), MAIN_EVENT)


def test_a_rising_ladder_is_not_sorted_in_a_large_field_either():
    stacks, payouts = [5] + [20] * 30, [0, 10, 70, 20]
    assert equities(stacks, payouts)[0] == exact(float(precise_equity(stacks, payouts, 0)))


@pytest.mark.parametrize("players", [1, 5, 50, 5000])
def test_equal_prizes_are_paid_to_the_last_digit(players):
    assert set(equities(np.arange(1, players + 1), [0.1] * players)) == {0.1}


def test_a_locked_up_seat_is_never_worth_more_than_the_seat():
    result = equities([1e9] * 150 + [1] * 150, [1] * 200)
    assert result.max() == 1
    assert result[-1] == exact(50 / 150)


@pytest.mark.parametrize("alive", [2, 40])
def test_zero_stacks_share_the_lowest_places(alive):
    payouts = [100] * alive + [30, 20]
    assert equities([0, *range(1, alive + 1), 0, 0], payouts) == pytest.approx(
        [50 / 3, *[100] * alive, 50 / 3, 50 / 3]
    )
    assert place_probabilities([0, *range(1, alive + 1), 0], 0).tolist() == [0] * alive + [0.5] * 2


@pytest.mark.parametrize(("hero", "size1", "size2"), [(3, 6, 4), (3, 9, 4), (1e-3, 4000, 999)])
def test_place_probabilities_in_any_field(hero, size1, size2):
    stacks = np.repeat([0, hero, 2, 11], [1, 1, size1, size2])
    expected = places_against_two_groups(hero, (2, size1), (11, size2), len(stacks))
    chances = place_probabilities(stacks, 1)
    assert chances == pytest.approx([*expected, 0], rel=1e-9, abs=1e-14)
    assert chances.min() >= 0


def test_chances_to_cash():
    # The short stack misses the money when the other two take the top places, in either order.
    bubble = 0.5 * 30 / 50 + 0.3 * 50 / 70
    assert chances_to_cash([50, 30, 20], [70, 30, 0])[2] == pytest.approx(1 - bubble)
    assert chances_to_cash([50, 30, 20], [70, 30, 5, 5]).tolist() == [1, 1, 1]


def test_cste_counts_only_the_prizes_still_to_be_paid():
    assert cste([900, 100], [70, 30, 20]) == pytest.approx([660, 340])


def test_cste_is_undefined_without_prizes():
    assert math.isnan(to_cste(0, 1000, 0))
    assert np.isnan(cste([1, 2], [0])).all()
