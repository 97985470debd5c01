"""What each hand gains by going in, by exact ICM and against the ranges that are stated.

The skills import this inside `solve`, so that the first question does not wait for the solvers.
"""

from typing import NamedTuple

import numpy as np

from drills.course.cards.stated import Stated, range_key
from drills.messages import Text
from drills.questions.question import Grid
from drills.questions.scoring import Cost
from drills.tournament.table import Table
from engine.arrays import Floats
from engine.betting import Post
from engine.cards.deck import COMBO_COUNTS, HAND_INDEX, parse_board
from engine.cards.preflop import matchups
from engine.cards.ranges import Range, format_range, parse_range
from engine.cards.showdown import FOLDED, showdown_odds
from engine.exact.multiway import MultiwayCall, multiway_call
from engine.exact.outcomes import Contributions, IcmModel, outcome_values
from engine.games.push_fold.game import Decision, PushFoldGame
from engine.games.push_fold.solver import ROUGH_PRECISION, PushFold


class HandValues(NamedTuple):
    """For each of the 169 hands."""

    gains: Floats
    """Going in less folding, in money."""
    for_chips: Floats
    """The same if chips were money, in chips."""
    in_big_blinds: float
    """What turns money into big blinds of CSTE."""

    @property
    def range(self) -> Range:
        return Range.of_hands(1.0 * (self.gains > 0))

    @property
    def chip_range(self) -> Range:
        return Range.of_hands(1.0 * (self.for_chips > 0))

    @property
    def written(self) -> str:
        return format_range(self.range) if self.range.width else ""

    def gain(self, hand: str) -> Cost:
        money = float(self.gains[HAND_INDEX[hand]])
        return Cost(money * self.in_big_blinds, money)

    def cost(self, played: Range) -> Cost:
        """What playing this range loses, on average over every hand dealt."""
        lost = np.maximum(self.gains, 0) - played.frequencies * self.gains
        money = float(np.average(lost, weights=COMBO_COUNTS))
        return Cost(money * self.in_big_blinds, money)

    def grid(self, title: Text, marked: str = "") -> Grid:
        played, for_chips = (each.frequencies.tolist() for each in (self.range, self.chip_range))
        return Grid(title, played, for_chips, marked)


class ExactCall(NamedTuple):
    """Percentages. With no hand dealt, they are those of the closest hand."""

    needed: float
    equity: float
    gain: Cost
    hands: HandValues | None = None
    """None after the flop, and against more than one player."""


def choice_costs(gain: Cost) -> list[Cost]:
    """Of going in, and of folding."""
    lost, none = Cost(abs(gain.big_blinds), abs(gain.money)), Cost(0.0, 0.0)
    return [none, lost] if gain.money > 0 else [lost, none]


def exact_call(stated: Stated) -> ExactCall:
    """Players behind reply as well as they can in a push/fold hand; otherwise they fold."""
    if stated.table.board or len(_rivals(stated)) > 1:
        return _one_hand(stated)
    chances = matchups().against(stated.ranges[stated.villain].frequencies)
    chose = any(action.seat == stated.villain for action in stated.table.actions)
    if chose and stated.behind and stated.is_push_fold:
        solved, decision = _solved(stated)
        hands, needed = _hand_values(solved, decision), solved.stakes(*decision).needed
    else:
        hands, needed = _closing_the_action(stated)
    at = HAND_INDEX[stated.hand] if stated.hand else int(np.abs(hands.gains).argmin())
    gain = hands.gain(list(HAND_INDEX)[at])
    return ExactCall(100 * float(needed[at]), 100 * float(chances.equity[at]), gain, hands)


def exact_shove(stated: Stated) -> HandValues:
    return _hand_values(*_solved(stated))


