"""The drill, the judge and the lookup give one decision one price."""

import math
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from db.records.shapes import StoredSavedSpot
from drills.course.catalogue import CHAIN, SKILLS
from drills.course.problems import deal_problem
from drills.hands.judge import judge
from drills.hands.lesson import as_study_card
from drills.hands.notes import Play
from drills.hands.played_tournament import AllIn, find_all_ins
from drills.hands.scenarios import Scenarios
from drills.lookup.matchup import matchup
from drills.lookup.stacks import ParsedStacks
from drills.methods.quick import QUICK
from drills.questions.question import StudyCard
from drills.tournament.played_hand import PlayedHand
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Seat, Table
from engine.betting import Move
from engine.cards.deck import CARDS
from engine.mental.lobby import Stage
from tests.drills.hands.played import ladder
from trainer.forms.form import Form, from_stored, to_stored
from trainer.forms.reader import read_form
from trainer.input.ladders.reader import Payouts

PRIZES = ladder(500, 300, 200, 140, 100, 80, 70, 60, 55, 50, 50, 50)
STACKS = ((20, 150), (150, 2000), (2000, 6000))
"""The blinds are 50/100, so the shortest of these are all in for a blind."""
ON_THE_FLOP = "22+, A2+, K9+, QT+, JT, T9s, 98s"


def random_hand(rng):
    """Short and deep stacks, loose play for side pots, and often bounties with one not shown."""
    size, cards = rng.randint(3, 5), rng.sample(CARDS, 7)
    has_bounties, hero = rng.random() < 0.5, rng.randrange(size)
    seats = [
        Seat(
            float(rng.randint(*rng.choices(STACKS, (1, 6, 3))[0])),
            cards="".join(cards[:2]) * (at == hero),
            bounty=rng.choice((None, 20.0, 35.0, 90.0)) if has_bounties else None,
        )
        for at in range(size)
    ]
    table = Table.posted(seats, rng.choice((Blinds(50, 100, 10), Blinds.of(100))), hero)
    while not table.betting.is_over:
        if (seat := table.betting.to_act) is None:
            table = table.deal("".join(cards[2 : 5 + table.street.number]))
            continue
        moves, whim = table.betting.legal_moves(), rng.random()
        if whim < 0.35:
            table = table.shove()
        elif whim < 0.45 and moves[-1] in (Move.BET, Move.RAISE):
            table = table.put_in(table.betting.min_raise(seat))
        elif whim < 0.7 or Move.FOLD not in moves:
            table = table.check_or_call()
        else:
            table = table.fold()
    return PlayedHand("PokerStars", "1", table, currency="$")


def situation_of(all_in, left):
    table = all_in.table()
    average = sum(seat.stack for seat in table.seats) / len(table.seats)
    return Situation.at_table(PRIZES, left, average, table).with_shown_bounties()


def solved_card(judgement):
    """The solution of the decision's study card, once it has been stored and read back."""
    card = as_study_card(judgement, "a hand", QUICK)
    card = card and StoredSavedSpot.of(card).load(card.id)
    return card and (card.skill, SKILLS[card.skill].solve(card.problem(QUICK.name)))


def looked_up(all_in, situation):
    """The equity needed, from the history pasted into the lookup as it stood at the decision."""
    table = replace(all_in.hand.table.before(all_in.turn), villain=all_in.villain)
    form = Form(
        left=str(situation.players_left),
        average=f"{situation.average_stack:.15f}",
        bounty_type="pko",
        table=ParsedStacks.of_hand(replace(all_in.hand, table=table)),
    )
    return matchup(read_form(from_stored(to_stored(form)), Payouts(situation.ladder))).needed


def gain_of(solution):
    going_in, folding = solution.costs
    return folding.big_blinds - going_in.big_blinds


def test_played_hands_have_one_price():
    rng, seen = Random(20), Counter()
    for _ in range(110):
        for all_in in find_all_ins(random_hand(rng)):
            table = all_in.table()
            situation = situation_of(all_in, rng.choice((len(table.seats), 14)))
            judgement = judge(all_in, Scenarios(situation))
            if all_in.choice is not Play.SHOVE:
                needed = looked_up(all_in, situation)
                assert needed == pytest.approx(judgement.needed, abs=1e-9, nan_ok=True)
                seen["looked up"] += 1
            if table.board or rng.random() < 0.25:
                seats = table.betting.live - {all_in.hero} if table.board else [all_in.villain]
                typed = dict.fromkeys(seats, ON_THE_FLOP)
                judgement = judge(all_in, Scenarios(situation), typed)
            skill, solution = solved_card(judgement) or (CHAIN, None)
            # After the flop a shove's study card supposes some folds, and the judge does not.
            if skill == CHAIN or (skill == "shove-hand" and table.board):
                continue
            assert gain_of(solution) == pytest.approx(judgement.normal.gain, abs=1e-6)
            if "needed" in solution.exact:
                needed = solution.exact["needed"] / 100
                assert needed == pytest.approx(judgement.needed, abs=1e-6, nan_ok=True)
            seen.update([skill, all_in.choice, judgement.source, table.street])
            seen["side pot"] += len(table.pots()) > 2
            seen["bounties"] += judgement.counts_bounties
    kinds = ["call", "shove-hand", "shove", *Play, "equilibrium", "usual", "typed"]
    assert all(seen[kind] >= 2 for kind in (*kinds, "flop", "side pot", "bounties", "looked up")), (
        seen
    )


@pytest.mark.parametrize(
    ("skill", "stage"),
    [
        ("call", Stage.FINAL_TABLE),
        ("call", Stage.LAST_TABLES),
        ("shove", Stage.BUBBLE),
        ("river-call", Stage.FINAL_TABLE),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_dealt_hands_have_one_price(skill, stage, seed):
    problem = deal_problem(StudyCard(skill, stage), Random(seed))
    spot, solution = problem.spot, SKILLS[skill].solve(problem)
    choice = Play.SHOVE if skill == "shove" else Play.CALL
    table = spot.hand.shove() if choice is Play.SHOVE else spot.hand.check_or_call()
    all_in = AllIn(PlayedHand("", "1", table), len(spot.hand.actions), choice, spot.villain)
    typed = {spot.villain: problem.ranges["villain"]} if problem.ranges else {}

    judgement = judge(all_in, Scenarios(spot), typed=typed)
    assert gain_of(solution) == pytest.approx(judgement.normal.gain, abs=1e-6)
    assert gain_of(solved_card(judgement)[1]) == pytest.approx(judgement.normal.gain, abs=1e-6)
    if skill == "call":
        assert solution.exact["needed"] == pytest.approx(100 * judgement.needed)
        # The lookup takes no range, so it is set against the judge's own.
        assert looked_up(all_in, spot) == pytest.approx(judge(all_in, Scenarios(spot)).needed)
        assert not math.isnan(judgement.needed)


def test_a_small_blind_with_less_than_a_big_blind_has_one_price():
    """The big blind acts later, but is in already, so no range can change the equity needed."""
    seats = [Seat(4462.0, bounty=90.0), Seat(91.0, cards="9d5s", bounty=90.0), Seat(1770.0)]
    table = Table.posted(seats, Blinds.of(100), 1).fold().fold()
    (all_in,) = find_all_ins(PlayedHand("PokerStars", "1", table, currency="$"))
    situation = situation_of(all_in, 3)
    assert judge(all_in, Scenarios(situation)).needed == pytest.approx(looked_up(all_in, situation))
