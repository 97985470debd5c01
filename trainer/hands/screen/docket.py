"""Reading and judging for the page, off the event loop and a little at a time."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TypeVar

from db.errors import StoreError
from drills.course.chain.links import usual_method
from drills.hands.judgement import Judgement
from drills.hands.notes import Notes
from drills.hands.report import Report
from drills.hands.request import Request
from trainer.hands.cards import make_cards, save_cards, saved_notice
from trainer.hands.gathered import Gathered
from trainer.input.hands.scan import scan_paths
from trainer.tui.services import Services

T = TypeVar("T")

_BATCH_SECONDS = 0.1


class Docket:
    """One request's tournaments. `changed` is called whenever there is more to show."""

    def __init__(self, services: Services, request: Request, changed: Callable[[], None]) -> None:
        self._services, self._changed = services, changed
        self.gathered = Gathered(request)
        self.reports: list[Report] = []
        """Those that are judged, the latest first."""
        self.judged = 0
        self.to_judge: int | None = None
        """None while the files are being read."""
        self.running, self.stopped = True, False
        self._kept: dict[str, Notes] | None = None
        """None if the notes could not be read, and so must not be written over."""

    @property
    def method(self) -> str:
        return usual_method(self._services.settings.method)

    async def run(self) -> None:
        try:
            findings = scan_paths(self.gathered.request.paths)
            read_some = partial(_batch, map(self.gathered.add, findings))
            while not self.stopped and len(await asyncio.to_thread(read_some)):
                self._changed()
            findings.close()
            await self._recall()
            waiting = self.gathered.reports(self._kept or {})
            self.to_judge = sum(len(report.tournament.all_ins) for report in waiting)
            for report in waiting:
                if self.stopped:
                    break
                judgements: list[Judgement] = []
                judging = report.judging()
                while not self.stopped and (more := await self._on_engine(judging)):
                    judgements += more
                    self.judged += len(more)
                    self._changed()
                if not self.stopped:
                    self.reports.append(self._keep(report.with_judgements(judgements)))
        finally:
            self.running = False
        self._changed()

    async def revise(self, at: int, notes: Notes) -> None:
        """Judge one tournament again by new notes, which are remembered."""
        report = self.reports[at] = self._keep(replace(self.reports[at], notes=notes, passing=None))
        judgements, judging = [], report.judging()
        while more := await self._on_engine(judging):
            judgements += more
        if self.reports[at] is report:
            self.reports[at] = self._keep(report.with_judgements(judgements))
        self._changed()

    def mark_asked(self, at: int) -> None:
        report = self.reports[at]
        self.reports[at] = self._keep(replace(report, notes=replace(report.notes, asked=True)))

    async def drill(self, judgements: Sequence[Judgement]) -> None:
        services = self._services
        cards = await services.engine.run(partial(make_cards, judgements, self.method))
        notice = saved_notice(len(cards), len(judgements))
        if cards:
            services.save(partial(save_cards, services.store, cards), notice)
        else:
            services.tell(notice, warning=True)

    async def _recall(self) -> None:
        await self._services.saved()
        try:
            self._kept = await asyncio.to_thread(self._services.store.played_tournaments)
        except StoreError as error:
            self._services.store_failed(error)

    async def _on_engine(self, judging: Iterator[Judgement]) -> list[Judgement]:
        return await self._services.engine.run(partial(_batch, judging))

    def _keep(self, report: Report) -> Report:
        key, services = report.tournament.key, self._services
        if self._kept is not None and report.notes != self._kept.get(key, Notes()):
            self._kept[key] = report.notes
            services.save(partial(services.store.save_played_tournament, key, report.notes))
        return report


def _batch(items: Iterator[T]) -> list[T]:
    """Empty once they have run out."""
    batch, end = [], monotonic() + _BATCH_SECONDS
    for item in items:
        batch.append(item)
        if monotonic() > end:
            break
    return batch
