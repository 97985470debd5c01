from tests.drills.course.players.arithmetic import bf_of, over, quick_d, rp_of
from tests.drills.tuned_by_hand import keep


def chain(see):
    if "Seats" in see:
        return satellite(see)
    bf = bf_of(d := quick_d(see), see["X"], min(see["X"], see["Y"]))
    return [d, bf, rp_of(bf)]


def satellite(see):
    at_stake = min(see["X"], see["Y"])
    d = keep(keep(2 * (see["N"] - see["Seats"] + 1) / see["Seats"]) * see["avg"])
    bf = 1 + keep(bf_of(d, see["X"], at_stake) - 1 + keep(over(at_stake, d) ** 2))
    return [d, bf, over(50 * (bf - 1), bf + 1)]
