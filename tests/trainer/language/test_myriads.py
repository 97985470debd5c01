"""Amounts in 万 and 億 carry the digits that the working follows from, and can be typed back."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drills.course.catalogue import SKILLS
from drills.figures import SEATS, Figure, Unit, as_printed
from drills.questions.steps import NumberStep
from tests.drills.course.trials import skill_trials
from trainer.app.views.reveal import worked_steps
from trainer.app.views.text import plain
from trainer.input.amounts import parse_number
from trainer.input.answers import read_number
from trainer.language.numbers import number, write
from trainer.language.translation import ENGLISH, Language, language, using

MYRIADS = Language(myriads=True)
AMOUNT = re.compile(r"\d[\d,]*(?:\.\d+)?(?:[万億兆]|[kmb](?=bb|\b))?")


def test_amounts_as_japanese_writes_them():
    amounts = (9_994, 9_996, 41_260, 8_450_000, 12_200_000, 99_960_000, 180_900_000, 1.2e12)
    with using(MYRIADS):
        assert " ".join(map(number, amounts)) == "9,990 1万 4.13万 845万 1220万 1億 1.81億 1.2兆"


@given(
    st.floats(0.01, 1e14),
    st.sampled_from([1, -1]),
    st.sampled_from([Unit.NUMBER, Unit.CHIPS, Unit.BIG_BLINDS, Unit.MONEY]),
    st.sampled_from(["", "$", "¥", "€"]),
)
def test_every_amount_can_be_typed_back(size, sign, unit, currency):
    with using(MYRIADS):
        text = write(Figure(sign * size, unit, currency))
    assert parse_number(text, big_blind=1) == pytest.approx(sign * as_printed(size), rel=1e-12)


def test_seats_can_be_typed_back():
    steps = (step for trial in skill_trials("chain", 15) for step in trial.question.steps)
    step = next(s for s in steps if isinstance(s, NumberStep) and s.unit is Unit.CHIPS)
    with using(language("ja")):
        text = write(Figure(0.5, Unit.MONEY, SEATS))
        assert (text, read_number(text, step, None)) == ("0.5席", 0.5)


@pytest.mark.parametrize("name", SKILLS)
def test_the_worked_steps_show_the_same_values_as_in_thousands(name):
    def values(trial, language):
        with using(language):
            text = plain(worked_steps(trial.working))
        return [_value(amount) for amount in AMOUNT.findall(text)]

    for trial in skill_trials(name, 15):
        assert values(trial, MYRIADS) == pytest.approx(values(trial, ENGLISH), rel=1e-12)


def _value(amount):
    sizes = {"k": 1e3, "m": 1e6, "b": 1e9, "万": 1e4, "億": 1e8, "兆": 1e12}
    return float(amount.rstrip("".join(sizes)).replace(",", "")) * sizes.get(amount[-1], 1)
