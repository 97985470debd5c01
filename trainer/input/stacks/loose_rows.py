"""A name and a chip count with only spaces or light marks between: "3. Ann - 12,500 (25 bb)"."""

import re
from itertools import pairwise
from typing import NamedTuple

from drills.messages import message
from trainer.input.amounts import BIG_BLINDS, CURRENCY, SCALE, UNIT, is_in_big_blinds
from trainer.input.text import NumberedLine, plain_characters

_RANK = r"(?:seat |#)?(\d{1,7})(?:st|nd|rd|th|位)?[.:)]?"
_LEADING_RANK = re.compile(rf"\W{{0,3}}{_RANK}(?:\s+[-–—|]\s+|\s+|\"?[,;|]\s*(?=\D))(?=\S)", re.I)
_UNITS = rf"(?: ?{SCALE})?(?: ?{UNIT})?"
_CHIPS = rf"-?(?:{CURRENCY} ?)?\d[\d.,'億万千]{{0,30}}{_UNITS}"
_CHIPS_LAST = re.compile(
    rf"(?:^|(?<=[\s:=])|(?<=\D[,;]))({_CHIPS})(?: ?\([^()]{{0,30}}\))?[,;]?$", re.IGNORECASE
)
_CHIPS_IN_BRACKETS = re.compile(rf"\( ?({_CHIPS})(?: in chips)? ?\)$", re.IGNORECASE)
_CHIPS_FIRST = re.compile(rf"({_CHIPS})[\s:-]+(?=[^\W\d])", re.IGNORECASE)
_SPACED_THOUSANDS = re.compile(
    r"(?<![\w.,])[1-9]\d{0,2}(?:\s\d{3}){1,4}(?=(?:[.,]\d\d?)?\D{0,20}$|\s?\()"
)
_NEXT_PLAYER = re.compile(rf"\d{_UNITS}[,;] ?(?=[^\d\s])", re.IGNORECASE)
_LARGE_NUMBER = re.compile(r"(?:^|\s)(?:\d{4,}|\d[\d.,]{0,12}(?:[.,]\d{3}|[km]))$", re.IGNORECASE)


class WrittenStack(NamedTuple):
    """A player whose chips are still text."""

    name: str
    chips: NumberedLine


def read_one_line(line: NumberedLine) -> list[WrittenStack]:
    """Several players typed in a row: "Ann 5000, Bob 3000"."""
    cuts = [0, *(match.end() for match in _NEXT_PLAYER.finditer(line.text)), len(line.text)]
    stacks = read_loose_rows([NumberedLine(line.number, line.text[a:b]) for a, b in pairwise(cuts)])
    if any(re.search(r"(?:^|[\s,;])\d{3}|\d[,;]", stack.name) for stack in stacks):
        raise line.error(
            message('{text} mixes words and amounts; write it like "Ann 5000, Bob 3000".')
        )
    return stacks


def read_loose_rows(
    lines: list[NumberedLine], *, ends_in_blinds: bool = False
) -> list[WrittenStack]:
    """With `ends_in_blinds`, the second of two numbers is known to be the stack in big blinds."""
    stacks = [_name_and_chips(line) for line in _join_thousands(without_ranks(lines))]
    if 2 * sum(map(_has_two_numbers, stacks)) <= len(stacks):
        return stacks
    if not ends_in_blinds and not all(is_in_big_blinds(stack.chips.text) for stack in stacks):
        raise lines[0].error(
            message("{text} has several numbers; separate the columns with tabs, under a header.")
        )
    return [_name_and_chips(NumberedLine(stack.chips.number, stack.name)) for stack in stacks]


def in_blinds(chips: NumberedLine) -> NumberedLine:
    """A count from under a heading that says "bb", with that unit written out."""
    return (
        NumberedLine(chips.number, chips.text + BIG_BLINDS) if chips.text[-1:].isdigit() else chips
    )


def are_ranks(cells: list[str]) -> bool:
    """Whether the cells count up as ranks or seats do."""
    matches = [re.fullmatch(_RANK, plain_characters(cell), re.IGNORECASE) for cell in cells]
    ranks = [int(match[1]) for match in matches if match]
    if not ranks or len(ranks) < len(cells) or any(a > b for a, b in pairwise(ranks)):
        return False
    return ranks[0] < ranks[-1] <= max(10, ranks[0] + len(ranks) - 1)


def _ends_in_chips(text: str) -> bool:
    """Whether the text ends in a number too large to be part of a name such as "Player 2"."""
    return bool(_LARGE_NUMBER.search(text[-40:]))


def _has_two_numbers(stack: WrittenStack) -> bool:
    last_word = stack.name.rpartition(" ")[2]
    is_larger = last_word.isdigit() and len(last_word) > max(len(stack.chips.text), 2)
    return " " in stack.name and (is_larger or _ends_in_chips(stack.name))


def without_ranks(lines: list[NumberedLine]) -> list[NumberedLine]:
    ranks = [rank for line in lines if (rank := _LEADING_RANK.match(plain_characters(line.text)))]
    if len(ranks) < len(lines) or not are_ranks([rank[1] for rank in ranks]):
        return lines
    return [
        NumberedLine(n, text[rank.end() :]) for (n, text), rank in zip(lines, ranks, strict=True)
    ]


def _join_thousands(lines: list[NumberedLine]) -> list[NumberedLine]:
    """Close up "Ann 12 500", unless the other rows show that it is like "Player 2 500"."""
    spaced = [(line, match) for line in lines if (match := _SPACED_THOUSANDS.search(line.text))]
    if not spaced:
        return lines
    names = [line.text[: match.start()].rstrip() for line, match in spaced]
    names_are_closed = all(name[-1:] in ":=-–—" for name in names)
    # A padded group, a no-break space or a third group can only belong to a number.
    if names_are_closed or any(re.search(r"\s0|[^\d ]| \d+ ", match[0]) for _, match in spaced):
        return [NumberedLine(n, _SPACED_THOUSANDS.sub(_closed_up, text)) for n, text in lines]
    if len(set(names)) < len(names) or any(_ends_in_chips(line.text) for line in lines):
        return lines
    raise spaced[0][0].error(
        message("{text} does not show where the name ends; put a colon or a comma after it.")
    )


def _closed_up(number: re.Match[str]) -> str:
    return "".join(number[0].split())


def _name_and_chips(line: NumberedLine) -> WrittenStack:
    text = line.text.strip()
    # The length is the same, so the name can be cut from the text as it was written.
    tail = plain_characters(text), max(len(text) - 80, 0)
    if last := _CHIPS_LAST.search(*tail) or _CHIPS_IN_BRACKETS.search(*tail):
        name = re.sub(r"(?:\s[-–—]|[:：=,;])$", "", text[: last.start()].rstrip())
        return WrittenStack(name.rstrip(), NumberedLine(line.number, last[1].rstrip(",")))
    if first := _CHIPS_FIRST.match(plain_characters(text)):
        return WrittenStack(text[first.end() :], NumberedLine(line.number, first[1]))
    raise line.error(message('{text} has no amount at its end; write it like "Ann 12,500".'))
