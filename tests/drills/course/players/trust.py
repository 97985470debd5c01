from tests.drills.course.players.arithmetic import (
    shortcut_rp,
)
from tests.drills.tuned_by_hand import keep, two_digit_tuned


def trust(see, problem):
    gap = see["RP"] - shortcut_rp(two_digit_tuned(problem.spot)[0], see)
    return [see.choose("about right" if abs(gap) <= 1 else "high" if gap > 0 else "low")]


def pressure(see, problem):
    villain, rival = (keep(min(see["X"], see[seat])) for seat in "YZ")
    if keep(max(villain, rival) / min(villain, rival)) <= 1.25:
        return [see.choose("about the same")]
    return [see.choose("villain" if villain > rival else "rival")]
