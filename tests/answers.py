"""Answers for tests and benchmarks, made without the exact engine.

The spots, questions and the method's values are real. The "exact" values are the method's,
moved by `formula_miss`.
"""

import uuid
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from functools import cache
from itertools import count
from random import Random

from db.records import log
from db.records.log import row_of
from db.records.strict_json import timestamp
from drills.course.catalogue import CHAIN, SKILLS
from drills.course.problems import deal_problem
from drills.questions.question import StudyCard, Support
from drills.questions.scoring import Mark, Premiums, Verdict, accuracy, method_values
from drills.study.answer import Answer, Mode
from drills.study.pace import pace_givens
from engine.mental.lobby import Stage

CARD = StudyCard(CHAIN, Stage.DEEP)
_SPOTS_PER_CARD = 16
_serial = count()
_worked = {}


@cache
def problem_for(card, variant=0, support=Support.ALL_STEPS):
    """A dealt problem, the same each time. A skill that doesn't exist borrows the chain's."""
    skill = card.skill if card.skill in SKILLS else CHAIN
    problem = deal_problem(
        StudyCard(skill, card.stage),
        Random(f"{skill} {card.stage} {variant}"),
        for_newcomer=card.stage in (Stage.DEEP, Stage.LAST_TABLES),
    ).with_given(pace_givens(SKILLS[skill], support))
    return replace(problem, skill=card.skill, saved_spot=card.saved_spot)


def _method_values(skill, problem):
    """They are remembered, since a long simulation asks the same few problems again and again."""
    key = skill.name, problem.spot, problem.method, *problem.given.items(), *problem.ranges.items()
    if key not in _worked:
        _worked[key] = method_values(skill.ask(problem).steps)
    return _worked[key]


def make_answer(
    *,
    day,
    card=CARD,
    passed=True,
    miss=0.0,
    formula_miss=0.0,
    slip="",
    seconds=30,
    par_seconds=None,
    hinted=False,
    mode=Mode.DAILY,
    session="session",
    problem=None,
    variant=0,
    id=None,
    at=None,
):
    """`miss` is the guess less the exact RP. A failed answer has its last step wrong.

    Answers made later for the same day are later in time. `variant` picks another spot.
    """
    problem = problem or problem_for(card, variant)
    skill = SKILLS.get(problem.skill, SKILLS[CHAIN])
    method = _method_values(skill, problem)
    marks = [Mark(key, value, value, value, True) for key, value in method.items()]
    premiums = None
    if "rp" in method:
        exact = method["rp"] - formula_miss
        premiums = Premiums(exact + miss, method["rp"], exact)
        marks = [Mark("rp", *premiums, True) if mark.step == "rp" else mark for mark in marks]
    if not passed:
        marks[-1] = marks[-1]._replace(right=False, slip=slip)
    return Answer(
        id=id or uuid.uuid4().hex,
        at=at or _noon(day) + timedelta(milliseconds=next(_serial)),
        day=day,
        session=session,
        mode=mode,
        problem=problem,
        revision=1,
        verdict=Verdict(tuple(marks), passed, premiums, accuracy(miss) if premiums else None),
        seconds=seconds,
        hinted=hinted,
        par_seconds=par_seconds or skill.par_seconds,
    )


def append_all(store, answers):
    """Like `store.append` for each, in one transaction."""
    with store.file.writing() as db:
        log.append(db, map(row_of, answers))


def fill(store, answers, *, last_day, days=1_000, seed=0):
    """Spread that many chain answers evenly over the `days` up to `last_day`, in a few seconds."""
    rng = Random(seed)
    models = [
        row_of(
            make_answer(
                day=last_day,
                card=StudyCard(CHAIN, stage),
                variant=variant,
                passed=rng.random() < 0.75,
                miss=rng.gauss(0, 1.5),
                formula_miss=rng.gauss(0, 0.7),
                seconds=rng.uniform(15, 70),
            )
        )
        for variant in range(min(_SPOTS_PER_CARD, 1 + answers // len(Stage)))
        for stage in Stage
    ]

    def row(number):
        day = last_day - timedelta(days=(answers - 1 - number) * days // answers)
        at = timestamp(_noon(day) + timedelta(milliseconds=number))
        id = f"{rng.getrandbits(128):032x}"
        return rng.choice(models) | {"id": id, "at": at, "day": str(day), "session": str(day)}

    with store.file.writing() as db:
        log.append(db, map(row, range(answers)))


def _noon(day):
    return datetime.combine(day, time(12), UTC)
