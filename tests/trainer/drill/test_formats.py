"""Asking what the player plays, and dealing by the answer."""

import shutil
from datetime import timedelta

from drills.questions.question import StudyCard
from drills.study.settings import Settings
from engine.mental.lobby import Stage
from tests.answers import append_all, make_answer
from tests.db.support import FIXTURES
from tests.trainer.app.driver import playing, run_async
from trainer.app.navigation import Start
from trainer.drill.screen import DrillPage

PLAIN = Start(welcome=True, seed=1)
ASKED = "What do you play?"
ONLY_SATELLITES = "space", "down", "space", "end", "space"


def drill_page(player):
    """It may lie beneath an introduction."""
    return next(each for each in player.app.screen_stack if isinstance(each, DrillPage))


@run_async
async def test_a_newcomer_is_asked_once_after_the_welcome_and_settings_keeps_the_answer(store):
    async with playing(store, PLAIN) as player:
        await player.sees("Welcome to icmdrill")
        await player.press("enter")
        await player.sees(ASKED, "[x] Freezeouts", "[ ] Mystery")
        await player.press("space", "down", "down", "space")
        await player.sees("[ ] Freezeouts", "[x] Mystery")
        await player.press("enter")
        await player.sees("Submit", "1/12", "classic method")
    assert Settings.read(store.settings()).formats == ["pko", "mystery", "satellite", "sit-and-go"]
    async with playing(store, PLAIN) as player:
        await player.sees("Submit")
        await player.press("ctrl+o")
        await player.sees("What I play", "[ ] Freezeouts", "[x] Mystery")


@run_async
async def test_a_player_from_an_earlier_release_is_asked_once_before_any_lesson(store):
    shutil.copy(FIXTURES / "schema-2.db", store.path)
    latest = store.answers()[0].at
    store.clock = lambda: latest + timedelta(days=2)
    async with playing(store, PLAIN) as player:
        await player.settles()
        await player.sees(ASKED)
        await player.press("enter")
    async with playing(store, PLAIN) as player:
        await player.settles()
        assert ASKED not in player.text
        assert drill_page(player).attempt


@run_async
async def test_the_first_question_follows_the_answer_and_the_next_follows_settings(store):
    cards = [StudyCard(skill, stage) for skill in ("chain", "level") for stage in Stage]
    cards = [card for card in cards if card.stage is not Stage.SATELLITE]
    day = store.today(4) - timedelta(days=9)
    append_all(store, [make_answer(day=day, card=card) for card in cards])
    async with playing(store, PLAIN) as player:
        await player.settles()
        await player.sees(ASKED)
        await player.press(*ONLY_SATELLITES, "up", "space")
        await player.sees("Keep at least one", "[x] Satellites")
        await player.press("enter")
        await player.sees("For example")
        await player.press("enter")
        await player.sees("Submit")
        assert player.app.screen.attempt.problem.spot.stage is Stage.SATELLITE
        await player.press("ctrl+o")
        await player.sees("What I play")
        await player.press("shift+tab", "shift+tab", "home", "space", "end", "up", "space")
        await player.sees("[x] Freezeouts", "[ ] Satellites")
        await player.press("ctrl+t")
        await player.settles()
        assert drill_page(player).attempt.problem.spot.stage is not Stage.SATELLITE
