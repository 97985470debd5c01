"""A step that is answered by choosing."""

from collections.abc import Callable, Sequence

from drills.notation import Unit
from drills.questions.question import Step, Values
from drills.questions.tolerances import same_choice

CHOICE = "choice"


def choice_step(label: str, choices: Sequence[str], choose: Callable[[Values], int]) -> Step:
    """`choose` is the lesson's pick. Matching exact ICM passes too, whatever came before."""
    return Step(
        CHOICE,
        label,
        Unit.CHOICE,
        lambda values: [float(choose(values))],
        same_choice,
        near_exact=same_choice,
        choices=choices,
    )
