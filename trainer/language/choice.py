"""Which language to speak, and how to write amounts in it."""

import locale
import os
import sys
from pathlib import Path

from trainer.language.catalogue import translations
from trainer.language.translation import Language

LANGUAGES = {"en": "English", "ja": "日本語"}
"""Each by its own name."""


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
