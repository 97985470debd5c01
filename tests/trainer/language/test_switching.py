"""A change of language or notation reaches every page at once."""

import pytest

from engine.mental.lobby import Stage
from tests.trainer.app.driver import playing, practice, run_async
from trainer.app.views import lessons
from trainer.app.views.lessons import lesson_lines
from trainer.language.translation import ENGLISH, Language, using


@pytest.fixture(autouse=True)
def english_afterwards():
    with using(ENGLISH):
        yield


@run_async
async def test_amounts_change_on_a_page_that_was_open_already(store):
    async with playing(store, practice(stage=Stage.BUBBLE)) as player:
        await player.sees("Submit")
        assert "万" not in player.text
        await player.press("ctrl+o")
        await player.sees("Amounts")
        player.app.screen.query_one("#amounts").focus()
        await player.press("enter", "end", "enter")
        await player.settles()
        assert player.app.focused.id == "amounts"
        await player.press("ctrl+t")
        await player.sees("Submit", "万")
        await player.answers_right()
    assert store.settings()["amounts"] == "myriads"


def test_a_lesson_is_in_english_only_if_it_has_no_translation(tmp_path, monkeypatch):
    monkeypatch.setattr(lessons, "LESSONS", tmp_path)
    files = {"en/d": "The scale.", "en/k": "Top-heavy.", "ja/d": "<!-- English: 0a -->\n規模です。"}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.md").write_text(text, "utf-8")
    with using(Language("ja")):
        assert (lesson_lines("d"), lesson_lines("k")) == (["規模です。"], ["Top-heavy."])
