from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

import engine
from drills.course.catalogue import SKILLS
from drills.figures import SEATS
from drills.hands.judge import Report
from drills.hands.lesson import as_study_card, by_the_card, lesson
from drills.hands.notes import LobbyCount, Notes, Play, find_leaks
from drills.hands.played_tournament import Basis, SummaryFacts
from drills.methods.quick import QUICK
from drills.questions.question import StudyCard
from drills.study.plans import saved_problem
from drills.study.student import Student
from drills.study.variation import varied
from drills.tournament.bounties import MYSTERY
from drills.tournament.played_hand import Finish
from engine.mental.lobby import Stage
from tests.drills.hands.played import SIT_AND_GO, judged, ladder, played, report_of, tournament_of
from tests.drills.simulation import FIRST_DAY
from tests.trainer.input.hands.made_up import made_up_hands

BIG = ladder(*range(300, 0, -10))


def shoved(stack, **facts):
    return played([stack] * 3, 2, "AhTd", "shove fold call", **facts)


def fields(hands, notes=None, result=None):
    report = Report(tournament_of(hands, result), notes or Notes())
    counts = (report.model.scenarios(each).count for each in report.tournament.all_ins)
    return [(each.left, each.basis) for each in counts]


def test_the_table_is_not_taken_for_the_field():
    for notes in Notes(), Notes(BIG):
        ((left, basis),) = fields([shoved(1100, table_size=9)], notes)
        assert (left > 9, basis) == (True, Basis.ASSUMED)


def test_a_ladder_for_one_table_is_an_assumption_that_shows():
    hands = [shoved(1000)]
    assert fields(hands, Notes(SIT_AND_GO)) == [(3, Basis.ASSUMED)]
    assert report_of(hands, Notes(SIT_AND_GO)).model.assumes_one_table
    ((left, basis),) = fields(hands, Notes(SIT_AND_GO), SummaryFacts(entrants=18))
    assert (3 < left <= 18, basis) == (True, Basis.ESTIMATED)


def test_a_finish_at_the_final_table_gives_the_chips_in_play():
    hands = [shoved(250), shoved(1000), shoved(1000, finishes=(Finish(2, 3),))]
    assert fields(hands) == [(12, Basis.ESTIMATED), (3, Basis.PROVEN), (3, Basis.PROVEN)]
    assert fields(hands[::-1]) == fields(hands)[::-1]


def test_an_estimate_stays_between_the_counts_around_it():
    hands = [shoved(900, finishes=(Finish(0, 42),)), shoved(300), shoved(3000), shoved(1000)]
    notes = Notes(counts={hands[-1].id: LobbyCount(40, 1000)})
    assert [left for left, _ in fields(hands, notes)] == [42, 42, 40, 40]


def test_a_summary_proves_a_sit_and_go_or_the_last_hand():
    assert fields([shoved(1000)], result=SummaryFacts(entrants=3)) == [(3, Basis.PROVEN)]
    bust, survived = shoved(1000, won=(2050, 0, 0)), shoved(1000, won=(0, 0, 2050))
    assert fields([bust], result=SummaryFacts(200, own_place=31)) == [(31, Basis.PROVEN)]
    assert fields([survived], result=SummaryFacts(200, own_place=31))[0][1] is Basis.ESTIMATED


def test_finishes_give_the_ladder_only_when_all_of_it_was_seen():
    bubble = shoved(1000, finishes=(Finish(1, 3),))
    paid = [shoved(1000, finishes=(Finish(0, 2, 35.0), Finish(2, 1, 65.0)))]
    assert tournament_of(paid).ladder(Notes()) is None
    whole = tournament_of([bubble, *paid])
    assert whole.ladder(Notes()).payouts.tolist() == [65, 35]


def test_a_leak_needs_evidence_and_a_hand_counts_once():
    def calls(cards, number):
        facts = {"finishes": (Finish(3, 4),)}
        moves = "shove fold fold call"
        return [played([4000, 1500, 1200, 1300], 3, cards, moves, **facts) for _ in range(number)]

    loose, notes = calls("7h2d", 4), Notes(SIT_AND_GO)
    for _ in range(3):
        notes = report_of(loose[:3], notes).notes
    assert find_leaks([notes]) == []
    notes = report_of(loose[2:] + calls("AhAd", 2), notes).notes
    (leak,) = find_leaks([notes])
    assert leak == (Play.CALL, True, 4, 6, pytest.approx(4 * judged(loose[0]).cost))
    assert find_leaks([report_of(calls("AhAd", 15), notes).notes]) == []


