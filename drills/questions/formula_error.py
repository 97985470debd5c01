"""A warning for working that can be right and still be far from exact ICM."""

from drills.notation import points
from drills.questions.question import Note

_POINTS_WORTH_A_WARNING = 1.5


def formula_error_notes(method_rp: float, exact_rp: float) -> list[Note]:
    error = method_rp - exact_rp
    if not abs(error) > _POINTS_WORTH_A_WARNING:
        return []
    side = "high" if error > 0 else "low"
    return [Note(f"Flawless working is {points(abs(error))} points too {side} here.", warning=True)]
