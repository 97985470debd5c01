"""What changes from one hand to the next, worked out by hand."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from drills.play.tournament import NOBODY, Elsewhere, Tournament, choose_table
from drills.tournament.dealer import NoSuchSpotError
from drills.tournament.formats import Format
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage
from tests.drills.hands.played import ladder
from tests.drills.play.tables import after, tournament


class EveryTableBusts(Random):
    def random(self):
        return 0.1


def chips(now):
    return pytest.approx([player.chips for player in now.players])


def heads(now):
    return pytest.approx([player.head for player in now.players])


def test_the_button_moves():
    now, positions = tournament([1000, 1100, 1200, 1300]), []
    assert chips(after(now)) == [1100, 1150, 1350, 1000]
    for _ in range(5):
        positions.append(now.situation().hand.position(now.hero))
        now = after(now)
    assert positions == ["CO", "BB", "SB", "BTN", "CO"]


@pytest.mark.parametrize(
    ("busted", "button_and_blinds"),
    [(0, [4, 5, 1]), (3, [4, 5, 0]), (4, [5, 0, 1]), (5, [4, 0, 1])],
)
def test_after_a_bust_the_button_goes_to_the_next_player_who_is_in(busted, button_and_blinds):
    stacks = np.array([10.0, 11, 12, 13, 14, 15]) * (np.arange(6) != busted)
    settled = SimpleNamespace(stacks=stacks, knockouts=np.zeros((6, 6)))
    now = replace(tournament([1000] * 6), hero=2).after(settled, Random(0))
    assert [(player.chips - 1000) / 100 for player in now.players[-3:]] == button_and_blinds


def test_the_blinds_rise_every_six_hands_and_the_table_stops_at_sixty():
    now, blinds = tournament([2000] * 3), []
    for _ in range(13):
        blinds.append(now.big_blind)
        now = after(now)
    assert blinds == [100] * 6 + [130] * 6 + [160]
    assert [after(replace(now, hands=hands)).is_over for hands in (58, 59)] == [False, True]


def test_the_blinds_rise_at_once_when_the_average_is_over_twenty():
    # 7,200 chips among three are 24 big blinds of 100, and 18.5 of 130.
    assert after(tournament([1800] * 4), all_in=[0, 1]).big_blind == 130


def test_of_two_who_bust_together_the_bigger_stack_finishes_higher():
    for hero, place in ((1, 3), (2, 4)):
        now = after(tournament([2000, 900, 800, 1000], hero), all_in=[0, 2, 1])
        assert (now.hero, now.place, now.prizes_paid, now.is_over) == (None, place, 20, True)
        assert chips(now) == [3900, 800]


def test_a_table_ends_heads_up_without_a_winner():
    now = after(tournament([2000, 900, 800]), all_in=[0, 1])
    assert (now.is_over, now.has_won, now.place, now.prizes_paid) == (True, False, 0, 20)


@pytest.mark.parametrize(("share", "cash", "head"), [(0.5, 15, 25), (1.0, 30, 10)])
def test_a_knockout_pays_its_share_and_the_rest_goes_on_the_winners_head(share, cash, head):
    before = tournament([2000, 900, 800, 1000], heads=[10, 30, 12, 14], share=share)
    now = after(before, all_in=[0, 1])
    assert (now.bounties_won, now.bounties_paid, heads(now)) == (cash, cash, [12, 14, head])
    assert after(replace(before, hero=2), all_in=[0, 1]).bounties_won == 0


def test_mystery_bounties_start_in_the_money():
    now = tournament([3000, 500, 600, 700, 800], heads=[12] * 5, share=0.0)
    now = after(now, all_in=[now.hero, 1])
    assert (now.ladder.cash_share, heads(now)) == (0, [15] * 4)
    now = after(now, all_in=[now.hero, 0])
    assert (now.ladder.cash_share, heads(now), now.bounties_paid) == (1, [20] * 3, 0)
    assert after(now, all_in=[now.hero, 0]).bounties_won == 20


def test_a_satellite_ends_when_everyone_left_has_a_seat():
    before = tournament([2000, 900, 800, 1000], hero=2, prizes=[100] * 3)
    assert not after(before).is_over
    now = after(before, all_in=[0, 1])
    assert (now.is_over, now.has_won, now.prizes_paid) == (True, True, 0)


def test_the_other_tables_never_lose_a_player_who_has_a_seat():
    before = tournament([1000] * 8, prizes=[100] * 31, elsewhere=Elsewhere(24, 24_000.0, 0.0))
    now = after(before, rng=EveryTableBusts())
    assert (now.players_left, now.has_won) == (31, True)


def test_a_bust_elsewhere_pays_an_average_head_and_makes_the_final_table():
    others = Elsewhere(5, 6000.0, 100.0)
    before = tournament([1000] * 5, prizes=range(20, 10, -1), share=0.5, elsewhere=others)
    now = after(before, rng=EveryTableBusts())
    assert (len(now.players), now.elsewhere) == (9, NOBODY)
    assert (now.prizes_paid, now.bounties_paid, now.bounties_won) == (11, 10, 0)
    assert heads(now) == [22.5] * 4 + [0] * 5


def test_there_is_no_table_heads_up_or_when_every_prize_is_the_same():
    for paid, left in ((ladder(50, 30), 2), (ladder(9, 9, 9, 9), 4)):
        with pytest.raises(NoSuchSpotError):
            Tournament.at(Situation(paid, left, 1000.0, (1000.0, 1000.0)), seed=0)


def test_a_table_is_chosen_from_what_is_played_unless_it_is_named():
    chosen = {choose_table([Format.PKO, Format.SATELLITE], seed) for seed in range(20)}
    assert chosen == {
        (Stage.FINAL_TABLE, Format.PKO),
        (Stage.BUBBLE, Format.PKO),
        (Stage.SATELLITE, Format.SATELLITE),
    }
    assert choose_table([Format.PKO], 0, Stage.SATELLITE) == (Stage.SATELLITE, Format.SATELLITE)
    with pytest.raises(NoSuchSpotError):
        choose_table([], 0, Stage.BUBBLE, Format.SIT_AND_GO)
