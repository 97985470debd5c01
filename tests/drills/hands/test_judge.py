from dataclasses import replace

import numpy as np
import pytest

import engine
from drills.hands.judge import Ruling
from drills.hands.notes import Notes
from drills.hands.played_tournament import find_all_ins
from drills.pricing.villains import Source
from engine.cards.ranges import format_range, parse_range
from engine.cards.showdown import FOLDED, order_chances, pot_shares
from engine.exact.field import fill_field
from engine.exact.outcomes import Contributions, IcmModel, outcome_values
from engine.games.push_fold.solver import PushFold
from tests.drills.hands.played import SIT_AND_GO, judged, ladder, played, report_of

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


def dealt_out(stacks, if_called, if_folded, ranges, prizes, others=(), heads=None, cash_share=None):
    """The hero's equity and the equity needed, over sampled deals. The hero's range is first."""
    seats, stacks = list(ranges), np.array(stacks, float)
    orders, chances = order_chances([parse_range(text) for text in ranges.values()])
    icm = IcmModel.for_table(stacks, prizes, others, heads, cash_share)
    chips = Contributions(stacks, 0 * stacks, *np.array([if_folded, if_called], float))
    outcomes = np.full((len(orders), len(stacks)), FOLDED)
    outcomes[:, seats] = orders
    values, shares = outcome_values(chips, icm, outcomes)[:, seats[0]], pot_shares(orders)[:, 0]
    outcomes[:, seats[0]] = FOLDED
    fold = chances @ outcome_values(chips, icm, outcomes)[:, seats[0]]
    win, lose = (np.average(values, weights=chances * (shares == share)) for share in (1, 0))
    return chances @ shares, (fold - lose) / (win - lose)


def test_a_three_way_call_agrees_with_dealing_it_out():
    stacks, typed = [800, 3600, 3800, 2000], {0: "22+,A2+,KT+", 1: "88+,AJ+"}
    judgement = judged(played(stacks, 2, "JcJd", "shove shove fold"), typed=typed)
    assert judgement.pot_odds == pytest.approx(3550 / 8100)
    chips = stacks, [800, 3600, 3600, 100], [800, 3600, 50, 100]
    dealt = dealt_out(*chips, {2: "JcJd", **typed}, PRIZES)
    assert (judgement.equity, judgement.needed) == pytest.approx(dealt, abs=0.01)


def test_four_ways_in_a_large_field_with_bounties():
    stacks, heads, prizes = [700, 900, 1100, 5000], [5, 10, 20, 5], ladder(*range(200, 0, -10))
    typed = dict.fromkeys(range(3), "top 20%")
    hand = played(stacks, 3, "AhQh", "shove shove shove call", heads=heads)
    judgement = judged(hand, prizes, typed, left=24, average=2000)
    chips = stacks, [700, 900, 1100, 1100], [700, 900, 1100, 100]
    field = fill_field(24, 2000, stacks)[4:], heads + [10] * 20, 0.5
    dealt = dealt_out(*chips, {3: "AhQh", **typed}, prizes.payouts, *field)
    assert (judgement.equity, judgement.needed) == pytest.approx(dealt, abs=0.015)


def test_a_shove_over_a_raise_counts_the_folds():
    hand = played([3000, 3000, 2500], 2, "Ah5h", "120 fold shove")
    judgement = judged(hand, None, {0: "TT+,AQ+"})
    opened = judgement.pricer().main_villain.out_of.on([50, 14]).weights.sum()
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
    caller = engine.hand_equity(format_range(judgement.pricer().villains[1].out_of), "KK")
    fold = value(caller, ([3550, 2450, 1900], 2), ([950, 2600, 2450, 1900], 3))
    gain = judgement.normal.gain * judgement.big_blind_in_money
    assert gain == pytest.approx(shove - fold, abs=0.03)


def test_the_cards_shown_change_nothing():
    hand = played(BUBBLE, 3, "AhTd", "shove fold fold call")
    seats = (replace(hand.table.seats[0], cards="AsAd"), *hand.table.seats[1:])
    shown = replace(hand, table=replace(hand.table, seats=seats, board="2c3c4h9dJs"))
    assert judged(shown).against_ranges == judged(hand).against_ranges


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
    judgement = judged(hand, None, left=2)
    assert (judgement.ruling, judgement.source) == (Ruling.CLOSE, Source.USUAL)
    widths = (100 * judgement.break_even + by for by in (-4, 4))
    tighter, looser = (engine.hand_equity("KhTd", f"top {width:.0f}%") for width in widths)
    assert tighter < 2900 / 6000 < looser


