import math

from tests.drills.course.players.arithmetic import needed_from_d, over, quick_d
from tests.drills.course.reading import figure, figures
from tests.drills.tuned_by_hand import keep
from trainer.language.words import say

RANKS = "23456789TJQKA"


def river_call(see):
    hand = see.question.panels[1]
    call, pot = figures(say(hand.title))
    d = see["D"] if "D" in see else quick_d(see)
    needed = needed_from_d(d, see["X"], call, pot)
    first, second = map(RANKS.index, hand.table.seats[hand.table.hero].cards[::2])
    overpair = first == second > max(map(RANKS.index, hand.table.board[::2]))
    worse = ("Missed draw", "Top pair") if overpair else "Missed draw"
    total, *groups = hand.facts
    beaten = sum(figure(say(g.value)) for g in groups if say(g.label).strip().startswith(worse))
    equity = over(100 * beaten, figure(say(total.value)))
    choice = see.choose("call" if equity > needed else "fold")
    return see.fill({"D": d, "Needed": needed, "Decision": choice})


def river_size(see):
    strong = see.question.panels[1].facts[1]
    if figure(say(strong.aside)) > figure(say(strong.value)) / 2:
        return [over(1, see["BF"])]
    spr = over(see["Smaller stack"], see["Pot"])
    return [min(keep(keep(5 * keep(math.sqrt(keep(spr / see["RP"])))) - 0.5), spr)]
