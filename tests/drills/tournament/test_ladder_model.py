from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drills.errors import InputError
from drills.messages import Message
from drills.tournament.dealer import deal
from drills.tournament.ladder import real_ladders
from drills.tournament.ladder_model import (
    FIELD_EFFECT,
    USUAL_LADDER_SHAPE,
    likely_ladders,
    model_ladder,
    model_satellite,
)
from drills.tournament.titles import ladder_title, source_title
from engine.mental.lobby import Stage
from tests.benchmarks.ladder_model import (
    LADDERS,
    fit,
    fit_field_effect,
    left_out_errors,
    share_in_range,
)
from trainer.language.words import say

AMOUNTS = ("first_prize", "min_cash", "pool")


def test_the_shape_is_that_of_the_built_in_ladders():
    assert fit(LADDERS.values()) == pytest.approx(USUAL_LADDER_SHAPE, rel=0.01)
    assert fit_field_effect(LADDERS.values()) == pytest.approx(FIELD_EFFECT, rel=0.01)


@pytest.mark.parametrize(
    ("stage", "known", "most"), [(Stage.FINAL_TABLE, "", 1.3), (Stage.BUBBLE, "min_cash", 1)]
)
def test_a_ladder_left_out_of_the_fit_is_modelled_closely(stage, known, most):
    assert np.mean(list(left_out_errors(stage, [known], count=5).values())) <= most


@pytest.mark.parametrize("name", real_ladders())
def test_every_amount_that_is_given_is_kept_in_the_whole_range(name):
    real = real_ladders()[name]

    def amounts(ladder):
        return dict(zip(AMOUNTS, (*ladder.payouts[[0, -1]], ladder.total), strict=True))

    for known in (*combinations(AMOUNTS, 1), *combinations(AMOUNTS, 2), AMOUNTS):
        model = model_ladder(real.entries, real.paid, **{key: amounts(real)[key] for key in known})
        for ladder in (model, *likely_ladders(model)):
            for key in known:
                rounding = 0.01 if key == "pool" else 0
                assert amounts(ladder)[key] == pytest.approx(amounts(real)[key], rel=rounding)


@settings(max_examples=150)
@given(
    st.integers(1, 3000),
    st.floats(1, 50),
    st.lists(st.none() | st.floats(0.01, 1e7), min_size=3, max_size=3),
)
def test_any_amounts_are_refused_or_give_a_ladder_with_a_range(paid, entries_each, amounts):
    try:
        model = model_ladder(
            int(paid * entries_each), paid, **dict(zip(AMOUNTS, amounts, strict=True))
        )
    except InputError:
        assert sum(amount is not None for amount in amounts) > 1
    else:
        assert [ladder.paid for ladder in (model, *likely_ladders(model))] == [paid] * 5


def test_the_range_is_wide_enough_when_every_amount_is_given():
    assert share_in_range(Stage.FINAL_TABLE, "first min_cash pool", count=3) > 0.8


def test_the_range_runs_from_flatter_to_steeper():
    model = model_ladder(600, 90)
    flatter, steeper, *_ = likely_ladders(model)
    assert flatter.prize(1) < model.prize(1) < steeper.prize(1)
    assert flatter.prize(90) / flatter.total > steeper.prize(90) / steeper.total
    assert likely_ladders(real_ladders()["sng-9"]) == likely_ladders(model_satellite(50, 5)) == ()


@pytest.mark.parametrize(
    ("amounts", "cause"),
    [
        ({"first_prize": 100, "min_cash": 200}, "more than first prize"),
        ({"first_prize": 500, "pool": 500}, "less than the pool"),
        ({"min_cash": 100, "pool": 5000}, "can't add up"),
        ({"first_prize": 100, "pool": 50_000}, "can't add up"),
        ({"min_cash": 0}, "above zero"),
    ],
)
def test_amounts_that_contradict_each_other(amounts, cause):
    with pytest.raises(InputError) as refusal:
        model_ladder(600, 90, **amounts)
    assert cause in say(refusal.value.message)


def test_every_name_that_icmdrill_gives_can_be_translated():
    rng = Random(3)
    dealt = [deal(stage, rng).ladder for stage in Stage for _ in range(10)]
    for ladder in (*dealt, *real_ladders().values(), model_ladder(1200, 180)):
        assert isinstance(ladder_title(ladder), Message)
        assert say(ladder_title(ladder)) == ladder.name
        assert ladder.modelled or isinstance(source_title(ladder), Message)
    assert ladder_title(replace(model_ladder(9, 3), name="Home {game}")) == "Home {game}"


@pytest.mark.parametrize(("entries", "paid"), [(6, 2), (9, 3), (45, 7), (600, 90), (10_000, 1_500)])
def test_a_modelled_ladder_pays_out_the_pool_and_never_rises(entries, paid):
    ladder = model_ladder(entries, paid)
    assert ladder.paid == paid
    assert ladder.total == pytest.approx(100, abs=1)
    assert (np.diff(ladder.payouts) <= 0).all()


def test_a_modelled_ladder_is_near_the_real_one():
    real = real_ladders()["wsop-main-2023"]
    model = model_ladder(10_043, 1_507, 12_100_000, min_cash=15_000)
    assert model.prize(1) == 12_100_000
    assert model.total == pytest.approx(real.total, rel=0.15)
    assert model.prize(9) == pytest.approx(real.prize(9), rel=0.15)
