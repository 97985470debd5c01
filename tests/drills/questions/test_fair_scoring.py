"""The proof that scoring is fair: simulated players on 2,000 seeded spots, for each method."""

from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

from drills.course.catalogue import CHAIN, SKILLS
from drills.questions.scoring import mark_answer, method_values
from engine.mental.lobby import Stage
from tests.drills.players import by_hand, solved_problems, working_right
from trainer.input.amounts import parse_decimal
from trainer.language.numbers import bubble_factor, points

SPOTS = 2_000
chain = SKILLS[CHAIN]
each_method = pytest.mark.parametrize("method", ["quick", "classic", "tuned"])


@each_method
@pytest.mark.simulation
def test_two_digit_arithmetic_passes_98_percent(method):
    verdicts = [chain.mark(p, by_hand(p), s) for p, s in solved_problems(method, SPOTS)]
    assert fmean(verdict.passed for verdict in verdicts) >= 0.98


@each_method
def test_the_exact_values_as_printed_always_pass_with_full_accuracy(method):
    for problem, solution in solved_problems(method, SPOTS):
        bf, rp = bubble_factor(solution.exact["bf"]), points(solution.exact["rp"])
        guesses = {"d": solution.exact["d"], "bf": parse_decimal(bf), "rp": parse_decimal(rp)}
        verdict = chain.mark(problem, guesses, solution)
        assert (verdict.passed, verdict.accuracy) == (True, 100)


@each_method
@pytest.mark.parametrize("stage", Stage)
@pytest.mark.simulation
def test_no_constant_answer_passes_30_percent_of_a_stage(method, stage):
    solved = [(p, s) for p, s in solved_problems(method, SPOTS) if p.spot.stage is stage]
    asked = [(chain.ask(problem).steps, solution.exact) for problem, solution in solved]
    typical_d = float(np.median([method_values(steps)["d"] for steps, _ in asked]))
    for rp in np.quantile([exact["rp"] for _, exact in asked], np.linspace(0.05, 0.95, 13)):
        guesses = {"d": typical_d, "bf": (50 + rp) / (50 - rp), "rp": rp}
        assert (
            fmean(mark_answer(steps, guesses, exact, None).passed for steps, exact in asked) < 0.3
        )


@each_method
def test_a_huge_d_with_no_pressure_does_not_pass_by_follow_through(method):
    for problem, solution in solved_problems(method, SPOTS):
        verdict = chain.mark(problem, {"d": 1e14, "bf": 1.0, "rp": 0.0}, solution)
        assert not working_right(verdict)
        # Where there really is next to no pressure, it is simply the exact answer.
        assert verdict.passed == (solution.exact["rp"] <= 0.25)


def test_no_dealt_spot_is_heads_up_undefined_or_absurdly_steep():
    for problem, solution in solved_problems("classic", SPOTS):
        assert problem.spot.players_left >= 3
        assert 1 < solution.exact["bf"] <= 10


def test_counting_in_big_blinds_changes_nothing_but_rounding():
    for problem, solution in solved_problems("tuned", SPOTS)[:100]:
        in_blinds = chain.solve(replace(problem, spot=problem.spot.in_big_blinds()))
        assert in_blinds.exact["rp"] == pytest.approx(solution.exact["rp"], rel=0.03)
