"""Builds answers, spots and ladders from JSON that may hold anything."""

from db.records import fields
from db.records.fields import field, flag, list_of, mapping_of, number, optional, text, whole
from drills.course.catalogue import SKILLS
from drills.questions.question import Problem
from drills.questions.scoring import Mark, Premiums, Verdict
from drills.study.answer import Answer, Mode
from drills.tournament.ladder import MAX_PAID, Ladder, Tier
from drills.tournament.spot import Spot
from engine.checks import MAX_PLAYERS, checked_stacks

# Wider than anything a player can type, and narrow enough that sums and squares stay finite.
_AMOUNT = number(1e-50, 1e50)
_FIGURE = number(-1e150, 1e150)
_MARKED = optional(number())
_PLACE = whole(1, MAX_PAID)
_LONGEST_SECONDS = 1e9


def answer(record: object) -> Answer:
    problem = Problem(
        skill=field(record, "skill", fields.name),
        spot=spot(record),
        method=field(record, "method", fields.label),
        given=field(record, "given", mapping_of(_FIGURE)),
        saved_spot=field(record, "saved_spot", text),
    )
    verdict = Verdict(
        marks=field(record, "marks", list_of(_mark)),
        passed=field(record, "passed", flag),
        premiums=_premiums(record),
        accuracy=field(record, "accuracy", optional(whole(0, 100))),
    )
    if (verdict.premiums is None) != (verdict.accuracy is None):
        raise ValueError("accuracy and the three RPs must be given together, or all be null")
    _check_showable(problem, verdict)
    return Answer(
        id=field(record, "id", fields.name),
        at=field(record, "at", fields.moment),
        day=field(record, "day", fields.day),
        session=field(record, "session", text),
        mode=field(record, "mode", fields.member(Mode)),
        problem=problem,
        revision=field(record, "revision", whole(0)),
        verdict=verdict,
        seconds=field(record, "seconds", number(0, _LONGEST_SECONDS)),
        hinted=field(record, "hinted", flag),
    )


def spot(record: object) -> Spot:
    found = Spot(
        ladder=field(record, "ladder", ladder),
        players_left=field(record, "players_left", whole(2, MAX_PLAYERS)),
        average_stack=field(record, "average_stack", _AMOUNT),
        stacks=field(record, "stacks", list_of(number(0, 1e50))),
        big_blind=field(record, "big_blind", optional(_AMOUNT)),
    )
    if not 2 <= len(found.stacks) <= found.players_left:
        raise ValueError(f"stacks: expected from 2 to {found.players_left:,} of them")
    if not found.at_stake:
        raise ValueError("stacks: the first two must be above zero")
    on_show = checked_stacks(found.stacks).sum()
    if found.modelled and on_show >= found.players_left * found.average_stack:
        raise ValueError("stacks: they leave no chips for the other players")
    return found


def ladder(record: object) -> Ladder:
    return Ladder(
        name=field(record, "name", text),
        tiers=field(record, "tiers", list_of(_tier)),
        entries=field(record, "entries", optional(whole(1))),
        currency=field(record, "currency", text),
        source=field(record, "source", text),
        modelled=field(record, "modelled", flag),
        cash_share=field(record, "cash_share", optional(number(0, 1))),
    )


def _tier(value: object) -> Tier:
    if not isinstance(value, list) or len(value) != 3:
        raise ValueError("each must be a list of first place, last place and prize")
    return Tier(_PLACE(value[0]), _PLACE(value[1]), _AMOUNT(value[2]))


def _mark(record: object) -> Mark:
    return Mark(
        step=field(record, "step", fields.name),
        guess=field(record, "guess", _MARKED),
        method=field(record, "method", _MARKED),
        exact=field(record, "exact", _MARKED),
        right=field(record, "right", flag),
        slip=field(record, "slip", fields.label),
    )


def _premiums(record: object) -> Premiums | None:
    names = "guess_rp", "method_rp", "exact_rp"
    if all(field(record, name, _MARKED) is None for name in names):
        return None
    return Premiums(*(field(record, name, _FIGURE) for name in names))


def _check_showable(problem: Problem, verdict: Verdict) -> None:
    """Review reopens past answers. One from a skill that this version lacks is only kept."""
    if (skill := SKILLS.get(problem.skill)) is None:
        return
    try:
        steps = skill.ask(problem).steps
        skill.work(problem)
    except (ValueError, LookupError, ArithmeticError) as error:
        raise ValueError(
            f"its spot, method and given numbers make no {skill.name} question ({error})"
        ) from None
    keys = [step.key for step in steps]
    if [mark.step for mark in verdict.marks] != keys:
        raise ValueError(f"marks: expected one for each of {', '.join(keys)}")
    for step, mark in zip(steps, verdict.marks, strict=True):
        picks = mark.guess, mark.method, mark.exact
        if step.choices and not {*picks} <= {None, *range(len(step.choices))}:
            raise ValueError(f"marks: {step.key} has only {len(step.choices)} choices")
