"""Chip counts: a bare list, rows of names and chips, a report's table, or a calculator's hand."""

import re
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import median
from typing import Self, TypeVar

from drills.errors import InputError
from drills.figures import Figure
from drills.lookup.stacks import OtherTables
from drills.messages import Message, message
from drills.tournament.table import Blinds
from trainer.input.amounts import BIG_BLINDS, MAX_AMOUNT, Quantity
from trainer.input.hands import looks_like_hands
from trainer.input.hrc import SavedHand, looks_like_json, read_saved_hand
from trainer.input.layout import (
    TableRow,
    TextTable,
    find_table,
    is_footnote,
    is_section_heading,
    is_total_label,
    without_label,
)
from trainer.input.lists import check_count, check_for_lost_dollars, common_unit, read_quantities
from trainer.input.stacks.bounties import split_off_bounties
from trainer.input.stacks.rows import RawStack, read_rows, with_bb_unit
from trainer.input.text import MAX_ROW_LENGTH, NumberedLine, check_row_lengths, content_lines, quote
from trainer.language.characters import printable

T = TypeVar("T")

_OUT_OF_SCALE = 200
"""A stack this many times smaller or larger than the median has probably been misread."""
_LEADING_ZERO = re.compile(r"0\d\d")
_THOUSANDS_WITH_NO_SPACES = re.compile(r"[1-9]\d?(?:,\d{3})+(?:,[1-9]\d?(?:,\d{3})+)+")

_CHIPS_HEADING = r"chip|stack|^count$|jetons|fichas|チップ|スタック"
_BLINDS_HEADING = r"\bbb'?s?\b|big ?blinds?|^blinds$"
_BOUNTY_HEADING = r"bount|^heads?$|バウンティ"
_OTHER_HEADING = r"change|start|prev|av(?:era)?g|diff|rank|leader|%|\+"
_NAME_HEADING = r"name|player|nick|spieler|joueur|jugador|^nom$|名前|氏名|選手|プレ.ヤ"
_BRACKETED_REMARK = re.compile(r"(?<=\S) ?\([^()]*\)$")


@dataclass(frozen=True)
class ChipCounts:
    """The stacks that were read from a text, with whatever else it gave."""

    stacks: tuple[float, ...]
    """A player who is listed but has busted has a stack of zero."""
    names: tuple[str, ...]
    """There is one name for each stack, which is empty if the text gave none."""
    in_big_blinds: bool = False
    """True if every stack was in big blinds, and no blind was known to turn them into chips."""
    currency: str = ""
    """The currency of the bounties if there are any, and otherwise of the amounts."""
    bounties: tuple[float, ...] = ()
    """There is one bounty for each stack, or none at all."""
    blinds: Blinds | None = None
    elsewhere: OtherTables = field(default_factory=OtherTables)
    notes: tuple[Message, ...] = ()
    """What was left out, was assumed or looks odd, to be shown beside the stacks."""

    def without(self, seats: Set[int]) -> Self:
        def kept(column: tuple[T, ...]) -> tuple[T, ...]:
            return tuple(item for seat, item in enumerate(column) if seat not in seats)

        return replace(
            self, stacks=kept(self.stacks), names=kept(self.names), bounties=kept(self.bounties)
        )


def read_stacks(text: str, *, big_blind: float | None = None, bounties: bool = False) -> ChipCounts:
    r"""The stacks in the text's order. With `bounties`, a table gives its bounty column instead.

    >>> counts = read_stacks("Ann 12,000\nBob 8.5k")
    >>> counts.stacks, counts.names
    ((12000.0, 8500.0), ('Ann', 'Bob'))
    """
    lines = content_lines(text)
    if looks_like_json(lines):
        return _from_saved_hand(read_saved_hand(text), bounties=bounties)
    if looks_like_hands(text):
        raise InputError(
            message("This is a hand history, not a list of stacks; give it as a hand.")
        )
    check_for_lost_dollars(lines)
    lines, notes = _without_section_headings(without_label(lines))
    table = _find_stack_table(lines)
    written = _read_table(table, bounties=bounties) if table else []
    heads: list[RawStack] = []
    if not written:
        table = None
        lines, heads = split_off_bounties(lines, are_wanted=bounties)
        written, found = (heads, []) if heads and bounties else read_rows(lines, bounties=bounties)
        notes += found
    counts = _parse_stacks(written, big_blind)
    if heads and not bounties:
        first = next(head.chips for head in heads if head.chips.text)
        notes.append(first.about(message("{text} was read as the bounty, not as the stack.")))
        counts = _with_bounties(counts, lambda: heads)
    if table and not bounties and _amount_columns(table, True) != _amount_columns(table, False):
        counts = _with_bounties(counts, partial(_read_table, table, bounties=True))
    counts = _without_subtotals(counts, written)
    notes += _check_leading_zeros(written)
    if not bounties:
        notes += [*_check_comma_list(lines, written), *_check_scale(counts)]
    return replace(counts, notes=(*notes, *counts.notes))


