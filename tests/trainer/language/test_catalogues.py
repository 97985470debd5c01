"""The catalogues are read as Babel reads them, and their faults are noticed."""

import ast
import inspect

import click
import pytest

from tests.trainer.language import catalogues
from tests.trainer.language.catalogues import AREAS, JAPANESE, entries, faults, update
from tests.trainer.language.extraction import uses_in
from trainer.cli.language import CLICK_MESSAGES
from trainer.language.translation import read_po, translations

SPOTS = """
tr('Say "{what}"\\\\n', what=1)
plural('{count} spot is due today', '{count} spots are due today', 2)
"""
IN_JAPANESE = ('「{what}」と\\"言う\\"\\n', "今日は{count}問です")


def source(text=SPOTS, path="drills/example.py"):
    return [*uses_in(path, ast.parse(text))]


def write(folder, *words):
    path = folder / "course.po"
    header, _, text = path.read_text("utf-8").partition("\n\n")
    for each in words:
        text = text.replace(' ""\n\n', f' "{each}"\n\n', 1) if ' ""\n\n' in text else text
    text = text.removesuffix(' ""\n') + f' "{words[-1]}"\n'
    path.write_text(f"{header}\n\n{text}", "utf-8")


def kinds(found, folder, area="course"):
    return sorted(fault.partition(":")[0] for fault in faults(area, found, folder))


@pytest.fixture
def folder(tmp_path):
    update(AREAS, source(), tmp_path)
    assert kinds(source(), tmp_path) == ["missing", "missing"]
    write(tmp_path, *IN_JAPANESE)
    assert kinds(source(), tmp_path) == []
    return tmp_path


def test_quotes_line_ends_and_plurals_are_read(folder):
    assert read_po((folder / "course.po").read_text("utf-8")) == {
        'Say "{what}"\\n': '「{what}」と"言う"\n',
        "{count} spot is due today": "今日は{count}問です",
    }


def test_changed_english_leaves_its_translation_stale_and_unused(folder):
    changed = source(SPOTS.replace("spots are due today", "spots are due tonight"))
    assert kinds(changed, folder) == ["missing", "not a message of this area"]
    update(AREAS, changed, folder)
    assert kinds(changed, folder) == ["stale"]
    assert len(read_po((folder / "course.po").read_text("utf-8"))) == 1


def test_a_translation_follows_its_message_to_another_area(folder):
    moved = source(path="db/example.py")
    update(AREAS, moved, folder)
    assert (entries("course", folder), kinds(moved, folder, "input")) == ({}, [])


@pytest.mark.parametrize("words", ["{n}問", "問題", "{count:.0%}問", "{count問", "{count}{}"])
def test_other_parameters_are_noticed(tmp_path, words):
    update(AREAS, source(), tmp_path)
    write(tmp_path, IN_JAPANESE[0], words)
    assert kinds(source(), tmp_path) == ["other parameters"]


def test_a_lesson_is_stale_once_its_english_changes(tmp_path):
    english, japanese = tmp_path / "en" / "d.md", tmp_path / "ja" / "d.md"
    english.parent.mkdir(), japanese.parent.mkdir()
    english.write_text("D is the scale.\n", "utf-8")
    assert [*catalogues.lesson_faults(tmp_path)] == ["missing: d"]
    japanese.write_text("D は尺度です。\n", "utf-8")
    catalogues.stamp("d", tmp_path)
    assert [*catalogues.lesson_faults(tmp_path)] == []
    english.write_text("D is the scale.\n{tuned_card}\n", "utf-8")
    assert [*catalogues.lesson_faults(tmp_path)] == ["stale: d"]
    catalogues.stamp("d", tmp_path)
    assert [*catalogues.lesson_faults(tmp_path)] == ["other parameters: d"]


def test_the_app_reads_the_catalogues_as_babel_does():
    assert {path.stem for path in JAPANESE.glob("*.po")} == set(AREAS)
    found = [(forms[0], *entry) for area in AREAS for forms, entry in entries(area).items()]
    assert len({english for english, *_ in found}) == len(found), "a message is in two areas"
    by_babel = {english: words for english, words, stale, _ in found if words and not stale}
    assert by_babel
    assert translations("ja") == by_babel


def test_click_still_says_what_is_listed_for_it():
    parts = (click.core, click.exceptions, click.parser, click.termui, click.types)
    said = "".join(map(inspect.getsource, parts))
    assert [each.english for each in CLICK_MESSAGES if f'"{each.english}"' not in said] == []
