"""The skills with real cards: what is dealt, how it is priced, and tables from real play."""

import math
from dataclasses import replace

import pytest

from drills.course.cards.calling import CallProblem
from drills.course.catalogue import SKILLS
from drills.questions.question import Problem
from drills.questions.scoring import flawless_answer
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Seat, Table
from engine import hand_equity
from engine.betting import Move
from engine.cards.deck import HAND_INDEX
from engine.cards.ranges import parse_range
from engine.mental import ranges as rules
from engine.mental.lobby import Stage
from tests.benchmarks import range_rules
from tests.drills.course.players import cards as lessons
from tests.drills.course.trials import pass_rate, skill_trials
from tests.drills.course.worked.cards import CALLS, FACING, GAINS, SHOVED, problem
from tests.drills.course.worked.spots import PRIZES, equity
from tests.ladders import ladder_of
from trainer.language.words import say

GO_IN, FOLD = 0, 1


def mean_loss(trials, choose):
    return sum(t.solution.costs[int(choose(t))].big_blinds for t in trials) / len(trials)


def as_for_chips(trial):
    grid = trial.solution.grid
    return GO_IN if grid.for_chips[HAND_INDEX[grid.marked]] else FOLD


@pytest.mark.parametrize("name", ["call-hand", "shove-width"])
@pytest.mark.parametrize("habit", [lambda _: FOLD, lambda _: GO_IN, as_for_chips])
def test_no_habit_does_well(name, habit):
    trials = skill_trials(name)
    wrong = sum(habit(trial) != trial.solution.exact["choice"] for trial in trials)
    assert wrong >= 0.3 * len(trials)
    assert mean_loss(trials, habit) > 3 * mean_loss(trials, lambda t: t.by_the_lesson["choice"])


def test_no_one_range_passes_often_by_being_cheap():
    trials = skill_trials("call-width")
    for answer in (trial.exactly for trial in trials[::8]):
        assert pass_rate(trials, lambda _, answer=answer: answer) <= 0.35


def test_calls_come_from_every_kind_of_seat_against_both_kinds_of_shove():
    dealt = [CallProblem(trial.problem) for trial in skill_trials("call-hand")]
    assert {"BB", "SB", "BTN", "CO"} <= {each.table.position(each.hero) for each in dealt}
    assert {any(a.seat == each.hero for a in each.table.actions) for each in dealt} == {True, False}
    assert {each.bounty and "won" for each in dealt} == {None, 0, "won"}


def covers_all_behind(spot):
    return all(spot.stacks[seat] <= spot.hero_stack for seat in spot.hand.seats_after(spot.hero))


def test_the_same_stack_shoves_wider_into_players_it_covers():
    gaps = []
    for trial in skill_trials("shove-width"):
        opposite = trial.solution.contrast.values["width"].values[0]
        gap = opposite - trial.solution.exact["width"]
        gaps.append(-gap if covers_all_behind(trial.problem.spot) else gap)
    assert sum(gap > 0 for gap in gaps) >= 0.9 * len(gaps)


def test_the_contrast_is_never_the_case_that_was_dealt():
    for trial in skill_trials("shove-width"):
        supposes_covering = say(trial.solution.contrast).startswith("If it covered all behind")
        assert supposes_covering != covers_all_behind(trial.problem.spot)


@pytest.mark.parametrize(
    ("skill", "deepest"),
    [("call-hand", 20), ("call-width", 20), ("call-or-fold", 25), ("needed", 25)],
)
def test_nobody_shoves_a_deep_stack_into_another(skill, deepest):
    for trial in skill_trials(skill):
        table = trial.problem.spot.hand
        turn = next(at for at, act in enumerate(table.actions) if act.seat == table.villain)
        before = table.before(turn)
        is_reshove = before.betting.aggressor is not None
        assert before.effective_stack(table.villain) <= (30 if is_reshove else deepest)


@pytest.mark.parametrize(
    "skill", ["call-hand", "call-width", "call-or-fold", "river-call", "shove-width"]
)
def test_a_decision_warns_by_the_size_of_the_methods_miss(skill):
    seen = set()
    for trial in skill_trials(skill):
        by_method, exact = SKILLS[skill].by_method(trial.problem), trial.solution.exact
        asked = by_method.keys() & {"needed", "rp", "their-rp"}
        is_far = any(abs(by_method[key] - exact[key]) > 2 for key in asked)
        warnings = [say(note.text) for note in trial.solution.notes if note.warning]
        if not any("misleads" in warning for warning in warnings):
            assert any("Flawless working" in warning for warning in warnings) == is_far
            seen.add(is_far)
    assert seen == {True, False}


def test_a_range_is_priced_over_every_hand_and_a_cheap_slip_passes():
    skill, asked = SKILLS["call-width"], problem("call-width", FACING, villain=SHOVED)
    solution = skill.solve(asked)

    def marked(hands):
        return skill.mark(asked, {"d": 1, "needed": 1, "width": 99, "hands": hands}, solution)

    best = solution.exact_ranges["hands"]
    assert parse_range(best) == CALLS
    assert marked(best).passed
    assert marked(f"{best}, AA:0").cost.money == pytest.approx(GAINS["AA"] * 6 / 1326)
    assert not marked("").passed


OUT = Move.FOLD


