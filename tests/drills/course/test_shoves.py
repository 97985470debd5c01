"""The table behind the decisions."""

from dataclasses import replace

import pytest

from drills.course.catalogue import SKILLS
from drills.progress.reopening import solve_again
from drills.questions.question import Problem
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Seat, Table
from tests.drills.course.trials import skill_trials
from tests.ladders import ladder_of
from trainer.language.words import say

LADDER = ladder_of("Test", [100, 60, 40, 25, 10])


@pytest.mark.parametrize("name", ["needed", "call-or-fold", "bounty"])
def test_a_dealt_table_has_the_spots_players_and_leaves_the_hero_facing_a_shove(name):
    for trial in skill_trials(name):
        spot, table = trial.problem.spot, trial.problem.spot.table
        stacks = [seat.stack for seat in table.seats]
        assert sorted(stacks) == sorted(spot.stacks)
        assert (stacks[table.hero], stacks[table.villain]) == (spot.hero_stack, spot.villain_stack)
        assert table.position(table.hero) == "BB"
        from_button = "button shoves" in say(trial.question.prompt)
        assert table.position(table.villain) == ("BTN" if from_button else "SB")
        assert table.is_all_in(table.villain)
        assert sum(map(table.has_folded, range(len(stacks)))) == len(stacks) - 2


def test_an_answer_with_only_givens_is_solved_as_it_was_before_there_were_tables():
    """The figure is the first release's, for a small blind whose stack is modelled."""
    given = {"big-blind": 10.0, "dead-blind": 0.5, "ante": 1.0, "bf": 1.25}
    problem = Problem("needed", Situation(LADDER, 12, 200.0, (200.0, 100.0), 10.0), given=given)
    assert solve_again(problem).exact["needed"] == pytest.approx(44.644236)


def test_the_givens_describe_the_same_hand_as_the_table():
    for trial in skill_trials("needed")[::5]:
        spot = trial.problem.spot
        pair, others = spot.stacks_from_hero[:2], sorted(spot.other_stacks, reverse=True)
        bare = replace(trial.problem, spot=spot.with_stacks(*pair, *others))
        assert SKILLS["needed"].solve(bare).exact == pytest.approx(trial.solution.exact)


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
