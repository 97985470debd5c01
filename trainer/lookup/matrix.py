"""A table's bubble factors as a heat map."""

import math
from bisect import bisect

from rich.cells import cell_len

from drills.lookup.matrix import matrix
from drills.lookup.query import Query
from engine.mental.formulas import risk_premium
from trainer.app.views.text import Cell, Row, Span, Tone, accent, columns, dim, pad, shorten
from trainer.language.numbers import number
from trainer.language.words import say, tr, tr_plural

_MOST_SEATS = 10
_WIDTH = 77
_CELL = 5
_HEAT_FROM_BF = (1.1, 1.33, 1.6)
_HEAT: tuple[Tone, ...] = ("cool", "mild", "warm", "hot")


def has_matrix(query: Query) -> bool:
    """A hero and a villain alone need none."""
    return len(query.situation.live) > (2 if query.situation.has_pair else 1)


def matrix_rows(query: Query, *, in_rp: bool) -> list[Row]:
    seats, factors = matrix(query.situation, query.situation.live, _MOST_SEATS)
    stacks = [say(query.situation.units.chips(query.situation.stacks[seat])) for seat in seats]
    numbers = [str(seat + 1) for seat in seats]
    cell = _CELL + 1 if len(seats) < _MOST_SEATS - 1 else _CELL
    room = _WIDTH - cell * len(seats) - max(map(cell_len, stacks)) - cell_len(numbers[-1]) - 3
    roles = {query.situation.hero: tr("you"), query.situation.villain: tr("villain")}
    names = [shorten(query.names[seat] or roles.get(seat, ""), room) for seat in seats]
    labels: list[list[Cell]] = [["", "", ""]]
    for seat, label, name, stack in zip(seats, numbers, names, stacks, strict=True):
        labels.append([dim(label), accent(name) if seat in roles else name, stack])
    grid: list[Row] = [[dim(pad(f"{label} ", cell, ">")) for label in numbers]]
    grid += [[_cell(bf, cell, in_rp) for bf in row] for row in factors.tolist()]
    left = columns([[*label, "│"] for label in labels], "><><", gap=1)
    legend = [tr("{figure} of each row against each column", figure="RP" if in_rp else "BF")]
    if rest := len(query.situation.live) - len(seats):
        legend.append(tr_plural("{count} more stack counts", "{count} more stacks count", rest))
    return [
        *([*label[:-1], *cells] for label, cells in zip(left, grid, strict=True)),
        [dim(" · ".join(legend))],
    ]


def _cell(bf: float, width: int, in_rp: bool) -> Span:
    if not math.isfinite(bf):
        return dim(pad("– ", width, ">"))
    if in_rp:
        text = f"{risk_premium(bf):z.1f}"
        text = text if cell_len(text) < width else f"{risk_premium(bf):.0f}"
    else:
        text = f"{bf:.2f}" if bf < 9.995 else number(round(bf)) if bf < 999 else ">999"
    return Span(pad(f"{text} ", width, ">"), _HEAT[bisect(_HEAT_FROM_BF, bf)])
