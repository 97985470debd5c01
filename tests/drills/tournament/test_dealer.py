from math import sqrt
from random import Random
from statistics import fmean

import pytest

from drills.tournament.dealer import Moment, NoSuchSpotError, deal, deal_short_stacks, field_sizes
from drills.tournament.formats import Format
from drills.tournament.ladder import real_ladders
from drills.tournament.titles import ladder_title
from engine.mental.lobby import Stage
from tests.ladders import ladder_of
from trainer.language.words import say


@pytest.mark.parametrize("stage", Stage)
def test_spots_are_at_their_stage_and_show_what_is_scored(stage):
    rng = Random(1)
    spots = [deal(stage, rng) for _ in range(100)]
    assert 30 < sum(spot.covered for spot in spots) < 70
    for spot in spots:
        assert spot.stage is stage
        assert len(spot.stacks) == (spot.players_left if spot.players_left <= 10 else 2)
        assert all(stack == float(f"{stack:.3g}") for stack in spot.stacks)
        assert spot.field().sum() == pytest.approx(spot.players_left * spot.average_stack)
        assert spot.players_left <= spot.ladder.entries


def test_a_seed_deals_the_same_spot_again():
    assert deal(Stage.BUBBLE, Random(7)) == deal(Stage.BUBBLE, Random(7))
    assert deal(Stage.BUBBLE, Random(7)) != deal(Stage.BUBBLE, Random(8))


def test_real_and_generated_ladders_are_both_dealt():
    rng = Random(2)
    assert {deal(Stage.DEEP, rng).ladder.modelled for _ in range(30)} == {True, False}


def test_the_stages_of_the_2023_main_event():
    wsop = real_ladders()["wsop-main-2023"]
    sizes = {stage: field_sizes(wsop, stage) for stage in Stage}
    assert {stage: (found[0], found[-1]) for stage, found in sizes.items() if found} == {
        "early": (3768, 9042),
        "approach": (1734, 3767),
        "bubble": (1508, 1733),
        "cashed": (754, 1507),
        "deep": (28, 753),
        "last-tables": (11, 27),
        "final-table": (6, 10),
        "short-handed": (3, 5),
    }


def test_a_moment_with_no_pressure_is_never_dealt():
    with pytest.raises(NoSuchSpotError, match="no spots"):
        deal(Stage.SIT_AND_GO, Random(1), Moment(ladder_of("Winner takes all", [100]), 6))


def test_a_named_event_has_its_real_chips_in_play():
    """The 2023 Main Event's published average was 12.2M with 49 left."""
    rng, ladder = Random(2), real_ladders()["wsop-main-2023"]
    dealt = (deal(Stage.DEEP, rng) for _ in range(200))
    spots = [deal(Stage.DEEP, rng, Moment(ladder, 49)), *(s for s in dealt if s.ladder == ladder)]
    assert len(spots) > 5
    for spot in spots:
        assert spot.players_left * spot.average_stack == pytest.approx(49 * 12.2e6, rel=0.05)


def test_a_spot_without_bounties_is_not_called_a_knockout():
    for ladder in real_ladders().values():
        assert "knockout" not in say(ladder_title(ladder, short=True))


def tables(stage, format_, count):
    rng = Random(2)
    dealt = (deal_short_stacks(deal(stage, rng, format_=format_), rng) for _ in range(count))
    return list(filter(None, dealt))


def heads(spot):
    return [seat.bounty for seat in spot.hand.seats]


@pytest.mark.parametrize("stage", [Stage.EARLY, Stage.BUBBLE, Stage.DEEP, Stage.FINAL_TABLE])
def test_a_progressive_head_grows_as_the_root_of_the_field_that_is_gone(stage):
    """Half of the prize pool is on the heads, so each starts as one entry's share of the ladder."""
    ratios = []
    for spot in tables(stage, Format.PKO, 150):
        start = spot.ladder.total / spot.ladder.entries
        assert (spot.cash_share, min(heads(spot)) > 0.95 * start) == (0.5, True)
        ratios.append(fmean(heads(spot)) / start * sqrt(spot.players_left / spot.ladder.entries))
    assert fmean(ratios) == pytest.approx(1, abs=0.07)


@pytest.mark.parametrize("stage", Format.MYSTERY.stages)
def test_mystery_heads_are_equal_and_pay_only_in_the_money(stage):
    for spot in tables(stage, Format.MYSTERY, 10):
        (head,) = set(heads(spot))
        in_the_money = spot.players_left <= spot.ladder.paid
        assert head > 0
        assert spot.cash_share == (1 if in_the_money else 0)


@pytest.mark.parametrize("format_", [Format.FREEZEOUT, Format.SIT_AND_GO, Format.SATELLITE])
def test_other_formats_have_no_heads(format_):
    spots = [spot for stage in format_.stages for spot in tables(stage, format_, 10)]
    assert {head for spot in spots for head in heads(spot)} == {None}