def played(*moves, stacks=(2500, 1800, 900, 3000), blinds=(50, 100, 10), hero=3, **changes):
    """Four are left, in chips and with an ante from every seat. `None` is an all-in."""
    seats = [Seat(stack, cards="AhQh" * (at == hero)) for at, stack in enumerate(stacks)]
    table = Table.posted(seats, Blinds(*blinds), hero, changes.pop("villain", 0))
    for seat, move, *chips in moves:
        assert table.betting.to_act == seat
        table = table.fold() if move is OUT else table.put_in(*chips) if move else table.shove()
    table = replace(table, **changes)
    return Situation.at_table(
        ladder_of("Played", PRIZES), len(seats), sum(stacks) / len(seats), table
    )


def real(skill, spot, given=None, **ranges):
    return Problem(skill, spot, "quick", given or {}, ranges=ranges)


def solved(asked):
    return SKILLS[asked.skill].solve(asked)


RIVER = played((0, Move.RAISE, 200), (1, OUT), (2, OUT), (3, Move.CALL, 100), board="Qs7h2d9c3s")
RIVER = RIVER.with_table(RIVER.table.check_or_call().shove())
REAL = {
    "a player behind": real("call-hand", played((0, None), (1, OUT), hero=2), villain="22+, A9+"),
    "over a limper": real(
        "call-hand", played((0, Move.CALL, 100), (1, None), (2, OUT), villain=1), villain="top 20%"
    ),
    "three-way": real(
        "call-hand",
        played((0, None), (1, OUT), (2, None)),
        {"equity": 35.0},
        villain="top 30%",
        seat2="top 10%",
    ),
    "a river": real("call-hand", RIVER, {"equity": 60.0}, villain="99, KQ, JTs"),
    "a blind who is all in": real(
        "call-hand",
        played((0, OUT), stacks=(2500, 1800, 900, 80), hero=1, villain=3),
        villain="any two",
    ),
    "a shove": real("shove-width", played((0, OUT), hero=1)),
    "a shove into a blind who is all in": real(
        "shove-width", played(stacks=(1200, 1800, 900, 80), hero=0, villain=3)
    ),
    "heads-up": real("shove-width", played(stacks=(900, 3000), hero=0, villain=1)),
}


@pytest.mark.parametrize("name", REAL)
def test_a_table_from_real_play_can_be_asked_worked_and_marked(name):
    asked = REAL[name]
    skill, solution = SKILLS[asked.skill], solved(asked)
    verdict = skill.mark(asked, flawless_answer(skill.ask(asked).steps), solution)
    assert verdict.passed
    assert all(map(math.isfinite, verdict.cost))
    assert "nan" not in " ".join(say(part) for line in skill.work(asked) for part in line)


def test_a_river_call_is_priced_by_icm_and_the_stated_range():
    fold, win, lose = (
        equity(RIVER, hero, 5500 + 70 - hero, 1790, 840) for hero in (2790, 5570, 500)
    )
    chance = hand_equity("AhQh", "99, KQ, JTs", board="Qs7h2d9c3s")
    gain = chance * win + (1 - chance) * lose - fold
    assert [cost.money for cost in solved(REAL["a river"]).costs] == pytest.approx([0, gain])


def test_a_bounty_lowers_what_is_needed_and_a_player_behind_raises_it():
    def needed(spot):
        return solved(real("call-hand", spot, villain="top 30%")).exact["needed"]

    plain = played((0, None), (1, OUT), (2, OUT))
    heads = tuple(replace(seat, bounty=30) for seat in plain.table.seats)
    knockout = plain.with_table(replace(plain.table, seats=heads)).with_shown_bounties()
    assert needed(knockout) < needed(plain) - 5
    open_behind = played((0, None), (1, OUT), hero=2)
    closed = replace(open_behind, table=open_behind.table.supposing_folds([3]))
    assert needed(closed) < needed(open_behind) < needed(closed) + 3


@pytest.mark.parametrize(
    ("landmarks", "taught"),
    [(rules.CALLING, lessons.for_calls()), (rules.SHOVING, lessons.for_shoves())],
)
def test_the_landmarks_are_the_lessons_and_as_wide_as_their_names(landmarks, taught):
    assert landmarks == taught
    for width in landmarks:
        assert 100 * rules.landmark_range(width, landmarks).width == pytest.approx(width, 0.06, 0.6)


def test_the_first_lesson_has_the_same_landmarks():
    assert lessons.learnt("call-hand").items() <= rules.CALLING.items()


@pytest.mark.parametrize("hand", rules.EQUITIES)
def test_the_equities_to_learn_are_exact_to_the_point(hand):
    exact = [round(100 * hand_equity(hand, f"top {width}%")) for width in (10, 30, 100)]
    assert exact == list(rules.EQUITIES[hand])


def test_the_lessons_lose_far_less_than_chip_ev_on_a_bubble():
    losses = range_rules.measure(12, Stage.BUBBLE)
    assert len(losses) == 3
    for lesson, chips, best_landmark in losses.values():
        assert best_landmark <= lesson < chips / 2


def test_new_stacks_for_two_players_keep_a_named_events_chips_in_play():
    chips = {
        "WSOP Main Event 2023": 10_043 * 60_000,
        "WSOP 2024 $25,000 High Roller": 318 * 150_000,
    }
    spots = [trial.problem.spot for trial in skill_trials("adjustments")]
    named = [spot for spot in spots if spot.ladder.name in chips and spot.big_blind != 1]
    assert named
    for spot in named:
        assert spot.lobby.chips == pytest.approx(chips[spot.ladder.name], rel=0.05)
