from tests.drills.course.players.arithmetic import (
    quick_d,
    shortcut_rp,
)
from tests.drills.tuned_by_hand import keep


def trust(see):
    gap = see["RP"] - shortcut_rp(quick_d(see), see)
    return [see.choose("about right" if abs(gap) <= 1 else "high" if gap > 0 else "low")]


def pressure(see):
    villain, rival = (keep(min(see["X"], see[seat])) for seat in "YZ")
    if keep(max(villain, rival) / min(villain, rival)) <= 1.25:
        return [see.choose("about the same")]
    return [see.choose("villain" if villain > rival else "rival")]
