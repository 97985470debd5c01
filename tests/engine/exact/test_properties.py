import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.exact.icm import SMALL_TABLE, equities, place_probabilities
from engine.exact.kernels.large_field import field_equities, field_places
from engine.exact.pressure import bubble_factor

chips = st.one_of(st.integers(1, 10**7), st.floats(1e-6, 1e15))
ladders = st.lists(st.integers(1, 10**4), min_size=1, max_size=60).map(
    lambda prizes: sorted(prizes, reverse=True)
)
small_tables = st.lists(chips, min_size=2, max_size=SMALL_TABLE)


@st.composite
def fields(draw):
    """A few chosen stacks, and often a crowd as well."""
    crowd = np.random.default_rng(draw(st.integers(0, 99))).gamma(
        2.8, 1e5, draw(st.sampled_from([0, 10, 50, 900]))
    )
    return np.concatenate([draw(st.lists(chips, min_size=3, max_size=20)), crowd])


@given(fields(), ladders)
def test_equities_sum_to_the_prizes(stacks, payouts):
    assert equities(stacks, payouts).sum() == pytest.approx(sum(payouts[: len(stacks)]), rel=1e-11)


@given(fields(), ladders)
def test_more_chips_are_worth_no_less(stacks, payouts):
    ranked = equities(stacks, payouts)[np.argsort(stacks)]
    assert (ranked[1:] >= ranked[:-1] * (1 - 1e-11)).all()


@given(fields(), ladders, st.integers(0, 99), st.floats(1e-9, 1e9))
def test_seat_order_and_chip_scale_change_nothing(stacks, payouts, seed, scale):
    order = np.random.default_rng(seed).permutation(len(stacks))
    expected = equities(stacks, payouts)[order]
    assert equities(stacks[order] * scale, payouts) == pytest.approx(expected, rel=1e-11, abs=0)


@given(small_tables, ladders)
def test_the_small_table_and_large_field_paths_agree(stacks, payouts):
    field, prizes = np.array(stacks, dtype=float), np.array(payouts[: len(stacks)], dtype=float)
    assert field_equities(field, prizes) == pytest.approx(
        equities(stacks, payouts), rel=1e-11, abs=0
    )
    assert field_places(field, 0) == pytest.approx(place_probabilities(stacks, 0), abs=1e-13)


@given(fields(), ladders)
def test_places_make_up_the_equity(stacks, payouts):
    places = place_probabilities(stacks, 0)
    paid = min(len(stacks), len(payouts))
    assert places.sum() == pytest.approx(1, abs=1e-11)
    assert places[:paid] @ payouts[:paid] == pytest.approx(equities(stacks, payouts)[0], abs=1e-8)


@given(fields(), ladders)
def test_chips_won_are_never_worth_more_than_chips_lost(stacks, payouts):
    factor = bubble_factor(stacks, payouts, 0, 1)
    if len(set([*payouts, 0][: len(stacks)])) == 1:
        assert np.isnan(factor)
    else:
        assert not factor < 1 - 1e-5
