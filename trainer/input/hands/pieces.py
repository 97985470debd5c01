"""Cutting a stream of text wherever a hand, a session of XML or a summary begins."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from drills.errors import InputError
from drills.messages import message
from trainer.input.hands import ipoker_xml
from trainer.input.hands.sites import SITES

MAX_PIECE = 20_000_000
SUMMARY = r"PokerStars Tournament #\d"

_OPENINGS = (*(site.title for site in SITES), ipoker_xml.SESSION, ipoker_xml.GAME, SUMMARY)
# Not tied to the start of a line: a client that crashed goes on writing where it had stopped.
OPENING = re.compile("|".join(_OPENINGS).replace("?P<id>", "?:"))
_LONGEST_OPENING = 500
_UNSEEN = re.compile("[\0\x1a\u200b\u200e\u200f\u202a\u202c\u2060\ufeff]")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_ODD_SPACE = re.compile("[\u00a0\u2009\u202f]")
_ODD_BREAK = re.compile("[\x85\u2028\u2029]")
_SPACES = re.compile("  +")


class Piece(NamedTuple):
    line: int
    text: str
    is_last: bool = False


def cut(chunks: Iterable[str]) -> Iterator[Piece | None]:
    """The pieces, and None after each chunk, so that a caller can stop or show progress."""
    text, line, searched = "", 1, 0
    for chunk in chunks:
        text += plain_breaks(chunk)
        start = 0
        for opening in OPENING.finditer(text, searched):
            at = opening.start()
            if at > start and not text.endswith('said, "', 0, at):
                yield Piece(line, text[start:at])
                line += text.count("\n", start, at)
                start = at
            searched = opening.end()
        text = text[start:]
        searched = max(searched - start, len(text) - _LONGEST_OPENING)
        if len(text) > MAX_PIECE:
            raise InputError(
                message("No hand begins in {limit} characters of the text.", limit=MAX_PIECE)
            )
        yield None
    yield Piece(line, text, is_last=True)


def plain_breaks(text: str) -> str:
    """With one kind of line break and of space, and nothing unseen."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\x1b" in text:
        text = _COLOUR.sub("", text)
    if not text.isascii():
        return _ODD_BREAK.sub("\n", _ODD_SPACE.sub(" ", _UNSEEN.sub("", text)))
    return text.replace("\0", "").replace("\x1a", "")


def single_spaced(text: str) -> str:
    """Without indents, and without the padding that sites put in."""
    text = text.replace("\t", " ")
    if "  " in text:
        text = _SPACES.sub(" ", text)
    return text.replace(" \n", "\n").replace("\n ", "\n").rstrip()
