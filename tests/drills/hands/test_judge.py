from dataclasses import replace

import numpy as np
import pytest

import engine
from drills.hands import equilibrium
from drills.hands.all_ins import find_all_ins
from drills.hands.judge import judge, reopen
from drills.hands.judgement import Ruling
from drills.hands.setting import Basis, PlayersLeft, Setting
from drills.hands.villains import Source
from engine.cards.ranges import format_range, parse_range
from engine.exact.calls import call as exact_call
from engine.exact.field import fill_field
from engine.exact.multiway import multiway_call
from tests.drills.hands.played import SIT_AND_GO, judged, ladder, one_table, played

BUBBLE = [4000, 1500, 1200, 1300]
PRIZES = [50, 30, 20]


@pytest.mark.parametrize(
    ("stacks", "hero", "moves", "found"),
    [
        (BUBBLE, 3, "shove fold fold call", [("call", 0)]),
        (BUBBLE, 3, "fold shove fold fold", [("fold", 1)]),
        (BUBBLE, 1, "fold shove fold fold", [("shove", 3)]),
        (BUBBLE, 2, "120 fold shove fold fold", [("shove", 0)]),
        (BUBBLE, 0, "120 shove fold fold call", [("call", 1)]),
        (BUBBLE, 3, "1900 fold fold call", [("call", 0)]),  # a bet that puts the hero all in
        (BUBBLE, 0, "1900 fold fold fold", [("shove", 3)]),  # one that puts everybody else all in
        ([500, 3000, 3000], 2, "shove fold shove", [("call", 0)]),  # nobody is left to raise
        ([500, 3000, 3000], 1, "shove call shove fold", [("call", 0), ("fold", 2)]),
        (BUBBLE, 3, "120 fold fold call / check shove fold", [("fold", 0)]),
        (BUBBLE, 3, "120 fold fold call / check check / shove fold", [("shove", 0)]),
        (BUBBLE, 3, "120 fold fold fold", []),
        (BUBBLE, 0, "fold shove fold call", []),
        ([300, 4000, 4000], 2, "shove 500 fold", []),  # the bet to answer is no all-in
        ([3000, 3000, 100], 0, "fold fold", []),  # the big blind is all in by posting
        ([3000, 80], 0, "fold", [("fold", 1)]),
    ],
)
def test_which_decisions_are_all_ins(stacks, hero, moves, found):
    all_ins = find_all_ins(played(stacks, hero, "AhTd", moves))
    assert [(each.choice, each.villain) for each in all_ins] == found


def test_a_hand_without_the_heros_cards_has_none():
    assert not list(find_all_ins(played(BUBBLE, 3, "", "shove fold fold call")))


@pytest.mark.parametrize(
    ("hero", "cards", "name", "moves", "all_in"),
    [
        (3, "AhTd", "ATo", "shove fold fold call", [0]),
        (2, "9h9d", "99", "shove fold call", [0]),
        (1, "7h2d", "72o", "fold shove", []),
        (0, "Jh5h", "J5s", "shove", []),
        (3, "AhKh", "AKs", "shove call fold call", [0, 1]),
    ],
)
def test_push_fold_hands_gain_what_the_solver_says(hero, cards, name, moves, all_in):
    stacks = [1900, 1500, 1200, 1300]
    judgement = judged(played(stacks, hero, cards, moves))
    gain = engine.push_fold(stacks, PRIZES, 50, 100).gains(hero, all_in)[name]
    assert judgement.source is Source.EQUILIBRIUM
    assert judgement.normal.gain * judgement.big_blind_in_money == pytest.approx(gain, abs=0.06)
    assert judgement.cost_in_money == pytest.approx(max(-gain, 0), abs=0.06)
    assert (judgement.equity > judgement.needed) == (gain > 0)


def test_a_three_way_call_agrees_with_dealing_it_out():
    stacks, typed = [800, 3600, 3800, 2000], {0: "22+,A2+,KT+", 1: "88+,AJ+"}
    judgement = judged(played(stacks, 2, "JcJd", "shove shove fold"), typed=typed)
    call = multiway_call(stacks, PRIZES, 2, [0, 1], [800, 3600, 50, 100])
    dealt = call.weigh({seat: parse_range(text) for seat, text in {**typed, 2: "JcJd"}.items()})
    assert judgement.pot_odds == pytest.approx(call.pot_odds)
    assert (judgement.equity, judgement.needed) == pytest.approx(dealt[:2], abs=0.01)


