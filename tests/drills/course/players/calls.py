from tests.drills.course.players.arithmetic import (
    needed_from_d,
    quick_d,
)
from tests.drills.tuned_by_hand import keep


def needed(see, problem):
    pot, call = see["Pot you can win"], see["To call"]
    return [keep(100 * call / (pot + call)), needed_from_d(see["D"], see["X"], call, pot)]


def call_or_fold(see, problem):
    d = quick_d(see)
    line = needed_from_d(d, see["X"], see["To call"], see["Pot you can win"])
    return [d, line, see.choose("call" if see["Your equity"] > line else "fold")]


def bounty(see, problem):
    prizes = keep(see["Pavg"] - see["P0"])
    both = keep(prizes + see["H"])
    chips = keep(keep(see["Cash for this knockout"] / both) * see["avg"])
    call = see["To call"]
    odds = keep(100 * call / keep(see["Pot you can win"] + call + chips))
    return [chips, odds, keep(odds + keep(see["RP"] * keep(prizes / both)))]
