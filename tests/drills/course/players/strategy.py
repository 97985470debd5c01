import math

from tests.drills.course.players.arithmetic import (
    over,
)
from tests.drills.tuned_by_hand import keep


def adjustments(see):
    starts = ((1.5, "keep chips back"), (1.33, "tighter preflop"), (1.25, "smaller bets"))
    return [see.choose(next((name for start, name in starts if see["BF"] >= start), "none"))]


def preflop(see):
    cutoff = over(see["BF"] - 1, see["BF"] + 1)
    return [cutoff, see.choose("play" if see["The hand's chip EV"] > cutoff else "fold")]


def river_bet(see):
    bf, pot, stack = see["BF"], see["Pot"], see["Stack behind"]
    if keep(stack / pot) <= 1.1:
        return [keep(stack * over(bf + 1, 6 * bf - 4))]
    return [keep(pot / bf)]


def keep_back(see):
    pot, stack = see["Pot"], see["Stack behind"]
    spr = keep(stack / pot)
    bet = keep(keep(5 * keep(math.sqrt(keep(spr / see["RP"])))) - 0.5)
    if bet >= spr:
        return [spr, spr, 0]
    return [spr, bet, keep(max(stack - keep(bet * pot), 0))]
