import pytest

from drills.study.daily import daily
from drills.study.settings import Settings
from engine.mental.lobby import Stage
from tests.trainer.app.driver import playing, run_async
from tests.trainer.language.pseudo import pseudo_language
from trainer.app.navigation import PAGES, Start, page_bar, short_key_name
from trainer.app.services import PracticeRequested
from trainer.app.views.text import plain, width_of
from trainer.language.translation import ENGLISH, using


@run_async
async def test_settings_are_kept_and_used(store):
    async with playing(store, Start(page="settings")) as player:
        await player.sees("Session size")
        await player.press("enter", "home", "enter")
        for field in player.app.screen.focus_chain[1:]:
            await player.press("tab")
            if field.id in ("method", "big_blinds", "timer", "theme"):
                await player.press("enter", "down", "enter")
        await player.press("end", "space")
        await player.press("shift+tab", "home", "space")
        await player.sees("[ ] Satellite", "[x] Early", "[ ] Freezeouts", "speed does not count")
        await player.press("ctrl+q")
    assert Settings.read(store.settings()) == Settings(
        session_size=4,
        stages=list(Stage)[:-1],
        formats=["pko", "satellite", "sit-and-go"],
        method="quick",
        big_blinds=True,
        timer=False,
        theme="icmdrill-light",
    )
    async with playing(store) as player:
        await player.sees("1/4", "bb")
        assert player.app.screen.attempt.problem.spot.big_blind == 1
        assert player.app.screen.styles.background.brightness > 0.9
        assert "0:0" not in player.text


def test_stored_settings_that_make_no_sense_are_passed_over():
    stored = {"session_size": 0, "stages": [], "day_turns_at": "4", "timer": False, "later": 1}
    assert Settings.read(stored) == Settings(timer=False)


@run_async
async def test_a_key_in_the_drill_opens_its_lesson_and_another_tests_out(store):
    async with playing(store) as player:
        await player.sees("Submit")
        await player.press("ctrl+e")
        await player.sees("D, BF and RP", "All lessons")
        await player.press("end")
        await player.sees("Worked example")
        await player.press("t")
        await player.sees("Test out", "1/5")


@run_async
async def test_help_and_the_palette(store):
    async with playing(store) as player:
        await player.sees("Submit")
        await player.press("?")
        await player.sees("The pages")
        await player.press("pagedown")
        await player.sees("Glossary")
        await player.press("pagedown")
        await player.sees("risk premium")
        await player.press("escape", "ctrl+p", *"stage: satellite")
        await player.sees("Practise stage: Satellite")
        await player.press("enter")
        await player.sees("Practice · Satellite")


@run_async
async def test_a_small_window_gets_a_note_until_it_is_enlarged(store):
    async with playing(store, size=(60, 20)) as player:
        await player.sees("icmdrill needs 80×24")
        await player.pilot.resize_terminal(120, 40)
        await player.sees("Players left")


@run_async
async def test_a_click_on_a_key_in_the_footer_presses_it(store):
    async with playing(store) as player:
        await player.sees("Submit")
        await player.pilot.click(offset=(player.text.splitlines()[-1].index("Pause"), 23))
        await player.sees("Paused", "Go on")


@pytest.mark.parametrize("language", [ENGLISH, pseudo_language()], ids=["English", "wide"])
def test_the_bar_has_room_for_every_page(language):
    with using(language):
        assert width_of(page_bar("drill")) <= 78
        bar = plain([page_bar("drill")])
        assert all(short_key_name(page.keys[0]) in bar for page in PAGES.values())


@run_async
async def test_a_click_opens_a_tab(store):
    store.set_setting("seen_rules", True)
    async with playing(store, Start(page="review")) as player:
        await player.sees("[Review]", "[Overview]", "Too early to say")
        await player.pilot.click("#calendar")
        await player.sees("[Calendar]", "Days studied")
        await player.press("ctrl+l")
        await player.sees("[Lookup]", "Choose a ladder")
        await player.enter("online-236", "44", "54k", "38k", "71k")
        await player.sees("[Call]", "equity or more")
        await player.pilot.click("#plan")
        await player.sees("[Plan]", "R = 11")


@run_async
async def test_the_palette_can_open_while_a_drill_is_starting(store):
    async with playing(store, Start(page="review")) as player:
        await player.sees("Overview")
        await player.settles()
        # This is what d and ctrl+p can do when they come in one burst.
        player.app.on_practice_requested(PracticeRequested(daily))
        player.app.action_command_palette()
        await player.sees("Today's drill", "Submit")
