"""The two skills on real rivers: what they deal, and how they price a mistake."""

import subprocess
import sys
from dataclasses import replace

import pytest
from phevaluator import evaluate_cards

from drills.course.catalogue import SKILLS
from drills.course.decision import pot_and_call
from drills.course.river.ranges import count_groups
from drills.questions.scoring import method_values
from engine.cards.deck import COMBOS, parse_cards
from engine.cards.ranges import parse_range
from tests.drills.course.test_reveals import check_arithmetic, check_question
from tests.drills.course.trials import pass_rate, skill_trials
from tests.drills.course.worked import river as worked
from tests.drills.players import working_right

CALL, FOLD = range(2)
RIVER_CALL, RIVER_SIZE = SKILLS["river-call"], SKILLS["river-size"]
CSTE_PER_MONEY = 1 / sum(worked.PRIZES)


def showdowns(problem):
    """Whether the hero wins, against each combo that the villain can hold, by another evaluator."""
    table = problem.spot.table
    board, hero = parse_cards(table.board), parse_cards(table.seats[table.hero].cards)
    combos = COMBOS[parse_range(problem.ranges["villain"]).weights > 0].tolist()
    ranks = [evaluate_cards(*board, *hole) for hole in combos if not {*hole} & {*board, *hero}]
    assert evaluate_cards(*board, *hero) not in ranks
    return [evaluate_cards(*board, *hero) < rank for rank in ranks]


def as_for_chips(trial):
    pot, to_call = pot_and_call(trial.problem.spot.table)
    wins = showdowns(trial.problem)
    return CALL if sum(wins) / len(wins) > to_call / (pot + to_call) else FOLD


HABITS = {"always call": lambda _: CALL, "always fold": lambda _: FOLD, "chips": as_for_chips}


def habit_rate(trials, habit):
    """The sums are done flawlessly, and then ignored."""
    return pass_rate(trials, lambda t: {**method_values(t.question.steps), "choice": habit(t)})


@pytest.mark.parametrize("habit", HABITS)
def test_no_habit_does_well_at_calling(habit):
    assert habit_rate(skill_trials("river-call"), HABITS[habit]) <= 0.67


def test_the_combos_on_screen_are_the_ones_that_can_be_dealt():
    for trial in skill_trials("river-call"):
        groups = count_groups(trial.problem.spot.table, trial.problem.ranges["villain"])
        wins = showdowns(trial.problem)
        assert sum(group.combos for group in groups) == len(wins)
        assert sum(group.combos for group in groups if group.beaten) == sum(wins)


@pytest.mark.parametrize("name", ["river-call", "river-size"])
def test_the_hand_could_have_been_played(name):
    for trial in skill_trials(name):
        spot, table = trial.problem.spot, trial.problem.spot.table
        assert len(parse_cards(table.board + table.seats[table.hero].cards)) == 7
        assert sorted(spot.stacks) == sorted(seat.stack for seat in table.seats)
        assert table.bet(table.villain) - table.bet(table.hero) <= table.behind(table.hero) + 1e-6
        still_in = {seat for seat in table.order if not table.has_folded(seat)}
        assert still_in == {table.hero, table.villain}


def test_a_wrong_call_costs_what_counting_says():
    problem = worked.facing_a_bet(f"{worked.VALUE}, {worked.FEW_BLUFFS}")
    money = worked.FOLD - (11 * worked.WIN + 21 * worked.LOSE) / 32
    guesses = {"d": 1, "needed": 99, "choice": CALL}
    verdict = RIVER_CALL.mark(problem, guesses, RIVER_CALL.solve(problem))
    assert not verdict.passed
    chips = money * sum(problem.spot.stacks) * CSTE_PER_MONEY
    assert verdict.cost == pytest.approx((chips / 10, money))


@pytest.mark.parametrize("choice", [CALL, FOLD])
def test_a_close_call_passes_either_way(choice):
    weight = worked.VALUE_COMBOS * worked.NEEDED / (100 - worked.NEEDED) / 16
    problem = worked.facing_a_bet(f"{worked.VALUE}, QJ:{weight + 0.01:.3f}", given={"equity": 60})
    guesses = {"d": 1, "needed": 1, "choice": choice}
    assert RIVER_CALL.mark(problem, guesses, RIVER_CALL.solve(problem)).passed


@pytest.mark.parametrize("board", ["KsKh5c", "Ks9d5c2h", "Ks9s5s2s3s"])
def test_a_saved_call_may_be_on_any_board_against_any_range(board):
    hands = "22+, A2s+, K9s+, Q9s+, J9s+, T8s+, 97s+, 86s+, 75s+, A9o+, KTo+, QTo+, JTo:0.5"
    problem = worked.facing_a_bet(hands, board, {"equity": 55.5})
    problem = replace(problem, saved_spot="saved")
    question = RIVER_CALL.ask(problem)
    check_question(question)
    check_arithmetic(RIVER_CALL.work(problem))
    answer = method_values(question.steps)
    assert answer["choice"] == CALL
    assert RIVER_CALL.mark(problem, answer, RIVER_CALL.solve(problem)).passed


def constant_size_rates(trials):
    """For each size in pots, or the stack where that is less; and for always shoving."""
    sizes = [*(fifths / 5 for fifths in range(2, 16)), 99]
    passes = dict.fromkeys(sizes, 0)
    for trial in trials:
        spr = trial.problem.given["stack"] / trial.problem.given["pot"]
        for size in sizes:
            passes[size] += trial.mark({"bet": min(size, spr)}).passed
    return {size: count / len(trials) for size, count in passes.items()}


def test_no_constant_size_passes_most_spots():
    assert max(constant_size_rates(skill_trials("river-size")).values()) < 0.5


@pytest.mark.parametrize("pots", [0.4, 1.0, 3.0])
def test_a_wrong_size_costs_what_the_closed_form_says(pots):
    verdict = RIVER_SIZE.mark(worked.POLAR, {"bet": pots}, RIVER_SIZE.solve(worked.POLAR))
    money = worked.polar_value(worked.BEST_POLAR_BET) - worked.polar_value(pots)
    chips = money * sum(worked.POLAR.spot.stacks) * CSTE_PER_MONEY
    assert not verdict.passed
    assert verdict.cost == pytest.approx((chips / 10, money), rel=0.1)


def test_a_size_that_loses_next_to_nothing_passes_far_from_the_rule():
    trials = [t for t in skill_trials("river-size") if not t.problem.given["polar"]]
    verdicts = [t.mark({"bet": 1.3 / t.problem.given["bf"]}) for t in trials]
    assert not any(working_right(verdict) for verdict in verdicts)
    assert sum(verdict.passed for verdict in verdicts) > len(verdicts) / 2


def test_dealing_and_asking_load_no_numba():
    code = """
import random, sys
from drills.course.catalogue import SKILLS
from drills.course.problems import StudyCard, deal_problem
for skill in SKILLS["river-call"], SKILLS["river-size"]:
    problem = deal_problem(StudyCard(skill.name, skill.stages[0]), random.Random(1))
    skill.ask(problem), skill.work(problem)
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)
