"""The real Japanese at its real width, with each message's ends marked so that a cut shows."""

import re
from dataclasses import replace
from functools import cache

from trainer.language.translation import language

ENDS = "壱", "弐"
_FIRST_TO_LAST = re.compile("[ぁ-ヶ一-龥](.*)[ぁ-ヶ一-龥]", re.DOTALL)


@cache
def marked_japanese():
    japanese, ends = language("ja"), rf"{ENDS[0]}\1{ENDS[1]}"
    words = {english: _FIRST_TO_LAST.sub(ends, text) for english, text in japanese.words.items()}
    return replace(japanese, words=words)
