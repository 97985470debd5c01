"""Prints the progress of a long postflop solve, and lets Ctrl+C cancel it."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

import click

from drills.lookup.postflop import Task, Watcher
from engine.games.postflop.solver import SolveProgress
from trainer.app.views.text import plain
from trainer.language.words import tr
from trainer.postflop.view import progress_row

_ERASE_LINE = "\r\x1b[K"
_PAUSE_IN_A_TERMINAL, _PAUSE_IN_A_LOG = 0.2, 5


@contextmanager
def watching_solves() -> Iterator[Watcher]:
    in_place = sys.stderr.isatty()
    erase, pause = (_ERASE_LINE, _PAUSE_IN_A_TERMINAL) if in_place else ("", _PAUSE_IN_A_LOG)
    due = monotonic() + pause

    def watch(task: Task, progress: SolveProgress) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + pause
            click.echo(erase + plain([progress_row(task, progress)]), nl=not in_place, err=True)

    def cancel(number: int, _: object) -> None:
        # A KeyboardInterrupt that lands inside numba's compiler is printed, and then ignored.
        os.write(sys.stderr.fileno(), f"{erase}{tr('Cancelled.')}\n".encode())
        os._exit(128 + number)

    usual = signal.signal(signal.SIGINT, cancel)
    try:
        yield watch
    finally:
        signal.signal(signal.SIGINT, usual)
        click.echo(erase, nl=False, err=True)
