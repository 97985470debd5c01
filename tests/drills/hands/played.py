"""Played hands, written in a line: "fold shove call" acts in turn, and "/" deals a street."""

from dataclasses import replace
from itertools import count

from drills.hands.all_ins import find_all_ins
from drills.hands.judge import judge
from drills.hands.setting import Basis, PlayersLeft, Setting
from drills.tournament.ladder import Ladder, Tier
from drills.tournament.played_hand import PlayedHand
from drills.tournament.table import Blinds, Seat, Table
from engine.betting import Move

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
    table, seat = Table.posted(seats, Blinds(50, 100), hero), -1
    for move in moves.split():
        if move == "/":
            table, seat = replace(table, board=BOARD[: max(6, len(table.board) + 2)]), table.button
            continue
        following = ((seat + step) % len(stacks) for step in count(1))
        seat = next(at for at in following if table.behind(at) and not table.has_folded(at))
        owed = table.to_call(seat)
        if move == "shove":
            table = table.after_shove(seat)
        elif move.isdigit():
            table = table.after(seat, Move.RAISE if owed else Move.BET, owed + int(move))
        else:
            table = table.after(seat, Move(move), owed * (move == "call"))
    return PlayedHand("PokerStars", str(next(_IDS)), table, "1", **facts)


def one_table(hand, prizes=SIT_AND_GO, **more):
    stacks = [seat.stack for seat in hand.table.seats]
    return Setting(
        prizes, PlayersLeft(len(stacks), sum(stacks) / len(stacks), Basis.PROVEN), **more
    )


def judged(hand, setting=None, typed=None):
    *_, all_in = find_all_ins(hand)
    return judge(all_in, setting or one_table(hand), typed or {})
