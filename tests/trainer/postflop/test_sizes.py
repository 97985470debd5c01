import pytest

from tests.trainer.input import refused
from trainer.postflop.reader import read_bets, read_raises, words_of


@pytest.mark.parametrize(
    ("read", "text", "sizes"),
    [
        (read_bets, "37,5%", [0.375]),
        (read_bets, "３７，５％", [0.375]),
        (read_bets, "50% pot", [0.5]),
        (read_bets, "50 % of the pot", [0.5]),
        (read_bets, "1,5x pot", [1.5]),
        (read_bets, "50% pot 75% pot", [0.5, 0.75]),
        (read_bets, "50%, pot", [0.5, 1]),
        (read_bets, "0,33 0,75", [0.33, 0.75]),
        (read_bets, "33,75%", [0.33, 0.75]),
        (read_bets, "50,100,150", [0.5, 1, 1.5]),
        (read_raises, "2,5x", [2.5]),
        (read_raises, "2,25 x,3×", [2.25, 3]),
        (read_raises, "2,3", [2, 3]),
        (read_raises, "2,3,5", [2, 3, 5]),
    ],
)
def test_a_decimal_comma_or_a_unit_does_not_make_two_sizes(read, text, sizes):
    assert read(text) == sizes


@pytest.mark.parametrize(
    ("read", "text", "readings"),
    [
        (read_raises, "2,5", '"2.5" or "2, 5"'),
        (read_bets, "33,3", '"33.3" or "33, 3"'),
        (read_bets, "33% 75% pot", "pot-sized bet, or .* a unit"),
    ],
)
def test_two_readings_are_named(read, text, readings):
    with refused(readings):
        read(text)


def test_a_line_of_play_takes_sizes_in_the_same_forms():
    assert words_of("bet 37,5% pot, raise 1,500,5h") == ["bet", "37.5%", "raise", "1,500", "5h"]
