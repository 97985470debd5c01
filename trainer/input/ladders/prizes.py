"""The prize in a row that also holds a name, a note or a percentage."""

import re

from trainer.input.amounts import CURRENCY, looks_like_amount
from trainer.input.ladders.tiers import TICKET
from trainer.input.text import NumberedLine, has_digit

_ASIDE = re.compile(r"\([^()]{0,80}\)|\b(?:each|apiece|per (?:player|place))\b|各", re.IGNORECASE)
TICKET_WORD = re.compile(r"\b(?:tickets?|seats?|packages?)\b", re.IGNORECASE)
_CELL_BREAK = re.compile(r"[\t|;:=\"]|,(?!\d)|(?<!\d),| -+ |  | (?=[\d.,]{1,9} ?%)")
_LEADING_SIGN = re.compile(rf"(?<![a-z\d]){CURRENCY}\d", re.IGNORECASE)
MONEY = re.compile(rf"(?<![a-z]){CURRENCY} ?\d|\d ?{CURRENCY}(?![a-z])", re.IGNORECASE)


def prize_in(cell: NumberedLine) -> NumberedLine:
    """The prize, from among the names, notes and percentages that may stand beside it."""
    if looks_like_amount(cell.text):
        return cell
    text = TICKET_WORD.sub("\t", _ASIDE.sub("\t", cell.text))
    pieces = [piece for part in _CELL_BREAK.split(text) if (piece := part.strip(" *"))]
    amounts = [piece for piece in map(_without_name, pieces) if piece]
    amounts = [amount for amount in amounts if not amount.endswith("%")] or amounts
    if amounts and MONEY.search(amounts[-1]):
        # A bare number ahead of the money is a count of players or a screen name.
        amounts = list(filter(MONEY.search, amounts))
    if len(amounts) > 1:
        raise cell.error('holds several amounts; keep one, or add a header with a "Prize" column.')
    if not amounts and TICKET_WORD.search(cell.text) and not has_digit(cell.text):
        return NumberedLine(cell.number, TICKET)
    return NumberedLine(cell.number, amounts[0]) if amounts else cell


def _without_name(piece: str) -> str:
    """The amount that ends the piece, as in "Ann Lee $500"; empty if there is none."""
    if looks_like_amount(piece):
        return piece
    # All that follows a sign is kept, so that a typo in it is refused rather than skipped.
    if sign := _LEADING_SIGN.search(piece):
        return piece[sign.start() :]
    named = re.fullmatch(r"(?:[^\d\s]\S* )+(\d.*)", piece)
    if named and looks_like_amount(named[1]):
        return named[1]
    return piece if MONEY.search(piece) else ""
