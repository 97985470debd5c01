import pytest

from drills.errors import InputError
from drills.messages import message
from drills.questions.steps import ChoiceStep
from trainer.input.answers import read_choice

DECISION = ChoiceStep("Decision", (message("call"), message("fold")), lambda _: 0)


@pytest.mark.parametrize("text", ["2", " f", "F", "fold", "２", "ｆ", "Ｆｏ"])
def test_a_choice_is_its_digit_or_its_first_letters(text):
    assert read_choice(text, DECISION) == 1


@pytest.mark.parametrize("text", ["0", "3", "x", "folds", "1.0", " "])
def test_anything_else_is_no_choice(text):
    with pytest.raises(InputError):
        read_choice(text, DECISION)
