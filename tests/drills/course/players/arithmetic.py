"""Sums that the players of several units share."""

import math

from tests.drills.course.reading import figure, figures
from tests.drills.tuned_by_hand import keep
from trainer.language.words import say


def over(top, bottom):
    return keep(keep(top) / keep(bottom))


def k_of(p1, pavg, p0):
    return over(p1 - pavg, pavg - p0)


def classic_d(see):
    return keep(k_of(see["P1"], see["Pavg"], see["P0"]) * see.get("S", see["avg"]))


def bf_of(d, x, at_stake):
    return 1 + over(2 * at_stake, d + x - at_stake)


def rp_of(bf):
    return keep(20 * (bf - 1)) if bf < 1.6 else over(50 * (bf - 1), bf + 1)


def shortcut_rp(d, see):
    return keep(50 * min(see["X"], see["Y"]) / keep(d + see["X"]))


def ladder_average(see):
    """Pavg, P1 and P0 from the ladder panel."""
    ladder = see.question.panels[0]
    left, total = figure(say(ladder.title)), 0
    for tier in reversed(ladder.facts):
        places = figures(say(tier.label))
        total = keep(total + keep((places[-1] - places[0] + 1) * figure(say(tier.value))))
    paid_now = figures(say(ladder.facts[-1].label))[-1] == left
    bust = figure(say(ladder.facts[-1].value)) if paid_now else 0
    return keep(total / left), figure(say(ladder.facts[0].value)), bust


def nearest(value):
    return math.floor(value + 0.5)


def quick_level(see):
    left, paid, average = see["N"], see["Places paid"], see["avg"]
    if left > max(paid, 10):
        return keep(keep(5 * (left - paid) / paid) * average), 2.5
    if left > 10:
        return keep(3 * average), min(keep(left / 10), 6)
    if left > paid:
        return keep(
            keep(keep(5 * (left - paid - 0.5) / paid) * average) + keep(2 * see["short"])
        ), 0
    return keep(average + keep((3 if left == 3 else 2) * see["short"])), 1


def quick_d(see):
    (a, b), x, y = quick_level(see), see["X"], see["Y"]
    d = keep(a + keep(b * x))
    if x < y and see["N"] <= 10:
        return keep(max(d - min(keep((y - x) / 2), see["avg"]), x / 4))
    return keep(d + keep(4 * keep(max(x - y, 0))))


def rp_from_r(see, yours, theirs, *, bounties=False):
    quarters = max(nearest(4 * min(theirs / yours, 1)) - bounties, 0)
    added = 0 if see["N"] > 10 or theirs < 2 * yours else 2 if theirs < 3 * yours else 4
    return nearest(see["R"] * quarters / 4) + added


def needed_from_d(d, x, call, pot):
    odds = keep(100 * call / (pot + call))
    return odds + keep(odds * over(pot, d + x))
