"""The answers as CSV, one plain value to a cell."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Mapping

from db.records import log
from db.records.rows import answer_of
from db.store import Store
from drills.study.answer import Answer

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_DIGITS = 12


def _premium(part: str) -> Callable[[Answer], object]:
    return lambda answer: getattr(answer.verdict.premiums, part, None)


def _step(key: str, part: str) -> Callable[[Answer], object]:
    return lambda answer: next(
        (getattr(mark, part) for mark in answer.verdict.marks if mark.step == key), None
    )


_COLUMNS: Mapping[str, Callable[[Answer], object]] = {
    "day": lambda answer: answer.day,
    "at_utc": lambda answer: f"{answer.at:%Y-%m-%d %H:%M:%S}",
    "mode": lambda answer: answer.mode,
    "skill": lambda answer: answer.problem.skill,
    "stage": lambda answer: answer.problem.spot.stage,
    "method": lambda answer: answer.problem.method,
    "passed": lambda answer: int(answer.verdict.passed),
    "hinted": lambda answer: int(answer.hinted),
    "seconds": lambda answer: round(answer.seconds, 1),
    "accuracy": lambda answer: answer.verdict.accuracy,
    **{
        f"{part}_{key}": _premium(part) if key == "rp" else _step(key, part)
        for key in ("d", "bf", "rp")
        for part in ("guess", "method", "exact")
    },
    "miss": _premium("miss"),
    "slips": lambda answer: " ".join(answer.verdict.slips),
    "ladder": lambda answer: answer.problem.spot.ladder.name,
    "paid": lambda answer: answer.problem.spot.ladder.paid,
    "players_left": lambda answer: answer.problem.spot.players_left,
    "average_stack": lambda answer: answer.problem.spot.average_stack,
    "hero_stack": lambda answer: answer.problem.spot.hero,
    "villain_stack": lambda answer: answer.problem.spot.villain,
    "big_blind": lambda answer: answer.problem.spot.big_blind,
    "covered": lambda answer: int(answer.problem.spot.covered),
    "session": lambda answer: answer.session,
    "id": lambda answer: answer.id,
    "par_seconds": lambda answer: answer.par_seconds,
    "cost_big_blinds": lambda answer: getattr(answer.verdict.cost, "big_blinds", None),
    "cost_money": lambda answer: getattr(answer.verdict.cost, "money", None),
}


def csv_lines(store: Store) -> Iterator[str]:
    """Oldest first. The byte order mark is what makes Excel read the file as UTF-8."""
    with store.file.snapshot() as db:
        yield "\ufeff" + _line(_COLUMNS)
        for answer in map(answer_of, log.oldest_first(db)):
            yield _line(read(answer) for read in _COLUMNS.values())


def _line(values: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_cell, values))
    return line.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.{_DIGITS}g}"
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS):
        return f"'{value}"
    return value
