"""The range that the villain bets: dealt to make a decision, and counted for the player."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

import numpy as np

from drills.course.river.lines import BettingLine
from drills.course.river.ranges import DealtRiver, any_of, combos_in, deal_river, written
from drills.messages import Message, message
from drills.tournament.table import Table
from engine.arrays import Booleans, Floats
from engine.cards.deck import COMBO_MASKS, HAND_OF_COMBO, HANDS, RANKS, parse_cards, parse_combo
from engine.cards.holdings import Holding, holdings

_BOARDS_TRIED = 12
_MOST_GROUPS = 5
_MOST_COMBOS = 99
_CLEAR, _FAR = 2.0, 9.0
"""Points between the hand's equity and the equity needed, at least and at most."""
_SHARES = (0.48, 0.44, 0.08)
"""Of the hands dealt: calls, folds that chips would call, and folds even for chips."""

_NAMES: Mapping[Holding, Message] = {
    Holding.FLUSH: message("Flush"),
    Holding.STRAIGHT: message("Straight"),
    Holding.SET: message("Set"),
    Holding.TWO_PAIR: message("Two pair"),
    Holding.OVERPAIR: message("Overpair"),
    Holding.GOOD_TOP_PAIR: message("Top pair"),
    Holding.NOTHING: message("Missed draw"),
}


class Group(NamedTuple):
    name: Message
    hands: list[str]
    combos: int
    """Without those that the board and the hero's cards rule out."""
    beaten: bool


def deal_bet(
    table: Table, line: BettingLine, odds: float, needed: float, rng: Random
) -> tuple[Table, str] | None:
    """The table with its cards, and the villain's range. `odds` and `needed` are percentages."""
    bands = (needed + _CLEAR, needed + _FAR), (odds + 1, needed - _CLEAR), (odds - _FAR, odds - 1)
    for _ in range(_BOARDS_TRIED):
        river = deal_river(table, line, rng)
        thinnest = rng.choice((Holding.GOOD_TOP_PAIR, Holding.GOOD_TOP_PAIR, Holding.OVERPAIR))
        value = river.villain & (river.made >= thinnest)
        kinds = np.unique(river.made[value])
        # Sharing no holding with the villain, the hero needs no kickers compared.
        catchers = river.hero & (river.made >= Holding.MIDDLE_PAIR) & ~np.isin(river.made, kinds)
        catchers &= river.made <= Holding.OVERPAIR
        if not (catchers.any() and 1 < len(kinds) < _MOST_GROUPS):
            continue
        combo = any_of(catchers, rng)
        bets, equities = _with_more_and_more_bluffs(river, value, combo)
        fitting = [bets[(low <= equities) & (equities <= high)] for low, high in bands]
        # Every answer must be possible here, or the board and the price would give it away.
        if all(map(len, fitting)):
            chosen = rng.choices(fitting, _SHARES)[0]
            bet = chosen[rng.randrange(len(chosen))]
            return river.shown_at(table, combo), written(bet, river.board)
    return None


def count_groups(table: Table, hands: str) -> list[Group]:
    """A range from `deal_bet`, strongest first."""
    cards, made = table.seats[table.pair[0]].cards, holdings(parse_cards(table.board))
    live = combos_in(hands, parse_cards(table.board + cards))
    return [
        Group(name, _hands_among(group), int(group.sum()), holding < made[parse_combo(cards)])
        for holding, name in _NAMES.items()
        if (group := live & (made == holding)).any()
    ]


def _with_more_and_more_bluffs(
    river: DealtRiver, value: Booleans, combo: int
) -> tuple[Booleans, Floats]:
    """Betting ranges (rows) and the hero's equity against each. The lowest draws bluff first."""
    draws = river.villain & river.missed
    order = list(dict.fromkeys(HAND_OF_COMBO[draws][::-1].tolist()))
    bluffs = np.cumsum(np.array(order, int)[:, None] == HAND_OF_COMBO, axis=0) > 0
    bets = value | draws & bluffs
    live = bets & (COMBO_MASKS & COMBO_MASKS[combo] == 0)
    combos, beaten = live.sum(axis=1), (live & (river.made < river.made[combo])).sum(axis=1)
    countable = (combos > 0) & (combos <= _MOST_COMBOS)
    return bets[countable], 100 * beaten[countable] / combos[countable]


def _hands_among(combos: Booleans) -> list[str]:
    """The highest first; AK stands for AKo and AKs together."""
    names = [HANDS[hand] for hand in HAND_OF_COMBO[combos].tolist()]
    names = [name[:2] if {f"{name[:2]}s", f"{name[:2]}o"} <= {*names} else name for name in names]
    return sorted({*names}, key=lambda name: [-RANKS.index(rank) for rank in name[:2]])
