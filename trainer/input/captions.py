"""The titles, notes and totals that stand round a list of figures."""

import re
from collections.abc import Callable

from trainer.input.amounts import CURRENCY, SCALE, UNIT
from trainer.input.text import NumberedLine, has_digit, has_word, plain_characters

_SUMMARY = (
    r"(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|average|avg|合計|総計|平均)"
    r"(?: (?:chips|stack|prizes?|prize ?pool|paid|payouts?|in play)){0,3}"
)
_FACT = r"prize ?pool|buy-?in|entries|entrants|players(?: left| remaining)?|places paid|賞金総額"
_CAPTION = re.compile(
    rf"[\W_]*(?:(?:{_SUMMARY}|{_FACT})(?! ?[^\W\d]|\w)"
    # These are surnames and screen names too, so they count only in these shapes.
    r"|(?:day|level|event|table|page) #?\d\d?[a-f]?(?![\w.]|,\d| bb)"
    r"|(?:source|notes?|date|blinds|pool) ?:"
    r"|(?:updated|generated|exported|created|printed)(?::| on| at| by| \d+[-/.]\d+[-/.])"
    r"|\d[\d,.]* (?:entries|entrants|players|runners|places|rows|records)\b"
    r"|(?:19|20)\d\d(?:[-/.][01]\d[-/.][0-3]\d\b|年))",
    re.IGNORECASE,
)
_AMOUNT = re.compile(
    rf"(?<![a-z\d])(?:{CURRENCY} ?)?\d+(?:[.,億万千]\d+)*+[億万千]?"
    rf"(?: ?{SCALE})?(?: ?{UNIT})?(?![a-z])",
    re.IGNORECASE,
)
_LABELS = r"prizes|payouts?|stacks|chips|bounties|preisgeld|premios|賞金|プライズ|チップ|スタック"
_FIRST_PLACE = r"(?=1(?:st\b|er\b| ?位|[º°]|\. ?platz))"
_LABEL = re.compile(rf"\s*(?:{_LABELS}) ?[:=]|\D{{1,40}}{_FIRST_PLACE}", re.IGNORECASE)
_LABEL_ABOVE_MORE = re.compile(rf"\s*(?:{_LABELS})[ :=]{{0,3}}{_FIRST_PLACE}", re.IGNORECASE)
_SECTION = re.compile(
    r"\W{0,9}(?:(?:table|tisch|mesa|tavolo|テ-ブル) ?(?:no\.? ?|#)?\d{1,3}"
    r"|\d{1,3} ?番?(?:卓|テ-ブル)"
    r"|(?:day|flight|level|page) #?\d\d?[a-f]?|(?:feature|main|outer|secondary|final) table)"
    r"(?: ?\([^()]{0,40}\)| [-:] [^\d]{1,40})?\W{0,20}",
    re.IGNORECASE,
)


def is_summary(label: str) -> bool:
    """Whether a row with this label holds a total or an average."""
    return bool(re.fullmatch(rf"[\W_]*{_SUMMARY}[\W_]*", label[:80], re.IGNORECASE))


def is_caption(text: str) -> bool:
    """Whether the line begins like a note about the tournament: "Total", "Day 2", a date."""
    return bool(_CAPTION.match(plain_characters(text[:80])))


def is_section_heading(text: str) -> bool:
    """Whether the line only heads a part of a list, as "Table 2" does."""
    return len(text) < 80 and bool(_SECTION.fullmatch(plain_characters(text)))


def mask_amounts(text: str) -> str:
    """The line's opening with 0 for each amount, so that units do not pass for words.

    >>> mask_amounts("Ann: USD 12,500 (25 bb)")
    'Ann: 0 (0)'
    """
    return _AMOUNT.sub("0", plain_characters(text[:200])).strip()


def without_label(lines: list[NumberedLine]) -> list[NumberedLine]:
    """The lines, less a label such as "Payouts:" that shares the first with the list."""
    pattern = _LABEL if len(lines) == 1 else _LABEL_ABOVE_MORE
    if not lines or not (label := pattern.match(plain_characters(lines[0].text[:200]))):
        return lines
    return [NumberedLine(lines[0].number, lines[0].text[label.end() :]), *lines[1:]]


def trim(lines: list[NumberedLine], *, is_title: Callable[[str], bool]) -> list[NumberedLine]:
    """The lines between the titles at the top and the notes at the foot."""
    start, end = 0, len(lines)
    while start < end and (is_caption(lines[start].text) or is_title(lines[start].text)):
        start += 1
    while start < end and is_footnote(lines[end - 1].text):
        end -= 1
    return lines[start:end]


def is_footnote(text: str) -> bool:
    """A caption, or a sentence. A word or two alone may be a row that has lost its amount."""
    return is_caption(text) or (not has_digit(text) and has_word(text) and len(text.split()) > 2)
