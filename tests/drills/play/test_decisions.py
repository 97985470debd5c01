"""The chain between hands, the decision in a hand, and its score."""

from dataclasses import replace
from datetime import date
from itertools import count
from random import Random

import pytest

from db.records.shapes import StoredPlayedTable, StoredSavedSpot
from drills.course.catalogue import SKILLS
from drills.course.decision import FOLD, GO_IN
from drills.methods.classic import CLASSIC
from drills.methods.quick import QUICK
from drills.methods.tuned import TUNED
from drills.play.hand import Turn, Unasked, deal_hand
from drills.play.record import PlayedTable
from drills.play.scoring import as_study_card, score
from drills.play.tournament import Elsewhere, Tournament
from drills.pricing.equilibrium import decision_of, shovers_at
from drills.pricing.pricer import Pricer
from drills.study.variation import varied
from drills.tournament.formats import Format
from engine.cards.deck import CARDS, HAND_OF_COMBO, HANDS, parse_combo
from engine.mental.lobby import Stage
from tests.drills.play.tables import after, played_out, tournament

STACKS = (900, 1200, 700, 1000)


def kept(now):
    return PlayedTable("table", date(2027, 3, 10), now)


def test_the_same_seed_and_choices_give_the_same_table_even_from_the_disk():
    def play(start):
        return list(played_out(start, lambda turn: turn.by_card))

    start = tournament(STACKS, heads=[10] * 4, share=0.5, seed=1)
    hands = play(start)
    assert len(hands) > 3
    assert play(start) == hands
    stored = StoredPlayedTable.of(hands[1][0]).load("table").tournament
    next_hand = deal_hand(stored, QUICK, hands[2][0].r)
    choice = next_hand.turn.by_card if isinstance(next_hand.turn, Turn) else next_hand.usual_choice
    assert next_hand.finish(choice) == hands[2][1]
    assert deal_hand(replace(start, seed="2"), QUICK, 0).table != deal_hand(start, QUICK, 0).table


def test_the_seed_decides_the_tournament():
    first, again, other = (Tournament.dealt(Stage.BUBBLE, Format.PKO, seed) for seed in (1, 1, 2))
    assert first == again
    assert first.players != other.players


@pytest.mark.parametrize("method", [QUICK, TUNED, CLASSIC], ids=lambda method: method.name)
@pytest.mark.parametrize(
    "now",
    [
        *(tournament([300, 1200, 2100, 1500], hero) for hero in range(4)),
        tournament([400, 1500, 2000]),
        tournament([900, 500, 1400, 800, 1100], prizes=[100] * 3),
        tournament([900] * 6, prizes=range(30, 20, -1), elsewhere=Elsewhere(6, 9000.0, 0.0)),
        tournament([9000] + [300] * 5, elsewhere=Elsewhere(6, 3000.0, 0.0)),
        tournament([9000] + [300] * 5, elsewhere=Elsewhere(6, 7503.0, 0.0)),
    ],
)
def test_the_chains_rp_is_the_r_that_the_card_needs(now, method):
    problem, r = kept(now).chain_to_ask(method), kept(now).with_r(method).r
    assert SKILLS[problem.skill].by_method(problem)["rp"] == pytest.approx(r, abs=0.5)
    assert r == method.r(now.situation().between(now.hero, now.hero == 0))


def test_the_chain_is_asked_again_after_a_bust_or_a_big_change_of_stack():
    start = tournament([900, 2000, 700, 1000, 400])
    ready = kept(start).with_r(QUICK)

    def is_asked(*all_in):
        return replace(ready, tournament=after(start, all_in)).chain_to_ask(QUICK) is not None

    assert not is_asked()
    assert not is_asked(0)
    assert is_asked(1, 2)
    assert is_asked(0, 1)
    assert is_asked(2, 0)


def test_there_is_no_chain_when_the_winner_takes_all():
    table = kept(tournament(STACKS, prizes=[100]))
    assert (table.chain_to_ask(QUICK), table.with_r(QUICK).r) == (None, 0)


def hands_at(stacks, hero, **facts):
    return (deal_hand(tournament(stacks, hero, seed=seed, **facts), QUICK, 10) for seed in count())


@pytest.fixture(scope="module", params=[(1, False), (3, True), (2, True)], ids=str)
def asked(request):
    """A hand with bounties in which the hero is first in, or faces an all-in, and its solution."""
    hero, faces_all_in = request.param
    for hand in hands_at(STACKS, hero, heads=[10, 20, 5, 15], share=0.5):
        if isinstance(hand.turn, Turn) and bool(shovers_at(hand.table)) == faces_all_in:
            return hand, SKILLS[hand.turn.problem.skill].solve(hand.turn.problem)
    raise AssertionError


