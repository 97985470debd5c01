"""Shows a postflop spot: the line so far, the ICM and chip-EV strategies, and the losses."""

from collections.abc import Sequence
from math import isfinite, isnan
from typing import TYPE_CHECKING

from drills.messages import Message, message
from drills.postflop import Comparison, Line, NodeStrategy, PostflopSpot, SolveKind
from engine.betting import Move
from engine.cards.deck import CARDS, RANKS, format_cards
from engine.games.postflop.betting import TreeAction
from engine.games.postflop.game import OOP
from engine.games.postflop.solver import SolveProgress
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
from trainer.app.views.table import cards_row
from trainer.app.views.text import (
    Cell,
    Row,
    Span,
    columns,
    dim,
    lines,
    pad,
    shorten,
    strong,
    warning,
    wrap,
)
from trainer.forms.summary import tournament_items
from trainer.language.words import say, tr
from trainer.postflop.reader import share_of_pot

if TYPE_CHECKING:
    from engine.games.postflop.comparison import Loss

_SOLVE_NAMES = {
    SolveKind.ICM: message("Solving under ICM"),
    SolveKind.CHIPS: message("Solving for chips"),
    SolveKind.LOCK_OOP: message("Solving with OOP locked"),
    SolveKind.LOCK_IP: message("Solving with IP locked"),
}
_BAR = 16
POSITIONS = ("OOP", "IP")
"""Players use these abbreviations in every language."""
Strategies = tuple[NodeStrategy | None, NodeStrategy | None]
Option = tuple[TreeAction, ...]
"""The actions whose frequency the grids show: one, or all but the check or the fold."""
_LIST_WIDTH = 20
_LABEL_WIDTH = 12


def spot_rows(spot: PostflopSpot, line: Line, *, cramped: bool = False) -> list[Row]:
    """Where it is cramped, a warning takes the line that would describe the tournament."""
    behind = spot.game.behind[:2] - line.node.put_in
    oop, ip = map(spot.chips, behind.tolist())
    chips = tr("pot {pot} · behind: OOP {oop}, IP {ip}", pot=spot.chips(line.pot), oop=oop, ip=ip)
    rows: list[Row] = [
        [*cards_row(format_cards(line.board)), "  ", chips],
        *(warning(say(text)) for text in spot.query.warnings),
    ]
    if cramped and spot.query.warnings and not line.steps:
        return rows
    if not line.steps:
        return [*rows, [dim(" · ".join(tournament_items(spot.query)))]]
    steps: Row = [dim(tr("Line") + "  ")]
    for step in line.steps:
        steps += cards_row(CARDS[step]) if isinstance(step, int) else [action_name(step, spot)]
        steps.append(dim(" → "))
    return [*rows, steps[:-1]]


def sizes_row(spot: PostflopSpot) -> Row:
    """What the players may bet, since they are often the defaults."""

    def listed(sizes: tuple[float, ...], form: str) -> str:
        words = [form.format(size) if isfinite(size) else tr("all in") for size in sizes]
        return " / ".join(words) or tr("none")

    bets, raises = spot.game.sizes[OOP]
    offered = tr(
        "Bets: {bets} · raises: {raises}",
        bets=listed(bets, "{:.0%}"),
        raises=listed(raises, "{:g}×"),
    )
    return [dim(offered)]


def ending_rows(line: Line) -> list[Row]:
    """What to show when nobody is to act."""
    if line.needs_card:
        return [[strong(tr("The next card is to come."))]]
    if (folder := line.node.folded_by) is not None:
        return [[strong(tr("{player} folds, and the hand is over.", player=POSITIONS[folder]))]]
    return [[strong(tr("The hand goes to a showdown."))]]


def deck_rows(line: Line, chosen: int) -> list[Row]:
    """A row for each suit, with aces first."""
    rows: list[Row] = [[strong(tr("Choose the next card, or type it, such as Qh."))], []]
    for suit in range(4):
        row: Row = []
        for card in reversed(range(suit, 4 * len(RANKS), 4)):
            face = dim("··") if card in line.board else cards_row(CARDS[card])[0]
            text = face if isinstance(face, str) else face.text
            row += [Span(f"[{text}]", "key")] if card == chosen else [" ", face, " "]
        rows.append(row)
    return rows


