from tests.drills.course.players.arithmetic import bf_of, k_of, ladder_average, rp_of
from tests.drills.tuned_by_hand import keep


def raw_ladder(see):
    pavg, p1, p0 = ladder_average(see)
    d = keep(k_of(p1, pavg, p0) * see["S"])
    bf = bf_of(d, see["X"], min(see["X"], see["Y"]))
    return [pavg, d, bf, rp_of(bf)]
