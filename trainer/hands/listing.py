"""The list of decisions, tournament by tournament, and the short names that other views share."""

from collections.abc import Sequence

from drills.errors import InputError
from drills.figures import big_blinds, percent
from drills.hands.judge import Judgement, Report, Ruling
from drills.hands.lesson import CostlyMistake
from drills.hands.notes import Play
from drills.hands.played_tournament import AllIn, Basis, PlayedTournament, PlayersLeft
from drills.hands.scenarios import Unknown
from drills.messages import Message, message
from drills.questions.working import joined
from drills.tournament.bounties import FLAT, BountyRules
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
    name = shorten(tournament.name, 28) or f"#{last.tournament_id}".rstrip("#")
    day = [day_and_month(last.time.date())] if last.time else []
    return " · ".join([f"{last.site} {name}".strip(), *day])


def action_name(all_in: AllIn) -> str:
    table = all_in.hand.table
    villain, street = table.position(all_in.villain), table.actions[all_in.turn].street
    if all_in.is_raise:
        words = tr("raise over {villain}", villain=villain)
    elif all_in.choice is Play.CALL:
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


def easy_folds(report: Report) -> str:
    """The text is empty if there are none."""
    count = len(report.judgements) - len(report.listed)
    words = tr_plural("{count} easy fold is not listed", "{count} easy folds are not listed", count)
    return words if count else ""


def warnings(report: Report) -> list[Message]:
    """What was refused, and what is odd about the figures that the verdicts rest on."""
    errors = (each.error for each in report.judgements)
    refusals = dict.fromkeys(each.message for each in errors if isinstance(each, InputError))
    notes = {
        message("Your last table is assumed to be the whole field."): (
            report.model.assumes_one_table
        ),
        message("There were re-entries, so early places are ignored."): (
            report.tournament.has_re_entry
        ),
    }
    are_true = [note for note, is_true in notes.items() if is_true and report.judgements]
    return [*refusals, *are_true, *report.warnings]


def assumed(report: Report) -> Message | None:
    """What the verdicts assume, because the files do not show it."""
    parts, unknown, rules = [], report.unknown, report.model.bounty_rules
    if Unknown.LADDER in unknown:
        if report.model.assumes_equal_prizes:
            parts.append(message("equal prizes"))
        tried = (s for j in report.judgements for s in (j.situation, *j.scenarios.others))
        paid = sorted({situation.ladder.paid for situation in tried})
        if len(paid) > 1:
            parts.append(message("{fewest} to {most} paid", fewest=paid[0], most=paid[-1]))
        elif paid == [1]:
            parts.append(message("the winner takes all"))
        elif report.model.assumes_equal_prizes:
            parts.append(message("{paid} paid", paid=paid[0]))
        else:
            parts.append(message("usual prizes for {paid} places", paid=paid[0]))
    if Unknown.PLAYERS_LEFT in unknown:
        parts.append(message("the players left"))
    is_given = report.tournament.smallest_head or (report.facts.heads and report.facts.cash_share)
    are_counted = any(each.counts_bounties for each in report.judgements)
    if rules and are_counted and (Unknown.BOUNTY in unknown or not is_given):
        parts.append(bounties_name(rules))
    return message("Assumed: {things}.", things=joined(" · ", parts)) if parts else None


def bounties_name(rules: BountyRules) -> Message:
    if rules.is_mystery:
        return message("mystery bounties")
    return message("flat bounties") if rules == FLAT else message("progressive bounties")


def lesson_heading(mistakes: Sequence[CostlyMistake]) -> Row:
    count = len(mistakes)
    return [strong(tr_plural("Your costliest mistake", "Your {count} costliest mistakes", count))]


def card_row(mistake: CostlyMistake) -> Row:
    return ["    " + say(mistake.by_the_card)]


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
