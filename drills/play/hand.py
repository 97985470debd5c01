"""One hand at the table. Everyone but the player follows the push/fold equilibrium.

It runs the exact engine. A hand depends only on the tournament before it and the player's choice.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from drills.course.cards.calling import WIDTH, Call, CallProblem
from drills.course.cards.hand_problem import against_biggest, solved_key, written_ranges
from drills.course.cards.shoving import Shove
from drills.course.catalogue import SKILLS
from drills.course.decision import FOLD, GO_IN
from drills.course.level import R
from drills.methods.method import Method
from drills.play.tournament import Tournament
from drills.pricing.equilibrium import decision_of, is_push_fold, shovers_at, solve
from drills.pricing.pricer import Pricer
from drills.questions.question import SUPPORT, Problem, Support
from drills.questions.steps import CHOICE
from drills.tournament.situation import Situation
from drills.tournament.table import Table
from engine.cards.deck import CARDS, HAND_OF_COMBO, card_masks, parse_cards, parse_combo
from engine.cards.evaluator import strengths_of
from engine.cards.ranges import Range
from engine.games.push_fold.game import MAX_ALL_IN
from engine.games.push_fold.solver import ROUGH_PRECISION, PushFold
from engine.mental.landmarks import CALLING, SHOVING, entry_widths

_NEAR_THE_EDGE = (0.5, 1.7)
"""A hand is worth asking if its landmark is between these multiples of the right width."""


class Unasked(Enum):
    """Why a hand passes without a decision from the player."""

    NO_CHOICE = auto()
    OBVIOUS = auto()
    TOO_DEEP = auto()


class Turn(NamedTuple):
    """A decision for the player, with the choices that the card and a chart for chips make."""

    problem: Problem
    by_card: int
    for_chips: int


class Ending(NamedTuple):
    table: Table
    """The hand as it ended, with the cards of the player and of any showdown."""
    won: float
    """The player's gain, in big blinds."""
    after: Tournament


@dataclass(frozen=True)
class Hand:
    before: Tournament
    table: Table
    """The hand up to the player's turn, with everyone's cards."""
    board: str
    equilibrium: PushFold
    turn: Turn | Unasked
    usual_choice: int = FOLD
    """The choice that is made for the player if they are not asked."""

    def finish(self, choice: int) -> Ending:
        rng, table, hero = _random(self.before, "end"), self.table, self.before.hero
        assert hero is not None
        if table.betting.to_act == hero:
            table = table.shove() if choice == GO_IN else table.fold()
        table = _play_others(table, self.equilibrium, rng)
        shown = sorted(table.betting.live) if len(table.betting.live) > 1 else []
        cards = [parse_cards(table.seats[seat].cards + self.board) for seat in shown]
        strengths = strengths_of(card_masks(cards)).tolist() if shown else []
        ranks = {
            seat: sum(s > own for s in strengths)
            for seat, own in zip(shown, strengths, strict=True)
        }
        settled = table.settle(ranks)
        seats = (
            s if at in (hero, *shown) else replace(s, cards="") for at, s in enumerate(table.seats)
        )
        table = replace(table, seats=tuple(seats), board=self.board if shown else "")
        won = float(settled.stacks[hero]) - table.seats[hero].stack
        return Ending(table, won, self.before.after(settled, rng))


def deal_hand(tournament: Tournament, method: Method, r: float) -> Hand:
    """Deal the next hand, and play it up to the player's turn. `r` is the R that they carry."""
    rng, spot = _random(tournament, "start"), tournament.situation()
    table, hero = spot.hand, tournament.hero
    deck = rng.sample(CARDS, 2 * len(table.seats) + 5)
    for seat in table.order:
        cards = sorted((deck.pop(), deck.pop()), key=CARDS.index, reverse=True)
        table = table.with_cards(seat, "".join(cards))
    equilibrium = solve(spot)
    table = _play_others(table, equilibrium, rng)
    hand = Hand(tournament, table, "".join(deck), equilibrium, Unasked.NO_CHOICE)
    if hero is None or table.betting.to_act != hero:
        return hand
    usual = _equilibrium_choice(table, equilibrium, rng)
    has_opponent = shovers_at(table) or any(map(table.behind, table.seats_after(hero)))
    if not has_opponent or len(shovers_at(table)) >= MAX_ALL_IN:
        return replace(hand, usual_choice=usual)
    if not is_push_fold(table):
        return replace(hand, turn=Unasked.TOO_DEEP, usual_choice=usual)
    turn = _turn(spot.with_table(table.as_hero_sees_it()), method, r)
    right = _range_here(table, equilibrium)
    # The first shoving landmark is wide, so the calling ones tell the very best hands apart.
    lists = (CALLING,) if shovers_at(table) else (CALLING, SHOVING)
    landmark = min(entry_widths(landmarks)[_hand_of(table, hero)] for landmarks in lists)
    inside, outside = (100 * right.width * times for times in _NEAR_THE_EDGE)
    # The card has no rule for calling two all-ins, so its choice there casts no doubt.
    choices = {usual, turn.for_chips, turn.by_card if len(shovers_at(table)) < 2 else usual}
    is_obvious = len(choices) == 1 and not inside < landmark <= outside
    return replace(hand, turn=Unasked.OBVIOUS if is_obvious else turn, usual_choice=usual)


def _turn(spot: Situation, method: Method, r: float) -> Turn:
    table, hero = spot.hand, spot.hero
    assert hero is not None
    given = {R: float(r), SUPPORT: float(Support.ONE_KEY)}
    if shovers := shovers_at(table):
        spot = spot.between(hero, max(shovers, key=spot.stacks.__getitem__))
        are_in = [villain for villain in Pricer(spot).solved_villains if villain.is_in]
        given |= {solved_key(spot.hand, seat): 1.0 for seat in shovers}
        problem = Problem(
            Call.name, spot, method.name, given, ranges=written_ranges(spot.hand, are_in)
        )
        problem = problem.with_given({WIDTH: float(CallProblem(problem).shoved)})
    else:
        problem = Problem(Shove.name, against_biggest(spot, hero), method.name, given)
    chart = _range_here(table, solve(Situation.for_chips(table), precision=ROUGH_PRECISION))
    for_chips = GO_IN if chart.frequencies[_hand_of(table, hero)] >= 0.5 else FOLD
    return Turn(problem, int(SKILLS[problem.skill].by_method(problem)[CHOICE]), for_chips)


def _play_others(table: Table, equilibrium: PushFold, rng: Random) -> Table:
    """Play on until it is the player's turn, or the betting is over."""
    while table.betting.to_act not in (None, table.hero):
        goes_in = _equilibrium_choice(table, equilibrium, rng) == GO_IN
        table = table.shove() if goes_in else table.fold()
    return table


def _equilibrium_choice(table: Table, equilibrium: PushFold, rng: Random) -> int:
    seat = table.betting.to_act
    assert seat is not None
    if len(shovers_at(table)) >= MAX_ALL_IN:
        return FOLD
    chance = _range_here(table, equilibrium).frequencies[_hand_of(table, seat)]
    return GO_IN if rng.random() < chance else FOLD


def _range_here(table: Table, equilibrium: PushFold) -> Range:
    """The hands with which the seat whose turn it is goes in."""
    seat = table.betting.to_act
    assert seat is not None
    return equilibrium.range(*decision_of(table, seat, shovers_at(table)))


def _hand_of(table: Table, seat: int) -> int:
    return int(HAND_OF_COMBO[parse_combo(table.seats[seat].cards)])


def _random(tournament: Tournament, part: str) -> Random:
    return Random(f"{tournament.seed}/{tournament.hands}/{part}")
