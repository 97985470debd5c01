"""Runs the exact engine off the event loop."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from engine.exact.icm import warm_up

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
