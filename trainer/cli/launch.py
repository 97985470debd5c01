"""Runs the full-screen app, and turns the way that it ended into an exit code."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Timer
from typing import TYPE_CHECKING, NoReturn

from drills.errors import InputError
from drills.messages import message
from engine.start import before_compiling
from trainer.cli.common import quick_imports
from trainer.cli.console import BUG, Failure, is_terminal, report_bug

if TYPE_CHECKING:
    from db.store import Store
    from trainer.app.navigation import Start
    from trainer.app.shell import TrainerApp

_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_GRACE_SECONDS = 5


def launch(store: "Store", start: "Start") -> NoReturn:
    run_app(store, start)
    sys.exit(0)


def run_app(store: "Store", start: "Start") -> None:
    """Run the app. This returns only if it ended normally; otherwise it exits the process."""
    store.check_usable()
    if not is_terminal():
        raise InputError(
            message("This screen needs a terminal, and input or output is redirected.")
        )
    _disable_kitty_keys()
    before_compiling(None)  # The pages have a notice of their own.
    with quick_imports():
        from trainer.app.shell import TrainerApp

    app = TrainerApp(store, start)
    with quitting_on_signals(app) as signals:
        reason = app.run()
    code = app.return_code or 0
    if signals:
        code = 128 + signals[0]
    elif reason:
        Failure(reason).show()
    elif code:
        # Textual has printed the traceback.
        report_bug()
        code = BUG
    if app.services.engine.busy or signals:
        # A normal exit would shut LLVM down while numba is compiling. Everything is saved by now.
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(code)
    if code:
        sys.exit(code)


def _disable_kitty_keys() -> None:
    """Turn off the kitty keyboard protocol, under which Textual garbles Japanese input.

    On Windows, Textual would still turn the protocol on and only stop decoding it, so we leave it.
    """
    if sys.platform != "win32":
        os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")


@contextmanager
def quitting_on_signals(app: "TrainerApp") -> Iterator[list[int]]:
    """Make SIGTERM and SIGHUP quit the app, so that writes finish and the terminal is restored.

    Yields a list that collects the signals received.
    """
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        # Force an exit later, in case the app is stuck or its terminal has gone.
        deadline = Timer(_GRACE_SECONDS, os._exit, [128 + number])
        deadline.daemon = True
        deadline.start()
        # The request is sent from another thread, because that also wakes the event loop.
        Timer(0, app.call_later, [app.action_quit]).start()

    # Under nohup, a hang-up stays ignored.
    handled = [number for number in _SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    handlers = {number: signal.signal(number, stop) for number in handled}
    try:
        yield received
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
