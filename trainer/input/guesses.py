"""What a player types into a drill's field."""

from drills.notation import Unit
from drills.questions.question import Step
from trainer.input.amounts import parse_decimal, parse_number
from trainer.input.errors import InputError, quote

_RANGES = {
    Unit.BF: (0.0, 1000.0),
    Unit.POINTS: (-100.0, 100.0),
    Unit.PERCENT: (-1000.0, 1000.0),
}


def read_guess(text: str, step: Step, big_blind: float | None) -> float:
    if not text.strip():
        raise InputError(f"Type {step.label}, or press ctrl+n if you don't know.")
    if step.unit is Unit.CHOICE:
        return _choice(text, step)
    if step.unit in (Unit.CHIPS, Unit.MONEY):
        amount = text.strip().removesuffix("seats").removesuffix("seat")
        return parse_number(amount, big_blind=big_blind)
    if step.unit is Unit.NUMBER:
        return _number(text)
    value = parse_decimal(text)
    low, high = _RANGES[step.unit]
    if not low < value < high:
        raise InputError(f"{quote(text)} can't be {step.label}: it is from {low:g} to {high:g}.")
    return value


def _number(text: str) -> float:
    try:
        return parse_decimal(text)
    except InputError:
        return parse_number(text)


def _choice(text: str, step: Step) -> float:
    """Its number, or the start of its words."""
    typed = text.strip().casefold()
    for position, choice in enumerate(step.choices):
        if typed == str(position + 1) or (
            not typed.isdigit() and choice.casefold().startswith(typed)
        ):
            return float(position)
    raise InputError(f"{quote(text)} is not a choice; type 1 to {len(step.choices)}.")
