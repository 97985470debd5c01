"""The services that the app gives each page: the store, settings, engine and notifications."""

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
from engine.start import warm_up
from trainer.app.navigation import Start
from trainer.language.words import BAD_INPUT, explain, say, tr

T = TypeVar("T")


class EngineThread:
    """Runs the engine's jobs one at a time, off the event loop, after loading numba.

    The thread is a daemon, unlike Textual's thread workers, so that quitting never waits for numba
    to compile.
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
        # Compiling holds the GIL. Switching threads more often keeps typing responsive.
        sys.setswitchinterval(0.0005)
        self._thread.start()

    def stop(self) -> None:
        self._jobs.put(None)

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        """Queue a job. Cancelling the future drops the job, unless it has begun."""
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
class PracticeRequested(Event):
    """Asks the app to open the drill page and start a session."""

    planner: Planner


def tell(app: App[Any], text: Text, *, warning: bool = False) -> None:
    """Show a notification in place of any earlier one."""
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
        """The skill whose lesson the Learn page shows when it is next opened."""
        self._saving, self._last_failure = asyncio.Lock(), ""

    def start_background_work(self) -> None:
        """Start the engine and the daily backup. A page calls this once it has been drawn."""
        if not self.engine.started:
            self.engine.start()
            self._app.set_timer(1, lambda: self._app.run_worker(self._back_up()))

    def practise(self, planner: Planner) -> None:
        """Start a session on the drill page."""
        self._app.post_message(PracticeRequested(planner))

    def tell(self, text: Text, *, warning: bool = False) -> None:
        tell(self._app, text, warning=warning)

    async def ask(self, dialog: Screen[T]) -> T | None:
        """Show a dialog and return its result, or None if it is cancelled. Call it in a worker."""
        return await self._app.push_screen_wait(dialog)

    def change_setting(self, name: str, value: object) -> None:
        """Change a setting and save it."""
        if getattr(self.settings, name) != value:
            self.settings = replace(self.settings, **{name: value})  # type: ignore[arg-type]
            self.save(partial(self._settings_editor.save, name, value))

    def save(self, write: Callable[[], object], done: Text = "") -> Worker[bool]:
        """Write to the store off the event loop, in the order asked, and say so if it fails.

        The worker's result is whether the write succeeded.
        """
        return self._app.run_worker(self._save(write, done))

    async def wait_for_saves(self) -> None:
        """Wait until the writes that have been queued are done."""
        await asyncio.sleep(0)
        async with self._saving:
            pass

    async def load(self, read: Callable[[], T]) -> T | None:
        """Read from the store once pending writes are done. On failure, say so and return None."""
        await self.wait_for_saves()
        try:
            return await asyncio.to_thread(read)
        except StoreError as error:
            self.store_failed(error)
            return None

    def store_failed(self, error: StoreError) -> None:
        """Report the error, and quit if the database cannot be used any more."""
        if isinstance(error, UnusableFileError):
            self._app.exit(explain(error), return_code=1)
        else:
            self.tell(explain(error), warning=True)

    async def _save(self, write: Callable[[], object], done: Text) -> bool:
        async with self._saving:
            try:
                await asyncio.to_thread(write)
            except StoreError as error:
                # The lookup saves at every pause in typing, so report the same failure only once.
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
