"""Reads and judges histories for the Hands page, in short batches off the event loop."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from time import monotonic
from typing import TypeVar

from db.editor import Editor
from db.errors import StoreError
from db.records.collections import PLAYED
from drills.hands.judge import Judgement, Report
from drills.hands.lesson import CostlyMistake, costliest_mistakes
from drills.hands.notes import Notes, Request
from drills.hands.played_tournament import SummaryFacts
from drills.methods import chosen_method
from drills.methods.method import Method
from drills.study.saved_spot import SavedSpot
from trainer.app.services import Services
from trainer.hands.reader import Histories, latest_first
from trainer.hands.study_cards import make_study_cards, save_study_cards, saved_notice
from trainer.input.hands.files import scan_paths

T = TypeVar("T")
_BATCH_SECONDS = 0.1
_JUDGED_EARLY = 10
"""At most this many tournaments are judged during the scan, as later files may change them."""


class JudgingRun:
    """One request's tournaments. `changed` is called whenever there is more to show."""

    def __init__(self, services: Services, request: Request, changed: Callable[[], None]) -> None:
        self._services, self._changed = services, changed
        self.histories = Histories(request)
        self.by_key: dict[str, Report] = {}
        self.lesson: list[CostlyMistake] = []
        """It is empty until every tournament is judged, or the run is stopped."""
        self._revised: set[str] = set()
        self.judged = 0
        self.to_judge: int | None = None
        """None while the files are being read."""
        self.running, self.stopped = True, False
        self._stored_notes: dict[str, Notes] | None = None
        """None if the notes could not be read, and so must not be written over."""
        self._editor = Editor(services.store, PLAYED, {})

    @property
    def method(self) -> Method:
        return chosen_method(self._services.settings.method)

    @property
    def reports(self) -> list[Report]:
        """The judged tournaments, the latest first."""
        return latest_first(self.by_key.values())

    async def run(self) -> None:
        try:
            await self._load_notes()
            await self._read()
            waiting = self.histories.reports(self._stored_notes or {})
            self.to_judge = sum(len(report.tournament.all_ins) for report in waiting)
            for report in waiting:
                await self._judge(report)
                if self.stopped:
                    break
                self._save(self.by_key[report.key])
            await self._find_lesson()
        finally:
            self.running = False
        self._changed()

    async def revise(self, key: str, notes: Notes) -> None:
        """Judge one tournament again by new notes, which are remembered."""
        self._revised.add(key)
        self._save(report := replace(self.by_key[key], notes=notes, unsaved_notes=None))
        judgements, judging = [], report.judging()
        while more := await self._on_engine(judging):
            judgements += more
        if self.by_key[key] is report:
            self._save(report.with_judgements(judgements))
        await self._find_lesson()

    def offer(self, key: str) -> Notes | None:
        return self.by_key[key].offer(self._stored_notes or {})

    async def drill(self, judgements: Sequence[Judgement]) -> list[SavedSpot]:
        """Save study cards of these decisions, and return them, the costliest first."""
        services = self._services
        spots = await services.engine.run(partial(make_study_cards, judgements, self.method))
        notice = saved_notice(len(spots), len(judgements))
        if spots:
            services.save(partial(save_study_cards, services.store, spots), notice)
        else:
            services.tell(notice, warning=True)
        return spots

    async def _find_lesson(self) -> None:
        find = partial(costliest_mistakes, self.reports, self.method)
        self.lesson = await self._services.engine.run(find)
        self._changed()

    async def _read(self) -> None:
        """Scan the files, and meanwhile judge tournaments that the last batch did not add to."""
        histories, judging, before = self.histories, None, self.histories.known()
        findings = scan_paths(histories.request.paths)
        read_some = partial(_batch, map(histories.add, findings))
        async with asyncio.TaskGroup() as tasks:
            while not self.stopped and len(await asyncio.to_thread(read_some)):
                known = histories.known()
                first = islice(known, _JUDGED_EARLY)
                ready = (k for k in first if known[k] == before.get(k) != self._judged_by(k))
                if (not judging or judging.done()) and (key := next(ready, None)):
                    judging = tasks.create_task(
                        self._judge(histories.so_far(key, self._stored_notes or {}))
                    )
                before = known
                self._changed()
            findings.close()

    def _judged_by(self, key: str) -> tuple[int, SummaryFacts] | None:
        report = self.by_key.get(key)
        return (report.tournament.hands, report.tournament.result) if report else None

    async def _judge(self, report: Report) -> None:
        """Judge a tournament, reusing any earlier report's judgements and the player's answers."""
        key, start = report.key, self.judged
        while not self.stopped:
            if earlier := self.by_key.get(key):
                given = earlier if key in self._revised else report
                report = replace(given, tournament=report.tournament, judgements=earlier.judgements)
            judgements: list[Judgement] = []
            judging = report.judging()
            while not self.stopped and (more := await self._on_engine(judging)):
                judgements += more
                self.judged = start + len(judgements) if self.to_judge else 0
                self._changed()
            # Otherwise the player gave new notes meanwhile.
            if not self.stopped and self.by_key.get(key) is earlier:
                self.by_key[key] = report.with_judgements(judgements)
                return

    async def _load_notes(self) -> None:
        await self._services.wait_for_saves()
        try:
            self._stored_notes = await asyncio.to_thread(self._services.store.played_tournaments)
            self._editor = Editor(self._services.store, PLAYED, self._stored_notes)
        except StoreError as error:
            self._services.store_failed(error)

    async def _on_engine(self, judging: Iterator[Judgement]) -> list[Judgement]:
        return await self._services.engine.run(partial(_batch, judging))

    def _save(self, report: Report) -> None:
        key, services = report.key, self._services
        self.by_key[key] = report
        if self._stored_notes is not None and report.notes != self._stored_notes.get(key, Notes()):
            self._stored_notes[key] = report.notes
            services.save(partial(self._editor.save, key, report.notes))


def _batch(items: Iterator[T]) -> list[T]:
    """Take items for a short time. The list is empty once they have run out."""
    batch, end = [], monotonic() + _BATCH_SECONDS
    for item in items:
        batch.append(item)
        if monotonic() > end:
            break
    return batch
