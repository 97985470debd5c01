"""These players read their tables out of the lessons, as a person would have learnt them."""

import re
from functools import cache
from importlib.resources import files

import numpy as np

from engine.cards.deck import HAND_INDEX
from engine.cards.ranges import parse_range
from tests.drills.course.players.arithmetic import nearest, over, rp_from_r
from tests.drills.course.reading import figure, figures
from tests.drills.tuned_by_hand import keep
from trainer.app.views.lessons import guess_rows
from trainer.app.views.question import panel_rows
from trainer.app.views.text import plain
from trainer.language.words import say

_LANDMARK = re.compile(r"(\d+)% ([2-9TJQKA]{2}\S*(?: \S+)*)")


def _lesson(name):
    return (files("trainer") / "lessons" / "en" / f"{name}.md").read_text(encoding="utf-8")


@cache
def learnt(*, shoving):
    """The hands that each landmark adds."""
    text = _lesson("landmarks").split("For shoving")[shoving]
    rows = {int(width): hands.replace(" ", ", ") for width, hands in _LANDMARK.findall(text)}
    return {**rows, 100: "any two"}


@cache
def comes_in(hand, *, shoving):
    added = learnt(shoving=shoving).items()
    return min(width for width, hands in added if parse_range(hands).frequencies[HAND_INDEX[hand]])


def is_in(see, width, *, shoving):
    landmark = min(learnt(shoving=shoving), key=lambda each: abs(each - width))
    return comes_in(re.search(r"hold (\w+)", see.prompt)[1], shoving=shoving) <= landmark


@cache
def share_for(needed):
    """From the lesson's row of shares, which goes on halving every 8 points beyond its ends."""
    rows = re.search(r"needed( +\d.*)\n +their width ×(.*)", _lesson("call")).groups()
    points, shares = map(figures, rows)
    if needed < points[0]:
        return 2 * share_for(needed + 8)
    if needed > points[-1]:
        return share_for(needed - 8) / 2
    return keep(np.interp(needed, points, shares))


@cache
def _guesses():
    """The rows for a shove, a wide shove and a reshove, from the small blind backwards."""
    lines = plain(guess_rows()).splitlines()[1:]
    return [[*map(int, re.findall(r"(\d+)%", line))] for line in lines]


class Seats:
    """The table as it is drawn: the stacks of the hero and the villain, and those after each."""

    def __init__(self, see):
        rows = plain(panel_rows(see.question.panels[1])).splitlines()
        stacks = [figure(re.search(r"\S+bb", row)[0]) for row in rows]
        hero = next(at for at, row in enumerate(rows) if " you " in row)
        self.hero, self.after_hero = stacks[hero], stacks[hero + 1 :]
        self.behind = [row for row in rows[hero + 1 :] if not re.search("folds|all in", row)]
        for at, row in enumerate(rows):
            if at != hero and re.search("all in|raises", row):
                self.villain, self.after_villain = stacks[at], stacks[at + 1 :]


def their_width(see):
    if "Their range" in see:
        return see["Their range"]
    seats, (usual, wide, reshove) = Seats(see), _guesses()
    if "reshoves" in see.prompt:
        return reshove[min(len(seats.after_hero), 5) - 1]
    is_wide = seats.villain <= 7 or seats.villain >= max(seats.after_villain)
    return (wide if is_wide else usual)[min(len(seats.after_villain), 5) - 1]


def _bounty(see):
    for label, worth in see.items():
        if label.startswith("Typical head"):
            return keep(keep(worth) * over(see["Their head"], figure(label)))
    return see.get("Bounty you can win", 0)


def call(see):
    seats, won = Seats(see), _bounty(see)
    pot, price = figures(say(see.question.panels[1].title))
    has_bounties = any(re.match("Bount|Their head", label) for label in see.text)
    rp = rp_from_r(see, seats.hero, seats.villain, bounties=has_bounties)
    on_top = price + min(len(seats.behind), 2) / 2
    needed = nearest(100 * on_top / (pot + price + won)) + rp
    width = keep(min(max(their_width(see), 10), 80) * share_for(needed))
    width = min(width, 100)
    choice = see.choose("call" if is_in(see, width, shoving=False) else "fold")
    return see.fill({"Bounty": won, "RP": rp, "Needed": needed, "Width": width, "Decision": choice})


bounty = call


def shove(see):
    seats, paid = Seats(see), see.text.get("Bounties") == "being paid"
    stack, behind = seats.hero, seats.after_hero
    for_chips = (180 if paid else 190) - 5 * min(stack, max(behind))
    k = 4 if stack >= max(behind) else -4 if max(behind) >= 2 * stack else -1
    k = 1 if "Seats" in see else k
    total = for_chips + k * see["R"] + 5 * paid * sum(each <= stack for each in behind)
    seats = max(1 + len(behind) - see.get("Big bounties you cover", 0), 2)
    width = min(max(keep(total / seats), 10), 100)
    choice = see.choose("shove" if is_in(see, width, shoving=True) else "fold")
    return see.fill({"ΔX": for_chips, "With ICM": total, "Width": width, "Decision": choice})


def landmarks(see):
    return [comes_in(hand, shoving="shoving" in see.prompt) for hand in see.text["Hands"].split()]
