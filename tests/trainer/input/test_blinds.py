import pytest

from tests.trainer.input import refused
from trainer.input.blinds import read_blinds


@pytest.mark.parametrize(
    ("text", "blinds"),
    [
        ("１００／２００", (100, 200, 0, 0)),
        ("400/800 (800)", (400, 800, 0, 800)),
        ("400/800 ante 800", (400, 800, 0, 800)),
        ("400-800-800", (400, 800, 0, 800)),
        ("400/800 800", (400, 800, 0, 800)),
        ("400/800 BBA", (400, 800, 0, 800)),
        ("400/800 アンティ800", (400, 800, 0, 800)),
        ("400/800 BB ante 200", (400, 800, 0, 200)),
        ("400/800, 100 ante", (400, 800, 100, 0)),
        ("400/800 (ante 100)", (400, 800, 100, 0)),
        ("800 ante 100", (400, 800, 100, 0)),
        ("Blinds: 1,000 / 2,000 Ante: 2,000", (1000, 2000, 0, 2000)),
        ("1 000/2 000", (1000, 2000, 0, 0)),
        ("1.000/2.000", (1000, 2000, 0, 0)),
        ("400 800", (400, 800, 0, 0)),
        ("400,800", (400, 800, 0, 0)),
        ("1 200", (600, 1200, 0, 0)),
        ("1,200", (600, 1200, 0, 0)),
        ("1/2万", (10_000, 20_000, 0, 0)),
        ("5000/1万", (5000, 10_000, 0, 0)),
    ],
)
def test_blinds_as_lobbies_and_players_write_them(text, blinds):
    assert read_blinds(text) == blinds


@pytest.mark.parametrize(
    "text",
    ["", "0", "-100", "high", "400/800 ante", "400/800/800+", "1/2/3/4", "50 (5) (6)"],
)
def test_a_refusal_says_how_to_write_blinds(text):
    with refused("small/big/ante"):
        read_blinds(text)
