"""A ladder in a table with a header, whatever other columns it has."""

import re

from drills.figures import PERCENT
from drills.messages import message
from drills.tournament.ladder import Ladder
from trainer.input.amounts import CURRENCY_AFTER, looks_like_amount, parse_quantity
from trainer.input.captions import is_caption, is_summary
from trainer.input.columns import HeadedTable, TableRow, find_table
from trainer.input.ladders.places import read_places
from trainer.input.ladders.tiers import MONEY, WrittenTier, build_ladder, in_order, prize_in
from trainer.input.text import NumberedLine, quote

_PLACE = r"^#$|^no\.?$|\b(?:places?|pos|positions?|rank|finish|from|platz|rang|puesto)\b|順位"
_LAST_PLACE = r"^(?:to|until|last|end)\b|\b(?:to|end)$"
_PRIZE = (
    r"prize|pay|amount|winnings|\bwon\b|earn|ward|cash|money"
    r"|gain|preis|gewinn|premio|prix|賞金|金額|プライズ"
)
_WINNER = r"^(?:player|name|winner|country)\b"
_SHARE = r"%|percent|pct|share"
_NOT_PRIZE = r"total|bount|cumul|jump|pool|date|point"
_SIGN = re.compile(rf"(?<![a-z]){CURRENCY_AFTER}(?![a-z])")


def read_prize_table(lines: list[NumberedLine]) -> Ladder | None:
    """None if no header names a column of prizes, with their places or their winners."""
    table = find_table(lines, _is_header) or _with_unknown_headings(lines)
    if table is None:
        return None
    if not _place_columns(table):
        return _read_results(table)
    pairs = _pairs(table)
    last_places = table.columns(_LAST_PLACE, unless=_PRIZE)
    payouts = []
    for row in table.rows:
        if _is_aside(row, pairs[0][0]):
            continue
        row = table.aligned(row, pairs[0][1])
        for place, prize in pairs:
            if len(pairs) > 1 and not (row.cell(place).text or row.cell(prize).text):
                continue
            if not row.cell(prize).text:
                raise row.line.error(
                    message("{text} has no prize; fill it in, with 0 for an unpaid place.")
                )
            first, last = read_places(row.cell(place))
            if last_places and row.cell(last_places[0]).text:
                last = read_places(row.cell(last_places[0]))[1]
            payouts.append(WrittenTier(first, last, prize_in(row.cell(prize))))
    return build_ladder(payouts, _unit(table.headings[pairs[0][1]]))


def _is_header(table: HeadedTable) -> bool:
    only_winners = not table.columns(".", unless=f"{_WINNER}|{_PRIZE}|{_SHARE}")
    has_places = _place_columns(table) or (only_winners and table.columns(_WINNER))
    return bool(has_places and _prize_columns(table))


def _with_unknown_headings(lines: list[NumberedLine]) -> HeadedTable | None:
    """A table whose header names its places, but not its prizes: the cells must show those."""
    table = find_table(lines, lambda table: len(table.headings) > 2 and bool(_place_columns(table)))
    if table is None:
        return None
    places = _place_columns(table)
    rows = [row for row in table.rows if not _is_aside(row, places[0])]
    if not rows or any(len(row.cells) != len(table.headings) for row in rows):
        return None
    cells = {at: [row.cells[at] for row in rows] for at in range(len(table.headings))}
    amounts = [at for at in cells if at not in places and all(map(looks_like_amount, cells[at]))]
    found = [at for at in amounts if MONEY.search(cells[at][0])] or amounts
    if len(found) > 1:
        raise table.header.error(
            message(
                'First prize may be {one} or {other}; head the column of prizes "Prize".',
                one=quote(cells[found[0]][0]),
                other=quote(cells[found[1]][0]),
            )
        )
    headings = [
        f"prize {_unit(text)}" if at in found else text for at, text in enumerate(table.headings)
    ]
    return table._replace(headings=headings) if found else None


def _read_results(table: HeadedTable) -> Ladder:
    """Winners and their prizes, in finishing order."""
    column = _prize_columns(table)[0]
    rows = [table.aligned(row, column) for row in table.rows if not is_summary(row.cells[0])]
    prizes = [prize_in(row.cell(column)) for row in rows]
    return build_ladder(in_order(prizes), _unit(table.headings[column]))


def _place_columns(table: HeadedTable) -> list[int]:
    return table.columns(_PLACE, unless=f"{_PRIZE}|{_LAST_PLACE}|{_SHARE}")


def _prize_columns(table: HeadedTable) -> list[int]:
    return (
        table.columns(_PRIZE, unless=f"{_NOT_PRIZE}|{_SHARE}")
        or table.columns(_SHARE, unless="total|cumul")
        or table.columns(_PRIZE, unless="bount|cumul|jump|date")
    )


def _pairs(table: HeadedTable) -> list[tuple[int, int]]:
    """Each place column with its prize column; a report may set two halves side by side."""
    places, prizes = _place_columns(table), _prize_columns(table)
    if len(places) == len(prizes):
        return list(zip(places, prizes, strict=True))
    # The same prizes in two currencies make the same ladder.
    if len({_unit(table.headings[column]) for column in prizes}) < len(prizes):
        raise table.header.error(message("{text} has several prize columns; keep one."))
    named = [column for column in places if len(table.headings[column]) > 3]
    return [((named or places)[0], prizes[0])]


def _is_aside(row: TableRow, place_column: int) -> bool:
    """A total, a note, or a heading between two parts of the ladder."""
    if re.match(r"\W*\d", place := row.cell(place_column).text):
        return is_caption(place)
    return any(map(is_caption, row.cells)) or not any(map(looks_like_amount, row.cells))


def _unit(heading: str) -> str:
    if re.search(_SHARE, heading):
        return PERCENT
    sign = _SIGN.search(heading)
    return parse_quantity(f"1{sign[0]}").unit if sign else ""
