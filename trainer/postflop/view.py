"""What stands around the strategies: the spot and the line above, and the losses beneath."""

from collections.abc import Sequence
from math import isfinite
from typing import TYPE_CHECKING

from drills.lookup.line import Line
from drills.lookup.postflop import Comparison, PostflopSpot, Task
from drills.messages import Message, message
from engine.cards.deck import CARDS, RANKS, format_cards
from engine.games.postflop.game import OOP
from engine.games.postflop.solver import SolveProgress
from trainer.app.views.table import cards_row
from trainer.app.views.text import Cell, Row, Span, columns, dim, lines, strong, warning, wrap
from trainer.forms.context import tournament_items
from trainer.language.words import say, tr
from trainer.postflop.strategies import POSITIONS, action_name

if TYPE_CHECKING:
    from engine.games.postflop.comparison import Loss

_TASKS = {
    Task.ICM: message("Solving under ICM"),
    Task.CHIPS: message("Solving for chips"),
    Task.LOCK_OOP: message("Solving with OOP locked"),
    Task.LOCK_IP: message("Solving with IP locked"),
}
_BAR = 16


def spot_rows(spot: PostflopSpot, line: Line, *, cramped: bool = False) -> list[Row]:
    """Where it is cramped, a warning takes the line that would describe the tournament."""
    behind = spot.game.behind[:2] - line.point.put_in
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
    """Where nobody is to act."""
    if line.needs_card:
        return [[strong(tr("The next card is to come."))]]
    if (folder := line.point.folded_by) is not None:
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
        notes.append(tr("Locked can be a gain (−): under ICM the best reply may be to fold more."))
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


def progress_row(task: Task, progress: SolveProgress) -> Row:
    share = progress.iterations / max(progress.expected, progress.iterations, 1)
    done = round(_BAR * share)
    row: Row = [Span("■" * done, "accent"), dim("·" * (_BAR - done)), " ", say(_TASKS[task])]
    if isfinite(progress.exploitability):
        reached = tr("exploitability {share}%", share=_percentage(progress.exploitability))
        row.append(dim(f" · {reached}"))
    return row


def _percentage(share: float) -> float:
    return float(f"{100 * share:.2g}")


def _loss_cells(label: str, losses: "Sequence[Loss]", spot: PostflopSpot) -> list[Cell]:
    cells: list[Cell] = [label]
    for loss in losses:
        # Less than shows as a share of the pot is only the solver's noise.
        share = round(100 * loss.share_of_pot, 2)
        money = spot.query.situation.units.money(loss.money if share else 0.0)
        written = f"{share:z.2f}".replace("-", "−")
        cells.append(tr("{money} = {share}% of pot", money=money, share=written))
    return cells
