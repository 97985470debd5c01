"""The commands that look after the database: export, import, backup, restore and check."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO, cast

import click
from rich.cells import cell_len

from db import backups
from db.check import Checkpoint
from db.check import check as check_store
from db.errors import StoreError, UnusableFileError, system_cause, write_errors
from db.exchange.export import csv_lines, json_lines
from db.exchange.merge import Export, merge, read_export
from db.file.new_file import write_lines
from db.restore import answers_in, restore_newest
from db.restore import restore as restore_file
from db.store import Store
from drills.errors import InputError
from drills.messages import Message, message, plural
from trainer.app.views.text import pad
from trainer.cli.common import expanded, with_store
from trainer.language.words import say, tr, tr_plural

_CHECKPOINTS = {
    Checkpoint.ABSENT: message("none yet"),
    Checkpoint.AGREES: message("agrees with the log"),
    Checkpoint.DIFFERS: message("differs from the log"),
}


@click.command()
@click.option("--csv", "as_csv", is_flag=True, help="Only the answers, for a spreadsheet.")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True),
    default="-",
    metavar="FILE",
    help="Write this file, instead of printing.",
)
@with_store
def export(store: Store, as_csv: bool, output: str) -> None:
    """Print your whole history as JSON Lines.

    \b
    Examples:
      icmdrill export > history.jsonl
      icmdrill export --csv --output answers.csv
    """
    lines = csv_lines(store) if as_csv else json_lines(store)
    if output == "-":
        _print_as_utf8(lines)
        return
    target = expanded(Path(output))
    with write_errors(target):
        if target.exists() and store.path.exists() and target.samefile(store.path):
            raise InputError(message("{path} is the database; name another file.", path=output))
    write_lines(target, lines)


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@with_store
def import_(store: Store, file: str) -> None:
    """Merge an export into your history.

    FILE is an export of up to 1,000 MB, or - for standard input. It is imported whole or not at
    all, and importing it again changes nothing.

    \b
    Examples:
      icmdrill import laptop.jsonl
      icmdrill export --db other.db | icmdrill import -
    """
    store.check_usable()
    try:
        incoming = _read(file)
    except InputError as error:
        raise InputError(message("{fault} Nothing was imported.", fault=error.message)) from None
    merged = merge(store, incoming)
    click.echo(
        tr(
            "Imported {answers}, {retractions} and {changes}.",
            answers=plural("{count} new answer", "{count} new answers", merged.answers),
            retractions=plural("{count} retraction", "{count} retractions", merged.retractions),
            changes=plural("{count} other change", "{count} other changes", merged.changes),
        )
    )
    if merged.conflicts:
        notice = tr_plural(
            "{count} answer had two versions; every machine keeps the same one.",
            "{count} answers had two versions; every machine keeps the same one.",
            merged.conflicts,
        )
        click.echo(notice, err=True)


@click.command()
@click.argument("file", required=False, type=click.Path(readable=False, path_type=Path))
@with_store
def backup(store: Store, file: Path | None) -> None:
    """Make a verified copy of the database, and print its name.

    FILE is a new file, or a folder to put one in. The default is the folder that holds the
    automatic backups.

    \b
    Examples:
      icmdrill backup
      icmdrill backup before-the-series.db
    """
    made = backups.back_up_now(store.path, store.clock().date(), file and expanded(file))
    click.echo(click.format_filename(made))


@click.command()
@click.argument(
    "file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--list", "only_list", is_flag=True, help="List the backups, newest first.")
@with_store
def restore(store: Store, file: Path | None, only_list: bool) -> None:
    """Go back to a backup, keeping the file that it replaces.

    FILE defaults to the newest sound backup. Close the app first.

    \b
    Examples:
      icmdrill restore --list
      icmdrill restore
      icmdrill restore before-the-series.db
    """
    if only_list:
        _list_backups(store)
        return
    restored = restore_file(store, file) if file else restore_newest(store)
    for fault in restored.skipped_backups:
        click.echo(say(fault), err=True)
    click.echo(
        tr_plural(
            "Restored {count} answer from {path}",
            "Restored {count} answers from {path}",
            restored.answers,
            path=str(restored.source),
        )
    )
    if restored.replaced:
        click.echo(tr("The file that it replaced is kept as {path}", path=str(restored.replaced)))


@click.command()
@with_store
def check(store: Store) -> None:
    """Check the database and its backups.

    It exits with 1 if the database is not sound.

    \b
    Examples:
      icmdrill check
      icmdrill check --db before-the-series.db
    """
    try:
        _report_on(store)
    finally:
        _list_backups(store)


def _read(file: str) -> Export:
    if file == "-" and sys.stdin is None:
        raise InputError(message("Standard input is closed."))
    try:
        with click.open_file(file, "rb") as stream:
            return read_export(cast(BinaryIO, stream))
    except OSError as error:
        raise InputError(
            message("The file cannot be read. {cause}", cause=system_cause(error))
        ) from None


def _report_on(store: Store) -> None:
    result, path = check_store(store), str(store.path)
    if not store.path.exists():
        click.echo(tr("{path} does not exist yet; your first answer will create it.", path=path))
        return
    counts = {
        message("Schema version"): result.version,
        message("Answers"): result.answers,
        message("Retractions"): result.retractions,
        **result.kept,
    }
    facts = [
        (tr("File"), path),
        *((say(title), f"{count:,}") for title, count in counts.items()),
        (tr("Checkpoint"), say(_CHECKPOINTS[result.checkpoint])),
    ]
    width = max(cell_len(label) for label, _ in facts)
    for label, fact in facts:
        click.echo(f"{pad(label, width)}  {fact}")
    if result.checkpoint is Checkpoint.DIFFERS:
        raise StoreError(
            message(
                "The checkpoint is wrong, but it is only a cache. Run the SQL "
                "`DELETE FROM checkpoint` on the file, and the next start will rebuild it."
            )
        )
    click.echo(tr("The file is sound."))


def _list_backups(store: Store) -> None:
    found = backups.backups_of(store.path)
    if not found:
        folder = str(backups.folder_of(store.path))
        click.echo(tr("There are no backups in {folder}", folder=folder), err=True)
    for each in found:
        click.echo(say(_describe_backup(each.path)))


def _describe_backup(backup: Path) -> Message:
    try:
        answers = answers_in(backup)
    except StoreError as error:
        return error.fault if isinstance(error, UnusableFileError) else error.message
    return plural(
        "{path}  sound, {count} answer", "{path}  sound, {count} answers", answers, path=str(backup)
    )


def _print_as_utf8(lines: Iterable[str]) -> None:
    """Print the lines as bytes, so that the locale and Windows' line endings can't alter them."""
    try:
        sys.stdout.buffer.writelines(line.encode() for line in lines)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise  # click ends quietly, as `export | head` should.
    except OSError as error:
        # Otherwise Python would try to print the rest again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise StoreError(
            message("The export is incomplete. {cause}", cause=system_cause(error))
        ) from None
