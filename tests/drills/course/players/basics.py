from tests.drills.course.players.arithmetic import (
    bf_of,
    classic_d,
    d_from_level,
    k_of,
    ladder_average,
    quick_level,
    rp_of,
    shortcut_rp,
)
from tests.drills.tuned_by_hand import keep, two_digit_tuned


def average_prize(see, problem):
    return [ladder_average(see)[0]]


def k(see, problem):
    return [k_of(see["P1"], see["Pavg"], see["P0"])]


def d(see, problem):
    return [classic_d(see)]


def at_stake(see, problem):
    smaller = min(see["X"], see["Y"])
    return [keep(smaller), keep(see["X"] - smaller)]


def bf(see, problem):
    return [bf_of(see["D"], see["X"], min(see["X"], see["Y"]))]


def rp(see, problem):
    return [rp_of(see["BF"])]


def shortcut(see, problem):
    return [shortcut_rp(see["D"], see)]


def quick_d(see, problem):
    return [d_from_level(see["A"], see["b"], see["X"], see["Y"])]


def a_and_b(see, problem):
    a, b = quick_level(see)
    return [a, b, d_from_level(a, b, see["X"], see["Y"])]


def tuned_d(see, problem):
    return [two_digit_tuned(problem.spot)[0]]
