"""The language comes from the flag, the variable, the setting or the system, in that order."""

import ctypes
import plistlib
import shutil
import sys
from types import SimpleNamespace

import pytest

from tests.db.support import FIXTURES
from trainer.cli.language import wanted_language
from trainer.language import translation as choice


@pytest.fixture(autouse=True)
def nothing_chosen(store, monkeypatch):
    for name in ("ICMDRILL_LANG", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")


def code(line=""):
    return wanted_language(line.split()).code


def test_each_source_overrides_the_next(store, monkeypatch):
    assert code() == "en"
    monkeypatch.setenv("LANG", "ja_JP.UTF-8")
    assert code() == "ja"
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert code() == "en"
    store.set_setting("language", "ja")
    assert code() == "ja"
    monkeypatch.setenv("ICMDRILL_LANG", "en")
    assert code() == "en"
    assert code("--lang ja") == "ja"
    monkeypatch.setenv("ICMDRILL_LANG", "klingon")
    assert code() == "ja"


@pytest.mark.parametrize(
    "line", ["--lang ja drill", "drill --count 5 --lang=ja", "ladder show -h --lang ja --oops"]
)
def test_the_flag_may_stand_anywhere(line):
    assert code(line) == "ja"


def test_the_setting_is_that_of_the_database_named(store, tmp_path):
    store.set_setting("language", "ja")
    assert wanted_language(["review", "--db", str(tmp_path / "other.db")]).code == "en"
    assert code("review --db") == "ja"


def test_a_damaged_or_older_file_is_left_to_the_command(store):
    store.path.write_bytes(b"my notes\n" * 500)
    assert code() == "en"
    shutil.copy(FIXTURES / "schema-1.db", store.path)
    assert code() == "en"
    assert store.path.read_bytes() == (FIXTURES / "schema-1.db").read_bytes()


def test_amounts_follow_the_language_unless_they_are_set(store):
    def myriads():
        return [wanted_language(["--lang", each]).myriads for each in ("en", "ja")]

    assert myriads() == [False, True]
    store.set_setting("amounts", "thousands")
    assert myriads() == [False, False]
    store.set_setting("amounts", "myriads")
    assert myriads() == [True, True]


@pytest.mark.parametrize(("identifier", "expected"), [(0x411, "ja"), (0x409, "en"), (0, "en")])
def test_windows_is_asked_for_its_display_language(monkeypatch, identifier, expected):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert choice.preferred_code() == expected


def test_a_mac_is_asked_for_its_first_language(monkeypatch, tmp_path):
    monkeypatch.delenv("LANG")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert choice.preferred_code() == "en"
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    preferences = plistlib.dumps({"AppleLanguages": ["ja-JP", "en-JP"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(preferences)
    assert choice.preferred_code() == "ja"