def exact_shove_into(stated: Stated, folds: float) -> ExactCall:
    """Everyone `folds`, or one of the ranges calls. The hero's fold leaves the villain the pot."""
    table, hero, spot = stated.table, stated.hero, stated.spot
    stacks, antes = np.array([(seat.stack, seat.ante) for seat in table.seats]).T
    bets = np.array([table.bet(seat) for seat in range(len(stacks))])
    betting = Contributions(
        stacks, antes, bets, np.minimum(stacks - antes, stacks[hero] - antes[hero])
    )
    payouts, others = spot.ladder.payouts, spot.other_tables()
    tournament = IcmModel.for_table(stacks, payouts, others, stated.heads, stated.cash_share)

    def values(seats: list[int], orders: list[list[int]]) -> Floats:
        outcomes = np.full((len(orders), len(stacks)), FOLDED)
        outcomes[:, seats] = orders
        return outcome_values(betting, tournament, outcomes)[:, hero]

    fold, steal = values([hero, stated.villain], [[FOLDED, 0], [0, FOLDED]])
    hand, board = parse_range(table.seats[hero].cards), parse_board(table.board)
    shares, figures = [], []
    for seat, calls in stated.ranges.items():
        win, tie, lose = values([hero, seat], [[0, 1], [0, 0], [1, 0]])
        odds = showdown_odds(hand, calls, board)
        called = lose + odds.win * (win - lose) + odds.tie * (tie - lose)
        figures.append((called, odds.equity, win - lose))
        shares.append(stated.problem.given.get(range_key(table, seat), 1.0))
    called, equity, swing = np.average(figures, axis=0, weights=shares).tolist()
    gain = float(folds * steal + (1 - folds) * called - fold)
    needed = max(equity - gain / ((1 - folds) * swing), 0.0) if swing > 0 else np.nan
    cost = Cost(tournament.to_cste(gain) / table.big_blind, gain)
    return ExactCall(100 * needed, 100 * equity, cost)


def solved_shove_width(stated: Stated) -> float:
    solved, decision = _solved(stated)
    return solved.width(*decision)


def _rivals(stated: Stated) -> list[int]:
    table = stated.table
    all_in = [seat for seat in table.order if seat != stated.hero and table.is_all_in(seat)]
    return sorted({*stated.ranges, *all_in})


def _one_hand(stated: Stated) -> ExactCall:
    table, call = stated.table, _multiway_call(stated)
    ranges = {seat: Range.top(1.0) for seat in _rivals(stated)} | stated.ranges
    ranges[stated.hero] = parse_range(table.seats[stated.hero].cards)
    weighed = call.weigh(ranges, parse_board(table.board))
    gain = Cost(call.tournament.to_cste(weighed.gain) / table.big_blind, weighed.gain)
    return ExactCall(100 * weighed.break_even, 100 * weighed.equity, gain)


def _closing_the_action(stated: Stated) -> tuple[HandValues, Floats]:
    call, hero = _multiway_call(stated), stated.hero
    chances = matchups().against(stated.ranges[stated.villain].frequencies)
    orders = np.array([[0, 1], [0, 0], [1, 0]])
    win, tie, lose = call.values(orders)[:, hero]
    fold = call.values_after_folding(orders)[0, hero]
    gains = chances.win * (win - lose) + chances.tie * (tie - lose) + lose - fold
    rate = call.tournament.to_cste(1.0) / stated.table.big_blind
    needed = chances.equity - gains / (win - lose if win > lose else np.nan)
    return HandValues(gains, chances.equity * call.pot - call.to_call, rate), needed


def _multiway_call(stated: Stated) -> MultiwayCall:

    table = stated.table
    return multiway_call(
        [seat.stack for seat in table.seats],
        stated.spot.ladder.payouts,
        stated.hero,
        _rivals(stated),
        [table.bet(seat) for seat in range(len(table.seats))],
        antes=[seat.ante for seat in table.seats],
        others=stated.spot.other_tables(),
        bounties=stated.heads,
        cash_share=stated.cash_share,
    )


def _solved(stated: Stated) -> tuple[PushFold, Decision]:

    table, heads = stated.table, stated.heads
    # A seat that folded with nothing in the pot is as good as at another table, and quicker.
    gone = [seat for seat in table.order if _is_out_for_free(table, seat)]
    playing = [seat for seat in table.order if seat not in gone]
    stacks = np.array([seat.stack for seat in table.seats])
    if heads is not None:
        heads = np.append(heads[playing + gone], heads[len(stacks) :])
    others = np.append(stacks[gone], stated.spot.other_tables())
    payouts = stated.spot.ladder.payouts
    tournament = IcmModel.for_table(stacks[playing], payouts, others, heads, stated.cash_share)
    posts = [Post(table.seats[seat].ante, table.seats[seat].blind) for seat in playing]
    game = PushFoldGame.of(stacks[playing], posts, table.big_blind, tournament)
    held = {playing.index(seat): shoved.frequencies for seat, shoved in stated.ranges.items()}
    fixed = {game.tree.decisions[Decision(seat, ())]: hands for seat, hands in held.items()}
    return PushFold(game, ROUGH_PRECISION, fixed), Decision(playing.index(stated.hero), tuple(held))


def _hand_values(solved: PushFold, decision: Decision) -> HandValues:
    gains, for_chips = (
        np.array(list(each.gains(*decision).values())) for each in (solved, solved.for_chips())
    )
    return HandValues(gains, for_chips, solved.game.big_blinds_per_money)


def _is_out_for_free(table: Table, seat: int) -> bool:
    return table.has_folded(seat) and not table.seats[seat].ante + table.bet(seat)
