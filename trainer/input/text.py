"""Text as numbered lines, in plain characters, and what in it is only decoration."""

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

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff\x1a"))
# Not NFKC, which would read a footnote mark in "500²" as a digit.
_PLAIN = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"), ord(" ")),
    **dict.fromkeys(map(ord, "−–—―‐‑ー"), ord("-")),
    **str.maketrans("〜￥￡￦’“”、", '~¥£₩\'"",'),
    **_INVISIBLE,
}
_LINE_BREAK = re.compile("[\r\x85\u2028\u2029]")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_DECORATION = re.compile(r"[-=_*+|:;,~`\"\s─━—–]*$|# [^\W\d][^|\t;,]*$|// |```|sep=.$")
_WORD = re.compile(r"(?<![\w.,])[^\W\d_]{2}|^[^\W\d_]|[\u3040-\u9fff]{2}")


class NumberedLine(NamedTuple):
    """A line of the input, or a piece of one, with the number to blame."""

    number: int
    text: str

    def error(self, problem: Message) -> InputError:
        """`problem` is a whole sentence, in which `{text}` stands for this line, quoted."""
        return InputError(self.about(problem))

    def about(self, sentence: Message) -> Message:
        sentence = replace(sentence, values={"text": quote(self.text), **sentence.values})
        return message("Line {line}: {sentence}", line=self.number, sentence=sentence)


def quote(text: str) -> str:
    r"""The player's text, short enough for a message and unable to steer a terminal.

    >>> quote("12\x1b[2J")
    '"12?[2J"'
    """
    text = text.strip()
    if len(text) > QUOTE_LENGTH:
        half = QUOTE_LENGTH // 2
        text = f"{text[:half]}...{text[-half:]}"
    return f'"{printable(text)}"'


def numbered_lines(text: str) -> list[NumberedLine]:
    """The lines that are not blank, without their trailing spaces."""
    if len(text) > MAX_SIZE:
        raise InputError(
            message("The text is too long; the limit is {most} characters.", most=MAX_SIZE)
        )
    if not text.isascii() or "\x1a" in text:
        text = text.translate(_INVISIBLE)
    text = _LINE_BREAK.sub("\n", _COLOUR.sub("", text.replace("\r\n", "\n")))
    if text.count("\n") > MAX_LINES:
        raise InputError(
            message("The text has too many lines; the limit is {most}.", most=MAX_LINES)
        )
    lines = enumerate(text.split("\n"), 1)
    return [NumberedLine(number, line.rstrip(" ")) for number, line in lines if line.strip()]


def content_lines(text: str) -> list[NumberedLine]:
    """The lines that are not blank, rules or comments."""
    return [line for line in numbered_lines(text) if not _DECORATION.match(line.text.strip())]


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
    """Full-width characters, dashes, quotes and spaces in their plain forms."""
    return text if text.isascii() else text.translate(_PLAIN)


def has_word(text: str) -> bool:
    """Whether there is a word that stands clear of any number, as the typo in 5ooo does not."""
    return bool(_WORD.search(text))


def has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))
