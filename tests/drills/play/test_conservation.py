"""Whatever is played, a whole table neither makes nor loses chips, prizes or bounties."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from db.records.collections import TABLES
from drills.course.decision import FOLD, GO_IN
from drills.figures import PERCENT, SEATS
from drills.play.record import PlayedTable
from drills.play.tournament import MOST_HANDS, Tournament
from drills.tournament.formats import Format
from drills.tournament.ladder import Ladder, Tier
from drills.tournament.ladder_model import model_tournament
from drills.tournament.situation import Bounties, Situation
from tests.drills.hands.played import ladder
from tests.drills.play.tables import played_out

LADDERS = (
    ladder(50, 30, 20),
    ladder(100),
    ladder(40, 40, 20, 10),
    ladder(50, 30, 20, currency=PERCENT),
    Ladder("seats", (Tier(1, 8, 1.0),), currency=SEATS),
    model_tournament(100, 12, 20, 1),
    model_tournament(5_000, 700, 20, 1),
)


def assert_conserved(start, now):
    assert now.chips == pytest.approx(start.chips, rel=1e-9)
    assert now.heads + now.bounties_paid == pytest.approx(start.heads, rel=1e-9)
    assert 0 <= now.bounties_won <= now.bounties_paid * (1 + 1e-9)
    payouts = start.ladder.payouts
    to_come = payouts[: now.players_left].sum()
    assert now.prizes_paid + to_come == pytest.approx(payouts[: start.players_left].sum())
    assert all(player.chips > 0 and player.head >= 0 for player in now.players)
    assert (now.elsewhere.chips > 0) == (now.elsewhere.players > 0)
    if now.hero is None:
        assert now.players_left < now.place <= start.players_left
    if not now.is_over:
        tables = -(-now.players_left // 9)
        assert abs(len(now.players) - now.players_left / tables) < 1


def play_at_random(start, rng, looseness):
    """Any legal betting, and any showdown. The hero often wins, so that tables get to their end."""
    now = start
    assert_conserved(start, now)
    while not now.is_over:
        table = now.situation().hand
        while (seat := table.betting.to_act) is not None:
            goes_in = rng.random() < looseness or not table.to_call(seat)
            table = table.shove() if goes_in else table.fold()
        ranks = {seat: rng.randrange(3) for seat in table.betting.live}
        ranks[now.hero] = 0 if rng.random() < 0.8 else 2
        now = now.after(table.settle(ranks), rng)
        assert_conserved(start, now)
    assert now.hands <= MOST_HANDS
    TABLES.encode("table", PlayedTable("table", date(2027, 3, 10), now))


LOOSENESS = st.sampled_from([0.2, 0.05, 0.5, 1])


@pytest.mark.parametrize(
    ("stage", "format_"), [(stage, each) for each in Format for stage in each.stages]
)
@settings(max_examples=3)
@given(seed=st.integers(0, 10**6), looseness=LOOSENESS)
def test_in_every_format_and_stage(stage, format_, seed, looseness):
    play_at_random(Tournament.dealt(stage, format_, seed), Random(seed), looseness)


@st.composite
def odd_situations(draw):
    paid, left = draw(st.sampled_from(LADDERS)), draw(st.sampled_from([10, 3, 4, 9, 11, 19, 720]))
    assume(paid.prize(left) < paid.prize(1))
    sizes = st.sampled_from([1_500.0, 1.0, 40.0, 100.0, 333.0, 2_000.0, 90_000.0])
    stacks = draw(st.lists(sizes, min_size=2, max_size=min(left, 12)))
    unseen = (left - len(stacks)) * draw(sizes)
    hero = draw(st.none() | st.integers(0, len(stacks) - 1))
    blind, bounties = draw(st.sampled_from([100.0, None])), None
    if (share := draw(st.sampled_from([0.5, None, 1.0, 0.0]))) is not None:
        heads = (draw(st.sampled_from([10.0, None, 75.0])) for _ in stacks)
        bounties = Bounties(tuple(heads), share, "$")
    average = (sum(stacks) + unseen) / left
    return Situation(paid, left, average, tuple(stacks), blind, hero, None, bounties=bounties)


@settings(max_examples=120)
@given(spot=odd_situations(), seed=st.integers(0, 10**6), looseness=LOOSENESS)
def test_from_any_situation(spot, seed, looseness):
    start = Tournament.at(spot, seed)
    assert start.players_left == spot.players_left
    assert start.chips == pytest.approx(spot.players_left * spot.average_stack)
    assert start.players[start.hero].chips == spot.stacks[spot.hero or 0]
    play_at_random(start, Random(seed), looseness)


@pytest.mark.parametrize(
    ("paid", "left", "stacks", "share"),
    [
        (ladder(50, 30, 20), 5, (900, 30, 700, 120, 450), 0.5),
        (ladder(100), 4, (600, 600, 9_000, 300), 1.0),
        (LADDERS[4], 10, (500, 800), None),
        (ladder(50, 30, 20), 4, (700, 300, 500, 200), 0.0),
    ],
    ids=["progressive", "winner takes all", "satellite", "mystery"],
)
@pytest.mark.simulation
def test_when_the_cards_are_really_dealt(paid, left, stacks, share):
    rng, stacks = Random(left), tuple(map(float, stacks))
    spot = Situation(paid, left, sum(stacks) / len(stacks), stacks, 100.0)
    if share is not None:
        spot = replace(spot, bounties=Bounties((10.0,) * len(stacks), share, "$"))
    start = before = Tournament.at(spot, seed=3)
    for table, ending in played_out(start, lambda _: rng.choice((GO_IN, FOLD))):
        now = table.tournament
        assert_conserved(start, now)
        chips = 0 if now.hero is None else now.players[now.hero].chips
        had = before.players[before.hero].chips
        assert chips == pytest.approx(had + ending.won * before.big_blind, abs=1e-6)
        before = now
    assert before.players_left < left
