"""The tuned method in words: its card, its hints and its worked steps."""

from drills.notation import number, shown
from drills.spot import Spot
from drills.working import Working
from engine.tuned import bubble_term, tuned_d

_PAID = "In the money:     D = 2√k × avg + 4L"
_UNPAID = "Before the money: D = (5 × N/paid − 3) × avg + 4L"
_BUBBLE = "On the bubble, covered: B = 0.5"
CARD = "\n".join(("L = X − ΔX", _PAID, _UNPAID, _BUBBLE, "BF = 1 + 2ΔX/(D + L) + B"))


def tuned_hint(spot: Spot) -> tuple[str, ...]:
    """The formulas of the case that `spot` falls under."""
    return (_UNPAID, _BUBBLE) if spot.players_left > spot.lobby.paid else (_PAID,)


def work_tuned(working: Working, spot: Spot) -> tuple[float, float]:
    """Appends the lines that reach D and B, and returns both as printed."""
    kept = shown(spot.hero - spot.at_stake)
    averages = shown(tuned_d(spot.lobby, spot.hero, spot.hero) / spot.average_stack)
    arithmetic = f"{number(averages)} × {number(spot.average_stack)} + 4 × {number(kept)}"
    d = working.step(
        "D", "c × avg + 4L", arithmetic, averages * shown(spot.average_stack) + 4 * kept
    )
    b = bubble_term(spot.lobby, spot.hero, spot.villain)
    return d, working.step("B", "covered on the bubble", number(b), b) if b else 0.0
