"""The dark and light themes, and the style of each tone of text."""

from collections.abc import Iterable

from textual.content import Content
from textual.theme import Theme

from trainer.app.views.text import Row, Tone, printable

DARK = Theme(
    name="icmdrill-dark",
    primary="#5fb3a1",
    secondary="#7aa2d6",
    accent="#e5b567",
    success="#7fc97f",
    warning="#e5b567",
    error="#ee7b72",
    foreground="#dde3e1",
    background="#121817",
    surface="#1b2423",
    panel="#253130",
    variables={"quiet": "#93a29f", "rule": "#3c4d4b"},
)
LIGHT = Theme(
    name="icmdrill-light",
    primary="#14705f",
    secondary="#2f5f9e",
    accent="#955f00",
    success="#23762b",
    warning="#955f00",
    error="#b3261e",
    foreground="#1d2524",
    background="#fafaf6",
    surface="#edefe9",
    panel="#dfe4dd",
    dark=False,
    variables={"quiet": "#586663", "rule": "#aebab6"},
)

_STYLES: dict[Tone, str] = {
    "": "",
    "strong": "bold",
    "key": "bold $background on $primary",
    "dim": "$quiet",
    "accent": "bold $primary",
    "good": "bold $success",
    "bad": "bold $error",
    "warn": "$warning",
    "cool": "on $secondary 12%",
    "mild": "on $warning 20%",
    "warm": "bold on $error 30%",
    "hot": "bold underline on $error 55%",
}


def paint(rows: Iterable[Row]) -> Content:
    """Turn a view's rows into styled text for Textual."""
    return Content("\n").join(
        Content.assemble(*((span.text, _STYLES[span.tone]) for span in map(printable, row)))
        for row in rows
    )
