"""The dark and light themes, and the style of each tone of text."""

from collections.abc import Iterable

from textual.content import Content
from textual.theme import Theme

from trainer.app.views.text import Fill, Row, Span, Tone, printable

_CARD_FACES = {
    "spades-face": "#30343b",
    "hearts-face": "#c0302b",
    "diamonds-face": "#1f5fc4",
    "clubs-face": "#23882f",
}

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
    variables={
        "quiet": "#93a29f",
        "rule": "#3c4d4b",
        "felt": "#124a3c",
        "rail": "#6b4c32",
        "seat": "#33423f",
        "hero": "#27476b",
        "folded": "#1b2423",
        "diamonds": "#7db4ff",
        **_CARD_FACES,
    },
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
    variables={
        "quiet": "#586663",
        "rule": "#aebab6",
        "felt": "#1a614f",
        "rail": "#a37b52",
        "seat": "#d3dad2",
        "hero": "#c3daf5",
        "folded": "#edefe9",
        "diamonds": "#1f5fc4",
        **_CARD_FACES,
    },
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
    # The felt and the cards are dark in both themes, so their ink is always light.
    "chalk": "bold #ffffff",
    "faint": "#b9dccf",
    "chip": "bold #ffd479",
    "button": "bold #121817 on #ffffff",
    "felt": "$felt",
    "rail": "$rail",
    "seat": "$seat",
    "hero": "$hero",
    "folded": "$folded",
    "marked": "bold $background on $foreground",
    "spades": "bold",
    "hearts": "bold $error",
    "diamonds": "bold $diamonds",
    "clubs": "bold $success",
}
_FILLS: dict[Fill, str] = {
    "in": "$primary 45%",
    "mixed": "$primary 22%",
    "for-chips": "$warning 25%",
    "under-icm": "$secondary 45%",
    "out": "$surface",
    "felt": "$felt",
    "rail": "$rail",
    "seat": "$seat",
    "hero": "$hero",
    "folded": "$folded",
    "spades": "$spades-face",
    "hearts": "$hearts-face",
    "diamonds": "$diamonds-face",
    "clubs": "$clubs-face",
}


def paint(rows: Iterable[Row]) -> Content:
    """Turn a view's rows into styled text for Textual."""
    return Content("\n").join(
        Content.assemble(*((span.text, _style(span)) for span in map(printable, row)))
        for row in rows
    )


def _style(span: Span) -> str:
    style = _STYLES[span.tone]
    return f"{style} on {_FILLS[span.fill]}".strip() if span.fill and " on " not in style else style
