"""Spots with published or hand-worked answers, and the slips that players make in them."""

import pytest

from drills.course.catalogue import SKILLS
from drills.questions.question import Problem
from drills.questions.scoring import method_values
from drills.questions.slips import Slip
from drills.tournament.situation import Situation
from tests.drills.course.reading import figure
from tests.ladders import ladder_of
from trainer.language.words import say

SIX_LEFT = ladder_of("Six left", [100, 60, 40, 25, 10])
COVERED = Situation(SIX_LEFT, 6, 1180 / 6, (200, 300, 250, 180, 150, 100), 10)
COVERING = Situation(SIX_LEFT, 6, 1180 / 6, (200, 100, 300, 250, 180, 150), 10)
ALL_PAID = Situation(SIX_LEFT, 5, 200, (100, 400, 200, 200, 100), 10)
BLIND_BATTLE = Situation(ladder_of("Three left", [70, 30]), 3, 1000 / 3, (200, 500, 300), 50)


def answers(name, spot, given=None):
    """The method's values, and the solution."""
    skill, problem = SKILLS[name], Problem(name, spot, "classic", given or {})
    return method_values(skill.ask(problem).steps), skill.solve(problem)


def mark(name, spot, given, guesses):
    skill, problem = SKILLS[name], Problem(name, spot, "classic", given)
    return skill.mark(problem, guesses, skill.solve(problem))


@pytest.mark.parametrize(
    ("name", "spot", "by_method", "exact"),
    [
        ("full", COVERED, 1.752, 2.001),
        ("full", COVERING, 1.171, 1.252),
        ("bf-from-ladder", COVERED, 1.752, 2.001),
        ("raw-ladder", COVERED, 2.314, 2.001),
    ],
)
def test_bubble_factors_at_a_table_of_six(name, spot, by_method, exact):
    method, solution = answers(name, spot)
    assert (method["bf"], solution.exact["bf"]) == pytest.approx((by_method, exact), abs=1e-3)
    # Against the short stack, an RP of 3.9 is within two points of the exact 5.6.
    assert any(note.warning for note in solution.notes) == (spot is COVERED)


def test_the_equity_chart_passes_through_the_exact_equity():
    _, solution = answers("equity", COVERED)
    hyperbola, exact = solution.chart.curves
    assert solution.exact["equity"] == pytest.approx(40.7281, abs=1e-4)
    assert (exact.xs[4], exact.ys[4]) == pytest.approx((196.7, 40.3), abs=0.2)
    assert hyperbola.ys[0] == exact.ys[0] == 0


def test_a_five_percent_share_of_1000_chips_is_50():
    method, _ = answers("cste", BLIND_BATTLE, {"cost": 5, "pot": 200})
    assert method == pytest.approx({"cste": 50, "share": 25})


def test_the_cost_of_shoving_a_polar_range():
    # A = 200, so with U(x) = x/(200 + x) the best bet is 50 × (√7 − 1), or 82.3 chips.
    def value(bet):
        lose, fold, win, paid = (x / (200 + x) for x in (100 - bet, 100, 200, 200 + bet))
        return 0.25 * (win - fold) / (win - lose) * (paid - win)

    money = (value(82.3) - value(100)) * (47 - 10) / 0.5
    _, solution = answers("keep-back", ALL_PAID, {"bf": 2, "pot": 100, "stack": 100})
    assert solution.exact["kept"] == pytest.approx(17.7, abs=0.05)
    assert figure(say(solution.notes[1].text)) == pytest.approx(1000 * money / 235, rel=0.05)


@pytest.mark.parametrize(
    ("name", "given", "guesses", "slip"),
    [
        ("bf-from-ladder", {}, {"k": 53 / 47, "a": 390, "bf": 1.51}, Slip.FORGOT_P0),
        ("chain", {}, {"d": 3200, "bf": 1.063, "rp": 1.3}, Slip.FACTOR_OF_TEN),
        ("chain", {}, {"d": 320, "bf": 41, "rp": 48}, Slip.BIGGER_STACK),
        ("chain", {}, {"d": 320, "bf": 1.31, "rp": 6.2}, Slip.FORGOT_THE_TWO),
        ("chain", {}, {"d": 320, "bf": 1.62, "rp": 62}, Slip.WHOLE_EQUITY),
        ("equity", {}, {"d": 320, "equity": 21}, Slip.FORGOT_P0),
    ],
)
def test_a_slip_is_named(name, given, guesses, slip):
    verdict = mark(name, ALL_PAID, given, guesses)
    assert not verdict.passed
    assert verdict.slips == (slip,)


def test_a_wrong_average_prize_is_counted_once():
    guesses = {"average-prize": 60, "d": 180, "bf": 2.1, "rp": 18}
    verdict = mark("raw-ladder", ALL_PAID, {}, guesses)
    assert [step.right for step in verdict.marks] == [False, True, True, True]


def test_the_twenty_rule_past_its_limit_is_named():
    verdict = mark("chain", COVERED, {}, {"d": 300, "bf": 2.33, "rp": 26.6})
    assert (verdict.passed, verdict.slips) == (False, (Slip.PAST_THE_LIMIT,))


def test_on_a_small_bubble_the_hint_says_where_d_stops_falling():
    """A is 5 × 300 × ½/3 + 2 × 20, or 290. C would be 300, but D stays at 100/4."""
    spot = Situation(ladder_of("Three paid", [50, 30, 20]), 4, 300, (100, 1000, 80, 20), 10)
    question = SKILLS["chain"].ask(Problem("chain", spot, "quick"))
    assert method_values(question.steps)["d"] == pytest.approx(25)
    assert "at least X/4" in say(question.hint[1])
