"""A player for each lesson, who reads the screen and keeps two digits of every result.

They share no arithmetic and no constant with the skills. A BF keeps two digits of BF − 1.
"""

import math

from tests.drills.course.reading import figure, figures
from tests.drills.tuned_by_hand import keep, two_digit_tuned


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
    left, total = figure(ladder.title), 0
    for tier in reversed(ladder.facts):
        places = figures(tier.label)
        total = keep(total + keep((places[-1] - places[0] + 1) * figure(tier.value)))
    paid_now = figures(ladder.facts[-1].label)[-1] == left
    bust = figure(ladder.facts[-1].value) if paid_now else 0
    return keep(total / left), figure(ladder.facts[0].value), bust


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


def raw_ladder(see, problem):
    pavg, p1, p0 = ladder_average(see)
    v = keep(max(keep(keep(3 * see["avg"]) - see["Y"]), 0) / (problem.spot.players_left / 2 - 1))
    d = keep(min(k_of(p1, pavg, p0), 10) * keep(keep(0.8 * see["X"]) + v))
    bf = bf_of(d, see["X"], min(see["X"], see["Y"]))
    return [pavg, d, bf, rp_of(bf)]


def speed(see, problem):
    if "classic" in see.question.prompt:
        return [shortcut_rp(classic_d(see), see)]
    d, b = two_digit_tuned(problem.spot)
    if not b:
        return [shortcut_rp(d, see)]
    return [rp_of(1 + keep(bf_of(d, see["X"], min(see["X"], see["Y"])) - 1 + b))]


def worth(p1, p0, d, x):
    return keep(p0 + keep(keep(p1 - p0) * keep(x / keep(d + x))))


def equity(see, problem):
    d = classic_d(see)
    return [d, worth(see["P1"], see["P0"], d, see["X"])]


def full(see, problem):
    def holding(x, k=see["k"], p0=see["P0"], left=see["N"]):
        return worth(see["P1"], p0, keep(k * keep(keep(see["T"] - x) / (left - 1))), x)

    x, y = see["X"], see["Y"]
    now, loss = holding(x), holding(keep(x - min(x, y)))
    if x >= y:
        win = holding(keep(x + y), see["k'"], see["P0'"], see["N"] - 1)
    else:
        win = holding(keep(2 * x))
    return [now, win, loss, 1 + keep((now - loss) / (win - now) - 1)]


def a_from_bf(see, problem):
    a = over(2 * see["X"], see["BF"] - 1)
    return [a, bf_of(a, see["X"], see["ΔX"])]


def bf_from_ladder(see, problem):
    k = k_of(see["P1"], see["Pavg"], see["P0"])
    a = over(k * see["T"], see["N"] - 1 - k)
    return [k, a, 1 + over(2 * see["X"], a)]


def trust(see, problem):
    gap = see["RP"] - shortcut_rp(two_digit_tuned(problem.spot)[0], see)
    return [see.choose("about right" if abs(gap) <= 1 else "high" if gap > 0 else "low")]


def pressure(see, problem):
    villain, rival = (keep(min(see["X"], see[seat])) for seat in "YZ")
    if keep(max(villain, rival) / min(villain, rival)) <= 1.25:
        return [see.choose("about the same")]
    return [see.choose("villain" if villain > rival else "rival")]


def needed(see, problem):
    pot, call = see["Pot you can win"], see["To call"]
    odds, rp = keep(50 - over(50 * keep(pot - call), pot + call)), rp_of(see["BF"])
    return [odds, rp, keep(odds + rp)]


def call_or_fold(see, problem):
    line = needed(see, problem)[-1]
    return [line, see.choose("call" if see["Your equity"] > line else "fold")]


def cste(see, problem):
    chips = keep(keep(see["The mistake cost"] / see["Pavg"]) * see["avg"])
    return [chips, keep(100 * chips / see["Pot"])]


def bounty(see, problem):
    prizes = keep(see["Pavg"] - see["P0"])
    both = keep(prizes + see["H"])
    chips = keep(keep(see["Cash for this knockout"] / both) * see["avg"])
    call = see["To call"]
    odds = keep(100 * call / keep(see["Pot you can win"] + call + chips))
    return [chips, odds, keep(odds + keep(see["RP"] * keep(prizes / both)))]


def adjustments(see, problem):
    starts = ((1.5, "keep chips back"), (1.33, "tighter preflop"), (1.25, "smaller bets"))
    return [see.choose(next((name for start, name in starts if see["BF"] >= start), "none"))]


def preflop(see, problem):
    cutoff = over(see["BF"] - 1, see["BF"] + 1)
    return [cutoff, see.choose("play" if see["The hand's chip EV"] > cutoff else "fold")]


def river_bet(see, problem):
    bf, pot, stack = see["BF"], see["Pot"], see["Stack behind"]
    if keep(stack / pot) <= 1.1:
        return [keep(stack * over(bf + 1, 6 * bf - 4))]
    return [keep(pot / bf)]


def keep_back(see, problem):
    pot, stack = see["Pot"], see["Stack behind"]
    spr = keep(stack / pot)
    bet = keep(keep(5 * keep(math.sqrt(keep(spr / see["RP"])))) - 0.5)
    if bet >= spr:
        return [spr, spr, 0]
    return [spr, bet, keep(max(stack - keep(bet * pot), 0))]


def follow_the_lesson(see, problem):
    """The guesses, in the order of the fields on screen."""
    return globals()[problem.skill.replace("-", "_")](see, problem)
