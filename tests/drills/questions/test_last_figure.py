"""What passes: the last figure near exact by any route, and never an impossible figure."""

import pytest

from drills.course.catalogue import SKILLS
from drills.course.chain_steps import bf_step, rp_step
from drills.figures import Unit
from drills.questions.scoring import Premiums, is_fault, mark_answer
from drills.questions.steps import NumberStep, d_close, within
from drills.tournament.ladder import real_ladders
from drills.tournament.situation import Situation
from tests.drills.course.trials import skill_trials

EVEN_STACKS = Situation(real_ladders()["wsop-main-2023"], 49, 1_000, (1_000, 1_000))


def marked(guesses, *, method_d, exact_rp):
    """With equal stacks of 1,000, BF is 1 + 2,000/D."""
    steps = [
        NumberStep("d", "D", Unit.CHIPS, lambda _: [method_d], d_close),
        bf_step(EVEN_STACKS, lambda values: values["d"]),
        rp_step(lambda values: values["bf"]),
    ]
    bf = (50 + exact_rp) / (50 - exact_rp)
    exact = {"d": 2_000 / (bf - 1), "bf": bf, "rp": exact_rp}
    premiums = Premiums(guesses[-1], 50_000 / (method_d + 1_000), exact_rp)
    verdict = mark_answer(steps, dict(zip(exact, guesses, strict=True)), exact, premiums)
    faults = [step.key for step, m in zip(steps, verdict.marks, strict=True) if is_fault(step, m)]
    return verdict, faults


def test_a_wrong_d_with_an_rp_near_exact_passes_and_is_named():
    verdict, faults = marked((6_600, 1.30, 6.0), method_d=9_000, exact_rp=5.6)
    assert (verdict.passed, faults) == (True, ["d"])


def test_the_twenty_rule_past_its_limit_passes_where_it_lands_near_exact():
    verdict, _ = marked((2_560, 1.78, 15.6), method_d=2_560, exact_rp=16.9)
    assert verdict.passed


def test_the_exact_figures_are_no_fault_though_the_method_differs():
    verdict, faults = marked((4_000, 1.5, 10), method_d=9_000, exact_rp=10)
    assert (verdict.passed, faults, verdict.own_miss) == (True, [], 0)


def test_the_formulas_error_is_not_the_players():
    assert marked((9_000, 1.22, 4.4), method_d=9_000, exact_rp=9)[0].own_miss < 0.05
    assert marked((9_000, 1.22, 3.0), method_d=9_000, exact_rp=9)[0].own_miss == pytest.approx(2)


def test_a_negative_rp_is_wrong_however_near():
    assert marked((999_000, 1.002, 0.0), method_d=999_000, exact_rp=0.05)[0].passed
    assert not marked((999_000, 1.002, -0.01), method_d=999_000, exact_rp=0.05)[0].passed


def test_a_figure_is_possible_where_it_is_true():
    with_a_bounty = NumberStep("rp", "RP", Unit.POINTS, lambda _: [-3.0], within(0.1))
    assert mark_answer([with_a_bounty], {"rp": -3.1}, {}, None).passed


@pytest.mark.parametrize("bf", [0.73, 4.5])
def test_equities_that_are_each_near_do_not_carry_a_wild_bf(bf):
    """They are moved, by under 10%, to where they give that BF."""
    tried = 0
    for trial in skill_trials("full"):
        win, lose = (step.by_method({}) for step in trial.question.steps[1:3])
        win, lose = (1.09 * win, 1.09 * lose) if bf < 1 else (0.91 * win, 0.91 * lose)
        guesses = {"now": (lose + bf * win) / (1 + bf), "win": win, "lose": lose, "bf": bf}
        verdict = trial.mark(guesses)
        if all(mark.right for mark in verdict.marks[:3]) and verdict.marks[3].method < 2.2:
            tried += 1
            assert not verdict.marks[3].right
            assert not verdict.passed or verdict.marks[3].exact > 3
    assert tried


@pytest.mark.parametrize("name", SKILLS)
def test_no_skill_ticks_a_figure_that_follows_from_an_impossible_one(name):
    trial = skill_trials(name)[0]
    guesses = {}
    for step in trial.question.steps:
        if isinstance(step, NumberStep):
            guesses[step.key] = step.by_method(guesses) if guesses else -1e3 * step.by_method({})
    for mark in trial.mark(guesses).marks:
        if mark.right and mark.method >= 0:
            assert mark.guess >= (1 if mark.step == "bf" else 0), mark
