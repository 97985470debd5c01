"""Rules for characters: which are safe to print, and where a line may break."""

import re
from collections.abc import Iterator
from itertools import pairwise

# The zero-width joiners are invisible, but some names and emoji need them.
_JOINERS = "\u200c\u200d"

_FIRST_WIDE = "\u2e80"
_CLOSING = "、。，．・：；？！）］｝」』】〉》〕"
_NEVER_FIRST = _CLOSING + "ー〜～々ぁぃぅぇぉっゃゅょァィゥェォッャュョ％…’”)]},.:;?!%"
_NEVER_LAST = "（［｛「『【〈《〔‘“([{"
_SPACED_WORD = re.compile(r"\s*\S+\s*")


def printable(text: str) -> str:
    r"""Replace white space with a plain space, and a control character with a question mark.

    This keeps a player's text from sending commands to the terminal.

    >>> printable("Ann\tLee\x1b[2J")
    'Ann Lee?[2J'
    """
    return text if text.isprintable() else "".join(map(_printable, text))


def _printable(character: str) -> str:
    if character.isprintable() or character in _JOINERS:
        return character
    return " " if character.isspace() else "?"


def unbreakable_runs(text: str) -> Iterator[tuple[int, int, str]]:
    """Split the text wherever a line may break: at spaces, and between Japanese characters.

    Yields each run's start, end and text. A run includes the spaces after it.

    >>> [word for _, _, word in unbreakable_runs("「BF」は845万、or so")]
    ['「BF」', 'は', '845万、', 'or ', 'so']
    """
    starts = [0]
    for found in _SPACED_WORD.finditer(text):
        word, start = found[0], found.start()
        if start and word[0] not in _CLOSING:
            starts.append(start)
        if max(word) >= _FIRST_WIDE:
            pairs = enumerate(pairwise(word), start + 1)
            starts += [at for at, (before, after) in pairs if _may_break(before, after)]
    for start, end in pairwise([*starts, len(text)] if text.strip() else []):
        yield start, end, text[start:end]


def _may_break(before: str, after: str) -> bool:
    if max(before, after) < _FIRST_WIDE or before.isspace() or after.isspace():
        return False
    # A number stays with its unit or counter, as in 845万 and 9人.
    return not (before in _NEVER_LAST or after in _NEVER_FIRST or before.isdigit())
