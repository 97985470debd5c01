"""The drill for one level of a tournament: A and b once, then five opponents in a row."""

from dataclasses import replace
from random import Random

from drills.course.chain_steps import SHORTCUT_HINT, fast_rp_step, solve_level, work_shortcut
from drills.course.skill import Skill, Track
from drills.figures import Figure, as_printed, significant
from drills.messages import message
from drills.methods.method import Method
from drills.methods.quick import (
    QUICK,
    QUICK_D_HINT,
    level_facts,
    level_hint,
    level_of,
    level_steps,
    phase_of,
    work_from_level,
    work_level,
)
from drills.questions.panels import lobby_panel, stack_fact
from drills.questions.question import Fact, Panel, Problem, Question, Setup, Solution
from drills.questions.steps import Values
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import Coefficients, rp_shortcut
from engine.mental.lobby import Stage
from engine.mental.methods import MethodName

OPPONENTS = 5

_SIZES = ((0.12, 0.25), (0.3, 0.45), (0.5, 0.65), (0.7, 0.9), (1.1, 2.0))
"""Opponents' stacks as shares of the hero's. One covers, since all who do have the same RP."""
_SHORTER_AT_LEAST = 3
_SMALL_RP, _SMALL_KEPT = 2.0, 0.3
"""Only this share of the levels with an RP so small is kept, since one guess would pass there."""


class LevelDrill(Skill):
    """The given "turn" is 0 for A and b, and then counts the opponents."""

    name = "level"
    title = message("One level, five opponents")
    short_title = message("Level drill")
    stages = tuple(stage for stage in Stage if stage is not Stage.SATELLITE)
    course_stages = (Stage.BUBBLE, Stage.FINAL_TABLE)
    par_seconds = 15
    track = Track.CORE
    needs = ("chain",)
    run_length = 1 + OPPONENTS
    methods = (QUICK.name,)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        hero = spot.hero_stack
        covered_rp = rp_shortcut(level_of(spot).d(hero, hero), hero, hero)
        if covered_rp < _SMALL_RP and rng.random() > _SMALL_KEPT:
            return None
        if len(spot.stacks) > OPPONENTS:
            opponents = rng.sample(spot.stacks[1:], OPPONENTS)
            if sum(stack < spot.hero_stack for stack in opponents) < _SHORTER_AT_LEAST:
                return None
        else:
            spot = replace(
                spot, stacks=spot.stacks[:2], average_stack=as_printed(spot.average_stack)
            )
            opponents = _invented_opponents(spot, rng)
        return Setup(spot, _givens(work_level(Working(), spot), opponents))

    def follow_up(self, problem: Problem) -> Problem | None:
        turn = int(problem.given["turn"]) + 1
        if turn > OPPONENTS:
            return None
        spot, villain = problem.spot, problem.given[f"opponent-{turn}"]
        others = [] if spot.modelled else list(spot.stacks[1:])
        if others:
            others.remove(villain)
        spot = replace(spot, stacks=(spot.hero_stack, villain, *sorted(others, reverse=True)))
        return replace(problem, spot=spot, given={**problem.given, "turn": float(turn)})

    def ask(self, problem: Problem) -> Question:
        spot, turn = problem.spot, int(problem.given["turn"])
        lobby, stacks = lobby_panel(spot, prizes=False), QUICK.panels(spot)[1]
        hero, _, average = stacks.facts
        if not turn:
            return Question(
                prompt=message("Between hands, work out A and b. Five opponents follow."),
                panels=(lobby, Panel(stacks.title, [hero, average])),
                steps=level_steps(spot),
                hint=(level_hint(phase_of(spot)),),
            )
        level = _level(problem)
        base = _covered_d(problem)
        carried = [*level_facts(spot, level), Fact(message("D if you are covered"), base)]
        villain = stack_fact(spot, message("Opponent {turn}", turn=turn), spot.villain_stack, "Y")
        return Question(
            prompt=message(
                "Opponent {turn} of {opponents}. What is your RP?", turn=turn, opponents=OPPONENTS
            ),
            panels=(
                lobby.with_facts(*carried),
                Panel(stacks.title, [hero, villain]),
            ),
            steps=(fast_rp_step(spot, level.d(spot.hero_stack, spot.villain_stack)),),
            hint=(QUICK_D_HINT, SHORTCUT_HINT),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot = problem.spot
        if problem.given["turn"]:
            work_shortcut(working, spot, work_from_level(working, spot, _level(problem)))
        else:
            work_level(working, spot)

    def solve(self, problem: Problem) -> Solution:
        if not problem.given["turn"]:
            d = _covered_d(problem)
            return Solution(
                advice=message("Keep D = {d} in mind, and add 4L against anyone you cover.", d=d)
            )
        return solve_level(problem.spot, _level(problem))


def level_problem(spot: Situation, level: Coefficients | None, rng: Random) -> Problem:
    """The first problem for a level that the player typed in. It asks for A and b unless given."""
    given = _givens(level or work_level(Working(), spot), _invented_opponents(spot, rng))
    problem = Problem(
        LevelDrill.name, spot, MethodName.FITTED.value if level else QUICK.name, given
    )
    return (level and LevelDrill().follow_up(problem)) or problem


def _invented_opponents(spot: Situation, rng: Random) -> list[float]:
    # Two stacks must leave chips for everyone else.
    most = 0.8 * (spot.lobby.chips - spot.hero_stack)
    scale = min(spot.hero_stack, most)
    stacks = [significant(min(scale * rng.uniform(*size), most), 2) for size in _SIZES]
    return rng.sample(stacks, OPPONENTS)


def _givens(level: Coefficients, opponents: list[float]) -> Values:
    seats = {f"opponent-{turn}": float(stack) for turn, stack in enumerate(opponents, 1)}
    return {"turn": 0.0, "a": float(level.a), "b": float(level.b), **seats}


def _level(problem: Problem) -> Coefficients:
    return Coefficients(problem.given["a"], problem.given["b"])


def _covered_d(problem: Problem) -> Figure:
    hero = problem.spot.hero_stack
    return problem.spot.units.chips(significant(_level(problem).d(hero, hero), 2))
