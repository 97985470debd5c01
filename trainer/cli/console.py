"""Printing to any console, and ending a command with an error message and an exit code."""

import codecs
import errno
import io
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, NoReturn

import click

from drills.errors import PlayerError
from trainer.language.words import BAD_INPUT, explain, tr

_ASCII = {
    "−": "-",
    "–": "-",
    "—": "-",
    "×": "x",
    "≈": "~",
    "·": "|",
    "Δ": "d",
    "√": "sqrt",
    "≥": ">=",
    "≤": "<=",
    "→": "->",
    "…": "...",
    "²": "^2",
    "“": '"',
    "”": '"',
    "’": "'",
    "€": "EUR ",
    "✓": "+",
    "✗": "x",
    **dict.fromkeys("─━═", "-"),
    **dict.fromkeys("│┃║", "|"),
    **dict.fromkeys("╭╮╰╯┏┓┗┛╔╗╚╝", "+"),
    **dict.fromkeys("■▆▄", "#"),
    **dict(zip("♠♡♢♣□↗", "shdco/", strict=True)),
}
"""ASCII replacements for the symbols that a console may lack."""

FAILED, BAD_USE, BUG = 1, 2, 70
ERASE_LINE = "\r\x1b[K"
_DISK_FULL = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)


def replace_closed_streams() -> None:
    """Send output nowhere if the shell closed its stream, as `>&-` does. Python leaves it None."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def tolerate_any_encoding() -> None:
    """Print ASCII for any symbol that the console lacks, instead of raising an error.

    A pipe or a file gets UTF-8, so that no words or names are lost. A Japanese code page stays,
    because PowerShell reads a program's output in it.
    """
    codecs.register_error("plain", _to_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stays = stream.isatty() or "語".encode(stream.encoding, "ignore")
            stream.reconfigure(encoding=stream.encoding if stays else "utf-8", errors="plain")


def is_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def _to_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end]
    return "".join(_ASCII.get(sign, "?") for sign in missing), error.end


class Failure(click.ClickException):
    exit_code = FAILED

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(tr("Error: {reason}", reason=self.message), file, err=True)


class BadInput(Failure):
    exit_code = BAD_USE


@contextmanager
def explaining_errors() -> Iterator[None]:
    """Turn the errors that are meant for the player into click's. Any other error is a bug."""
    try:
        yield
    except BAD_INPUT as error:
        # A form's error names its field, and each field has an option of the same name.
        field = getattr(error, "field", "").replace("_", "-")
        raise BadInput(f"--{field}: {explain(error)}" if field else explain(error)) from error
    except PlayerError as error:
        raise Failure(explain(error)) from error


@contextmanager
def reporting_crashes() -> Iterator[None]:
    """Wrap the whole program, to report bugs and output that can't be written."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:  # Once a command has begun, click handles this itself.
        sys.exit(1)
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _DISK_FULL:
            _exit_without_output(tr("The output could not be written: the disk is full."))
        if _is_closed_pipe(error):
            _exit_without_output("")
        traceback.print_exc()
        report_bug()
        sys.exit(BUG)


def report_compiling() -> None:
    notice = tr("Compiling the exact engine for its first use. This takes a few seconds.")
    # In a terminal, the line may hold a progress bar.
    click.echo(ERASE_LINE * sys.stderr.isatty() + notice, err=True)


def report_bug() -> None:
    notice = tr(
        "This is a bug in icmdrill, and not a fault in your input or your history. "
        "Please report it, with the lines above."
    )
    click.echo(notice, err=True)


def _is_closed_pipe(error: Exception) -> bool:
    """Whether the output's reader has gone. Windows reports that as an invalid argument."""
    on_a_stream = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (on_a_stream and sys.platform == "win32")


def _exit_without_output(reason: str) -> NoReturn:
    # Python would try to flush what is left once more as it exits, and print that error too.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if reason:
        with suppress(OSError):
            Failure(reason).show()
    sys.exit(FAILED)
