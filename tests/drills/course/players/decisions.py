from tests.drills.course.players.arithmetic import (
    over,
    rp_of,
)
from tests.drills.tuned_by_hand import keep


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