def test_every_decision_opens_and_every_card_can_be_asked_with_other_suits_and_stacks():
    skills, rng = set(), Random(1)
    for _, hands in groupby(made_up_hands(500, seed=2), lambda hand: hand.tournament_id):
        for judgement in report_of(list(hands), Notes(SIT_AND_GO)).judgements:
            assert judgement.error is None
            assert lesson(judgement, QUICK).villains
            if card := as_study_card(judgement, "a card", QUICK):
                skill, problem = SKILLS[card.skill], saved_problem(varied(card, rng), "quick")
                assert problem.card == card.card
                assert all(
                    (skill.ask(problem).steps, skill.work(problem), skill.solve(problem).exact)
                )
                skills.add(card.skill)
    assert skills == {"call", "shove", "shove-hand", "chain"}


def test_only_the_decisions_that_news_changes_are_judged_again():
    hands = [shoved(1000), shoved(1100)]
    report = report_of(hands, Notes(SIT_AND_GO))
    first, second = map(report.judgement_of, report.tournament.all_ins)
    typed = replace(report.notes, ranges={second.all_in.key: ("QQ+", "", "")})
    kept, changed = replace(report, notes=typed).judging()
    assert (kept is first, changed.typed) == (True, {0: "QQ+"})


def test_a_varied_card_keeps_its_decision_and_its_equity():
    hand = played([4000, 1500, 1200, 1300], 3, "AcQc", "120 fold fold call / check shove fold")
    card = as_study_card(judged(hand, typed={0: "KcJc,9s9h"}), "a card", QUICK)
    again = [varied(card, Random(seed)) for seed in range(8)]
    tables = [each.spot.table for each in again]
    assert len({table.seats[3].cards for table in tables}) > 2
    assert len({table.seats[3].stack for table in tables}) > 2
    for each, table in zip(again, tables, strict=True):
        equity = engine.hand_equity(table.seats[3].cards, each.ranges["villain"], table.board)
        assert 100 * equity == pytest.approx(card.given["equity"], abs=0.05)
        assert (table.is_all_in(0), table.to_call(3)) == (True, table.behind(3))
    assert varied(fixed := replace(card, varies=False), Random(1)) == fixed


def test_a_shove_over_an_all_in_is_drilled_as_a_call():
    judgement = judged(played([600, 3000, 2500, 2000], 1, "Jh5d", "shove shove"))
    assert (judgement.all_in.choice, as_study_card(judgement, "", QUICK).skill) == ("shove", "call")


@pytest.mark.parametrize("heads", [None, [10, 30, 10, 20]])
@pytest.mark.parametrize(
    ("hero", "moves"), [(3, "120 fold fold shove"), (1, "120 shove"), (2, "call call shove")]
)
def test_a_mistaken_reshove_is_a_decision_that_costs_what_the_judge_said(hero, moves, heads):
    judgement = judged(played([2400, 3000, 2800, 3500], hero, "7h2d", moves, heads=heads))
    problem = saved_problem(as_study_card(judgement, "", QUICK), "quick")
    shove, fold = SKILLS["shove-hand"].solve(problem).costs
    assert (judgement.ruling, problem.skill, fold.money) == ("mistake", "shove-hand", 0)
    assert shove.big_blinds == pytest.approx(judgement.cost)


def test_a_shove_after_the_flop_turns_where_the_judge_said_and_its_folds_vary():
    hand = played([4000, 1500, 1200, 1300], 3, "JhTh", "120 fold fold call / check 200 shove")
    judgement = judged(hand, typed={0: "AQ,KQ,88,77"})
    card = as_study_card(judgement, "", QUICK)
    for by, choice in ((1, 0), (-1, 1)):
        given = {**card.given, "folds": 100 * judgement.folds_needed + by}
        problem = saved_problem(replace(card, given=given), "quick")
        assert SKILLS[card.skill].solve(problem).exact["choice"] == choice
    assert [fact.value.value for fact in SKILLS[card.skill].ask(problem).panels[1].facts] == [
        1300,
        4000,
    ]
    assert len({varied(card, Random(seed)).given["folds"] for seed in range(8)}) > 2


