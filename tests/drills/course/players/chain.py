from tests.drills.course.players.arithmetic import (
    bf_of,
    classic_d,
    k_of,
    ladder_average,
    rp_of,
    shortcut_rp,
)
from tests.drills.tuned_by_hand import keep, two_digit_tuned


def raw_ladder(see, problem):
    pavg, p1, p0 = ladder_average(see)
    v = keep(max(keep(keep(3 * see["avg"]) - see["Y"]), 0) / (problem.spot.players_left / 2 - 1))
    d = keep(min(k_of(p1, pavg, p0), 10) * keep(keep(0.8 * see["X"]) + v))
    bf = bf_of(d, see["X"], min(see["X"], see["Y"]))
    return [pavg, d, bf, rp_of(bf)]


def speed(see, problem):
    if "classic" in see.prompt:
        return [shortcut_rp(classic_d(see), see)]
    d, b = two_digit_tuned(problem.spot)
    if not b:
        return [shortcut_rp(d, see)]
    return [rp_of(1 + keep(bf_of(d, see["X"], min(see["X"], see["Y"])) - 1 + b))]
