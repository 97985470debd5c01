"""The titles, notes and totals that stand round a list of figures."""

import re
from collections.abc import Callable

from trainer.formats.text import Line, plain

_CAPTION = re.compile(
    r"[\W_]*(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|average|avg|prize ?pool|pool|buy-?in"
    r"|entries|entrants|players(?: left| remaining)?|places paid|blinds|level|day|event|table|page"
    r"|source|notes?|date|updated|generated|exported|created|printed|合計|総計|賞金総額|平均)"
    r"(?: (?:chips|stack|prizes?|prize ?pool|paid|payouts?|in play|on|at|by))*"
    r"(?! ?[^\W\d]|\w)"
    r"|\W*\d[\d,.]* (?:entries|entrants|players|runners|places|rows|records)\b"
    r"|\W*(?:19|20)\d\d(?:[-/.]\d\d?[-/.]\d\d?\b|年)",
    re.IGNORECASE,
)


def is_caption(text: str) -> bool:
    """Whether the line begins like a note about the tournament: "Total", "Day 2", a date."""
    return bool(_CAPTION.match(plain(text[:80])))


def trim(lines: list[Line], is_margin: Callable[[str], bool]) -> list[Line]:
    """The lines left when those that are not data are taken from both ends."""
    start, end = 0, len(lines)
    while start < end and is_margin(lines[start].text):
        start += 1
    while start < end and is_margin(lines[end - 1].text):
        end -= 1
    return lines[start:end]
