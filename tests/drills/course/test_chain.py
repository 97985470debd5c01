"""Marking the chain, on the published spot from the 2023 Main Event."""

import pytest

from drills.course.catalogue import CHAIN, SKILLS
from drills.questions.question import Problem
from drills.tournament.ladder import real_ladders
from drills.tournament.situation import Situation
from tests.drills.players import working_right
from trainer.language.words import say

chain = SKILLS[CHAIN]
WSOP = real_ladders()["wsop-main-2023"]
DEEP = Problem(CHAIN, Situation(WSOP, 49, 12_200_000, (8_450_000, 5_300_000)), "classic")


def marked(d, bf, rp, problem=DEEP):
    return chain.mark(problem, {"d": d, "bf": bf, "rp": rp}, chain.solve(problem))


def rights(verdict):
    return [mark.right for mark in verdict.marks]


def test_the_published_figures_are_the_methods_and_the_exact_values():
    d, bf, rp = marked(180e6, 1.06, 1.2).marks
    assert d.method == pytest.approx(182.0e6, rel=1e-3)
    assert (round(bf.method, 2), round(rp.method, 1)) == (1.06, 1.4)
    assert 1.11 <= bf.exact <= 1.12
    assert (d.exact + 8.45e6 + 5.3e6) / (d.exact + 8.45e6 - 5.3e6) == pytest.approx(bf.exact)


@pytest.mark.parametrize("rp", [1.2, 1.4, 1.46])
def test_every_taught_route_to_rp_is_right(rp):
    assert working_right(marked(180e6, 1.06, rp))


def test_one_slip_is_counted_once_and_named():
    verdict = marked(18e6, 1.50, 10)
    assert (verdict.passed, rights(verdict)) == (False, [False, True, True])
    assert verdict.slips == ("factor-of-ten",)


@pytest.mark.parametrize(
    ("guesses", "slip"),
    [
        ((145e6, 1.072, 1.4), "forgot-p0"),
        ((180e6, 1.094, 1.9), "bigger-stack"),
        ((180e6, 1.029, 0.6), "forgot-the-two"),
        ((180e6, 0.945, -1.1), "upside-down"),
        ((180e6, 1.058, 51.4), "whole-equity"),
    ],
)
def test_well_known_slips_are_recognised(guesses, slip):
    assert marked(*guesses).slips == (slip,)


def test_near_exact_passes_whatever_the_working():
    verdict = marked(1, 1.12, 2.8)
    assert (verdict.passed, working_right(verdict), verdict.slips) == (True, False, ())


def test_an_rp_near_exact_passes_and_the_wrong_step_is_still_named():
    verdict = marked(180e6, 1.029, 2.8)
    assert (verdict.passed, verdict.slips) == (True, ("forgot-the-two",))


def test_the_twenty_rules_shortfall_is_not_blamed_on_the_player():
    assert marked(180e6, 1.06, 1.2).twenty_rule_gap == pytest.approx(1.2 - 1.4563, abs=1e-4)
    assert marked(180e6, 1.06, 1.46).twenty_rule_gap == 0


@pytest.mark.parametrize("d", [0, -3_150_000, -1e15])
def test_a_d_that_divides_by_zero_is_just_wrong(d):
    assert not marked(d, 2, 2).passed


def test_giving_up_is_a_miss_with_no_accuracy():
    verdict = chain.mark(DEEP, {"d": 180e6}, chain.solve(DEEP))
    assert (verdict.passed, verdict.gave_up, verdict.accuracy) == (False, True, None)


def test_classic_is_disowned_on_the_bubble():
    bubble = Problem(CHAIN, Situation(WSOP, 1_520, 400_000, (400_000, 600_000)), "classic")
    solution = chain.solve(bubble)
    assert solution.exact["bf"] == pytest.approx(1.63, abs=0.02)
    assert [say(note.text) for note in solution.notes if note.warning] == [
        "Don't trust classic at this stage: it ignores the min cash."
    ]
