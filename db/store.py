"""Everything that the app keeps, behind one object."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from pathlib import Path
from typing import TypeVar

from db.backups import copies
from db.errors import UnusableFileError
from db.file.live import File
from db.records import checkpoint, fields, log, stamped
from db.records.rows import decode_answer, encode_answer, timestamp
from db.records.stamped import KINDS, LADDERS, SAVED_SPOTS, SETTINGS, TOURNAMENTS, Kind
from drills.study.answer import Answer
from drills.study.history import History
from drills.study.saved_spot import SavedSpot
from drills.study.study_day import SET_BACK, calendar_day, study_day
from drills.tournament.ladder import Ladder
from engine.mental.stages import Stage

T = TypeVar("T")


class Store:
    """Each call has its own connection, so any thread may make it, and retry it if it fails.

    A missing file reads as empty, and the first write creates it. `clock` gives an aware local
    time. Trouble with the file raises StoreError; a value that can't be stored, ValueError.
    """

    def __init__(self, path: Path, clock: Callable[[], datetime]) -> None:
        self.path, self.clock = path, clock
        self.file = File(path, before_migrating=self._back_up_before_migrating)

    def check_usable(self) -> None:
        """Raise UnusableFileError for a damaged, foreign or newer file."""
        with self.file.reading() as db:
            self.file.check(db)

    def back_up_daily(self) -> None:
        """Slow for a large file, but other calls go on meanwhile: run it in a thread."""
        with self.file.reading() as db:
            if not log.count(db) and not any(stamped.changes(db, kind) for kind in KINDS):
                return
        try:
            copies.back_up_daily(self.path, self.clock().date())
        except UnusableFileError as error:
            self.file.mark_damaged(error.fault)
            raise

    def append(self, answer: Answer) -> None:
        """On the disk when it returns. Appending an id again does nothing."""
        row = encode_answer(answer)
        with self.file.writing() as db:
            log.append(db, [row])

    def retract(self, answer_id: str) -> None:
        with self.file.writing() as db:
            log.retract(db, answer_id, timestamp(self.clock()))

    def count(self, until: date = date.max) -> int:
        """The answers that were not undone, up to and including the study day `until`."""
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
        """Newest first, without those that were undone."""
        filters = {"day": day and day.isoformat(), "skill": skill, "stage": stage, "passed": passed}
        matching = {column: value for column, value in filters.items() if value is not None}
        with self.file.connected() as db:
            # Fetched before decoding, so that the file is locked for as short a time as can be.
            rows = list(log.newest_first(db, matching, limit, offset, until))
            return [decode_answer(row) for row in rows]

    def today(self, turns_at: int) -> date:
        """The study day, which begins at the hour `turns_at`."""
        calendar = calendar_day(self.clock(), turns_at)
        with self.file.reading() as db:
            return study_day(calendar, log.latest_day(db, until=calendar + SET_BACK))

    def history(self, today: date) -> History:
        """The fold of every answer up to and including `today`."""
        return checkpoint.history(self.file, today)

    def settings(self) -> dict[str, object]:
        return self._current(SETTINGS)

    def set_setting(self, key: str, value: object) -> None:
        self._save(SETTINGS, key, value)

    def ladders(self) -> dict[str, Ladder]:
        return self._current(LADDERS)

    def save_ladder(self, ladder: Ladder) -> None:
        self._save(LADDERS, ladder.name, ladder)

    def remove_ladder(self, name: str) -> None:
        self._change(LADDERS, name, None)

    def saved_spots(self) -> dict[str, SavedSpot]:
        return self._current(SAVED_SPOTS)

    def save_spot(self, saved: SavedSpot) -> None:
        self._save(SAVED_SPOTS, saved.id, saved)

    def remove_spot(self, id: str) -> None:
        self._change(SAVED_SPOTS, id, None)

    def tournaments(self) -> dict[str, dict[str, str]]:
        """The lookup's form for each, as it was typed; the latest to change comes first."""
        return self._current(TOURNAMENTS)

    def save_tournament(self, name: str, fields: Mapping[str, str]) -> None:
        self._save(TOURNAMENTS, name, dict(fields))

    def remove_tournament(self, name: str) -> None:
        self._change(TOURNAMENTS, name, None)

    def _current(self, kind: Kind[T]) -> dict[str, T]:
        with self.file.reading() as db:
            return stamped.current(db, kind)

    def _save(self, kind: Kind[T], key: str, thing: T) -> None:
        self._change(kind, key, kind.text(key, thing))

    def _change(self, kind: Kind[T], key: str, value: str | None) -> None:
        key = fields.text(key)
        with self.file.writing() as db:
            stamped.change(db, kind, key, value, self.clock())

    def _back_up_before_migrating(self) -> None:
        copies.back_up(self.path, copies.Reason.MIGRATION, self.clock().date())
