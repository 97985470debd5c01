"""A signal to stop is the same as quitting: pending writes finish, and the terminal is restored."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer
from typing import Any

from textual.app import App

_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_GRACE_SECONDS = 5


@contextmanager
def quitting_on_signals(app: App[Any]) -> Iterator[list[int]]:
    """Gives the signals received."""
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        # The app can't finish if its terminal has gone, or if it is stuck.
        deadline = Timer(_GRACE_SECONDS, os._exit, [128 + number])
        deadline.daemon = True
        deadline.start()
        # From another thread, the message also wakes the event loop.
        Timer(0, app.call_later, [app.action_quit]).start()

    # Under nohup, a hang-up stays ignored.
    heeded = [number for number in _SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    handlers = {number: signal.signal(number, stop) for number in heeded}
    try:
        yield received
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
