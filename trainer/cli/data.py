"""export, import, backup, restore and check."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import click

from db.backups import copies
from db.backups.restore import answers_in, restore_newest
from db.backups.restore import restore as restore_file
from db.check import Checkpoint
from db.check import check as check_store
from db.errors import StoreError, UnusableFileError
from db.exchange.export import json_lines
from db.exchange.merge import merge, read_export
from db.exchange.spreadsheet import csv_lines
from db.store import Store
from drills.notation import counted
from trainer.cli.common import with_store
from trainer.language.words import say


@click.command()
@click.option("--csv", "as_csv", is_flag=True, help="Print only the answers, for a spreadsheet.")
@with_store
def export(store: Store, as_csv: bool) -> None:
    """Print your whole history as JSON Lines.

    \b
    Examples:
      icmdrill export > history.jsonl
      icmdrill export --csv > answers.csv
    """
    _print_as_utf8(csv_lines(store) if as_csv else json_lines(store))


@click.command("import")
@click.argument("file", type=click.File("rb"))
@with_store
def import_(store: Store, file: BinaryIO) -> None:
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
        incoming = read_export(file)
    except ValueError as error:
        raise ValueError(f"{error} Nothing was imported.") from None
    except OSError as error:
        raise ValueError(f"The file cannot be read: {error.strerror}.") from None
    merged = merge(store, incoming)
    click.echo(
        f"Imported {counted(merged.answers, 'new answer')}, "
        f"{counted(merged.retractions, 'retraction')} and "
        f"{counted(merged.changes, 'other change')}."
    )
    if merged.conflicts:
        differing = counted(merged.conflicts, "answer")
        click.echo(f"{differing} had two versions; every machine keeps the same one.", err=True)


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
    click.echo(click.format_filename(copies.back_up_now(store.path, store.clock().date(), file)))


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
    for fault in restored.passed_over:
        click.echo(say(fault), err=True)
    click.echo(f"Restored {counted(restored.answers, 'answer')} from {restored.source}")
    if restored.replaced:
        click.echo(f"The file that it replaced is kept as {restored.replaced}")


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


def _report_on(store: Store) -> None:
    report = check_store(store)
    if not store.path.exists():
        click.echo(f"{store.path} does not exist yet; your first answer will create it.")
        return
    facts = {
        "File": store.path,
        "Schema version": report.version,
        **{name.replace("_", " ").capitalize(): f"{n:,}" for name, n in report.counts.items()},
        "Checkpoint": report.checkpoint,
    }
    for label, fact in facts.items():
        click.echo(f"{label:<16}{fact}")
    if report.checkpoint is Checkpoint.DIFFERS:
        raise click.ClickException(
            "The checkpoint is wrong, but it is only a cache. Run the SQL `DELETE FROM checkpoint` "
            "on the file, and the next start will rebuild it."
        )
    click.echo("The file is sound.")


def _list_backups(store: Store) -> None:
    found = copies.backups_of(store.path)
    if not found:
        click.echo(f"There are no backups in {copies.folder_of(store.path)}", err=True)
    for each in found:
        click.echo(f"{each.path}  {_condition(each.path)}")


def _condition(path: Path) -> str:
    try:
        return f"sound, {counted(answers_in(path), 'answer')}"
    except UnusableFileError as error:
        return say(error.fault)
    except StoreError as error:
        return str(error)


def _print_as_utf8(lines: Iterable[str]) -> None:
    """As bytes, so that neither the locale nor Windows' line endings change an export."""
    try:
        sys.stdout.buffer.writelines(line.encode() for line in lines)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise  # click ends quietly, as `export | head` should.
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # Or Python would try the rest again as it exits.
        raise click.ClickException(f"The export is incomplete: {error.strerror}.") from None
