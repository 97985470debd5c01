"""What every command shares: the database and its clock, JSON output, and fast imports."""

import gc
import json
import math
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec

import click

from drills.errors import InputError
from drills.messages import message

if TYPE_CHECKING:
    from db.store import Store

P = ParamSpec("P")
_DB = "icmdrill.db"
_OBJECTS_BETWEEN_COLLECTIONS = 30_000
"""The garbage collector's threshold. The default would often rescan long-lived objects."""

_YEARS = range(1971, 3000)


def _remember_db(context: click.Context, _: click.Parameter, path: Path | None) -> None:
    # The path is kept in `meta`, so that the option works before or after the command's name.
    if path is not None:
        context.meta[_DB] = path


db_option = click.option(
    "--db",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    expose_value=False,
    callback=_remember_db,
    help="The database file. [default: ICMDRILL_DB, else in your data folder]",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@contextmanager
def quick_imports() -> Iterator[None]:
    """Pause the garbage collector during imports, where it would take a tenth of the start-up."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()


def open_store() -> "Store":
    return store_at(click.get_current_context().meta.get(_DB))


def store_at(given: Path | None) -> "Store":
    """Open the store at the given path, or else at ICMDRILL_DB, or else in the data folder."""
    from platformdirs import user_data_path

    from db.store import Store

    chosen = given or os.environ.get("ICMDRILL_DB")
    path = chosen or user_data_path("icmdrill", appauthor=False) / "icmdrill.db"
    return Store(expanded(Path(path)), local_clock(), _announce_upgrade)


def _announce_upgrade() -> None:
    from trainer.language.words import tr

    notice = tr("Backing up your history and updating it for this release. This happens only once.")
    click.echo(notice, err=True)


def expanded(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        reason = message("{path} begins with a home folder that does not exist.", path=str(path))
        raise InputError(reason) from None


def with_store(command: Callable[Concatenate["Store", P], None]) -> Callable[P, None]:
    """Add `--db`, and pass the store as the first argument."""

    @db_option
    @wraps(command)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        command(open_store(), *args, **kwargs)

    return run


def echo_json(figures: object) -> None:
    click.echo(json.dumps(_without_nan(figures), allow_nan=False))


def _without_nan(value: object) -> object:
    """A copy of the value in which NaN and infinity are None."""
    if isinstance(value, dict):
        return {key: _without_nan(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_without_nan(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def local_clock() -> Callable[[], datetime]:
    """A clock that gives the local time. Nothing else in the program reads the wall clock.

    If ICMDRILL_NOW is set, the clock starts at that time and runs on from there.
    """
    shift = _shift(os.environ.get("ICMDRILL_NOW", "").strip())
    return lambda: (datetime.now(UTC) + shift).astimezone()


def _shift(text: str) -> timedelta:
    if not text:
        return timedelta()
    try:
        start = datetime.fromisoformat(text)
    except ValueError:
        start = None
    if start is None or start.year not in _YEARS:
        raise InputError(
            message(
                "ICMDRILL_NOW is {text}; write an ISO time, like 2027-01-31T18:00.", text=repr(text)
            )
        )
    return start.astimezone() - datetime.now(UTC)
