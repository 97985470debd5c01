"""`icmdrill hands`"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace

import click

from db.editor import Editor
from db.errors import StoreError
from db.records.collections import PLAYED
from db.store import Store
from drills.errors import FieldError, InputError
from drills.hands.judge import Judgement, Report
from drills.hands.lesson import costliest_mistakes, lesson
from drills.hands.notes import Notes, Request
from drills.messages import message
from drills.methods import chosen_method
from drills.methods.method import Method
from drills.study.settings import Settings
from trainer.app.navigation import Start
from trainer.app.views.grid import side_by_side, solution_grid
from trainer.app.views.table import table_rows
from trainer.app.views.text import Row, plain, warning
from trainer.cli.common import echo_json, json_option, with_store
from trainer.cli.console import is_terminal
from trainer.cli.ladder_options import LadderOptions, warn, with_ladder_options
from trainer.cli.launch import launch
from trainer.forms.bounties import BOUNTY_TYPES
from trainer.forms.form import errors_in
from trainer.hands import decision_view as decision
from trainer.hands import listing
from trainer.hands.reader import Histories, read_count, read_entrants, read_head, with_ranges
from trainer.hands.study_cards import make_study_cards, save_study_cards, saved_notice
from trainer.input.hands.files import scan_paths
from trainer.input.hands.reader import IgnoreReason, Progress
from trainer.input.text import quote
from trainer.language.translation import ENGLISH, using
from trainer.language.words import say, tr, tr_plural

_PROBLEMS_LISTED = 20
_WIDTH = 78


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1)
@with_ladder_options
@click.option("--left", metavar="N", help="Players left at your last hand, or at --hand.")
@click.option("--average", metavar="CHIPS", help="The lobby's average stack then.")
@click.option(
    "--bounty-type",
    type=click.Choice(list(BOUNTY_TYPES), case_sensitive=False),
    help="The kind of knockout, if the files don't show it.",
)
@click.option("--bounties", metavar="HEAD", help="The villain's, at your last all-in or --hand.")
@click.option("--tournament", metavar="ID", default="", help="Judge only this tournament.")
@click.option("--hand", metavar="ID", help="Print this hand's decisions in full.")
@click.option("--range", "held", metavar="R", help="With --hand: the villain's range.")
@click.option("--drill", is_flag=True, help="Save the mistakes, or --hand, for the drill.")
@json_option
@with_store
def hands(
    store: Store,
    /,
    paths: tuple[str, ...],
    prizes: LadderOptions,
    left: str | None,
    average: str | None,
    bounty_type: str | None,
    bounties: str | None,
    tournament: str,
    hand: str | None,
    held: str | None,
    drill: bool,
    as_json: bool,
) -> None:
    """Judge the all-ins in your hand histories. Piped, it prints them.

    Each PATH is a file, a folder or a zip archive.

    \b
    Examples:
      icmdrill hands HandHistory
      icmdrill hands sunday.txt --payouts online-236 --left 31 --json
      icmdrill hands sunday.txt --hand 254100000103 --range 77+,87s,AQs
    """
    if held is not None and not hand:
        raise InputError(message("--range goes with --hand."))
    on_screen = is_terminal() and not (as_json or hand or drill)
    if not paths and (not on_screen or prizes.given or left):
        raise InputError(message("Give a file, a folder or a zip archive of hand histories."))
    with errors_in("bounties"):
        head, currency = read_head(bounties or "", bounty_type or "")
    is_entrants_alone = not replace(prizes, entrants=None).given
    request = Request(
        paths,
        tournament.lstrip("#"),
        None if is_entrants_alone else prizes.ladder(store),
        None if hand else read_count(left or "", average or ""),
        BOUNTY_TYPES.get(bounty_type or ""),
        head,
        currency,
        hand or "",
        read_entrants(prizes.entrants or "") if is_entrants_alone else None,
    )
    if on_screen:
        launch(store, Start(page="hands", hands=request if paths else None))

    histories, remembered, method = _read(request), *_stored(store)
    waiting = histories.reports(remembered or {})
    if hand:
        waiting = [_with_hand(waiting, hand, read=(left or "", average or ""), held=held)]
    reports = []
    for report in _judged(waiting):
        if remembered is not None:
            _remember(store, report, remembered)
        if hand:
            chosen = [each for each in report.judgements if each.all_in.hand.id == hand]
            report = replace(report, judgements=chosen)
        reports.append(report)
    if as_json:
        echo_json(_json(histories, reports))
        warn(dict.fromkeys(each for report in reports for each in listing.warnings(report)))
    elif hand:
        click.echo(plain(_in_full(reports[0], method)) + "\n")
    else:
        click.echo(plain(_night(histories, reports, remembered or {}, method)))
    if any(each.other_way for report in reports for each in report.judgements):
        advice = tr(
            "To settle close decisions, give --payouts, --left or --bounties; "
            "with --tournament, they are kept."
        )
        click.echo(advice, err=True)
    if drill:
        wanted = [each for r in reports for each in (r.judgements if hand else r.mistakes)]
        save_study_cards(store, cards := make_study_cards(wanted, method))
        click.echo(say(saved_notice(len(cards), len(wanted))), err=True)


def _read(request: Request) -> Histories:
    histories = Histories(request)
    for finding in scan_paths(request.paths):
        histories.add(finding)
        if isinstance(finding, Progress):
            doing = tr_plural("{count} hand read", "{count} hands read", histories.hands)
            _show_progress(listing.progress_row(doing, finding.done, finding.total))
    _show_progress([])
    if errors := listing.problem_rows(histories, _PROBLEMS_LISTED):
        click.echo(plain(errors), err=True)
    if not (histories.hands or histories.ignored or histories.skipped):
        raise InputError(message("No hand of a no-limit hold'em tournament was found."))
    return histories


def _stored(store: Store) -> tuple[dict[str, Notes] | None, Method]:
    """The notes and the player's method. Hands are judged whatever state the database is in.

    None means that the notes could not be read, and so must not be written over.
    """
    try:
        return store.played_tournaments(), chosen_method(Settings.read(store.settings()).method)
    except StoreError as error:
        warn([error.message])
        return None, chosen_method()


def _remember(store: Store, report: Report, remembered: dict[str, Notes]) -> None:
    if report.notes != remembered.get(report.key, Notes()):
        try:
            Editor(store, PLAYED, remembered).save(report.key, report.notes)
        except StoreError as error:
            warn([message("Not saved. {reason}", reason=error.message)])


def _with_hand(
    reports: Sequence[Report], id: str, read: tuple[str, str], held: str | None
) -> Report:
    """The hand's tournament, with the players left and the range noted for that hand."""
    found = [(r, each) for r in reports for each in r.tournament.all_ins if each.hand.id == id]
    if not found:
        raise FieldError("hand", message("You had no all-in decision in hand {id}.", id=quote(id)))
    report, all_in = found[-1]
    notes = report.facts
    if count := read_count(*read, all_in.hand):
        notes = replace(notes, counts={**notes.counts, id: count})
    if held is not None:
        table = all_in.table()
        are_in = [s for s in table.order if table.board and not table.has_folded(s)]
        with errors_in("range"):
            notes = with_ranges(notes, all_in, dict.fromkeys([all_in.villain, *are_in], held))
    return replace(report, notes=notes, unsaved_notes=None)


