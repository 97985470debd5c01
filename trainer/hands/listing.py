"""The list of decisions, tournament by tournament, and the short names that other views share."""

from collections.abc import Sequence

from drills.errors import InputError
from drills.figures import big_blinds, percent, points
from drills.hands.judge import Judgement, Report, Ruling
from drills.hands.notes import Play
from drills.hands.played_tournament import AllIn, Basis, PlayedTournament, PlayersLeft
from drills.messages import Message, message
from drills.tournament.table import Street
from trainer.app.views.table import STREET_NAMES, cards_row
from trainer.app.views.text import Cell, Row, Span, dim, shorten, strong, warning, width_of
from trainer.hands.reader import Histories
from trainer.input.hands.reader import IgnoreReason
from trainer.language.dates import day_and_month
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
"""Each column has a heading, an alignment and the position of the edge that it aligns to."""
_ACTION_WIDTH = 21
_BAR = 20


def tournament_name(tournament: PlayedTournament) -> str:
    last = tournament.last
    name = shorten(last.tournament_name, 28) or f"#{last.tournament_id}".rstrip("#")
    day = [day_and_month(last.time.date())] if last.time else []
    return " · ".join([f"{last.site} {name}".strip(), *day])


def action_name(all_in: AllIn) -> str:
    table = all_in.hand.table
    villain, street = table.position(all_in.villain), table.actions[all_in.turn].street
    if all_in.choice is Play.CALL:
        words = tr("call {villain}", villain=villain)
    elif all_in.choice is Play.FOLD:
        words = tr("fold to {villain}", villain=villain)
    elif any(act.chips and act.street is street for act in table.actions[: all_in.turn]):
        words = tr("shove on {villain}", villain=villain)
    else:
        words = tr("shove")
    if street is Street.PREFLOP:
        return words
    return tr("{street}: {action}", street=STREET_NAMES[street], action=words)


def study_card_name(all_in: AllIn) -> str:
    position = all_in.hand.table.position(all_in.hero)
    hand = tr("{site} hand {id}", site=all_in.hand.site, id=all_in.hand.id)
    return " · ".join([f"{all_in.hand_name} {position}", action_name(all_in), hand])


def verdict_name(judgement: Judgement) -> Span:
    match judgement.ruling:
        case Ruling.MISTAKE:
            return Span("✗ " + tr("mistake"), "bad")
        case Ruling.RIGHT:
            return Span("✓ " + tr("right"), "good")
        case Ruling.CLOSE:
            return Span("≈ " + tr("close"), "warn")
        case Ruling.NEEDS_RANGE:
            return dim("? " + tr("no range"))
        case Ruling.NEEDS_LADDER if (spare := judgement.break_even_rp) and spare > 0:
            if judgement.all_in.choice is Play.FOLD:
                return Span(tr("✓ if RP>{rp}", rp=points(spare)))
            return Span(tr("✗ if RP>{rp}", rp=points(spare)))
        case Ruling.NEEDS_LADDER:
            is_fold = judgement.all_in.choice is Play.FOLD
            return Span(tr("✓ for chips") if is_fold else tr("✗ for chips"))
    return dim("? " + tr("not judged"))


def cost_name(cost: float) -> str:
    return say(big_blinds(round(cost, 2)))


def money_name(judgement: Judgement, money: float) -> str:
    return say(judgement.situation.units.money(money))


def players_left_name(field: PlayersLeft | None) -> str:
    if field is None:
        return tr("players left not known")
    if field.basis is Basis.ESTIMATED:
        return tr("about {left} left", left=field.left)
    if field.basis is Basis.ASSUMED:
        return tr("{left} left, assumed", left=field.left)
    return tr("{left} left", left=field.left)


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
    errors = (each.error for each in report.judgements)
    refusals = dict.fromkeys(each.message for each in errors if isinstance(each, InputError))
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


def totals(histories: Histories, reports: Sequence[Report]) -> str:
    mistakes = [mistake for report in reports for mistake in report.mistakes]
    all_ins = sum(len(report.judgements) for report in reports)
    figures = [
        tr_plural("{count} hand", "{count} hands", histories.hands),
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


def left_out(histories: Histories) -> str:
    """Count the files and hands that were left out. The text is empty if there are none."""
    passed, damaged, skipped = histories.ignored, len(histories.damaged), len(histories.skipped)
    cash, other = passed[IgnoreReason.CASH_GAME], passed[IgnoreReason.OTHER_GAME]
    repeats = passed[IgnoreReason.REPEAT]
    counts = (
        (damaged, tr_plural("{count} file not read", "{count} files not read", damaged)),
        (skipped, tr_plural("{count} hand skipped", "{count} hands skipped", skipped)),
        (cash, tr_plural("{count} cash hand", "{count} cash hands", cash)),
        (other, tr_plural("{count} of another game", "{count} of other games", other)),
        (repeats, tr_plural("{count} repeat", "{count} repeats", repeats)),
    )
    return " · ".join(words for count, words in counts if count)


def problem_rows(histories: Histories, most_hands: int) -> list[Row]:
    """Every damaged file, and the first of the skipped hands."""
    rows = [
        warning(tr("{file}: {sentence}", file=each.source, sentence=each.reason))
        for each in histories.problems(most_hands)
    ]
    if (more := len(histories.skipped) - most_hands) > 0:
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
