"""One decision of a line: its actions, and the ICM and chip-EV strategies side by side."""

from collections.abc import Sequence
from math import isnan

from drills.lookup.line import Line
from drills.lookup.postflop import NodeStrategy, PostflopSpot
from engine.betting import Move
from engine.games.postflop.betting import TreeAction
from trainer.app.views.grid import (
    GRID_HEIGHT,
    GRID_WIDTH,
    IN,
    OUT,
    ROOMY_GRID_WIDTH,
    Square,
    frequency_squares,
    grid_rows,
    side_by_side,
)
from trainer.app.views.text import Cell, Row, Span, columns, dim, lines, pad, shorten, strong, wrap
from trainer.language.words import tr
from trainer.postflop.typed_line import share_of_pot

POSITIONS = ("OOP", "IP")
"""As players abbreviate them, in any language."""

Plays = tuple[NodeStrategy | None, NodeStrategy | None]
Option = tuple[TreeAction, ...]
"""The actions whose frequency the grids show: one, or all but the check or the fold."""

_LIST_WIDTH = 20
_LABEL_WIDTH = 12


def options_of(line: Line) -> list[Option]:
    """Each action, and before them their sum if that is something else."""
    each: list[Option] = [(action,) for action in line.actions]
    return [line.actions[1:], *each] if len(each) > 2 else each


def usual_option(line: Line) -> Option:
    return line.actions[1:] or line.actions


def action_name(action: TreeAction, spot: PostflopSpot) -> str:
    chips = spot.chips(action.chips)
    match action.move:
        case Move.FOLD:
            return tr("fold")
        case Move.CHECK:
            return tr("check")
        case Move.CALL:
            return tr("call")
        case _ if action.all_in:
            return tr("all in")
        case Move.BET:
            return tr("bet {chips}", chips=chips)
        case Move.RAISE:
            return tr("raise {chips}", chips=chips)


def strategy_rows(
    spot: PostflopSpot, line: Line, plays: Plays, shown: Option, *, roomy: bool = False
) -> list[Row]:
    """A roomy one has the actions beneath grids that are in percentages."""
    assert line.point.player is not None
    name, position = _in_full(shown, line, spot), POSITIONS[line.point.player]
    titles = tr("Under ICM"), tr("For chips (cEV)")
    grids = [_grid(*each, line, shown, roomy) for each in zip(titles, plays, strict=True)]
    actions = _actions(spot, line, plays, shown)
    heading: Row = [strong(tr("{player} to act", player=position)), " · ", Span(name, "accent")]
    if roomy:
        beneath = side_by_side(actions, [[], *_legend(ROOMY_GRID_WIDTH, roomy)], gap=8)
        return [heading, [], *side_by_side(*grids, gap=2), [], *beneath]
    legend = _legend(_LIST_WIDTH - 1, roomy)
    blank: list[Row] = [[]] * max(len(grids[0]) - len(actions) - len(legend), 1)
    beside = [*actions, *blank, *legend]
    beside[len(actions)] = [" " * (_LIST_WIDTH + 1)]
    return [heading, *side_by_side(beside, *grids, gap=1)]


def _in_full(option: Option, line: Line, spot: PostflopSpot) -> str:
    action, chips = option[0], spot.chips(option[0].chips)
    if len(option) > 1:
        return tr("any bet") if action.move is Move.BET else tr("call or raise")
    if action.move is Move.BET:
        share = share_of_pot(action, line)
        return tr("bet {chips}, {share:.0%} of the pot", chips=chips, share=share)
    if action.move is Move.RAISE:
        return tr("raise to {chips}", chips=chips)
    return tr("call {chips}", chips=chips) if action.chips else action_name(action, spot)


def _rows_of(option: Option, line: Line) -> list[int]:
    return [line.actions.index(action) for action in option]


def _actions(spot: PostflopSpot, line: Line, plays: Plays, shown: Option) -> list[Row]:
    cells: list[list[Cell]] = [[dim(pad("%", _LABEL_WIDTH, ">")), dim("ICM"), dim("cEV")]]
    for option in options_of(line):
        name = action_name(option[0], spot)
        if len(option) > 1:
            name = tr("any bet") if option[0].move is Move.BET else tr("not fold")
        rows, name = _rows_of(option, line), shorten(name, _LABEL_WIDTH)
        shares = [f"{100 * play.frequencies[rows].sum():.0f}" if play else "–" for play in plays]
        label = Span(f">{name}", "key") if option == shown else f" {name}"
        cells.append([label, *shares])
    return columns(cells, "<>>", gap=1)


def _grid(
    title: str, play: NodeStrategy | None, line: Line, shown: Option, roomy: bool
) -> list[Row]:
    width, rows = ROOMY_GRID_WIDTH if roomy else GRID_WIDTH, _rows_of(shown, line)
    if play is None:
        never = wrap(tr("This strategy almost never takes this line."), width - 2)
        words = lines(["", *(f"  {text}" for text in never)], "dim")
        return [[strong(pad(f"  {title}", width))], *words, *[[]] * (GRID_HEIGHT - len(words))]
    shares: Sequence[float] = play.by_hand[rows].sum(axis=0).tolist()
    squares = frequency_squares([None if isnan(share) else share for share in shares])
    if roomy:
        squares = [_in_percent(*each) for each in zip(squares, shares, strict=True)]
    heading: Row = [strong(f"  {title}"), f" · {play.frequencies[rows].sum():.0%}"]
    return [heading, *grid_rows(squares, roomy=roomy)]


def _in_percent(square: Square, share: float) -> Square:
    """With no names, since 99 would be both a hand and a figure."""
    return Square(f"{100 * share:.0f}" if square.symbol.isdigit() else square.symbol, square.tone)


def _legend(width: int, roomy: bool) -> list[Row]:
    meanings = (
        tr("{symbol} always", symbol=IN.symbol),
        tr("figures: % of the time") if roomy else tr("1 to 9: tenths"),
        tr("{symbol} never", symbol=OUT.symbol),
        tr("blank: not held"),
        tr("suited ↗"),
    )
    return lines([row for meaning in meanings for row in wrap(meaning, width)], "dim")
