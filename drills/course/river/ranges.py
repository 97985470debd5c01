"""Deals and counts the ranges on a river. Import it late, since it builds the tables of cards."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from drills.course.river.lines import BettingLine
from drills.messages import Message, message
from drills.tournament.table import Table
from engine.arrays import Booleans, Floats, Integers
from engine.cards.deck import (
    CARDS,
    COMBO_MASKS,
    COMBOS,
    HAND_OF_COMBO,
    HANDS,
    RANKS,
    card_masks,
    combo_name,
    format_cards,
    parse_cards,
    parse_combo,
)
from engine.cards.holdings import Holding, holdings, is_plain
from engine.cards.ranges import Range, format_range, parse_range

_OPENS = {
    "HJ": "33+, A2s+, K8s+, Q9s+, J9s+, T8s+, 98s, 87s, ATo+, KJo+, QJo",
    "CO": "22+, A2s+, K6s+, Q8s+, J8s+, T8s+, 97s+, 87s, 76s, A8o+, KTo+, QTo+, JTo",
    "BTN": "22+, A2s+, K3s+, Q5s+, J7s+, T7s+, 96s+, 86s+, 75s+, 65s, 54s, "
    "A3o+, K9o+, Q9o+, J9o+, T9o",
}
_DEFENDS = (
    "99-22, ATs-A2s, K2s+, Q4s+, J6s+, T6s+, 96s+, 85s+, 75s+, 64s+, 53s+, 43s, "
    "AJo-A2o, K9o+, Q9o+, J9o+, T8o+, 98o, 87o"
)
"""The big blind's calls. It would have raised its best hands."""
_WITHOUT_AN_ACE = COMBOS[:, 0] < CARDS.index("Ac")

_parsed = lru_cache(maxsize=16)(parse_range)


class DealtRiver(NamedTuple):
    """Each array has an entry for each of the 1,326 combos."""

    board: tuple[int, ...]
    hero: Booleans
    villain: Booleans
    made: Integers
    """Each combo's `Holding`."""
    missed: Booleans
    """The turn's draws that made nothing."""

    def shown_at(self, table: Table, combo: int) -> Table:
        return replace(table, board=format_cards(self.board)).with_cards(
            table.pair[0], combo_name(combo)
        )


def deal_river(table: Table, line: BettingLine, rng: Random) -> DealtRiver:
    """A plain board, and what each player can hold on it."""
    while not is_plain(board := tuple(rng.sample(range(52), 5))):
        pass
    board = (*sorted(board[:3], reverse=True), *board[3:])
    flop, turn, river = (holdings(board[:cards]) for cards in (3, 4, 5))
    hero, villain = table.pair
    hero_opens = villain == table.big_blind_seat
    opener = combos_in(_OPENS[table.position(hero if hero_opens else villain)], board)
    defender = combos_in(_DEFENDS, board) & (flop > Holding.NOTHING)
    draws = turn == Holding.DRAW
    if line is BettingLine.TWO_BARRELS:  # The small bet on the flop is made with every hand.
        cannot_win = (turn == Holding.NOTHING) & _WITHOUT_AN_ACE
        opener &= draws | cannot_win | (turn >= Holding.GOOD_TOP_PAIR)
        defender &= draws | (turn >= Holding.MIDDLE_PAIR)
    else:
        opener &= flop > Holding.NOTHING
    held = (opener, defender) if hero_opens else (defender, opener)
    return DealtRiver(board, *held, river, draws & (river == Holding.NOTHING))


def combos_in(hands: str, dead: tuple[int, ...]) -> Booleans:
    return _parsed(hands).on(dead).weights > 0


def written(combos: Booleans, board: tuple[int, ...]) -> str:
    """The range as players write it. A hand counts as whole if only the board blocks it."""
    live = COMBO_MASKS & card_masks(board) == 0
    whole = np.setdiff1d(HAND_OF_COMBO[combos], HAND_OF_COMBO[live & ~combos])
    return format_range(Range((combos | np.isin(HAND_OF_COMBO, whole)).astype(np.float64)))


def any_of(combos: Booleans, rng: Random) -> int:
    return int(rng.choice(np.flatnonzero(combos).tolist()))