def _judged(reports: Sequence[Report]) -> Iterator[Report]:
    done, total = 0, sum(len(report.tournament.all_ins) for report in reports)
    for report in reports:
        judgements: list[Judgement] = []
        for judgement in report.judging():
            judgements.append(judgement)
            done += 1
            _show_progress(listing.progress_row(tr("judged"), done, total))
        _show_progress([])
        yield report.with_judgements(judgements)


def _show_progress(row: Row) -> None:
    if sys.stderr.isatty():
        click.echo(f"\r{plain([row])}\x1b[K", err=True, nl=False)


def _night(
    histories: Histories, reports: Sequence[Report], remembered: dict[str, Notes], method: Method
) -> list[Row]:
    totals = listing.totals(histories, reports), listing.left_out(histories)
    rows: list[Row] = [[" · ".join(filter(None, totals))]]
    if mistakes := costliest_mistakes(reports, method):
        rows += [], listing.lesson_heading(mistakes), [*listing.header(), "  ", tr("hand")]
    for mistake in mistakes:
        rows += _with_id(mistake.judgement), listing.card_row(mistake)
    for report in reports:
        rows += [], listing.heading(report)
        rows += (["  ", *warning(say(each))] for each in listing.warnings(report))
        if assumed := listing.assumed(report):
            rows.append(["  " + say(assumed)])
        if report.judgements and report.offer(remembered):
            rows.append(["  " + tr("The Hands page offers what you gave for this event before.")])
        if report.listed:
            rows += [*listing.header(), "  ", tr("hand")], *map(_with_id, report.listed)
        if easy := listing.easy_folds(report):
            rows.append(["  " + easy])
    return rows


