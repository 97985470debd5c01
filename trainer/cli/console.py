"""Printing to a console that may not speak UTF-8."""

import codecs
import io
import sys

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
}


def tolerate_any_encoding() -> None:
    """Signs that the console lacks are spelled in ASCII, and never stop a command."""
    codecs.register_error("plain", _spell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def is_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _spell(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end]
    return "".join(_PLAIN.get(sign, "?") for sign in missing), error.end