def _from_saved_hand(hand: SavedHand, *, bounties: bool) -> ChipCounts:
    names = ("",) * len(hand.stacks)
    if (hand.bounties or bounties) and len(hand.bounties) != len(hand.stacks):
        raise InputError(message("The JSON does not give a bounty for each stack."))
    if bounties:
        return ChipCounts(hand.bounties, names)
    return ChipCounts(
        hand.stacks, names, bounties=hand.bounties, blinds=hand.blinds, elsewhere=hand.elsewhere
    )


def _without_section_headings(
    lines: list[NumberedLine],
) -> tuple[list[NumberedLine], list[Message]]:
    headings = {line.number: line.text for line in lines if is_section_heading(line.text)}
    rest = [line for line in lines if line.number not in headings]
    if not headings or not rest or max(headings) < rest[0].number:
        return rest, []
    texts = quote(", ".join(text.strip() for text in headings.values()))
    return rest, [message("Read as headings, not as players: {headings}.", headings=texts)]


def _check_leading_zeros(written: list[RawStack]) -> list[Message]:
    cut = [stack.chips for stack in written if _LEADING_ZERO.fullmatch(stack.chips.text)]
    warning = message("{text} looks like the end of an amount that was cut at its comma.")
    if zeros := next((cell for cell in cut if cell.text == "000"), None):
        raise zeros.error(warning)
    return [cell.about(warning) for cell in cut[:1]]


def _parse_stacks(written: list[RawStack], big_blind: float | None) -> ChipCounts:
    if not written:
        raise InputError(message('No stacks were found; write them like "5000, 3000, 2000".'))
    check_count(len(written))
    cells = [stack.chips for stack in written]
    quantities = read_quantities(cells)
    unit = common_unit(cells, quantities)
    in_big_blinds = unit == BIG_BLINDS and not big_blind
    stacks = (
        _chips(cell, quantity, big_blind, in_big_blinds)
        for cell, quantity in zip(cells, quantities, strict=True)
    )
    names = tuple(printable(stack.name) for stack in written)
    return ChipCounts(tuple(stacks), names, in_big_blinds, "" if unit == BIG_BLINDS else unit)


def _chips(
    cell: NumberedLine, quantity: Quantity, big_blind: float | None, in_big_blinds: bool
) -> float:
    value, unit = quantity
    if unit == "%":
        raise cell.error(message("{text} is a percentage; give chips or big blinds."))
    if in_big_blinds and value and unit != BIG_BLINDS:
        raise cell.error(
            message(
                "{text} is in chips, but others are in bb; give the big blind, or use one unit."
            )
        )
    if unit != BIG_BLINDS or not big_blind:
        return value
    if not 0 <= value * big_blind <= MAX_AMOUNT:
        raise cell.error(
            message("{text} is out of range with a big blind of {big_blind}.", big_blind=big_blind)
        )
    return value * big_blind


def _with_bounties(counts: ChipCounts, read_column: Callable[[], list[RawStack]]) -> ChipCounts:
    """Adds the bounties. If they can't be read, the stacks are kept, with a note."""
    try:
        bounty_column = _parse_stacks(read_column(), None)
    except InputError as error:
        note = message("The bounties were left out. {reason}", reason=error.message)
        return replace(counts, notes=(note,))
    if len(bounty_column.stacks) != len(counts.stacks):
        return counts
    return replace(counts, bounties=bounty_column.stacks, currency=bounty_column.currency)


def _without_subtotals(counts: ChipCounts, written: list[RawStack]) -> ChipCounts:
    """Drops a row like "Total" if it is the sum or mean of those above. Otherwise it's a player."""
    notes, dropped, start = list(counts.notes), set(), 0
    for seat, name in enumerate(counts.names):
        if not name or not is_total_label(name):
            continue
        above = [counts.stacks[at] for at in range(start, seat) if at not in dropped]
        figures = (sum(above), sum(above) / len(above)) if above else ()
        if any(abs(counts.stacks[seat] - figure) <= 0.005 * figure for figure in figures):
            dropped.add(seat)
        elif len(notes) < 3:
            notes.append(
                written[seat].chips.about(message("{name} was read as a player.", name=quote(name)))
            )
        if not any(map(is_total_label, counts.names[seat + 1 : seat + 2])):
            start = seat + 1
    return replace(counts.without(dropped), notes=tuple(notes))


