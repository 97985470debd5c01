"""The list of decisions, tournament by tournament."""

from collections.abc import Sequence

from drills.errors import InputError
from drills.figures import big_blinds, percent
from drills.hands.judge import Judgement
from drills.hands.report import Report
from drills.messages import Message, message
from trainer.app.views.table import cards_row
from trainer.app.views.text import Cell, Row, Span, dim, shorten, strong, warning, width_of
from trainer.hands.gathered import Gathered
from trainer.hands.words import action_name, cost_name, tournament_name, verdict_name
from trainer.input.hands.reader import IgnoreReason
from trainer.language.words import say, tr, tr_plural

_COLUMNS = (
    (message("cards"), "<", 2),
    (message("seat"), "<", 8),
    (message("stack"), ">", 19),
    (message("action"), "<", 21),
    (message("needed"), ">", 48),
    (message("equity"), ">", 55),
    (message("verdict"), "<", 57),
    (message("cost"), ">", 75),
)
"""Each is set against one edge, so a long heading can use the room that its neighbour leaves."""
_ACTION_WIDTH = 21
_BAR = 20


def header() -> Row:
    return _line([[dim(say(title))] for title, _, _ in _COLUMNS])


def decision_row(judgement: Judgement) -> Row:
    all_in, table = judgement.all_in, judgement.all_in.hand.table
    stack = big_blinds(round(table.seats[all_in.hero].stack / table.big_blind))
    cells: list[Cell] = [
        table.position(all_in.hero),
        say(stack),
        shorten(action_name(all_in), _ACTION_WIDTH),
        _share(judgement.needed),
        _share(judgement.equity),
        verdict_name(judgement),
        strong(cost_name(judgement.cost)) if judgement.cost else "",
    ]
    return _line([cards_row(all_in.cards), *([cell] for cell in cells)])


def heading(report: Report) -> Row:
    hands = tr_plural("{count} hand", "{count} hands", report.tournament.hands)
    all_ins = tr_plural("{count} all-in", "{count} all-ins", len(report.judgements))
    row: Row = [strong(tournament_name(report.tournament)), dim(f" · {hands} · {all_ins}")]
    if mistakes := report.mistakes:
        count = tr_plural("{count} mistake", "{count} mistakes", len(mistakes))
        row += [dim(" · "), Span(count, "bad")]
    return row


def warnings(report: Report) -> list[Message]:
    """What the verdicts lack, and what is odd about the figures that they rest on."""
    troubles = (each.trouble for each in report.judgements)
    refusals = dict.fromkeys(each.message for each in troubles if isinstance(each, InputError))
    if refusals or not report.lacks_facts:
        return [*refusals, *report.warnings]
    return [_what_is_missing(report), *report.warnings]


def _what_is_missing(report: Report) -> Message:
    if report.assumes_one_table:
        return message("Your last table is taken for the whole field.")
    if report.tournament.ladder(report.facts):
        return message("For chips only: the players left are not known.")
    if report.judgements[0].count:
        return message("For chips only: the ladder is not known.")
    return message("For chips only: no ladder or players left are known.")


def totals(gathered: Gathered, reports: Sequence[Report]) -> str:
    mistakes = [mistake for report in reports for mistake in report.mistakes]
    all_ins = sum(len(report.judgements) for report in reports)
    figures = [
        tr_plural("{count} hand", "{count} hands", gathered.hands),
        tr_plural("{count} all-in", "{count} all-ins", all_ins),
    ]
    if mistakes:
        cost = cost_name(sum(mistake.cost or 0.0 for mistake in mistakes))
        figures.append(
            tr_plural(
                "{count} mistake, costing {cost}",
                "{count} mistakes, costing {cost}",
                len(mistakes),
                cost=cost,
            )
        )
    return " · ".join(figures)


def left_out(gathered: Gathered) -> str:
    """Empty if nothing was."""
    passed, damaged, skipped = gathered.passed_over, len(gathered.damaged), len(gathered.skipped)
    cash, other, repeats = (
        passed[IgnoreReason.CASH_GAME],
        passed[IgnoreReason.OTHER_GAME],
        passed[IgnoreReason.REPEAT],
    )
    counts = (
        (damaged, tr_plural("{count} file not read", "{count} files not read", damaged)),
        (skipped, tr_plural("{count} hand skipped", "{count} hands skipped", skipped)),
        (cash, tr_plural("{count} cash hand", "{count} cash hands", cash)),
        (other, tr_plural("{count} of another game", "{count} of other games", other)),
        (repeats, tr_plural("{count} repeat", "{count} repeats", repeats)),
    )
    return " · ".join(words for count, words in counts if count)


def trouble_rows(gathered: Gathered, most_hands: int) -> list[Row]:
    """Every damaged file, and the first of the skipped hands."""
    rows = [
        warning(tr("{file}: {sentence}", file=each.source, sentence=each.reason))
        for each in gathered.problems(most_hands)
    ]
    if (more := len(gathered.skipped) - most_hands) > 0:
        words = tr_plural(
            "{count} more hand was skipped.", "{count} more hands were skipped.", more
        )
        rows.append(warning(words))
    return rows


def progress_row(doing: str, done: int, total: int) -> Row:
    share = min(done / total, 1.0) if total else 0.0
    filled = round(share * _BAR)
    return [Span("━" * filled, "accent"), dim("─" * (_BAR - filled)), f" {share:4.0%} {doing}"]


def _share(share: float) -> str:
    return say(percent(100 * share)) if share >= 0 else "–"


def _line(cells: Sequence[Row]) -> Row:
    row: Row = []
    for cell, (_, side, edge) in zip(cells, _COLUMNS, strict=True):
        start = edge - width_of(cell) if side == ">" else edge
        row += [" " * (start - width_of(row)), *cell]
    return row
