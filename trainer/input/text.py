"""Cleaning up a player's text, splitting it into numbered lines, and quoting it in messages."""

import re
from dataclasses import replace
from typing import NamedTuple

from drills.errors import InputError
from drills.messages import Message, message
from trainer.language.characters import printable

MAX_SIZE = 50_000_000
MAX_LINES = 2_100_000
MAX_ROW_LENGTH = 2_000
QUOTE_LENGTH = 60

_INVISIBLE = "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff\x1a"
# Unicode's NFKC form won't do here, because it turns the footnote mark in "500²" into a digit.
_PLAIN = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"), ord(" ")),
    **dict.fromkeys(map(ord, "−–—―‐‑ー"), ord("-")),
    **str.maketrans("〜￥￡￦’“”、", '~¥£₩\'"",'),
    **dict.fromkeys(map(ord, _INVISIBLE)),
}
_INVISIBLE_CHARACTER = re.compile(f"[{_INVISIBLE}]")
_UNICODE_LINE_BREAK = re.compile("[\x85\u2028\u2029]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_DECORATION = re.compile(r"[-=_*+|:;,~`\"\s─━—–]*$|# [^\W\d][^|\t;,]*$|// |```|sep=.$")
_BULLET = re.compile(r"^ *(?:[-*+–—] +|[•◦▪‣·・●][ \t]*)(?![\s|;,])", re.MULTILINE)
_CONTROLS = "".join(map(chr, [*range(9), *range(14, 32), 127]))
"""A client or a terminal may leave one of these at either end of a line."""
_WORD = re.compile(r"(?<![\w.,])[^\W\d_]{2}|^[^\W\d_]|[\u3040-\u9fff]{2}")


class NumberedLine(NamedTuple):
    """A line of the input, or a part of one, with the line number that messages will give."""

    number: int
    text: str

    def error(self, problem: Message) -> InputError:
        """`problem` is a whole sentence, in which `{text}` stands for this line, quoted."""
        return InputError(self.about(problem))

    def about(self, sentence: Message) -> Message:
        """The sentence with this line's number in front of it, as a note or a warning."""
        sentence = replace(sentence, values={"text": quote(self.text), **sentence.values})
        return message("Line {line}: {sentence}", line=self.number, sentence=sentence)


def quote(text: str) -> str:
    r"""The player's text in quotes, shortened for a message and without control characters.

    >>> quote("12\x1b[2J")
    '"12?[2J"'
    """
    text = text.strip()
    if len(text) > QUOTE_LENGTH:
        half = QUOTE_LENGTH // 2
        text = f"{text[:half]}...{text[-half:]}"
    return f'"{printable(text)}"'


def clean_text(text: str) -> str:
    """The text with one kind of line break, and no invisible characters or terminal colours."""
    # Each test is much faster than the replacement that it saves on a long text.
    if not text.isascii() or "\x1a" in text:
        text = _INVISIBLE_CHARACTER.sub("", text)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\x1b" in text:
        text = _TERMINAL_COLOUR.sub("", text)
    return text if text.isascii() else _UNICODE_LINE_BREAK.sub("\n", text)


def content_lines(text: str) -> list[NumberedLine]:
    """The lines that are not blank, rules or comments, without bullets or trailing spaces."""
    if len(text) > MAX_SIZE:
        raise InputError(
            message("The text is too long; the limit is {most} characters.", most=MAX_SIZE)
        )
    text = clean_text(text)
    if text.count("\n") > MAX_LINES:
        raise InputError(
            message("The text has too many lines; the limit is {most}.", most=MAX_LINES)
        )
    # A lone dash is more likely a minus sign than a bullet.
    unlisted, bullets = _BULLET.subn("", text)
    lines = (unlisted if bullets > 1 else text).split("\n")
    return [
        NumberedLine(number, line)
        for number, raw in enumerate(lines, 1)
        if not _DECORATION.match((line := raw.lstrip(_CONTROLS).rstrip(f" {_CONTROLS}")).strip())
    ]


def check_row_lengths(lines: list[NumberedLine]) -> None:
    for line in lines:
        if len(line.text) > MAX_ROW_LENGTH:
            raise line.error(
                message(
                    "{text} is too long for a row; the limit is {most} characters.",
                    most=MAX_ROW_LENGTH,
                )
            )


def plain_characters(text: str) -> str:
    """The text with full-width characters, dashes, quotes and spaces in their ASCII forms."""
    return text if text.isascii() else text.translate(_PLAIN)


def has_word(text: str) -> bool:
    """Whether the text has a word. Letters joined to a number, as in "5ooo", don't count."""
    return bool(_WORD.search(text))


def has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))