def test_four_ways_in_a_large_field_with_bounties():
    stacks, heads, prizes = [700, 900, 1100, 5000], [5, 10, 20, 5], ladder(*range(200, 0, -10))
    typed = dict.fromkeys(range(3), "top 20%")
    hand = played(stacks, 3, "AhQh", "shove shove shove call", heads=heads)
    judgement = judged(hand, Setting(prizes, PlayersLeft(24, 2000, Basis.TOLD)), typed)
    call = multiway_call(
        *(stacks, prizes.payouts, 3, [0, 1, 2], [700, 900, 1100, 100]),
        others=fill_field(24, 2000, stacks)[4:],
        bounties=heads + [10] * 20,
        cash_share=0.5,
    )
    dealt = call.weigh({seat: parse_range(text) for seat, text in {**typed, 3: "AhQh"}.items()})
    assert (judgement.equity, judgement.needed) == pytest.approx(dealt[:2], abs=0.015)


def test_a_shove_over_a_raise_counts_the_folds():
    hand = played([3000, 3000, 2500], 2, "Ah5h", "120 fold shove")
    judgement = judged(hand, Setting(), {0: "TT+,AQ+"})
    opened = reopen(judgement).main.out_of.on([50, 14]).weights.sum()
    calls = parse_range("TT+,AQ+").on([50, 14]).weights.sum() / opened
    when_called = engine.hand_equity("Ah5h", "TT+,AQ+") * 5050 - 2400
    assert 100 * judgement.normal.gain == pytest.approx(
        calls * when_called + (1 - calls) * 370, abs=0.5
    )


def test_folding_leaves_an_all_in_to_the_player_who_has_called_it():
    hand = played([400, 3000, 2500, 2000], 3, "AhAd", "shove call fold shove")
    judgement = judged(hand, typed={0: "KK", 1: "72o:0.001"})

    def value(equity, *stacks_and_seats):
        won, lost = (engine.equities(stacks, PRIZES)[seat] for stacks, seat in stacks_and_seats)
        return equity * won + (1 - equity) * lost

    aces = engine.hand_equity("AhAd", "KK")
    shove = value(aces, ([2600, 2450, 2850], 2), ([1250, 2600, 2450, 1600], 3))
    caller = engine.hand_equity(format_range(reopen(judgement).villains[1].out_of), "KK")
    fold = value(caller, ([3550, 2450, 1900], 2), ([950, 2600, 2450, 1900], 3))
    gain = judgement.normal.gain * judgement.big_blind_in_money
    assert gain == pytest.approx(shove - fold, abs=0.03)


def test_the_cards_shown_change_nothing():
    hand = played(BUBBLE, 3, "AhTd", "shove fold fold call")
    seats = (replace(hand.table.seats[0], cards="AsAd"), *hand.table.seats[1:])
    shown = replace(hand, table=replace(hand.table, seats=seats, board="2c3c4h9dJs"))
    assert judged(shown).readings == judged(hand).readings


@pytest.mark.parametrize(
    ("cards", "move", "ruling"),
    [
        ("AhAd", "call", Ruling.RIGHT),
        ("AhAd", "fold", Ruling.MISTAKE),
        ("7h2d", "call", Ruling.MISTAKE),
        ("7h2d", "fold", Ruling.RIGHT),
    ],
)
def test_plain_cases(cards, move, ruling):
    judgement = judged(played(BUBBLE, 3, cards, f"shove fold fold {move}"))
    assert (judgement.ruling, judgement.cost > 0) == (ruling, ruling is Ruling.MISTAKE)


def test_a_close_call_turns_at_the_width_that_it_names():
    hand = played([3000, 3000], 1, "KhTd", "shove call")
    judgement = judged(hand, Setting(None, PlayersLeft(2, 3000, Basis.PROVEN)))
    assert (judgement.ruling, judgement.source) == (Ruling.CLOSE, Source.USUAL)
    widths = (100 * judgement.break_even + by for by in (-4, 4))
    tighter, looser = (engine.hand_equity("KhTd", f"top {width:.0f}%") for width in widths)
    assert tighter < 2900 / 6000 < looser


def test_with_nothing_known_it_gives_the_premium_that_the_hand_could_bear():
    judgement = judged(played(BUBBLE, 3, "AhJd", "shove fold fold call"), Setting(), {0: "top 40%"})
    spare = engine.hand_equity("AhJd", "top 40%") - 1200 / 2650
    assert (judgement.ruling, judgement.cost) == (Ruling.NEEDS_LADDER, None)
    assert judgement.break_even_rp == pytest.approx(100 * spare)
    hopeless = judged(played(BUBBLE, 3, "7h2d", "shove fold fold call"), Setting())
    assert (hopeless.ruling, hopeless.cost_in_money) == (Ruling.MISTAKE, None)


