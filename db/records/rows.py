"""Answers, spots and ladders as rows and JSON. It trusts its input; `validate` does not."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from db.errors import DamageError
from drills.messages import message
from drills.questions.question import Problem
from drills.questions.scoring import Mark, Premiums, Verdict
from drills.study.answer import Answer, Mode
from drills.tournament.ladder import Ladder, Tier
from drills.tournament.spot import Spot

Json = dict[str, Any]

to_json = json.JSONEncoder(separators=(",", ":"), sort_keys=True, allow_nan=False).encode
"""Equal values give equal text, which is how a merge compares them."""


class AnswerRow(NamedTuple):
    """The `answers` table. `stage` and `covered` follow from the spot, and are there for SQL."""

    id: str
    at: str
    day: str
    session: str
    mode: str
    skill: str
    stage: str
    method: str
    revision: int
    saved_spot: str
    passed: int
    hinted: int
    seconds: float
    accuracy: int | None
    guess_rp: float | None
    method_rp: float | None
    exact_rp: float | None
    covered: int
    players_left: int
    average_stack: float
    big_blind: float | None
    stacks: str
    given: str
    marks: str
    ladder: str


def timestamp(moment: datetime) -> str:
    """In UTC and of fixed width, so that text order is time order."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


@contextmanager
def decoding(what: str) -> Iterator[None]:
    """Whatever stops a stored value from being decoded is damage."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
        raise DamageError(
            message("{what} cannot be read: {error}", what=what, error=str(error))
        ) from error


def encode_answer(answer: Answer) -> AnswerRow:
    problem, verdict, spot = answer.problem, answer.verdict, answer.problem.spot
    guess_rp, method_rp, exact_rp = map(_real, verdict.premiums or (None, None, None))
    return AnswerRow(
        id=answer.id,
        at=timestamp(answer.at),
        day=answer.day.isoformat(),
        session=answer.session,
        mode=str(answer.mode),
        skill=problem.skill,
        stage=str(spot.stage),
        method=str(problem.method),
        revision=answer.revision,
        saved_spot=problem.saved_spot,
        passed=int(verdict.passed),
        hinted=int(answer.hinted),
        seconds=float(answer.seconds),
        accuracy=verdict.accuracy,
        guess_rp=guess_rp,
        method_rp=method_rp,
        exact_rp=exact_rp,
        covered=int(spot.covered),
        players_left=int(spot.players_left),
        average_stack=float(spot.average_stack),
        big_blind=_real(spot.big_blind),
        stacks=to_json([float(stack) for stack in spot.stacks]),
        given=to_json({key: _real(value) for key, value in problem.given.items()}),
        marks=to_json([_encode_mark(mark) for mark in verdict.marks]),
        ladder=_ladder_text(spot.ladder),
    )


def decode_answer(row: AnswerRow) -> Answer:
    with decoding(f"answer {row.id!r}"):
        stacks = tuple(json.loads(row.stacks))
        spot = Spot(_ladder(row.ladder), row.players_left, row.average_stack, stacks, row.big_blind)
        marks = tuple(Mark(**mark) for mark in json.loads(row.marks))
        premiums = None
        if row.guess_rp is not None and row.method_rp is not None and row.exact_rp is not None:
            premiums = Premiums(float(row.guess_rp), float(row.method_rp), float(row.exact_rp))
        return Answer(
            id=row.id,
            at=datetime.fromisoformat(row.at),
            day=date.fromisoformat(row.day),
            session=row.session,
            mode=Mode(row.mode),
            problem=Problem(row.skill, spot, row.method, json.loads(row.given), row.saved_spot),
            revision=row.revision,
            verdict=Verdict(marks, bool(row.passed), premiums, row.accuracy),
            seconds=float(row.seconds),
            hinted=bool(row.hinted),
        )


def as_json(row: AnswerRow) -> Json:
    """The row with its JSON unpacked and its flags as booleans: the form that is exported."""
    with decoding(f"answer {row.id!r}"):
        flags = {name: bool(getattr(row, name)) for name in ("passed", "hinted", "covered")}
        nested = ("stacks", "given", "marks", "ladder")
        return row._asdict() | flags | {name: json.loads(getattr(row, name)) for name in nested}


def encode_spot(spot: Spot) -> Json:
    return {
        "players_left": int(spot.players_left),
        "average_stack": float(spot.average_stack),
        "big_blind": _real(spot.big_blind),
        "stacks": [float(stack) for stack in spot.stacks],
        "ladder": encode_ladder(spot.ladder),
    }


def encode_ladder(ladder: Ladder) -> Json:
    return {
        "name": ladder.name,
        "tiers": [[int(first), int(last), float(prize)] for first, last, prize in ladder.tiers],
        "entries": ladder.entries,
        "currency": ladder.currency,
        "source": ladder.source,
        "modelled": ladder.modelled,
        "cash_share": _real(ladder.cash_share),
    }


def _encode_mark(mark: Mark) -> Json:
    numbers = {name: _real(getattr(mark, name)) for name in ("guess", "method", "exact")}
    return {"step": mark.step, "right": bool(mark.right), "slip": mark.slip, **numbers}


def _real(value: float | None) -> float | None:
    # Adding zero turns -0.0, which SQLite doesn't keep, into 0.0.
    return None if value is None else float(value) + 0.0


@lru_cache(maxsize=256)
def _ladder_text(ladder: Ladder) -> str:
    return to_json(encode_ladder(ladder))


@lru_cache(maxsize=256)
def _ladder(text: str) -> Ladder:
    """Answers on one ladder share it, and with it the array of its payouts."""
    fields = json.loads(text)
    return Ladder(**fields | {"tiers": tuple(map(Tier._make, fields["tiers"]))})
