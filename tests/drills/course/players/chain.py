from tests.drills.course.players.arithmetic import (
    bf_of,
    k_of,
    ladder_average,
    quick_d,
    rp_of,
    shortcut_rp,
)
from tests.drills.tuned_by_hand import keep, two_digit_tuned


def raw_ladder(see, problem):
    pavg, p1, p0 = ladder_average(see)
    d = keep(k_of(p1, pavg, p0) * see["S"])
    bf = bf_of(d, see["X"], min(see["X"], see["Y"]))
    return [pavg, d, bf, rp_of(bf)]


def speed(see, problem):
    return satellite(see, problem)[-1:] if "Seats" in see else [shortcut_rp(quick_d(see), see)]


def satellite(see, problem):
    d, b = two_digit_tuned(problem.spot)
    bf = 1 + keep(bf_of(d, see["X"], min(see["X"], see["Y"])) - 1 + b)
    return [d, bf, rp_of(bf)]


def band(see, problem):
    times = keep(see["D"] + see["X"]) / keep(min(see["X"], see["Y"]))
    return [sum(times < border for border in (20, 10, 5))]
