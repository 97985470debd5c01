"""The language in use."""

import json
import locale
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

LOCALE = Path(__file__).parents[1] / "locale"
_STRING = r'((?:".*"\n)+)'
_ENTRY = re.compile(
    rf"(^#,.*fuzzy.*\n(?:#.*\n)*)?^msgid {_STRING}(?:msgid_plural {_STRING})?msgstr\S* {_STRING}",
    re.MULTILINE,
)

LANGUAGES = {"en": "English", "ja": "日本語"}
"""Each by its own name."""


@dataclass(frozen=True)
class Language:
    code: str = "en"
    words: Mapping[str, str] = field(default_factory=dict, repr=False)
    """By the English, or by its singular: Japanese has one form for any count."""
    myriads: bool = False
    """Whether amounts are written in 万 and 億, and not in k and m."""


ENGLISH = Language()
_in_use = ENGLISH


def in_use() -> Language:
    return _in_use


def use(language: Language) -> None:
    global _in_use
    _in_use = language


@contextmanager
def using(language: Language) -> Iterator[None]:
    """For a while, and in every thread: JSON's text is `using(ENGLISH)`."""
    before = _in_use
    use(language)
    try:
        yield
    finally:
        use(before)


def translated(english: str) -> str:
    return _in_use.words.get(english, english)


def translated_plural(one: str, many: str, count: int) -> str:
    return _in_use.words.get(one, one if count == 1 else many)


def translations(code: str) -> dict[str, str]:
    words: dict[str, str] = {}
    for path in sorted((LOCALE / code).glob("*.po")):
        words |= read_po(path.read_text(encoding="utf-8"))
    return words


def read_po(text: str) -> dict[str, str]:
    r"""Without the header, or the entries that are empty or marked as stale.

    >>> read_po('msgid "Help"\nmsgstr "ヘル"\n"プ"\n\n#, fuzzy\nmsgid "Quit"\nmsgstr "終了"')
    {'Help': 'ヘルプ'}
    """
    entries = _ENTRY.findall(text + "\n")
    pairs = (
        (_joined(english), _joined(words)) for stale, english, _, words in entries if not stale
    )
    return {english: words for english, words in pairs if english and words}


def _joined(lines: str) -> str:
    quoted = lines.replace('"\n"', "")
    return str(json.loads(quoted)) if "\\" in quoted else quoted[1:-2]


def language(code: str, amounts: str = "") -> Language:
    """`amounts` is the setting: "myriads", "thousands", or empty for the language's custom."""
    return Language(code, translations(code), amounts == "myriads" if amounts else code == "ja")


def first_offered(*wishes: str) -> str:
    """The first that names a language on offer, as ja, ja-JP or ja_JP.UTF-8; else the system's."""
    return next(filter(None, map(_offered, wishes)), "") or _offered(_systems()) or "en"


def _offered(name: str) -> str:
    code = name.strip().lower().replace("-", "_").replace(".", "_").partition("_")[0]
    return code if code in LANGUAGES else ""


def _systems() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    # macOS's terminals may give an encoding and no language.
    if named and named.upper() != "UTF-8":
        return named
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return _macs() if sys.platform == "darwin" else ""


def _macs() -> str:
    import plistlib

    path = Path("~/Library/Preferences/.GlobalPreferences.plist")
    try:
        preferences = plistlib.loads(path.expanduser().read_bytes())
    except (OSError, RuntimeError, plistlib.InvalidFileException):
        return ""
    return str(next(iter(preferences.get("AppleLanguages", ())), ""))
