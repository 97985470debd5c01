"""A table's bubble factors as a heat map."""

import math
from bisect import bisect

from drills.lookup.result import LookupResult
from drills.notation import number
from engine.mental.formulas import risk_premium
from trainer.views.text import Cell, Row, Span, Tone, accent, columns, dim, shorten

MOST_SEATS = 10
_WIDTH = 77
_CELL = 5
_HEAT_FROM_BF = (1.1, 1.33, 1.6)
_HEAT: tuple[Tone, ...] = ("cool", "mild", "warm", "hot")


def heat_map(reading: LookupResult, *, in_rp: bool) -> list[Row]:
    query, seats = reading.query, reading.seats
    notation = query.spot().notation
    stacks = [notation.chips(query.stacks[seat]) for seat in seats]
    numbers = [str(seat + 1) for seat in seats]
    cell = _CELL + 1 if len(seats) < MOST_SEATS - 1 else _CELL
    room = _WIDTH - cell * len(seats) - max(map(len, stacks)) - max(map(len, numbers)) - 3
    roles = dict(zip(query.pair or (), ("you", "villain"), strict=False))
    names = [shorten(query.names[seat] or roles.get(seat, ""), room) for seat in seats]
    labels: list[list[Cell]] = [["", "", ""]]
    for seat, label, name, stack in zip(seats, numbers, names, stacks, strict=True):
        labels.append([dim(label), accent(name) if seat in roles else name, stack])
    grid: list[Row] = [[dim(label.rjust(cell - 1) + " ") for label in numbers]]
    grid += [[_cell(bf, cell, in_rp) for bf in row] for row in reading.matrix.tolist()]
    left = columns([[*label, "│"] for label in labels], "><><", gap=1)
    rest = len(query.stacks) - len(seats)
    legend = f"{'RP' if in_rp else 'BF'} of each row against each column"
    return [
        *([*label[:-1], *cells] for label, cells in zip(left, grid, strict=True)),
        [dim(legend + (f"; {rest:,} more stacks count but aren't shown" if rest else ""))],
    ]


def _cell(bf: float, width: int, in_rp: bool) -> Span:
    if not math.isfinite(bf):
        return dim("– ".rjust(width))
    if in_rp:
        text = f"{risk_premium(bf):z.1f}"
        text = text if len(text) < width else f"{risk_premium(bf):.0f}"
    else:
        text = f"{bf:.2f}" if bf < 9.995 else number(round(bf)) if bf < 999 else ">999"
    return Span(f"{text} ".rjust(width), _HEAT[bisect(_HEAT_FROM_BF, bf)])
