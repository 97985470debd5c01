"""Small tournaments, and ways to play their hands."""

from dataclasses import replace
from datetime import date
from random import Random

from drills.course.catalogue import SKILLS
from drills.methods.quick import QUICK
from drills.play.hand import Turn, deal_hand
from drills.play.record import PlayedTable
from drills.play.scoring import score
from drills.play.tournament import NOBODY, Player, Tournament
from tests.drills.hands.played import ladder

PRIZES = (50, 30, 20)


def tournament(stacks, hero=0, *, prizes=PRIZES, heads=None, share=None, elsewhere=NOBODY, seed=0):
    """The big blind is 100, with an ante of 100, and `stacks` are in order of action."""
    players = tuple(map(Player, map(float, stacks), heads or [0.0] * len(stacks)))
    paid = replace(ladder(*prizes), cash_share=share)
    return Tournament(paid, str(seed), 100.0, players, hero, elsewhere)


def after(before, all_in=(), rng=None):
    """After a hand in which these seats go in, the best hand first, and the others fold."""
    table = before.situation().hand
    while (seat := table.betting.to_act) is not None:
        table = table.shove() if seat in all_in else table.fold()
    ranks = {seat: rank for rank, seat in enumerate(all_in)}
    return before.after(table.settle(ranks), rng or Random(0))


def played_out(start, choose):
    """Each hand of a table, as it is kept afterwards, with its ending."""
    table = PlayedTable("table", date(2027, 3, 10), start)
    while not table.tournament.is_over:
        if table.chain_to_ask(QUICK):
            table = table.with_r(QUICK)
        hand = deal_hand(table.tournament, QUICK, table.r)
        choice = hand.usual_choice
        if isinstance(turn := hand.turn, Turn):
            choice, solution = choose(turn), SKILLS[turn.problem.skill].solve(turn.problem)
            scored = score(hand, turn, solution, choice, 3.0)
            table = replace(table, decisions=(*table.decisions, scored))
        ending = hand.finish(choice)
        table = replace(table, tournament=ending.after)
        yield table, ending
