"""Reading the answers that a player types in a drill: numbers and choices."""

from drills.errors import InputError
from drills.figures import Unit
from drills.messages import message
from drills.questions.steps import ChoiceStep, NumberStep
from trainer.input.amounts import normalise, parse_decimal, parse_number
from trainer.input.text import quote
from trainer.language.words import say

_LIMITS = {
    Unit.BF: (0, 1000),
    Unit.POINTS: (-100, 100),
    Unit.PERCENT: (-1000, 1000),
}


def read_number(text: str, step: NumberStep, big_blind: float | None) -> float:
    if step.unit in (Unit.CHIPS, Unit.MONEY):
        amount = text.strip().removesuffix("seats").removesuffix("seat").removesuffix("席")
        return parse_number(amount, big_blind=big_blind)
    if step.unit is Unit.BIG_BLINDS:
        return parse_number(text, big_blind=1)
    if step.unit not in _LIMITS:
        try:
            return parse_decimal(text)
        except InputError:
            return parse_number(text)
    value = parse_decimal(text)
    low, high = _LIMITS[step.unit]
    if not low < value < high:
        raise InputError(
            message(
                "{text} can't be {step}: it is from {low:d} to {high:d}.",
                text=quote(text),
                step=step.label,
                low=low,
                high=high,
            )
        )
    return value


def read_choice(text: str, step: ChoiceStep) -> int:
    """The index of the choice, typed as its number or the start of its label (or English label)."""
    typed = _lower_case(text)
    digits = [str(position) for position in range(1, len(step.choices) + 1)]
    if typed in digits:
        return digits.index(typed)
    for names in (map(say, step.choices), (choice.english for choice in step.choices)):
        for position, name in enumerate(names):
            if typed and not typed.isdigit() and _lower_case(name).startswith(typed):
                return position
    raise InputError(
        message("{text} is not a choice; type 1 to {last}.", text=quote(text), last=len(digits))
    )


def _lower_case(text: str) -> str:
    return normalise(text).strip().casefold()
