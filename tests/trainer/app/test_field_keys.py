"""Ctrl+A, Ctrl+C and Ctrl+V select, copy and paste wherever text is typed."""

from contextlib import asynccontextmanager

import pytest
from textual import events
from textual.widgets import TextArea

from tests.trainer.app.driver import playing, practice, run_async
from trainer.app.navigation import Start
from trainer.forms.ladder_dialog import NewLadder

everywhere = pytest.mark.parametrize("place", ["drill", "lookup", "palette", "editor"])


@asynccontextmanager
async def typing_in(store, place):
    store.set_setting("seen_rules", True)
    start = practice() if place == "drill" else Start(page="lookup")
    async with playing(store, start) as player:
        await player.sees("Submit" if place == "drill" else "Choose a ladder")
        if place == "palette":
            await player.press("ctrl+p")
        elif place == "editor":
            await player.app.push_screen(NewLadder([]))
            player.app.screen.query_one(TextArea).focus()
        await player.settles()
        yield player


def text_of(player):
    field = player.app.focused
    return field.text if isinstance(field, TextArea) else field.value


@everywhere
@run_async
async def test_select_copy_and_paste_keep_up_with_fast_typing(store, place):
    async with typing_in(store, place) as player:
        player.send(*"123", "ctrl+a", "ctrl+c", "4", "ctrl+v", "5")
        await player.sees("12341235")
        player.send("ctrl+a", "6")
        await player.settles()
        assert (text_of(player), player.app.clipboard) == ("6", "123")


@everywhere
@run_async
async def test_pasting_nothing_erases_nothing_and_a_second_ctrl_c_quits(store, place):
    async with typing_in(store, place) as player:
        await player.press(*"123", "ctrl+a", "ctrl+v")
        assert text_of(player) == "123"
        await player.press("ctrl+c")
        assert (player.app.clipboard, player.app.return_code) == ("123", None)
        await player.press("ctrl+c")
        assert player.app.return_code == 0


@run_async
async def test_the_text_that_focus_selects_is_copied_and_kept(store):
    async with typing_in(store, "lookup") as player:
        await player.press("tab", *"44", "tab", "shift+tab", "ctrl+v")
        await player.sees("Paste with your terminal's key")
        await player.press("ctrl+c")
        await player.sees("Copied. Press ctrl+c again to quit.")
        assert (text_of(player), player.app.clipboard) == ("44", "44")


@run_async
async def test_an_old_copy_is_not_pasted_after_a_visit_to_another_window(store):
    async with typing_in(store, "drill") as player:
        await player.press(*"12", "ctrl+a", "ctrl+c")
        for event in (events.AppBlur(), events.AppFocus()):
            player.app.post_message(event)
            await player.pilot.pause()
        await player.press("ctrl+v")
        assert text_of(player) == "12"


@run_async
async def test_the_bar_shows_the_key_to_hands_that_works_in_a_field(store):
    async with typing_in(store, "drill") as player:
        await player.sees("F7 Hands")
        await player.press("f7")
        await player.sees("[Hands]")
        await player.press("ctrl+o")
        await player.sees("[Settings]")
        await player.press("ctrl+a")
        await player.sees("[Hands]")


@run_async
async def test_ctrl_c_quits_at_once_in_too_small_a_window(store):
    async with typing_in(store, "drill") as player:
        await player.press(*"12", "ctrl+a")
        await player.pilot.resize_terminal(60, 10)
        await player.sees("ctrl+c quits")
        await player.press("ctrl+c")
        assert player.app.return_code == 0
