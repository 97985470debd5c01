"""A player sees only their own method's formulas and figures."""

import pytest

from engine.mental.lobby import Stage
from tests.trainer.app.driver import playing, practice, run_async
from tests.trainer.cli.commands import run

SIGNS = {
    "classic": ("classic", "k × S"),
    "quick": ("quick", "A + b × X"),
    "tuned": ("tuned", "0.8X + V"),
}
"""Each method's name, and its D at a final table."""


def signs_of_others(method, text):
    others = (sign for name, signs in SIGNS.items() if name != method for sign in signs)
    return [sign for sign in others if sign in text]


@pytest.mark.parametrize("method", SIGNS)
@run_async
async def test_in_a_question_its_hint_and_its_reveal(store, method):
    store.set_setting("method", method)
    for skill in ("chain", "river-call"):
        async with playing(store, practice(skill, Stage.FINAL_TABLE), size=(140, 45)) as player:
            await player.sees("Submit")
            await player.press("ctrl+g")
            shown = player.text
            await player.press("ctrl+n")
            await player.sees("Worked steps", "In detail", method)
            assert not signs_of_others(method, shown + player.text)


@pytest.mark.parametrize("method", SIGNS)
def test_in_the_lessons(store, method):
    store.set_setting("method", method)
    assert SIGNS[method][1] in run("learn", "chain").stdout
    for skill in ("chain", "speed", "call", "shove", "bounty", "river-call"):
        assert not signs_of_others(method, run("learn", skill).stdout), skill
