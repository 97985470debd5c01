"""Chip counts: a bare list, rows of names and chips, or a report's table."""

from dataclasses import dataclass

from trainer.input.amounts import BIG_BLINDS, MAX_AMOUNT, Quantity
from trainer.input.captions import without_label
from trainer.input.errors import InputError, printable
from trainer.input.hands import looks_like_hands
from trainer.input.lists import check_count
from trainer.input.quantities import common_unit, read_quantities
from trainer.input.stacks.chip_rows import read_entries
from trainer.input.stacks.stack_tables import read_stack_table
from trainer.input.text import NumberedLine, content_lines


@dataclass(frozen=True)
class ChipCounts:
    stacks: tuple[float, ...]
    names: tuple[str, ...]
    """One for each stack; empty where the text gave none."""
    in_big_blinds: bool = False
    """Every stack was in big blinds, and no blind was known to turn them into chips."""


def read_stacks(text: str, *, big_blind: float | None = None, bounties: bool = False) -> ChipCounts:
    r"""The stacks in the text's order. With `bounties`, a table gives its bounty column instead.

    >>> read_stacks("Ann 12,000\nBob 8.5k")
    ChipCounts(stacks=(12000.0, 8500.0), names=('Ann', 'Bob'), in_big_blinds=False)
    """
    lines = without_label(content_lines(text))
    if looks_like_hands(text):
        raise InputError("This is a hand history, not a list of stacks; give it as a hand.")
    entries = read_stack_table(lines, bounties=bounties) or read_entries(lines)
    if not entries:
        raise InputError('No stacks were found; write them like "5000, 3000, 2000".')
    check_count(len(entries))
    cells = [entry.chips for entry in entries]
    figures = read_quantities(cells)
    in_big_blinds = common_unit(cells, figures) == BIG_BLINDS and not big_blind
    stacks = (
        _chips(cell, figure, big_blind, in_big_blinds)
        for cell, figure in zip(cells, figures, strict=True)
    )
    names = (printable(entry.name) for entry in entries)
    return ChipCounts(tuple(stacks), tuple(names), in_big_blinds)


def _chips(
    cell: NumberedLine, figure: Quantity, big_blind: float | None, in_big_blinds: bool
) -> float:
    value, unit = figure
    if unit == "%":
        raise cell.error("is a percentage; give chips or big blinds.")
    if in_big_blinds and value and unit != BIG_BLINDS:
        raise cell.error("is in chips, but others are in bb; give the big blind, or use one unit.")
    if unit != BIG_BLINDS or not big_blind:
        return value
    if not 0 <= value * big_blind <= MAX_AMOUNT:
        raise cell.error(f"is out of range with a big blind of {big_blind:g}.")
    return value * big_blind
