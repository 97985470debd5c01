"""Sums that the players of several units share."""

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


def quick_level(see):
    left, paid, average = see["N"], see["Places paid"], see["avg"]
    if left > paid:
        return keep(keep(5 * (left - paid) / paid) * average), 2.5 if left > 10 else 1
    if left > 10:
        return keep(3 * average), min(keep(left / 10), 6)
    return keep(average * left / (left - 2)), 1


def d_from_level(a, b, x, y):
    return keep(keep(a + keep(b * x)) + keep(4 * keep(max(x - y, 0))))


def quick_d(see):
    return d_from_level(*quick_level(see), see["X"], see["Y"])


def needed_from_d(d, x, call, pot):
    odds = keep(100 * call / (pot + call))
    return odds + keep(odds * over(pot, d + x))
