from tests.drills.course.players.arithmetic import (
    bf_of,
    classic_d,
    k_of,
    over,
)
from tests.drills.tuned_by_hand import keep


def worth(p1, p0, d, x):
    return keep(p0 + keep(keep(p1 - p0) * keep(x / keep(d + x))))


def equity(see):
    d = classic_d(see)
    return [d, worth(see["P1"], see["P0"], d, see["X"])]


def full(see):
    """This lesson alone asks for three digits."""

    def holding(x, k=see["k"], p0=see["P0"], left=see["N"]):
        d = keep(k * keep(keep(see["T"] - x, 3) / (left - 1), 3), 3)
        return keep(p0 + keep(keep(see["P1"] - p0, 3) * keep(x / keep(d + x, 3), 3), 3), 3)

    x, y = see["X"], see["Y"]
    now, loss = holding(x), holding(keep(x - min(x, y), 3))
    if x >= y:
        win = holding(keep(x + y, 3), see["k'"], see["P0'"], see["N"] - 1)
    else:
        win = holding(keep(2 * x, 3))
    return [now, win, loss, 1 + keep((now - loss) / (win - now) - 1)]


def a_from_bf(see):
    a = over(2 * see["X"], see["BF"] - 1)
    return [a, bf_of(a, see["X"], see["ΔX"])]


def bf_from_ladder(see):
    k = k_of(see["P1"], see["Pavg"], see["P0"])
    a = over(k * see["T"], see["N"] - 1 - k)
    return [k, a, 1 + over(2 * see["X"], a)]


def cste(see):
    chips = keep(keep(see["The mistake cost"] / see["Pavg"]) * see["avg"])
    return [chips, keep(100 * chips / see["Pot"])]
