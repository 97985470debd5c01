"""`Store`, through which the app reads and writes everything that it keeps."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import TypeVar

from db import backups, checkpoint
from db.errors import UnusableFileError
from db.file.live import File
from db.file.soundness import size_of
from db.records import collections, log
from db.records.collections import (
    COLLECTIONS,
    LADDERS,
    PLAYED,
    SAVED_SPOTS,
    SETTINGS,
    TABLES,
    TOURNAMENTS,
    Collection,
)
from db.records.log import answer_of, row_of
from db.records.strict_json import NotTextError, checked, timestamp
from drills.errors import InputError
from drills.hands.notes import Notes
from drills.messages import message
from drills.play.record import PlayedTable
from drills.questions.question import SUCCESSORS
from drills.study.answer import MAX_CLOCK_SETBACK, Answer, calendar_day, study_day
from drills.study.history import History
from drills.study.saved_spot import SavedSpot
from drills.tournament.ladder import Ladder
from engine.mental.lobby import Stage

T = TypeVar("T")
LONG_UPGRADE_BYTES = 8_000_000
"""A larger file, of about 5,000 answers, takes over a second to upgrade, so the player is told."""


class Store:
    """The player's database. Each call has its own connection, so any thread may make one.

    A missing file reads as empty, and the first write creates it. `clock` gives the local time with
    its zone. Trouble with the file raises StoreError, and text that can't be stored InputError.
    """

    def __init__(
        self,
        path: Path,
        clock: Callable[[], datetime],
        before_long_upgrade: Callable[[], object] = lambda: None,
    ) -> None:
        self.path, self.clock = path, clock
        self._before_long_upgrade = before_long_upgrade
        self._upgraded = False
        self.file = File(path, before_migrating=self._back_up_before_migrating)

    def check_usable(self) -> None:
        """Raise UnusableFileError for a damaged, foreign or newer file."""
        with self.file.reading() as db:
            self.file.check(db)
        backups.clear_abandoned_copies(self.path)
        if self._upgraded:
            # The checkpoint is rebuilt now, while the notice of the upgrade is on the screen.
            self._upgraded = False
            self.history(self.clock().date() - timedelta(days=1))

    def back_up_daily(self) -> None:
        """Make today's backup. It is slow for a large file, so run it in a thread."""
        with self.file.reading() as db:
            if not log.count(db) and not any(collections.changes(db, each) for each in COLLECTIONS):
                return
        try:
            backups.back_up_daily(self.path, self.clock().date())
        except UnusableFileError as error:
            self.file.mark_damaged(error.fault)
            raise

    def append(self, answer: Answer) -> None:
        """Log an answer, which is on the disk when this returns. A repeated id is ignored."""
        row = row_of(answer)
        with self.file.writing() as db:
            log.append(db, [row])

    def retract(self, answer_id: str) -> None:
        with self.file.writing() as db:
            log.retract(db, answer_id, timestamp(self.clock()))

    def count(self, until: date = date.max) -> int:
        """Count the answers that were not undone, up to and including the study day `until`."""
        with self.file.reading() as db:
            return log.count(db, until)

    def answers(
        self,
        *,
        until: date = date.max,
        day: date | None = None,
        skill: str | None = None,
        stage: Stage | None = None,
        passed: bool | None = None,
        limit: int | None = None,
        offset: int = 0,
    ) -> list[Answer]:
        """The matching answers, newest first, without those that were undone."""
        filters = {"day": day and day.isoformat(), "stage": stage, "passed": passed}
        matching: dict[str, list[object]] = {k: [v] for k, v in filters.items() if v is not None}
        if skill is not None:
            matching["skill"] = [skill, *(old for old, new in SUCCESSORS.items() if new == skill)]
        with self.file.connected() as db:
            # All rows are fetched before any is decoded, to release the file's lock sooner.
            rows = list(log.newest_first(db, matching, limit, offset, until))
            return [answer_of(row) for row in rows]

    def today(self, turns_at: int) -> date:
        """The study day, which begins at the hour `turns_at`."""
        calendar = calendar_day(self.clock(), turns_at)
        with self.file.reading() as db:
            return study_day(calendar, log.latest_day(db, until=calendar + MAX_CLOCK_SETBACK))

    def history(self, today: date) -> History:
        """The summary of every answer up to and including `today`."""
        return checkpoint.history(self.file, today)

    def settings(self) -> dict[str, object]:
        return self.current(SETTINGS)

    def set_setting(self, key: str, value: object) -> None:
        self.save(SETTINGS, key, value)

    def ladders(self) -> dict[str, Ladder]:
        return self.current(LADDERS)

    def save_ladder(self, ladder: Ladder) -> None:
        self.save(LADDERS, ladder.name, ladder)

    def add_ladder(self, ladder: Ladder) -> None:
        """Like `save_ladder`, but it raises InputError rather than replace a different ladder."""

        def unless_taken(stored: Ladder | None) -> Ladder:
            if stored not in (None, ladder):
                raise InputError(
                    message("Another window has just saved a different ladder under this name.")
                )
            return ladder

        self.update(LADDERS, ladder.name, unless_taken)

    def remove_ladder(self, name: str) -> None:
        self.remove(LADDERS, name)

    def saved_spots(self) -> dict[str, SavedSpot]:
        return self.current(SAVED_SPOTS)

    def save_spot(self, saved: SavedSpot) -> None:
        """Save a spot as a study card. If the same spot is saved already, it keeps its id."""
        value, fingerprint = _encode(SAVED_SPOTS, saved.id, saved), saved.fingerprint
        with self.file.writing() as db:
            spots = collections.current(db, SAVED_SPOTS)
            same = (id for id, each in spots.items() if each.fingerprint == fingerprint)
            collections.change(db, SAVED_SPOTS, next(same, saved.id), value, self.clock())

    def remove_spot(self, id: str) -> None:
        self.remove(SAVED_SPOTS, id)

    def tournaments(self) -> dict[str, dict[str, str]]:
        """Each tournament's lookup fields as they were typed, the most recently changed first."""
        return self.current(TOURNAMENTS)

    def remove_tournament(self, name: str) -> None:
        self.remove(TOURNAMENTS, name)

    def played_tournaments(self) -> dict[str, Notes]:
        return self.current(PLAYED)

    def played_tables(self) -> list[PlayedTable]:
        """The tables, the most recently played first."""
        return list(self.current(TABLES).values())

    def save_table(
        self, table: PlayedTable, answer: Answer | None = None, mistake: SavedSpot | None = None
    ) -> PlayedTable:
        """Store a table, in one transaction with the answer and the mistake that moved it on.

        If another window has played it further, that table is kept, and is the one returned.
        """
        value, rows = _encode(TABLES, table.id, table), [row_of(answer)] if answer else []
        with self.file.writing() as db:
            log.append(db, rows)
            stored = collections.get(db, TABLES, table.id)
            if stored and stored.tournament.hands > table.tournament.hands:
                table = stored
            else:
                collections.change(db, TABLES, table.id, value, self.clock())
            if mistake:
                spot = _encode(SAVED_SPOTS, mistake.id, mistake)
                collections.change(db, SAVED_SPOTS, mistake.id, spot, self.clock())
        return table

    def current(self, collection: Collection[T]) -> dict[str, T]:
        with self.file.reading() as db:
            return collections.current(db, collection)

    def save(self, collection: Collection[T], key: str, record: T) -> None:
        """Replace the whole record. To change one that was read earlier, use an `Editor`."""
        value = _encode(collection, key, record)
        with self.file.writing() as db:
            collections.change(db, collection, key, value, self.clock())

    def update(self, collection: Collection[T], key: str, change: Callable[[T | None], T]) -> None:
        """Read a record, or None, and store what `change` makes of it, in one transaction."""
        with _bad_text_as_input_error():
            checked(key, "key")
        with self.file.writing() as db:
            value = _encode(collection, key, change(collections.get(db, collection, key)))
            collections.change(db, collection, key, value, self.clock())

    def remove(self, collection: Collection[T], key: str) -> None:
        with _bad_text_as_input_error():
            checked(key, "key")
        with self.file.writing() as db:
            collections.change(db, collection, key, None, self.clock())

    def _back_up_before_migrating(self) -> None:
        if size_of(self.path) > LONG_UPGRADE_BYTES:
            self._upgraded = True
            self._before_long_upgrade()
        backups.back_up(self.path, backups.Reason.MIGRATION, self.clock().date())


def _encode(collection: Collection[T], key: str, record: T) -> str:
    with _bad_text_as_input_error():
        return collection.encode(key, record)


@contextmanager
def _bad_text_as_input_error() -> Iterator[None]:
    try:
        yield
    except NotTextError as error:
        raise InputError(error.fault) from None
