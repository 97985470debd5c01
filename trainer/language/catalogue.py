"""Reads the gettext catalogues in trainer/locale.

They are read as they are, so there is no compiled copy to fall behind. Babel writes them, and a
test holds this to Babel's reading, which would be too slow for every start.
"""

import json
import re
from pathlib import Path

LOCALE = Path(__file__).parents[1] / "locale"
_STRING = r'((?:".*"\n)+)'
_ENTRY = re.compile(
    rf"(^#,.*fuzzy.*\n(?:#.*\n)*)?^msgid {_STRING}(?:msgid_plural {_STRING})?msgstr\S* {_STRING}",
    re.MULTILINE,
)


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
