"""Played hands, written in a line: "fold shove call" acts in turn, and "/" deals a street."""

from itertools import count
from statistics import fmean

from drills.hands.judge import Report, judge
from drills.hands.notes import Notes
from drills.hands.played_tournament import (
    Basis,
    PlayedTournament,
    PlayersLeft,
    SummaryFacts,
    find_all_ins,
)
from drills.hands.scenarios import Scenarios
from drills.tournament.ladder import Ladder, Tier
from drills.tournament.played_hand import PlayedHand
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Seat, Table

BOARD = "Qd8c7c2h3d"
_IDS = count(1)


def ladder(*prizes, currency="$"):
    tiers = (Tier(place, place, prize) for place, prize in enumerate(prizes, 1))
    return Ladder("test", tuple(tiers), currency=currency)


SIT_AND_GO = ladder(50, 30, 20)


def played(stacks, hero, cards, moves, *, heads=None, **facts):
    """Blinds are 50 and 100, and `stacks` are in order of action. A number raises by that."""
    seats = [
        Seat(stack, cards=cards * (at == hero), bounty=heads and heads[at])
        for at, stack in enumerate(stacks)
    ]
    table = Table.posted(seats, Blinds(50, 100), hero)
    for move in moves.split():
        if move == "/":
            table = table.deal(BOARD[: max(6, len(table.board) + 2)])
        elif move.isdigit():
            table = table.put_in(table.to_call(table.betting.to_act) + int(move))
        elif move == "shove":
            table = table.shove()
        else:
            table = table.fold() if move == "fold" else table.check_or_call()
    return PlayedHand("PokerStars", str(next(_IDS)), table, "1", **facts)


def judged(hand, prizes=SIT_AND_GO, typed=None, left=None, average=None):
    """The hero's last decision. The table is the field unless `left` says otherwise.

    With no prizes it is judged for chips.
    """
    *_, all_in = find_all_ins(hand)
    stacks = [seat.stack for seat in hand.table.seats]
    count = PlayersLeft(left or len(stacks), average or fmean(stacks), Basis.GIVEN)
    if prizes is None:
        return judge(all_in, Scenarios(Situation.for_chips(all_in.table())), typed)
    situation = Situation.at_table(prizes, count.left, count.average, all_in.table())
    return judge(all_in, Scenarios(situation.with_shown_bounties(), count), typed)


def tournament_of(hands, result=None):
    tournament = PlayedTournament.starting_with(hands[0])
    for hand in hands:
        tournament.add(hand)
    tournament.result = result or SummaryFacts()
    return tournament


def report_of(hands, notes=None, result=None):
    report = Report(tournament_of(hands, result), notes or Notes())
    return report.with_judgements(list(report.judging()))
