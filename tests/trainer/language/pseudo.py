"""A made-up language in double-width characters, which shows text that was missed or clipped.

It is made from the extracted messages, as a real translation is. Like Japanese, it has
no spaces, keeps the formulas' symbols, and takes about a tenth more cells than the English.
"""

import math
import re
from functools import cache

from tests.trainer.language.extraction import uses
from trainer.language.translation import Language

FIRST, MIDDLE, LAST = "始", "ア", "終"
CELLS_PER_LETTER = 1.1

_WORD = r"(?:[A-Za-z][a-z']+|[A-Z]{4,}|\bI\b)"
_PARAMETER_OR_WORDS = re.compile(rf"(\{{[^{{}}]*\}})| ?{_WORD}(?: (?:{_WORD}|a\b))* ?")
_ENGLISH = re.compile(r"(?<![A-Za-z])[A-Za-z][a-z]{2,}(?![A-Za-z])")
SAME_IN_EVERY_LANGUAGE = "icmdrill Pavg avg short min max ctrl esc del tab shift enter space"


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
    forms = sorted((use.english for use in uses() if None not in use.english), key=len)
    return Language(words={english[0]: disguise(english[-1]) for english in forms})


def missed(text, verbatim=""):
    """The English words in `text`, but for those in `verbatim`: names, ids and what was typed."""
    allowed = _ENGLISH.findall(f"{SAME_IN_EVERY_LANGUAGE} {verbatim}")
    return sorted(set(_ENGLISH.findall(text)) - set(allowed))


def is_clipped(text, first=FIRST, last=LAST):
    return text.count(first) != text.count(last)
