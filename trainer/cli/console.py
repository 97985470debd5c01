"""Printing to a console that may not speak UTF-8."""

import codecs
import io
import os
import sys
from pathlib import Path

_PLAIN = {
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


def replace_closed_streams() -> None:
    """Python leaves None for a stream that the shell closed, as `>&-` does."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def tolerate_any_encoding() -> None:
    """Signs that the console lacks are spelled in ASCII, and never stop a command."""
    codecs.register_error("plain", _spell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def is_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def _spell(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end]
    return "".join(_PLAIN.get(sign, "?") for sign in missing), error.end
