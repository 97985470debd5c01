"""These players read the landmarks out of the lessons, as a person would have learnt them."""

import re
from functools import cache
from importlib.resources import files

import numpy as np

from engine.cards.deck import HAND_INDEX
from engine.cards.ranges import parse_range
from tests.drills.course.players.arithmetic import over, quick_d
from tests.drills.course.reading import figures
from tests.drills.tuned_by_hand import keep
from trainer.app.views.question import panel_rows
from trainer.app.views.text import plain
from trainer.language.words import say

_LANDMARK = re.compile(r"(?<![\w.])(\d+)% ([2-9TJQKA]{2}\S*(?: \S+)*)")


def _lesson(name):
    return (files("trainer") / "lessons" / "en" / f"{name}.md").read_text(encoding="utf-8")


@cache
def learnt(*lessons):
    """The hands that each landmark adds. A later lesson's row replaces an earlier one's."""
    lines = [line for name in lessons for line in _lesson(name).splitlines() if line[:4] == " " * 4]
    rows = {int(width): hands for line in lines for width, hands in _LANDMARK.findall(line)}
    return {**dict(sorted(rows.items())), 100: "any two"}


def for_calls():
    return learnt("landmarks")


def for_shoves():
    wide = {width: hands for width, hands in for_calls().items() if width > 30}
    return {**learnt("shove-width"), **wide}


def range_at(width, landmarks):
    nearest = min(landmarks, key=lambda landmark: abs(landmark - width))
    return ", ".join(hands for landmark, hands in landmarks.items() if landmark <= nearest)


@cache
def frequencies(hands):
    return parse_range(hands).frequencies


def holds(hands, hand):
    return frequencies(hands)[HAND_INDEX[hand]] > 0


def needed_for(call, pot, d, stack, behind, bounty=None):
    premium = over(pot, d + stack) * (1 if bounty is None else 0.6)
    odds = keep(100 * call / (pot + call + (bounty or 0)))
    return round(odds + odds * keep(premium) + behind / 2)


def width_to_call(shoved, needed):
    """From the lesson's row of shares, which doubles every 8 points beyond its ends."""
    doublings, place = divmod(needed - 50, 8)
    return min(
        keep(shoved * keep(np.interp(place, [0, 4, 8], [0.4, 0.28, 0.2]) / 2**doublings)), 100
    )


def width_to_shove(stack, behind, theirs, yours):
    return min(max(round((150 + 8 * theirs - 4 * yours - 3 * stack) / (behind + 1)), 5), 100)


class Seats:
    """The table as it is drawn: the stacks, the hero's row, and who has yet to act after it."""

    def __init__(self, see):
        rows = plain(panel_rows(see.question.panels[1])).splitlines()
        stacks = [figures(re.search(r"\S+bb", row)[0])[0] for row in rows]
        hero = next(at for at, row in enumerate(rows) if " you " in row)
        waiting = [at for at, row in enumerate(rows) if not re.search("folds|all in", row)]
        self.hero, self.behind = stacks[hero], [stacks[at] for at in waiting if at > hero]
        self.shover = next((stacks[at] for at, row in enumerate(rows) if "all in" in row), None)


def _d(see, hero, villain):
    see.update(X=hero, Y=villain)
    return quick_d(see)


def _facing(see):
    seats = Seats(see)
    pot, call = figures(say(see.question.panels[1].title))
    d = _d(see, seats.hero, seats.shover)
    needed = needed_for(call, pot, d, seats.hero, len(seats.behind), see.get("Bounty you can win"))
    return d, needed, width_to_call(see["Their range"], needed)


def _hand(see):
    return re.search(r"hold (\w+)", see.prompt)[1]


def call_hand(see, problem):
    _, needed, width = _facing(see)
    return [
        needed,
        see.choose("call" if holds(range_at(width, for_calls()), _hand(see)) else "fold"),
    ]


def call_width(see, problem):
    d, needed, width = _facing(see)
    return [d, needed, width, range_at(width, for_calls())]


def shove_width(see, problem):
    seats = Seats(see)
    hero, biggest = seats.hero, max(seats.behind)
    stake = min(hero, biggest)
    yours = over(50 * stake, _d(see, hero, biggest) + hero)
    theirs = over(50 * stake, _d(see, biggest, hero) + biggest)
    width = width_to_shove(stake, len(seats.behind), theirs, yours)
    shoves = holds(range_at(width, for_shoves()), _hand(see))
    return [yours, theirs, width, see.choose("shove" if shoves else "fold")]


def shove_hand(see, problem):
    rows = plain(panel_rows(see.question.panels[1])).splitlines()
    stack = Seats(see).hero
    raiser = figures(re.search(r"\S+bb", next(row for row in rows if "raises" in row))[0])[0]
    pot, risk, win = figures(say(see.question.panels[1].title))
    d, folds = _d(see, stack, raiser), see["Everyone folds"]
    steal = keep(pot * over(d + stack - risk, d + stack + pot))
    paid = keep(over(folds, 100 - folds) * over(steal, risk))
    needed = max(round(needed_for(risk, win, d, stack, 0) * (1 - paid)), 0)
    return [needed, see.choose("shove" if see["Equity if called"] > needed else "fold")]


def landmarks(see, problem):
    labels = [say(step.label) for step in see.question.steps]
    if "Hand" in see.text:
        lines = _lesson("landmarks").splitlines()
        top = next(at for at, line in enumerate(lines) if line.lstrip().startswith("against"))
        column = lines[top].split()[1:].index(see.text["Hand"]) - len(lines[top].split()) + 1
        return [float(line.split()[column]) for line in lines[top + 1 : top + 4]]
    if "Width" in see:
        return [range_at(see["Width"], for_calls())]
    hands = [label.split(",")[0] for label in labels]
    return [min(w for w, added in for_calls().items() if holds(added, hand)) for hand in hands]