def test_a_card_of_a_played_shove_does_not_switch_its_elective_on():
    saved = as_study_card(
        judged(played([2400, 3000, 2800, 3500], 1, "7h2d", "120 shove")), "", QUICK
    )
    student = Student(FIRST_DAY, saved_spots={saved.id: saved}).having_seen([saved.card])
    assert student.saved_cards() == [saved.card]
    assert not student.studies("shove-hand")
    assert student.having_seen([StudyCard("shove-hand", Stage.BUBBLE)]).studies("shove-hand")


def test_other_stacks_never_put_a_player_who_folded_all_in():
    hand = played([1000, 3000, 2000, 4000], 1, "AhTd", "850 call shove fold fold call")
    card = as_study_card(judged(hand), "", QUICK)
    tables = [varied(card, Random(seed)).spot.table for seed in range(20)]
    assert len({table.seats[0].stack for table in tables}) > 5
    assert all(table.behind(0) for table in tables)


def test_other_stacks_leave_a_raise_a_raise():
    card = as_study_card(
        judged(played([1000, 1050, 3000, 4000], 3, "AhTd", "shove shove fold call")), "", QUICK
    )
    tables = [varied(card, Random(seed)).spot.table for seed in range(20)]
    assert all(table.bet(1) > table.bet(0) for table in tables)


@pytest.mark.parametrize(
    ("times", "cards", "moves", "words"),
    [
        (1, "7h2d", "shove fold fold call", "and folds {hand}"),
        (1, "AhAd", "shove fold fold fold", "including {hand}"),
        (1, "7h2d", "shove call fold call", "no rule"),
        (5, "7h2d", "shove fold fold call", "this deep"),
    ],
)
def test_the_lesson_says_what_the_card_would_do_only_where_it_applies(times, cards, moves, words):
    hand = played([times * stack for stack in (1900, 1500, 1200, 1300)], 3, cards, moves)
    assert words in by_the_card(judged(hand), QUICK).english


def likely(hand, notes=None, result=None):
    report = Report(tournament_of([hand], result), notes or Notes())
    return report.model.scenarios(report.tournament.all_ins[0]).likely


@pytest.mark.parametrize("shown", [None, [10, 10, 10]])
def test_a_large_typed_head_is_the_villains_alone(shown):
    hand = shoved(1100, tournament_name="PKO", buy_in_parts=(10, 1), currency="$", heads=shown)
    villain, *others = likely(hand, Notes(heads={hand.id: 500})).hand.seats
    usual = likely(hand).hand.seats[1].bounty
    assert villain.bounty == 500
    assert all(seat.bounty == 10 if shown else seat.bounty < 2 * usual < 100 for seat in others)


def test_a_paid_bounty_is_money_even_where_no_buy_in_is_shown():
    hands = (shoved(1100, bounty_paid=paid, currency="$") for paid in (1, 50))
    small, large = (likely(hand).head_in_chips for hand in hands)
    assert small == pytest.approx(large, rel=0.01)


def test_saying_that_a_battle_royale_is_a_mystery_keeps_its_envelopes():
    hand = shoved(1100, tournament_name="Mystery Battle Royale")
    notes = Notes(counts={hand.id: LobbyCount(9)})
    assert likely(hand, notes.with_bounty_rules(MYSTERY)) == likely(hand, notes)


def test_a_satellite_to_a_knockout_has_no_bounties():
    hand = shoved(1100, tournament_name="Satellite to Bounty Builder")
    assert likely(hand, Notes(ladder(109, 109, 109, 109))).heads is None


def test_bounties_count_where_the_prizes_are_equal():
    spot = likely(shoved(1100, tournament_name="Double or Nothing", bounty_paid=5, currency="$"))
    assert (spot.heads[0], spot.ladder.prize(1)) == (5, spot.ladder.prize(spot.ladder.paid))


def test_sat_in_a_files_name_is_no_satellite():
    assert likely(shoved(1100, file_name="sat.txt")).ladder.currency != SEATS
    assert likely(shoved(1100, tournament_name="Mega Sat")).ladder.currency == SEATS


def test_heads_up_a_cost_in_money_needs_the_real_prizes():
    hands = [played([1100, 1100], 1, "7s2h", "shove call", buy_in=11, finishes=(Finish(0, 2),))]
    assert report_of(hands).mistakes[0].cost_in_money is None
    assert report_of(hands, Notes(SIT_AND_GO)).mistakes[0].cost_in_money > 0
