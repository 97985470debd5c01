"""The Japanese is whole and current, and can be chosen: see docs/maintainers/translating.md."""

import sys

import pytest
from rich.cells import cell_len

from tests.trainer.app.driver import playing, practice, run_async
from tests.trainer.cli.commands import run
from tests.trainer.language.catalogues import AREAS, faults, lesson_faults
from tests.trainer.language.extraction import uses
from tests.trainer.language.test_commands import LOOKUP, every_command
from trainer.cli import main
from trainer.language.translation import ENGLISH, language, using


@pytest.fixture(autouse=True)
def english_afterwards():
    with using(ENGLISH):
        yield


@pytest.fixture
def icmdrill(store, monkeypatch, capsys):
    """From `main`, where the language is chosen: the exit code, and all that was printed."""

    def command(line):
        monkeypatch.setattr(sys, "argv", ["icmdrill", *line.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, "".join(capsys.readouterr())

    return command


@pytest.mark.parametrize("area", AREAS)
def test_every_message_is_translated_with_its_parameters(area):
    assert [*faults(area, uses())] == []


def test_every_lesson_is_translated_from_todays_english():
    assert [*lesson_faults()] == []


@pytest.mark.parametrize(("command", "path"), [*every_command()])
def test_help_fits(command, path):
    with using(language("ja")):
        lines = run(*path, "--help").stdout.splitlines()
    assert any("--lang" in line for line in lines)
    assert [line for line in lines if cell_len(line) > 80 and not line.isascii()] == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--lang ja drll", "'drll' というコマンドはありません"),
        ("drill --cuont 5 --lang ja", "もしかして: '--count'"),
        ("drill --lang=ja --count 0", "0 は範囲（1<=x<=200）の外です"),
        ("ladder show --lang ja", "必要な引数がありません"),
        ("--lang de review", "'de' is not one of 'en', 'ja'"),
    ],
)
def test_clicks_own_errors(icmdrill, line, words):
    code, printed = icmdrill(line)
    assert code == 2
    assert words in printed


def test_amounts_are_in_myriads_but_json_is_as_ever(icmdrill):
    assert "845万" in icmdrill(f"{LOOKUP} --lang ja")[1]
    for line in (f"{LOOKUP} --json", "review --json"):
        assert icmdrill(f"--lang ja {line}") == (0, icmdrill(line)[1])


@run_async
async def test_the_setting_takes_effect_at_once(store):
    async with playing(store, practice()) as player:
        await player.sees("Submit")
        await player.press("ctrl+o")
        await player.sees("Language")
        player.app.screen.query_one("#language").focus()
        await player.press("enter", "end", "enter")
        await player.sees("[設定]")
        await player.press("ctrl+t")
        await player.sees("[ドリル]", "決定")
    assert store.settings()["language"] == "ja"
