"""Simulated players of the chain. They share no arithmetic with the product."""

from functools import cache
from random import Random
from unittest.mock import patch

from drills.course.catalogue import CHAIN, SKILLS
from drills.course.chain_steps import exact_bf
from drills.course.problems import deal_problem
from drills.questions.question import StudyCard
from engine.mental.lobby import Stage
from tests.drills.course.players.arithmetic import quick_d
from tests.drills.course.reading import Screen
from tests.drills.tuned_by_hand import keep, two_digit_tuned

_exact_bf = cache(exact_bf)


@cache
def solved_problems(method, count):
    """That many seeded problems, spread evenly over the stages, each with its solution."""
    rng, stages = Random(2026), list(Stage)
    cards = (StudyCard(CHAIN, stages[n % len(stages)]) for n in range(count))
    problems = [deal_problem(card, rng, method=method) for card in cards]
    # Every method is dealt the same spots, so the engine need see each only once.
    with patch("drills.course.chain_steps.exact_bf", _exact_bf):
        return [(problem, SKILLS[CHAIN].solve(problem)) for problem in problems]


def by_hand(problem):
    """Follows the method from the figures on the screen, keeping two digits at each step."""
    spot, lobby = problem.spot, problem.spot.lobby
    x, at_stake = spot.hero_stack, min(spot.hero_stack, spot.villain_stack)
    if problem.method == "tuned" or (problem.method == "quick" and spot.stage == "satellite"):
        d, b = two_digit_tuned(spot)
    elif problem.method == "quick":
        d, b = quick_d(Screen(SKILLS[CHAIN].ask(problem))), 0
    else:
        p1, pavg, p0 = (
            keep(p, 3) for p in (lobby.first_prize, lobby.average_prize, lobby.bust_prize)
        )
        facts = {f.symbol for panel in SKILLS[CHAIN].ask(problem).panels for f in panel.facts}
        others = (spot.players_left * spot.average_stack - x) / (spot.players_left - 1)
        s = keep(others if "S" in facts else spot.average_stack)
        d, b = keep(keep(keep(p1 - pavg) / keep(pavg - p0)) * s), 0
    over = keep(keep(keep(2 * at_stake) / keep(d + keep(x - at_stake))) + b)
    rp = 20 * over if over < 0.6 else 50 * over / keep(2 + over)
    return {"d": d, "bf": 1 + over, "rp": keep(rp)}


def working_right(verdict):
    return all(mark.right for mark in verdict.marks)
