from tests.drills.course.players.arithmetic import over, quick_level, rp_from_r
from tests.drills.tuned_by_hand import keep


def level(see):
    a, b = quick_level(see)
    d = keep(a + keep(b * see["X"]))
    head = keep(see["avg"] / (6 if see["N"] > 2.5 * see["Places paid"] else 8))
    return see.fill({"Head": head, "A": a, "D": d, "R": over(50 * see["X"], d + see["X"])})


def speed(see):
    return [rp_from_r(see, see["X"], see["Y"], bounties="bounties" in see.prompt)]
