import math
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from drills.methods.tuned import TUNED
from drills.questions.working import Working
from drills.tournament.dealer import deal
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage
from engine.mental.methods import estimate_bubble_factor
from engine.mental.tuned import tuned_bf, tuned_d
from tests.drills.course.reading import said
from tests.drills.tuned_by_hand import two_digit_tuned
from tests.ladders import ladder_of
from trainer.app.views.question import hint_line, method_card
from trainer.app.views.text import plain
from trainer.language.words import say

DOCS = Path(__file__).parents[3] / "docs"
CARD = re.search(r"```text\n(Before the money[^`]*)", (DOCS / "methods.md").read_text("utf-8"))[1]


def work_tuned(working, spot):
    d = TUNED.work(working, spot)
    return d, TUNED.work_bubble_term(working, spot, d)


def spot_on(payouts, left, hero=1500.0, villain=1000.0):
    return Situation(ladder_of("test", payouts), left, 1200.0, (hero, villain))


ODD_SPOTS = [
    spot_on([50, 30, 20, 0.1], 5),
    spot_on([100_300, 100_100, 100_000], 3),
    spot_on([100] * 10 + [30], 11),
    spot_on([100] * 10 + [30], 5000),
    spot_on([9e6, 5e6] + [1234] * 23_454, 23_457, hero=98_700.0, villain=1.25),
    spot_on([50, 30, 20, 10, 5], 5, hero=1.0, villain=5000.0),
]


@cache
def dealt(stage):
    rng = Random(1)
    return [deal(stage, rng) for _ in range(300)]


def some_spots():
    spots = [spot for stage in Stage for spot in dealt(stage)[:25]]
    return [*spots, *(spot.in_big_blinds() for spot in spots), *ODD_SPOTS]


def evaluate(text, symbols):
    for written, python in (("−", "-"), ("×", "*"), ("²", "**2")):
        text = text.replace(written, python)
    return eval(text, {"__builtins__": {}, "min": min, "max": max}, symbols)


def value_of(arithmetic):
    digits = re.sub(r"(?<=\d),(?=\d)", "", arithmetic)
    powers = {"k": "e3", "m": "e6", "b": "e9"}
    return evaluate(re.sub(r"(?<=\d)[kmb]", lambda suffix: powers[suffix[0]], digits), {})


def card_section(heading):
    """The `symbol = rule` pairs that are indented under a heading."""
    body = re.search(rf"^{heading}.*\n((?:  .*\n)+)", CARD, re.MULTILINE)[1]
    return re.split(r"\s{2,}", body.strip())


def heading_for(spot):
    if spot.stage is Stage.SATELLITE:
        return "Satellite"
    return "Before the money" if spot.players_left > spot.ladder.paid else "In the money"


def test_the_card_alone_gives_the_engines_bf():
    for spot in some_spots():
        payouts, left = spot.ladder.payouts, spot.players_left
        symbols = {
            "N": left,
            "paid": len(payouts),
            "seats": sum(payouts == payouts[0]),
            "P1": payouts[0],
            "P0": spot.ladder.prize(left),
            "Pavg": payouts[:left].sum() / left,
            "m": payouts[-1],
            "avg": spot.average_stack,
            "X": spot.hero_stack,
            "Y": spot.villain_stack,
            "ΔX": spot.at_stake,
            "B": 0,
        }
        for formula in card_section(heading_for(spot)) + card_section("Then"):
            symbol, rule = formula.split(" = ")
            symbols[symbol] = evaluate(re.sub(r"(?<=\d)(?=[XLΔ])", "×", rule), symbols)
        figures = payouts, left, spot.average_stack, spot.hero_stack, spot.villain_stack
        assert symbols["BF"] == pytest.approx(estimate_bubble_factor("tuned", *figures))


def test_the_card_fits_the_screen_and_is_the_one_in_the_docs():
    lines = plain(method_card(TUNED)).splitlines()
    assert len(lines) <= 13
    assert max(map(len, lines)) <= 72
    formulas = [each for line in lines if "=" in line for each in re.split(r"\s{2,}", line.strip())]
    assert formulas == card_section("Before the money") + card_section("In the money")


@pytest.mark.parametrize("stage", Stage)
def test_a_hint_is_the_spots_own_part_of_the_card(stage):
    spot = dealt(stage)[0]
    hint = [hint_line(line) for line in TUNED.hint(spot)]
    assert re.split(r"\s{2,}", "  ".join(hint)) == card_section(heading_for(spot))
    assert len(hint) <= 3


def test_each_worked_line_fits_and_follows_from_its_printed_numbers():
    for spot in some_spots():
        working = Working()
        d, b = work_tuned(working, spot)
        assert len(working) <= 5
        for symbol, rule, arithmetic, result in said(working):
            assert len(symbol) <= 4
            assert len(rule) <= 26
            assert len(rule + arithmetic + result) <= 66
            assert value_of(result) == pytest.approx(value_of(arithmetic), rel=0.05, abs=1e-6)
        printed = {line.symbol: value_of(line.result) for line in said(working)}
        assert (d, b) == pytest.approx((printed["D"], printed.get("B", 0)), abs=1e-6)
        assert d == pytest.approx(
            tuned_d(spot.lobby, spot.hero_stack, spot.villain_stack), rel=0.15
        )


def test_the_bubble_is_worked_from_every_digit_of_the_counts():
    working = Working()
    work_tuned(working, spot_on([9000, 5000] + [100] * 1505, 1511))
    assert said(working)[0][2:] == ("5 × (1,511 − 1,507)/1,507", "0.013")


def test_there_is_nothing_to_work_out_without_pressure():
    for spot in spot_on([100], 6), spot_on([65, 35], 2, hero=1400.0):
        working = Working()
        assert work_tuned(working, spot) == (math.inf, 0)
        assert working == []
        assert "BF is 1" in say(TUNED.hint(spot)[0])


@pytest.mark.parametrize("stage", Stage)
def test_two_digits_at_every_step_are_enough(stage):
    def lands(spot):
        d, b = two_digit_tuned(spot)
        figures = spot.lobby, spot.hero_stack, spot.villain_stack
        over = 2 * spot.at_stake / (d + spot.hero_stack - spot.at_stake) + b
        target = tuned_bf(*figures) - 1
        return abs(d / tuned_d(*figures) - 1) <= 0.15 and abs(over - target) <= 0.005 + target / 10

    assert sum(map(lands, dealt(stage))) >= 0.99 * len(dealt(stage))
