from tests.drills.course.players.arithmetic import nearest, over, rp_from_r
from tests.drills.course.players.cards import Seats
from tests.drills.course.reading import figures
from tests.drills.tuned_by_hand import keep
from trainer.language.words import say


def shove_hand(see):
    seats, d, folds = Seats(see), see["D"], see["Everyone folds"]
    pot, risk, win = figures(say(see.question.panels[1].title))
    call = nearest(100 * risk / (win + risk)) + rp_from_r(see, seats.hero, seats.villain)
    steal = keep(pot * over(d + seats.hero - risk, d + seats.hero + pot))
    paid = keep(over(folds, 100 - folds) * over(steal, risk))
    needed = max(round(call * (1 - paid)), 0)
    return [needed, see.choose("shove" if see["Equity if called"] > needed else "fold")]
