"""What the app hands to each page: the store, the settings, the engine, and a way to notify."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from textual.app import App
from textual.message import Message as Event
from textual.screen import Screen
from textual.worker import Worker

from db.editor import Editor
from db.errors import StoreError, UnusableFileError
from db.records.collections import SETTINGS
from db.store import Store
from drills.messages import Text
from drills.study.plans import Planner
from drills.study.settings import Settings
from engine.exact.icm import warm_up
from trainer.app.navigation import Start
from trainer.language.words import BAD_INPUT, explain, say, tr

T = TypeVar("T")


class EngineThread:
    """One job at a time, after loading numba.

    It is a daemon, unlike Textual's thread workers, so that quitting never waits for a compile.
    """

    def __init__(self) -> None:
        self.ready = False
        self.busy = False
        self._jobs: SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="engine", daemon=True)

    @property
    def started(self) -> bool:
        return self._thread.ident is not None

    def start(self) -> None:
        # Compiling is mostly Python: hand the interpreter back to the keyboard sooner.
        sys.setswitchinterval(0.0005)
        self._thread.start()

    def stop(self) -> None:
        self._jobs.put(None)

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        """Cancelling the result drops the job, if it hasn't begun."""
        future: Future[T] = Future()
        self._jobs.put((future, job))
        return asyncio.wrap_future(future)

    def _serve(self) -> None:
        while item := self._jobs.get():
            future, job = item
            if not future.set_running_or_notify_cancel():
                continue
            self.busy = True
            try:
                warm_up()
                self.ready = True
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)
            finally:
                self.busy = False


@dataclass
class PracticeWanted(Event):
    planner: Planner


def tell(app: App[Any], text: Text, *, warning: bool = False) -> None:
    app.clear_notifications()
    app.notify(say(text), severity="warning" if warning else "information", markup=False)


class Services:
    def __init__(self, app: App[Any], store: Store, start: Start) -> None:
        self._app = app
        self.store = store
        self.start = start
        stored = store.settings()
        self.settings = Settings.read(stored)
        self._settings_editor = Editor(store, SETTINGS, vars(self.settings) | stored)
        self.engine = EngineThread()
        self.lesson = start.skill
        """The skill whose lesson the learn page opens on next."""
        self._saving, self._last_failure = asyncio.Lock(), ""

    def start_background_work(self) -> None:
        """Start the slow work; a page calls this once it has something on the screen."""
        if not self.engine.started:
            self.engine.start()
            self._app.set_timer(1, lambda: self._app.run_worker(self._back_up()))

    def practise(self, planner: Planner) -> None:
        """Start a session on the drill page."""
        self._app.post_message(PracticeWanted(planner))

    def tell(self, text: Text, *, warning: bool = False) -> None:
        tell(self._app, text, warning=warning)

    async def ask(self, dialog: Screen[T]) -> T | None:
        """From a worker, show a dialog and wait for its result. None means cancelled."""
        return await self._app.push_screen_wait(dialog)

    def choose(self, name: str, value: object) -> None:
        """Change a setting, now and for later."""
        if getattr(self.settings, name) != value:
            self.settings = replace(self.settings, **{name: value})  # type: ignore[arg-type]
            self.save(partial(self._settings_editor.save, name, value))

    def save(self, write: Callable[[], object], done: Text = "") -> Worker[bool]:
        """Write to the store off the event loop, in the order asked, and say so if it fails.

        The worker's result is whether the write succeeded.
        """
        return self._app.run_worker(self._save(write, done))

    async def saved(self) -> None:
        """Wait for the writes asked for so far."""
        await asyncio.sleep(0)
        async with self._saving:
            pass

    async def load(self, read: Callable[[], T]) -> T | None:
        """Read from the store once pending writes are done. On failure, say so and return None."""
        await self.saved()
        try:
            return await asyncio.to_thread(read)
        except StoreError as error:
            self.store_failed(error)
            return None

    def store_failed(self, error: StoreError) -> None:
        if isinstance(error, UnusableFileError):
            self._app.exit(explain(error), return_code=1)
        else:
            self.tell(explain(error), warning=True)

    async def _save(self, write: Callable[[], object], done: Text) -> bool:
        async with self._saving:
            try:
                await asyncio.to_thread(write)
            except StoreError as error:
                # The lookup saves at every pause in typing; once is enough to hear that it can't.
                if done or explain(error) != self._last_failure:
                    self.store_failed(error)
                self._last_failure = explain(error)
            except BAD_INPUT as error:
                self.tell(tr("Not saved. {reason}", reason=explain(error)), warning=True)
            else:
                if done:
                    self.tell(done)
                return True
            return False

    async def _back_up(self) -> None:
        try:
            await asyncio.to_thread(self.store.back_up_daily)
        except StoreError as error:
            self.store_failed(error)
