"""An `AllInGame` from plain lists, for tests that have no `Table`."""

import numpy as np

from engine.cards.ranges import parse_range
from engine.exact.outcomes import Contributions, IcmModel
from engine.games.all_in import AllInGame, Opponent


def calling(stacks, payouts, posted, *, antes=0, shover=None, **field):
    """The chips and the ICM model when whoever goes on matches the largest bet, or the shove."""
    table, bets = np.array(stacks, float), np.array(posted, float)
    dead = np.zeros(len(table)) + (antes or 0)
    live = table - dead
    matched = np.maximum(bets, np.minimum(bets.max() if shover is None else live[shover], live))
    return Contributions(table, dead, bets, matched), IcmModel.for_table(table, payouts, **field)


def facing_shove(stacks, payouts, hero, villain, posted, *, cards="", **extras):
    """The game that `required_equity` describes with the same arguments."""
    chips, icm = calling(stacks, payouts, posted, shover=villain, **extras)
    bets = chips.if_folded.copy()
    bets[villain] = chips.if_in[villain]
    return AllInGame(chips._replace(if_folded=bets), icm, hero, villain, cards, "")


def all_in(ranges):
    """An opponent who is in for each seat. A range is text, or None if it is not known."""
    return [Opponent(seat, True, text and parse_range(text)) for seat, text in ranges.items()]
