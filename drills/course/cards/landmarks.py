"""The few dozen facts that turn a width into hands, and a hand into an equity."""

from dataclasses import replace
from random import Random

import numpy as np

from drills.course.cards.hand_problem import whole_percent
from drills.course.skill import Skill, Track
from drills.figures import Unit
from drills.messages import Text, message
from drills.methods.method import Method
from drills.questions.question import Fact, Grid, Panel, Problem, Question, Setup, Solution
from drills.questions.steps import NumberStep, RangeStep, Tolerance, within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.cards.deck import HAND_INDEX, HANDS
from engine.cards.preflop import matchups
from engine.cards.ranges import Range
from engine.mental.lobby import Stage
from engine.mental.ranges import (
    ANY_TWO,
    CALLING,
    EQUITIES,
    NORMAL,
    TIGHT,
    entry_widths,
    landmark_of,
    landmark_range,
    written_landmark,
)

_TO_WRITE = (3, 5, 7, 10, 15, 20, 25)
_TO_PLACE = (3, 5, 7, 10, 15, 20, 25, 30, 40, 50)
_PLACES = ("first", "second", "third")
_AGAINST = {"tight": TIGHT, "normal": NORMAL, "any-two": ANY_TWO}
_TITLE = message("From memory")


class Landmarks(Skill):
    """Asks for the range at a "width", for where three hands come in, or for a "hand"'s equity."""

    name = "landmarks"
    title = message("Landmarks")
    short_title = message("Landmarks")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 20
    needs = ("chain",)
    track = Track.CORE

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup:
        entries = entry_widths(CALLING)
        hands = [
            HANDS[rng.choice(np.flatnonzero(entries == width).tolist())]
            for width in rng.sample(_TO_PLACE, len(_PLACES))
        ]
        placing = Setup(spot, ranges=dict(zip(_PLACES, hands, strict=True)))
        writing = Setup(spot, {"width": float(rng.choice(_TO_WRITE))})
        equities = Setup(spot, ranges={"hand": rng.choice(list(EQUITIES))})
        return rng.choice((placing, placing, writing, equities))

    def ask(self, problem: Problem) -> Question:
        if width := problem.given.get("width"):
            return _write_the_range(width)
        if hand := problem.ranges.get("hand"):
            return _give_the_equities(hand)
        return _place_the_hands(_to_place(problem))

    def add_steps(self, working: Working, problem: Problem) -> None:
        if hand := problem.ranges.get("hand"):
            for width, equity in zip(_AGAINST.values(), EQUITIES[hand], strict=True):
                working.fact(hand, _against(width), whole_percent(equity))
        elif asked := problem.given.get("width"):
            for width, hands in CALLING.items():
                if width <= asked:
                    working.fact(whole_percent(width), message("adds"), hands)
        else:
            for hand in _to_place(problem):
                landmark = whole_percent(landmark_of(hand, CALLING))
                working.fact(hand, message("comes in at"), landmark)

    def solve(self, problem: Problem) -> Solution:
        if hand := problem.ranges.get("hand"):
            at = HAND_INDEX[hand]
            ranges = {key: Range.top(width / 100).frequencies for key, width in _AGAINST.items()}
            exact = {k: 100 * float(matchups().against(r).equity[at]) for k, r in ranges.items()}
            advice = message(
                "{hand} has {tight} against a tight range, and {loose} against any two.",
                hand=hand,
                tight=whole_percent(exact["tight"]),
                loose=whole_percent(exact["any-two"]),
            )
            return Solution(exact, grid=_grid(NORMAL, hand), advice=advice)
        if width := problem.given.get("width"):
            hands = written_landmark(round(width))
            advice = message("The top {width} is {hands}.", width=whole_percent(width), hands=hands)
            return Solution(grid=_grid(width), advice=advice)
        by_step = {place: _where_it_comes_in(problem.ranges[place]) for place in _PLACES}
        widest = max(_PLACES, key=lambda place: landmark_of(problem.ranges[place], CALLING))
        return replace(by_step[widest], if_wrong=by_step)


def _where_it_comes_in(hand: str) -> Solution:
    width = landmark_of(hand, CALLING)
    advice = message(
        "Fold {hand} unless you are calling the top {width} or wider.",
        hand=hand,
        width=whole_percent(width),
    )
    return Solution(grid=_grid(width, hand), advice=advice)


def _to_place(problem: Problem) -> list[str]:
    return [problem.ranges[place] for place in _PLACES]


def _write_the_range(width: float) -> Question:
    hands = written_landmark(round(width))
    return Question(
        message(
            "Write out the top {width} of hands, as in 77+, ATs+, KQo.", width=whole_percent(width)
        ),
        [Panel(_TITLE, [Fact(message("Width"), whole_percent(width))])],
        [RangeStep("hands", message("Hands"), lambda _: hands, least_overlap=0.85)],
        [message("A pair is 0.45% of hands, a suited hand 0.3% and an offsuit one 0.9%")],
    )


def _place_the_hands(hands: list[str]) -> Question:
    steps = [
        _recall(place, message("{hand}, top %", hand=hand), landmark_of(hand, CALLING), within(0.1))
        for place, hand in zip(_PLACES, hands, strict=True)
    ]
    landmarks = message("The landmarks are {widths}", widths="  ".join(map(str, CALLING)))
    return Question(
        message("As a calling range widens, at which landmark does each hand come in?"),
        [Panel(_TITLE, [Fact(message("Hands"), "  ".join(hands))], landmarks)],
        steps,
        [message("Top 5%: 99+, AQ+. Top 15%: 44+, A5s+, A8o+, KTs+, KQo")],
    )


def _give_the_equities(hand: str) -> Question:
    steps = [
        _recall(key, _against(width), equity, within(0, plus=2))
        for (key, width), equity in zip(_AGAINST.items(), EQUITIES[hand], strict=True)
    ]
    return Question(
        message(
            "What equity has {hand} against a tight range, a normal one and any two?", hand=hand
        ),
        [Panel(_TITLE, [Fact(message("Hand"), hand)])],
        steps,
        [message("The worst hand of a range has about 40% against that range")],
    )


def _recall(key: str, label: Text, answer: float, tolerance: Tolerance) -> NumberStep:
    return NumberStep(
        key, label, Unit.PERCENT, lambda _: [float(answer)], tolerance, from_memory=True
    )


def _against(width: int) -> Text:
    if width == ANY_TWO:
        return message("vs any two")
    return message("vs top {width}", width=whole_percent(width))


def _grid(width: float, marked: str = "") -> Grid:
    title = message("The top {width}", width=whole_percent(width))
    return Grid(title, landmark_range(width, CALLING).frequencies.tolist(), marked=marked)
