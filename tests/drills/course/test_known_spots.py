"""Spots with published or hand-worked answers, and the slips that players make in them."""

from dataclasses import replace

import pytest

from drills.course.catalogue import SKILLS
from drills.questions.question import Problem
from drills.questions.scoring import method_values
from drills.questions.slips import Slip
from drills.tournament.situation import Situation
from tests.drills.course.reading import figure
from tests.drills.course.trials import skill_trials
from tests.drills.course.worked.cards import blind_battle
from tests.ladders import ladder_of
from trainer.language.words import say

SIX_LEFT = ladder_of("Six left", [100, 60, 40, 25, 10])
COVERED = Situation(SIX_LEFT, 6, 1180 / 6, (200, 300, 250, 180, 150, 100), 10)
COVERING = Situation(SIX_LEFT, 6, 1180 / 6, (200, 100, 300, 250, 180, 150), 10)
ALL_PAID = Situation(SIX_LEFT, 5, 200, (100, 400, 200, 200, 100), 10)
BLIND_BATTLE = Situation(ladder_of("Three left", [70, 30]), 3, 1000 / 3, (200, 500, 300), 50)
SHOVE = {"big-blind": 50, "dead-blind": 0, "ante": 0, "bf": 1.5}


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


@pytest.mark.parametrize(("ante", "odds", "needed"), [(0, 37.5, 46.8), (1, 28.6, 36.9)])
def test_a_call_from_the_big_blind(ante, odds, needed):
    method, solution = answers("needed", BLIND_BATTLE, {**SHOVE, "ante": ante})
    assert (method["odds"], solution.exact["needed"]) == pytest.approx((odds, needed), abs=0.05)


def test_the_pot_on_screen_is_the_pot_that_the_engine_plays_for():
    for trial in skill_trials("needed"):
        odds = method_values(trial.question.steps)["odds"]
        assert odds == pytest.approx(trial.solution.exact["odds"])


def test_where_the_estimate_misleads_both_choices_pass_and_a_note_says_so():
    given = {**SHOVE, "bf": 1.1, "equity": 44}
    for choice in (0, 1):
        assert mark("call-or-fold", BLIND_BATTLE, given, {"needed": 40, "choice": choice}).passed
    (warning,) = answers("call-or-fold", BLIND_BATTLE, given)[1].notes
    assert warning.warning


def test_a_choice_against_both_the_lesson_and_exact_icm_fails():
    given = {**SHOVE, "equity": 40}
    assert not mark("call-or-fold", BLIND_BATTLE, given, {"needed": 47.5, "choice": 0}).passed


def test_a_five_percent_share_of_1000_chips_is_50():
    method, _ = answers("cste", BLIND_BATTLE, {"cost": 5, "pot": 200})
    assert method == pytest.approx({"cste": 50, "share": 25})


def test_a_bounty_always_lowers_the_equity_needed():
    for trial in skill_trials("bounty"):
        without = figure(say(trial.solution.notes[0].text))
        assert trial.solution.exact["needed"] < without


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
        ("k", {}, {"k": 53 / 47}, Slip.FORGOT_P0),
        ("d", {}, {"d": 3200}, Slip.FACTOR_OF_TEN),
        ("at-stake", {}, {"at-stake": 400, "kept": 0}, Slip.BIGGER_STACK),
        ("bf", {"d": 2000}, {"bf": 1.47}, Slip.BIGGER_STACK),
        ("bf", {"d": 2000}, {"bf": 1.05}, Slip.FORGOT_THE_TWO),
        ("rp", {"bf": 2.5}, {"rp": 30}, Slip.PAST_THE_LIMIT),
        ("shortcut", {"d": 2000}, {"rp": 52}, Slip.WHOLE_EQUITY),
        ("speed", {}, {"rp": 47}, Slip.BIGGER_STACK),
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


def test_a_stated_bf_says_nothing_of_accuracy_but_a_stated_d_does():
    assert mark("rp", COVERED, {"bf": 1.5}, {"rp": 10}).accuracy is None
    assert mark("bf", COVERED, {"d": 300}, {"bf": 2.0014}).accuracy == 100


def test_with_bounties_a_call_takes_six_tenths_of_the_premium():
    """The big blind has 100 and is covered, so wins no bounty: 90 to call, for a pot of 110."""
    spot = blind_battle(200, 100, "AhQd")
    seats = tuple(replace(seat, bounty=20) for seat in spot.table.seats)
    spot = spot.with_table(replace(spot.table, seats=seats)).with_shown_bounties()
    problem = Problem("call-hand", spot, "classic", {}, ranges={"villain": "top 40%"})
    # Six are left and five are paid, so P0 is 0. The other five hold 1,080 chips.
    average_prize = 235 / 6
    d = (100 - average_prize) / average_prize * 1080 / 5
    needed = 100 * 90 / (110 + 90) * (1 + 0.6 * 110 / (d + 100))
    steps = SKILLS["call-hand"].ask(problem).steps
    assert method_values(steps)["needed"] == pytest.approx(needed)
