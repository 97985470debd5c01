"""The table behind the decisions."""

import pytest

from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Seat, Table
from tests.drills.course.trials import skill_trials
from tests.ladders import ladder_of
from trainer.language.words import say

LADDER = ladder_of("Test", [100, 60, 40, 25, 10])


@pytest.mark.parametrize("name", ["call", "bounty"])
def test_a_dealt_table_has_the_spots_players_and_leaves_the_hero_facing_a_shove(name):
    for trial in skill_trials(name):
        spot, table = trial.problem.spot, trial.problem.spot.table
        assert tuple(seat.stack for seat in table.seats) == spot.stacks
        assert table.betting.to_act == table.hero
        assert [seat for seat in table.order if table.is_all_in(seat)] == [table.villain]
        assert f"{table.position(table.villain)} " in say(trial.question.prompt)


def test_counting_in_big_blinds_scales_the_table_and_keeps_who_is_all_in():
    seats = [Seat(41_234), Seat(90_000, bounty=25), Seat(1_000), Seat(55_555)]
    table = Table.posted(seats, Blinds(1_500, 3_000, big_blind_ante=3_000), hero=3, villain=0)
    table = table.shove().check_or_call()
    spot = Situation.at_table(LADDER, 4, 187_789 / 4, table).in_big_blinds()
    scaled = spot.table
    assert spot.stacks_from_hero == (18.5, 13.7, 30, 0.333)
    assert [seat.stack for seat in scaled.seats] == [13.7, 30, 0.333, 18.5]
    assert [scaled.is_all_in(seat) for seat in range(4)] == [True, False, True, False]
    assert (scaled.big_blind, scaled.seats[1].bounty, scaled.bet(1)) == (1, 25, 13.7)
    assert (scaled.to_call(3), scaled.pot(3)) == pytest.approx((12.7, 2 * 13.7 + 0.333 + 2))
