"""Starts the full-screen app."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Timer
from typing import TYPE_CHECKING, NoReturn

from drills.errors import InputError
from drills.messages import message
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
    """It returns only if the app ended well."""
    store.check_usable()
    if not is_terminal():
        raise InputError(
            message("This screen needs a terminal, and input or output is redirected.")
        )
    _keep_to_plain_keys()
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
        # Python would tear LLVM down under a compile in progress; everything is saved by now.
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(code)
    if code:
        sys.exit(code)


def _keep_to_plain_keys() -> None:
    """Under the kitty keyboard protocol, Textual garbles a phrase from a Japanese input method.

    On Windows it turns the protocol on whatever this says, and would only stop reading it.
    """
    if sys.platform != "win32":
        os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")


@contextmanager
def quitting_on_signals(app: "TrainerApp") -> Iterator[list[int]]:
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
