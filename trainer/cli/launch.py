"""Starts the full-screen app."""

import os
import sys
from typing import TYPE_CHECKING, NoReturn

import click

from trainer.cli.common import quick_imports
from trainer.cli.console import is_terminal

if TYPE_CHECKING:
    from db.store import Store
    from trainer.tui.start import Start


def launch(store: "Store", start: "Start") -> NoReturn:
    run_app(store, start)
    sys.exit(0)


def run_app(store: "Store", start: "Start") -> None:
    """It returns only if the app ended well."""
    store.check_usable()
    if not is_terminal():
        raise click.UsageError("This screen needs a terminal, and input or output is redirected.")
    with quick_imports():
        from trainer.tui.app import TrainerApp

    app = TrainerApp(store, start)
    if failure := app.run():
        click.echo(f"Error: {failure}", err=True)
    if app.services.engine.busy:
        # Python would tear LLVM down under a compile in progress; everything is saved by now.
        sys.stdout.flush()
        os._exit(app.return_code or 0)
    if app.return_code:
        sys.exit(app.return_code)
