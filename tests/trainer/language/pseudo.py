"""A made-up language in double-width characters, which shows text that was missed or clipped.

It is compiled from the extracted messages, as a real translation would be. Like Japanese, it has
no spaces, keeps the formulas' symbols, and takes about a tenth more cells than the English.
"""

import math
import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

from babel.messages.mofile import write_mo

from tests.trainer.language.extraction import catalog

FIRST, MIDDLE, LAST = "始", "ア", "終"
CELLS_PER_LETTER = 1.1

_WORD = r"(?:[A-Za-z][a-z']+|[A-Z]{4,}|\bI\b)"
_PARAMETER_OR_WORDS = re.compile(rf"(\{{[^{{}}]*\}})| ?{_WORD}(?: (?:{_WORD}|a\b))* ?")
_ENGLISH = re.compile(r"(?<![A-Za-z])[A-Za-z][a-z]{2,}(?![A-Za-z])")
SAME_IN_EVERY_LANGUAGE = "icmdrill Pavg avg min max ctrl esc del tab shift enter space"


def disguise(english):
    """The first wide character and the last are marked, so that a cut leaves them unpaired."""

    def wide(found):
        return found[1] or MIDDLE * math.ceil(len(found[0]) * CELLS_PER_LETTER / 2 - 0.25)

    text = _PARAMETER_OR_WORDS.sub(wide, english)
    if text.count(MIDDLE) < 2:
        return text
    return LAST.join(text.replace(MIDDLE, FIRST, 1).rsplit(MIDDLE, 1))


@cache
def pseudo_language():
    messages, compiled = catalog(), BytesIO()
    for each in messages:
        if each.id:
            each.string = (*map(disguise, each.id),) if each.pluralizable else disguise(each.id)
    write_mo(compiled, messages)
    compiled.seek(0)
    return GNUTranslations(compiled)


def missed(text, verbatim=""):
    """The English words in `text`, but for those in `verbatim`: names, ids and what was typed."""
    allowed = _ENGLISH.findall(f"{SAME_IN_EVERY_LANGUAGE} {verbatim}")
    return sorted(set(_ENGLISH.findall(text)) - set(allowed))


def is_clipped(text):
    return text.count(FIRST) != text.count(LAST)