def loss_rows(found: Comparison, width: int) -> list[Row]:
    spot = found.spot
    cells: list[list[Cell]] = [
        [strong(tr("Playing for chips loses")), *map(strong, POSITIONS)],
        _loss_cells(tr("against ICM play"), found.losses, spot),
    ]
    notes = [
        tr(
            "Shares of the pot are in CSTE. Exploitability: {share}%.",
            share=_percentage(found.exploitability),
        )
    ]
    if found.locked:
        cells.append(_loss_cells(tr("first street locked"), found.locked, spot))
        notes.append(
            tr("A minus is a gain: under ICM the best reply to a lock may be to fold more.")
        )
    rows = columns(cells, "<>>", gap=3)
    if found.converged:
        return rows + lines([row for note in notes for row in wrap(note, width)], "dim")
    return [warning(say(not_converged(found))), *rows, *lines(notes[1:], "dim")]


def not_converged(found: Comparison) -> Message:
    return message(
        "It did not converge: exploitability is {share}% of the pot, not {target}%.",
        share=_percentage(found.exploitability),
        target=100 * found.spot.target,
    )


def progress_row(kind: SolveKind, progress: SolveProgress) -> Row:
    share = progress.iterations / max(progress.expected, progress.iterations, 1)
    done = round(_BAR * share)
    row: Row = [Span("■" * done, "accent"), dim("·" * (_BAR - done)), " ", say(_SOLVE_NAMES[kind])]
    if isfinite(progress.exploitability):
        reached = tr("exploitability {share}%", share=_percentage(progress.exploitability))
        row.append(dim(f" · {reached}"))
    return row


def _percentage(share: float) -> float:
    return float(f"{100 * share:.2g}")


def _loss_cells(label: str, losses: "Sequence[Loss]", spot: PostflopSpot) -> list[Cell]:
    cells: list[Cell] = [label]
    for loss in losses:
        # A loss that rounds to 0% of the pot is only the solver's noise.
        share = round(100 * loss.share_of_pot, 2)
        money = spot.query.situation.units.money(loss.money if share else 0.0)
        written = f"{share:z.2f}".replace("-", "−")
        cells.append(tr("{money} = {share}% of pot", money=money, share=written))
    return cells


def options_of(line: Line) -> list[Option]:
    """Each action. If there are several ways to bet or continue, their sum comes first."""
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
    spot: PostflopSpot, line: Line, strategies: Strategies, shown: Option, *, roomy: bool = False
) -> list[Row]:
    """The two strategies. With `roomy`, the grids are in percentages and the actions go below."""
    assert line.node.player is not None
    name, position = _in_full(shown, line, spot), POSITIONS[line.node.player]
    titles = tr("Under ICM"), tr("For chips (cEV)")
    grids = [_grid(*each, line, shown, roomy) for each in zip(titles, strategies, strict=True)]
    actions = _actions(spot, line, strategies, shown)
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


def _actions(spot: PostflopSpot, line: Line, strategies: Strategies, shown: Option) -> list[Row]:
    cells: list[list[Cell]] = [[dim(pad("%", _LABEL_WIDTH, ">")), dim("ICM"), dim("cEV")]]
    for option in options_of(line):
        name = action_name(option[0], spot)
        if len(option) > 1:
            name = tr("any bet") if option[0].move is Move.BET else tr("not fold")
        rows, name = _rows_of(option, line), shorten(name, _LABEL_WIDTH)
        shares = [
            f"{100 * strategy.frequencies[rows].sum():.0f}" if strategy else "–"
            for strategy in strategies
        ]
        label = Span(f">{name}", "key") if option == shown else f" {name}"
        cells.append([label, *shares])
    return columns(cells, "<>>", gap=1)


def _grid(
    title: str, strategy: NodeStrategy | None, line: Line, shown: Option, roomy: bool
) -> list[Row]:
    width, rows = ROOMY_GRID_WIDTH if roomy else GRID_WIDTH, _rows_of(shown, line)
    if strategy is None:
        never = wrap(tr("This strategy almost never takes this line."), width - 2)
        words = lines(["", *(f"  {text}" for text in never)], "dim")
        return [[strong(pad(f"  {title}", width))], *words, *[[]] * (GRID_HEIGHT - len(words))]
    shares: Sequence[float] = strategy.by_hand[rows].sum(axis=0).tolist()
    squares = frequency_squares([None if isnan(share) else share for share in shares])
    if roomy:
        squares = [_in_percent(*each) for each in zip(squares, shares, strict=True)]
    heading: Row = [strong(f"  {title}"), f" · {strategy.frequencies[rows].sum():.0%}"]
    return [heading, *grid_rows(squares, roomy=roomy)]


def _in_percent(square: Square, share: float) -> Square:
    """A square with a percentage. Hands are not named, since 99 could be either."""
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