def _with_id(judgement: Judgement) -> Row:
    row = listing.decision_row(judgement)
    return [*row, "  ", judgement.all_in.hand.id]


def _in_full(report: Report, method: Method) -> list[Row]:
    blocks = []
    for judgement in report.judgements:
        opened, all_in = lesson(judgement, method), judgement.all_in
        table = [*table_rows(all_in.table()), [], *decision.range_rows(judgement)]
        blocks += [
            [decision.title_row(judgement), *decision.verdict_rows(judgement)],
            side_by_side(table, solution_grid(opened.grid, roomy=False) if opened.grid else []),
            decision.working_rows(opened, _WIDTH),
            decision.story_rows(all_in) + decision.result_rows(all_in),
            decision.basis_rows(opened),
        ]
    return [row for block in blocks if block for row in ([], *block)][1:]


def _json(histories: Histories, reports: Sequence[Report]) -> dict[str, object]:
    with using(ENGLISH):
        return {
            "hands": histories.hands,
            "skipped": len(histories.skipped),
            "passed_over": {why.value: histories.ignored[why] for why in IgnoreReason},
            "problems": [
                {"file": each.source, "reason": say(each.reason)} for each in histories.problems()
            ],
            "tournaments": list(map(_tournament_json, reports)),
            "decisions": [_decision_json(each) for report in reports for each in report.judgements],
        }


def _tournament_json(report: Report) -> dict[str, object]:
    last, notes = report.tournament.last, [*listing.warnings(report), listing.assumed(report)]
    return {
        "site": last.site,
        "tournament": last.tournament_id,
        "name": last.tournament_name,
        "hands": report.tournament.hands,
        "warning": " ".join(say(note) for note in notes if note) or None,
    }


def _decision_json(judgement: Judgement) -> dict[str, object]:
    all_in, field = judgement.all_in, judgement.count
    hand, table = all_in.hand, all_in.table()
    return {
        "hand": hand.id,
        "site": hand.site,
        "tournament": hand.tournament_id,
        "street": table.street,
        "cards": all_in.cards,
        "board": table.board,
        "position": table.position(all_in.hero),
        "villain": table.position(all_in.villain),
        "action": "raise" if all_in.is_raise else all_in.choice,
        "left": field and field.left,
        "left_from": field and field.basis,
        "pot_odds": judgement.pot_odds,
        "equity_needed": judgement.needed,
        "equity": judgement.equity,
        "verdict": judgement.ruling,
        "cost": judgement.cost_in_money,
        "cost_big_blinds": judgement.cost,
        "range_from": judgement.source,
        "ranges": [against._asdict() for against in judgement.against_ranges],
        "break_even_width": judgement.break_even,
        "break_even_rp": judgement.break_even_rp,
        "break_even_bounty": judgement.break_even_bounty,
        "folds_needed": judgement.folds_needed,
    }