def scores(hand, solution):
    return [score(hand, hand.turn, solution, choice, 2.5) for choice in (GO_IN, FOLD)]


def test_a_decision_costs_what_the_pricer_says(asked):
    hand, _ = asked
    spot = hand.before.situation().with_table(hand.table.as_hero_sees_it())
    spot = spot.between(*hand.turn.problem.spot.pair)
    gain = Pricer(spot, shoves=not shovers_at(hand.table)).price().gain.big_blinds
    going_in, folding = both = scores(*asked)
    # A problem writes the all-in's range as text, which rounds the hands that are mixed.
    assert (going_in.lost, folding.lost) == pytest.approx((max(-gain, 0), max(gain, 0)), abs=1e-3)
    assert (going_in.went_in, folding.went_in) == (True, False)
    assert going_in.card_lost == folding.card_lost == both[hand.turn.by_card].lost
    assert going_in.chips_lost == folding.chips_lost == both[hand.turn.for_chips].lost
    # 38 big blinds play for 150. Three are paid, so 21 are taken to have put in 200 in all.
    assert going_in.buy_ins_a_big_blind == pytest.approx((150 / 38) / (200 / 21))


def test_a_score_does_not_depend_on_the_cards_that_come(asked):
    hand, solution = asked
    hero, rng, results = hand.before.hero, Random(0), set()
    own = hand.table.seats[hero].cards
    assert [seat.cards for seat in hand.turn.problem.spot.hand.seats if seat.cards] == [own]
    assert not hand.turn.problem.spot.hand.board
    for _ in range(20):
        deck, table = rng.sample([card for card in CARDS if card not in own], 11), hand.table
        for seat in set(table.order) - {hero}:
            table = table.with_cards(seat, deck.pop() + deck.pop())
        other = replace(hand, table=table, board="".join(deck))
        results.add(other.finish(GO_IN).won > 0)
        assert scores(other, solution) == scores(*asked)
    assert results == {True, False}


def test_a_mistake_can_be_stored_asked_and_solved_as_a_study_card(asked):
    hand, _ = asked
    mistake = max(scores(*asked), key=lambda each: each.lost)
    saved = as_study_card(hand.turn, mistake)
    saved = StoredSavedSpot.of(saved).load(saved.id)
    skill = SKILLS[saved.skill]
    costs = [cost.big_blinds for cost in skill.solve(saved.problem(QUICK.name)).costs]
    assert costs == pytest.approx([each.lost for each in scores(*asked)])
    changed = varied(saved, Random(1)).problem(QUICK.name)
    assert changed.spot.stacks != saved.spot.stacks
    assert {step.key for step in skill.ask(changed).steps} >= {"width", "choice"}
    assert max(cost.big_blinds for cost in skill.solve(changed).costs) > 0


def test_only_a_showdown_shows_the_other_players_cards():
    seen = set()
    for hand, _ in zip(hands_at(STACKS, 0), range(30), strict=False):
        table = hand.finish(FOLD).table
        live = table.betting.live if len(table.betting.live) > 1 else set()
        assert {seat for seat in table.order if table.seats[seat].cards} == {0} | live
        assert len(table.board) == (10 if live else 0)
        seen.add(bool(live))
    assert seen == {True, False}


def test_a_deep_spot_is_played_for_the_player():
    assert next(hands_at([3000, 3000, 500, 500], 0)).turn is Unasked.TOO_DEEP


def test_a_call_for_no_more_than_the_blind_is_priced_as_the_solver_prices_it():
    hands = zip(hands_at([2000, 50, 130, 300], 1, prizes=[50, 50]), range(30), strict=False)
    asked = [hand for hand, _ in hands if shovers_at(hand.table) and isinstance(hand.turn, Turn)]
    assert asked
    for hand in asked:
        table, problem = hand.table, hand.turn.problem
        gains = hand.equilibrium.gains(*decision_of(table, table.hero, shovers_at(table)))
        gain = gains[HANDS[HAND_OF_COMBO[parse_combo(table.seats[table.hero].cards)]]]
        calling, folding = SKILLS[problem.skill].solve(problem).costs
        assert folding.money - calling.money == pytest.approx(gain, abs=1e-3)


def test_a_weak_hand_is_a_clear_fold_against_two_all_ins():
    """The card would call with it, since it prices the pot as if there were one opponent."""
    hand = deal_hand(tournament([400, 1500, 900, 750], hero=3, seed=42), QUICK, 10)
    assert (hand.table.seats[3].cards, len(shovers_at(hand.table))) == ("Qs4d", 2)
    assert (hand.turn, hand.usual_choice) == (Unasked.OBVIOUS, FOLD)
