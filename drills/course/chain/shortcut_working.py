"""The worked shortcut from D to RP."""

from drills.notation import as_printed, number, points
from drills.questions.working import WorkedStep, Working
from drills.tournament.spot import Spot
from engine.mental.formulas import rp_shortcut

_RULE = "50 × ΔX/(D + X)"
SHORTCUT_HINT = f"RP = {_RULE}, where ΔX is the smaller stack"


def work_shortcut(working: Working, spot: Spot, d: float) -> float:
    """Appends ΔX and RP, and returns RP as printed."""
    at_stake = working.at_stake(spot.hero, spot.villain)
    rp = points(rp_shortcut(d, as_printed(spot.hero), at_stake))
    arithmetic = f"50 × {number(at_stake)}/({number(d)} + {number(spot.hero)})"
    working.append(WorkedStep("RP", _RULE, arithmetic, rp))
    return float(rp)
