import numpy as np
import pytest

from drills.tournament.ladder import real_ladders
from engine.exact.field import FLAT_SHAPE, STEEP_SHAPE, fill_field
from engine.exact.pressure import bubble_factor

MAIN_EVENT = real_ladders()["wsop-main-2023"].payouts


@pytest.mark.parametrize("players", [3, 49, 100_000])
def test_known_stacks_come_first_and_chips_are_conserved(players):
    stacks = fill_field(players, 1000, [40, 2500])
    assert stacks[:2].tolist() == [40, 2500]
    assert len(stacks) == players
    assert stacks.mean() == pytest.approx(1000, rel=1e-12)
    assert stacks.min() > 0


def test_shape_one_gives_the_quantiles_of_an_exponential():
    quantiles = -np.log((np.arange(500) + 0.5) / 500)
    assert fill_field(500, quantiles.mean(), [], shape=1) == pytest.approx(quantiles, rel=1e-4)


@pytest.mark.parametrize("shape", [0.5, 2.8, 50])
def test_the_spread_is_that_of_the_gamma_distribution(shape):
    assert fill_field(100_000, 1, [], shape=shape).var() == pytest.approx(1 / shape, rel=1e-3)


def test_a_field_that_is_all_known_is_left_alone():
    assert fill_field(3, 1000, [5, 7, 6]).tolist() == [5, 7, 6]


def test_a_flat_and_a_steep_field_bracket_the_published_figure_for_the_2023_main_event():
    low, high = sorted(
        bubble_factor(fill_field(49, 12.2e6, [8.45e6, 5.3e6], shape=shape), MAIN_EVENT, 0, 1)
        for shape in (FLAT_SHAPE, STEEP_SHAPE)
    )
    assert 1.09 < low < high < 1.14
    assert round(low, 2) <= 1.11 <= round(high, 2)
