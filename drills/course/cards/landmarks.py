"""The few ranges that turn a width into hands, from memory."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

import numpy as np

from drills.course.cards.hand_problem import SHOVES, whole_percent
from drills.course.skill import Skill
from drills.figures import Unit
from drills.messages import formula, message
from drills.methods.method import Method
from drills.questions.question import Fact, Grid, Panel, Problem, Question, Setup, Solution
from drills.questions.steps import NumberStep, within
from drills.questions.working import Working
from drills.tournament.formats import Format
from drills.tournament.situation import Situation
from engine.cards.deck import HANDS
from engine.mental.landmarks import CALLING, SHOVING, entry_widths, landmark_of, landmark_range
from engine.mental.lobby import Stage

_TO_PLACE = 50
"""Hands are asked up to this landmark. Beyond it, a mistake costs next to nothing."""
_PLACES = ("first", "second", "third")


class Landmarks(Skill):
    """The ranges of a problem are its three hands, to place among the calls or the shoves."""

    name = "landmarks"
    title = message("Landmarks")
    short_title = message("Landmarks")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 15
    is_elective = False

    def suits(self, format_: Format, stage: Stage) -> bool:
        return True

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup:
        shoves = rng.random() < 0.5
        landmarks = SHOVING if shoves else CALLING
        widths = rng.sample([width for width in landmarks if width <= _TO_PLACE], len(_PLACES))
        entries = entry_widths(landmarks)
        hands = [HANDS[rng.choice(np.flatnonzero(entries == width).tolist())] for width in widths]
        return Setup(spot, {SHOVES: float(shoves)}, dict(zip(_PLACES, hands, strict=True)))

    def ask(self, problem: Problem) -> Question:
        landmarks, hands = _landmarks(problem), [problem.ranges[place] for place in _PLACES]
        prompt = message("Which is the tightest calling landmark that includes each hand?")
        if landmarks is SHOVING:
            prompt = message("Which is the tightest shoving landmark that includes each hand?")
        widths = " ".join(str(width) for width in landmarks if width <= _TO_PLACE)
        facts = [Fact(message("Hands"), "  ".join(hands))]
        return Question(
            prompt,
            [Panel(message("From memory"), facts, message("Top {widths}%", widths=widths))],
            [_step(place, problem.ranges[place], landmarks) for place in _PLACES],
            [formula("{}% {}", width, landmarks[width]) for width in (10, 20, 30)],
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        for hand in map(problem.ranges.__getitem__, _PLACES):
            landmark = whole_percent(landmark_of(hand, _landmarks(problem)))
            working.fact(hand, message("comes in at"), landmark)

    def solve(self, problem: Problem) -> Solution:
        landmarks = _landmarks(problem)
        by_step = {place: _where_it_comes_in(problem.ranges[place], landmarks) for place in _PLACES}
        widest = max(_PLACES, key=lambda place: landmark_of(problem.ranges[place], landmarks))
        return replace(by_step[widest], if_wrong=by_step)


def _landmarks(problem: Problem) -> Mapping[int, str]:
    return SHOVING if problem.given[SHOVES] else CALLING


def _step(key: str, hand: str, landmarks: Mapping[int, str]) -> NumberStep:
    label, width = message("{hand}, top %", hand=hand), float(landmark_of(hand, landmarks))
    return NumberStep(key, label, Unit.PERCENT, lambda _: [width], within(0.1), from_memory=True)


def _where_it_comes_in(hand: str, landmarks: Mapping[int, str]) -> Solution:
    width = landmark_of(hand, landmarks)
    top = whole_percent(width)
    advice = message("Fold {hand} unless you play the top {width} or wider.", hand=hand, width=top)
    hands = landmark_range(width, landmarks).frequencies.tolist()
    grid = Grid(message("The top {width}", width=top), hands, marked=hand)
    return Solution(grid=grid, advice=advice)