def test_after_the_flop_no_range_is_invented():
    hand = played(BUBBLE, 3, "AsQs", "120 fold fold call / check shove call")
    call = exact_call(np.array(BUBBLE, float), np.array(PRIZES, float), 3, 0, [4000, 0, 50, 220])
    judgement = judged(hand)
    assert (judgement.ruling, judgement.cost) == (Ruling.NEEDS_RANGE, None)
    assert (judgement.needed, np.isnan(judgement.equity)) == (
        pytest.approx(call.required_equity),
        True,
    )
    told = judged(hand, typed={0: "88,77"})
    assert told.equity == pytest.approx(engine.hand_equity("AsQs", "88,77", "Qd8c7c"))
    assert told.ruling is Ruling.MISTAKE


def test_a_bluff_after_the_flop_is_given_the_folds_that_it_needs():
    hand = played([3000, 1000], 1, "4s3s", "call check / check check / check check / check")
    table = hand.table.after_shove(1)
    judgement = judged(replace(hand, table=table), one_table(hand, ladder(1)), {0: "QQ"})
    assert (judgement.ruling, judgement.cost) == (Ruling.CLOSE, None)
    assert judgement.folds_needed == pytest.approx(900 / 1100)


def test_a_table_is_solved_once_and_only_where_it_is_push_fold(monkeypatch):
    solves, solver = [], equilibrium.PushFold
    monkeypatch.setattr(equilibrium, "PushFold", lambda *a: solves.append(a) or solver(*a))
    judged(played([9000, 9000, 9000], 2, "AhTd", "shove fold call"))
    judged(played(BUBBLE, 3, "AhTd", "120 shove fold call"))
    assert not solves
    stacks = [1111, 1222, 1333]
    first = judged(played(stacks, 2, "AhTd", "shove fold call"))
    judged(played(stacks, 2, "9h9d", "fold shove fold"))
    equilibrium._solved.cache_clear()
    edited = judge(first.all_in, first.setting, {0: "QQ+"}, first)
    assert (len(solves), edited.ruling) == (1, Ruling.MISTAKE)
    judge(first.all_in, replace(first.setting, ladder=ladder(65, 35)), {}, first)
    assert len(solves) == 2


def test_where_nothing_is_at_stake_nothing_is_a_mistake():
    hand = played(BUBBLE[:3], 2, "7h2d", "shove fold call")
    judgement = judged(hand, one_table(hand, ladder(10, 10, 10)))
    assert (judgement.ruling, judgement.cost) == (Ruling.RIGHT, 0)
    assert judged(hand, one_table(hand, SIT_AND_GO)).ruling is Ruling.MISTAKE


@pytest.mark.parametrize(
    ("name", "stack", "ruling"),
    [
        ("Bounty Hunters $11", 800, Ruling.CLOSE),
        ("Sunday PKO", 800, Ruling.CLOSE),
        ("Bangkok Nights", 800, Ruling.MISTAKE),
        ("Bounty Hunters $11", 4000, Ruling.MISTAKE),  # the hero is covered, and can win none
    ],
)
def test_a_bounty_that_the_history_does_not_show_can_make_a_call_close(name, stack, ruling):
    hand = played([stack, 3000, 3000], 2, "Th9h", "shove fold call", tournament_name=name)
    judgement = judged(hand, one_table(hand, ladder(100)), {0: "22+,A2+,KT+"})
    assert judgement.ruling is ruling
    if ruling is Ruling.CLOSE:
        equity = engine.hand_equity("Th9h", "22+,A2+,KT+")
        assert equity * (16.5 + judgement.break_even_bounty) == pytest.approx(7, abs=0.01)


@pytest.mark.parametrize(("stack", "ruling"), [(800, Ruling.NEEDS_LADDER), (4000, Ruling.MISTAKE)])
def test_with_no_ladder_only_a_bounty_that_can_be_won_excuses_a_call(stack, ruling):
    hand = played([stack, 3000, 3000], 2, "7h2d", "shove fold call", heads=[5, 5, 5])
    assert judged(hand, Setting()).ruling is ruling


def test_a_shove_over_two_all_ins_and_a_raise_still_meets_the_raiser():
    hand = played([300, 400, 5000, 4000], 3, "Jh9h", "shove shove 500 shove")
    assert [(v.seat, v.is_in) for v in reopen(judged(hand)).villains] == [
        (0, True),
        (1, True),
        (2, True),
    ]
