"""The current language, how it is chosen, and its translations.

The gettext catalogues in trainer/locale are read directly, so there is no compiled copy to go out
of date. Babel's reader is too slow for every start, so we have our own, and a test checks that the
two agree.
"""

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
"""Each language's code, and its name in that language."""


@dataclass(frozen=True)
class Language:
    code: str = "en"
    words: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The translations, by their English. A plural's key is its singular: Japanese has one form."""
    myriads: bool = False
    """Whether amounts are written with 万 and 億 instead of k and m."""


ENGLISH = Language()
_in_use = ENGLISH


def in_use() -> Language:
    return _in_use


def use(language: Language) -> None:
    global _in_use
    _in_use = language


@contextmanager
def using(language: Language) -> Iterator[None]:
    """Switch the language temporarily, in every thread. JSON output uses this for English."""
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
    r"""Parse a catalogue, leaving out its header and the entries that are empty or fuzzy.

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
    """Load a language. `amounts` is "myriads", "thousands", or empty for the language's default."""
    return Language(code, translations(code), amounts == "myriads" if amounts else code == "ja")


def preferred_code(*preferences: str) -> str:
    """The code of the first of `preferences` that we support, or else the system's language.

    Each may be written as ja, ja-JP or ja_JP.UTF-8. English is the last resort.
    """
    return (
        next(filter(None, map(_supported, preferences)), "")
        or _supported(_system_language())
        or "en"
    )


def _supported(name: str) -> str:
    code = name.strip().lower().replace("-", "_").replace(".", "_").partition("_")[0]
    return code if code in LANGUAGES else ""


def _system_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    # macOS's terminals may give an encoding and no language.
    if named and named.upper() != "UTF-8":
        return named
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return _macos_language() if sys.platform == "darwin" else ""


def _macos_language() -> str:
    import plistlib

    path = Path("~/Library/Preferences/.GlobalPreferences.plist")
    try:
        settings = plistlib.loads(path.expanduser().read_bytes())
    except (OSError, RuntimeError, plistlib.InvalidFileException):
        return ""
    return str(next(iter(settings.get("AppleLanguages", ())), ""))