def _check_comma_list(lines: list[NumberedLine], written: list[RawStack]) -> Iterator[Message]:
    """Warns of a list like "45,200,38,100", whose commas may have marked thousands."""
    text = lines[0].text.strip()
    was_split = len(lines) == 1 and len(written) == text.count(",") + 1
    if was_split and len(text) < MAX_ROW_LENGTH and _THOUSANDS_WITH_NO_SPACES.fullmatch(text):
        yield message(
            "{text} was read as {count} stacks. If the commas mark thousands, write {other}.",
            text=quote(text),
            count=len(written),
            other=quote(re.sub(r",(?!\d{3})", "; ", text)),
        )


def _check_scale(counts: ChipCounts) -> Iterator[Message]:
    live = [stack for stack in counts.stacks if stack]
    typical = median(live or [0])
    for stack in (min(live), max(live)) if live else ():
        if not 1 / _OUT_OF_SCALE <= stack / typical <= _OUT_OF_SCALE:
            yield message(
                "A stack of {stack} is out of scale with the others, which are near {typical}. "
                "Check what was read.",
                stack=Figure(stack, in_full=True),
                typical=typical,
            )


def _find_stack_table(lines: list[NumberedLine]) -> TextTable | None:
    """The table whose header names chips, big blinds or bounties, if there is one."""
    if not lines or len(lines[0].text) > MAX_ROW_LENGTH:
        return None
    if table := find_table(lines, _is_header):
        check_row_lengths(lines)
    return table


def _read_table(table: TextTable, *, bounties: bool) -> list[RawStack]:
    column, *others = _amount_columns(table, bounties)
    if others:
        raise table.header.error(message("{text} has several columns of chips; keep one."))
    is_in_blinds = re.search(_BLINDS_HEADING, table.headings[column])
    names = _name_columns(table, column)
    stacks = []
    for row in _rows_above_footer(table.rows, column):
        row = table.aligned(row, column)
        chips = NumberedLine(row.line.number, _BRACKETED_REMARK.sub("", row.cell(column).text))
        if not chips.text:
            raise row.line.error(message("{text} has no amount; fill it in, or remove the row."))
        name = " ".join(row.cell(part).text for part in names).strip()
        stacks.append(RawStack(name, with_bb_unit(chips) if is_in_blinds else chips))
    return stacks


def _is_header(table: TextTable) -> bool:
    # A title such as "Chip counts, end of day" also has a comma and the word "chip".
    known = rf"{_NAME_HEADING}|{_BLINDS_HEADING}|{_BOUNTY_HEADING}|rank|seat|pos|place|^#$"
    has_one_word_headings = all(len(heading.split()) < 2 for heading in table.headings)
    return bool(_amount_columns(table, False) and (table.columns(known) or has_one_word_headings))


def _amount_columns(table: TextTable, bounties: bool) -> list[int]:
    """The columns of chips, or else of bounties. With `bounties`, those are preferred."""
    bounty_columns = table.columns(_BOUNTY_HEADING)
    chips = table.columns(_CHIPS_HEADING, unless=f"{_OTHER_HEADING}|{_BLINDS_HEADING}")
    chips = chips or table.columns(_BLINDS_HEADING)
    return bounty_columns or chips if bounties else chips or bounty_columns


def _name_columns(table: TextTable, amount_column: int) -> list[int]:
    names = [
        c for c in table.columns(_NAME_HEADING, unless=r"\bid\b|country") if c != amount_column
    ]
    first_and_last = [c for c in names if re.search("first|last", table.headings[c])]
    return first_and_last or names[:1]


def _rows_above_footer(rows: list[TableRow], column: int) -> list[TableRow]:
    """The rows above the totals and notes. Further up, "Total" is somebody's screen name."""
    end = len(rows)
    while end and _is_footer(rows[end - 1], column):
        end -= 1
    return rows[:end]


def _is_footer(row: TableRow, column: int) -> bool:
    filled = [cell for cell in row.cells if cell]
    if len(filled) == 1:
        return is_footnote(filled[0])
    has_rank = column > 0 and row.cell(0).text.isdigit()
    return not has_rank and any(map(is_total_label, filled))