def test_with_nothing_known_it_gives_the_premium_that_the_hand_could_bear():
    hand = played([4100, 1500, 1200, 1300], 3, "AhJd", "shove fold fold call")
    (all_in,) = find_all_ins(hand)
    (judgement,) = report_of([hand], Notes(ranges={all_in.key: ("top 40%",)})).judgements
    spare = engine.hand_equity("AhJd", "top 40%") - 1200 / 2650
    assert judgement.break_even_rp == pytest.approx(100 * spare)
    (hopeless,) = report_of([played(BUBBLE, 3, "7h2d", "shove fold fold call")]).judgements
    assert (hopeless.ruling, hopeless.cost_in_money) == (Ruling.MISTAKE, None)


def test_after_the_flop_no_range_is_invented():
    hand = played(BUBBLE, 3, "AsQs", "120 fold fold call / check shove call")
    needed = engine.required_equity(BUBBLE, PRIZES, 3, 0, [4000, 0, 50, 220])
    judgement = judged(hand)
    assert (judgement.ruling, judgement.cost) == (Ruling.NEEDS_RANGE, None)
    assert (judgement.needed, np.isnan(judgement.equity)) == (
        pytest.approx(needed),
        True,
    )
    given = judged(hand, typed={0: "88,77"})
    assert given.equity == pytest.approx(engine.hand_equity("AsQs", "88,77", "Qd8c7c"))
    assert given.ruling is Ruling.MISTAKE


def test_a_bluff_after_the_flop_is_given_the_folds_that_it_needs():
    hand = played([3000, 1000], 1, "4s3s", "call check / check check / check check / shove")
    judgement = judged(hand, ladder(1), {0: "QQ"})
    assert (judgement.ruling, judgement.cost) == (Ruling.CLOSE, None)
    assert judgement.folds_needed == pytest.approx(900 / 1100)


def test_a_table_is_solved_once_and_only_where_it_is_push_fold(monkeypatch):
    solves = []
    solver = "drills.pricing.equilibrium.PushFold"
    monkeypatch.setattr(solver, lambda *a: solves.append(a) or PushFold(*a))
    judged(played([9000, 9000, 9000], 2, "AhTd", "shove fold call"))
    judged(played(BUBBLE, 3, "AhTd", "120 shove fold call"))
    assert not solves
    stacks = [1111, 1222, 1333]
    hand = played(stacks, 2, "AhTd", "shove fold call")
    judged(hand)
    judged(played(stacks, 2, "9h9d", "fold shove fold"))
    assert (judged(hand, typed={0: "QQ+"}).ruling, len(solves)) == (Ruling.MISTAKE, 1)
    judged(hand, ladder(65, 35))
    assert len(solves) == 2


def test_where_nothing_is_at_stake_nothing_is_a_mistake():
    hand = played(BUBBLE[:3], 2, "7h2d", "shove fold call")
    judgement = judged(hand, ladder(10, 10, 10))
    assert (judgement.ruling, judgement.cost) == (Ruling.RIGHT, 0)
    assert judged(hand, SIT_AND_GO).ruling is Ruling.MISTAKE


@pytest.mark.parametrize(
    ("name", "stack", "is_mistake"),
    [
        ("Bounty Hunters $11", 800, False),
        ("Sunday PKO", 800, False),
        ("Bangkok Nights", 800, True),
        ("Bounty Hunters $11", 4000, True),  # the hero is covered, and can win none
    ],
)
def test_a_bounty_that_the_history_does_not_show_can_excuse_a_call(name, stack, is_mistake):
    hand = played([stack, 3000, 3000], 2, "Th9h", "shove fold call", tournament_name=name)
    (all_in,) = find_all_ins(hand)
    notes = Notes(ladder(100), ranges={all_in.key: ("22+,A2+,KT+",)})
    (judgement,) = report_of([hand], notes).judgements
    assert (judgement.ruling is Ruling.MISTAKE) == is_mistake


def test_a_shove_over_two_all_ins_and_a_raise_still_meets_the_raiser():
    hand = played([300, 400, 5000, 4000], 3, "Jh9h", "shove shove 500 shove")
    assert [(v.seat, v.is_in) for v in judged(hand).pricer().villains] == [
        (0, True),
        (1, True),
        (2, True),
    ]