_BOARDS_FOR_A_BET = 12
_MOST_GROUPS = 5
_MOST_COMBOS = 99
_CLEAR, _FAR = 2.0, 9.0
"""Points between the hand's equity and the equity needed, at least and at most."""
_ANSWER_SHARES = (0.48, 0.44, 0.08)
"""The shares of calls, of folds that chip EV would call, and of folds even by chip EV."""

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
    """The count leaves out those that the board and the hero's cards rule out."""
    beaten: bool


def deal_bet(
    table: Table, line: BettingLine, odds: float, needed: float, rng: Random
) -> tuple[Table, str] | None:
    """The table with its cards, and the villain's range. `odds` and `needed` are percentages."""
    bands = (needed + _CLEAR, needed + _FAR), (odds + 1, needed - _CLEAR), (odds - _FAR, odds - 1)
    for _ in range(_BOARDS_FOR_A_BET):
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
            chosen = rng.choices(fitting, _ANSWER_SHARES)[0]
            bet = chosen[rng.randrange(len(chosen))]
            return river.shown_at(table, combo), written(bet, river.board)
    return None


def count_groups(table: Table, hands: str) -> list[Group]:
    """Count a range from `deal_bet` by kind of hand, strongest first."""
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


_BOARDS_FOR_A_PAIR = 40
_STRONG = Holding.GOOD_TOP_PAIR
_ALIKE = 0.07
"""The most that any kind's share differs between ranges that are alike."""
_LEAST_STRONG, _LEAST_AIR = 0.15, 0.2
_LEAST_CATCHERS = 0.5
_AIR_PER_VALUE = 1.6
"""With fewer bluffs than about this the villain folds every hand to a shove, so it is best."""

_KINDS = {
    _STRONG: message("Good top pair+"),
    Holding.MIDDLE_PAIR: message("Middling pair"),
    Holding.LOW_PAIR: message("Low pair"),
    Holding.NOTHING: message("No pair"),
}
"""The kinds of hand that are shown. Each key is the weakest holding of its kind."""


class Kind(NamedTuple):
    name: Message
    hero: float
    villain: float
    """Shares of each range."""


def deal_ranges(
    table: Table, line: BettingLine, rng: Random
) -> tuple[Table, dict[str, str]] | None:
    """The table with its cards, and the ranges. Two barrels leave the hero's polar."""
    for _ in range(_BOARDS_FOR_A_PAIR):
        river = deal_river(table, line, rng)
        strong = river.made >= _STRONG
        if line is BettingLine.TWO_BARRELS:
            # The villain would have raised or led with a strong hand.
            river = river._replace(villain=river.villain & ~strong)
        if _is_polar(river) if line is BettingLine.TWO_BARRELS else _is_alike(river):
            shown = river.shown_at(table, any_of(river.hero & strong, rng))
            hero, villain = (written(held, river.board) for held in (river.hero, river.villain))
            return shown, {"hero": hero, "villain": villain}
    return None


def count_kinds(table: Table, hero: str, villain: str) -> list[Kind]:
    board = parse_cards(table.board)
    shares = (_shares(combos_in(hands, board), holdings(board)) for hands in (hero, villain))
    return list(map(Kind, _KINDS.values(), *shares))


def _is_polar(river: DealtRiver) -> bool:
    """Whether the hero has bluffs enough for a large bet, and the villain has pairs to call it."""
    strong, middling, _, air = _shares(river.hero, river.made)
    polar = air >= _AIR_PER_VALUE * (strong + middling) and strong >= middling
    return polar and _shares(river.villain, river.made)[1] >= _LEAST_CATCHERS


def _is_alike(river: DealtRiver) -> bool:
    hero, villain = (_shares(held, river.made) for held in (river.hero, river.villain))
    close = all(abs(ours - theirs) <= _ALIKE for ours, theirs in zip(hero, villain, strict=True))
    return close and hero[0] >= _LEAST_STRONG and hero[-1] >= _LEAST_AIR


def _shares(combos: Booleans, made: Integers) -> list[float]:
    counts = np.bincount(made[combos], minlength=len(Holding))
    by_kind = np.add.reduceat(counts, sorted(_KINDS))[::-1]
    return [count / max(sum(by_kind.tolist()), 1) for count in by_kind.tolist()]
