"""The skills with real cards: what is dealt, how it is priced, and tables from real play."""

import math
import re
from dataclasses import replace

import pytest

from drills.course.cards.calling import CallProblem
from drills.course.catalogue import SKILLS
from drills.questions.question import SUPPORT, Problem, Support
from drills.questions.scoring import method_values
from drills.tournament.formats import Format
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Seat, Table
from engine import estimate_range, hand_equity
from engine.betting import Move
from engine.cards.deck import HAND_INDEX, combo_name, combos_of
from engine.mental.landmarks import CALLING, SHOVING
from tests.drills.course.players import cards as lessons
from tests.drills.course.reading import Screen, figure, figures, operations, said
from tests.drills.course.trials import Trial, at_every_support, formats_of, skill_trials
from tests.drills.course.worked.cards import SHOVED, blind_battle, gain, with_heads
from tests.drills.course.worked.spots import PRIZES, equity
from tests.ladders import ladder_of
from trainer.app.views.question import hint_line, panel_rows
from trainer.app.views.text import plain
from trainer.language.words import say

GO_IN, FOLD = 0, 1


def mean_loss(trials, choose):
    return sum(t.solution.costs[int(choose(t))].big_blinds for t in trials) / len(trials)


def as_for_chips(trial):
    grid = trial.solution.grid
    return GO_IN if grid.for_chips[HAND_INDEX[grid.marked]] else FOLD


@pytest.mark.parametrize("name", ["call", "shove"])
@pytest.mark.parametrize("habit", [lambda _: FOLD, lambda _: GO_IN, as_for_chips])
@pytest.mark.simulation
def test_no_habit_does_well(name, habit):
    """At the other stages, the lessons themselves say that a chart for chips will do."""
    trials = [t for t in skill_trials(name) if t.problem.spot.stage in t.skill.course_stages]
    wrong = sum(habit(trial) != trial.solution.exact["choice"] for trial in trials)
    assert wrong >= 0.3 * len(trials)
    assert mean_loss(trials, habit) > 3 * mean_loss(trials, lambda t: t.by_the_lesson["choice"])


def in_every_format(name):
    return [trial for format_ in formats_of(name) for trial in skill_trials(name, 50, format_)]


def is_reshove(trial):
    return "reshoves" in say(trial.question.prompt)


def test_calls_come_from_every_kind_of_seat_against_both_kinds_of_shove():
    dealt = [CallProblem(trial.problem) for trial in skill_trials("call")]
    assert {"BB", "SB", "BTN", "CO"} <= {each.table.position(each.hero) for each in dealt}
    assert {any(a.seat == each.hero for a in each.table.actions) for each in dealt} == {True, False}
    assert {(bool(each.spot.head_in_chips), bool(each.bounty)) for each in dealt} == {
        (False, False),
        (True, False),
        (True, True),
    }


def covers_all_behind(spot):
    return all(spot.stacks[seat] <= spot.hero_stack for seat in spot.hand.seats_after(spot.hero))


def test_the_same_stack_shoves_wider_into_players_it_covers():
    gaps = []
    for trial in skill_trials("shove"):
        opposite = trial.solution.contrast.values["width"].values[0]
        gap = opposite - trial.solution.exact["width"]
        gaps.append(-gap if covers_all_behind(trial.problem.spot) else gap)
    assert sum(gap > 0 for gap in gaps) >= 0.9 * len(gaps)


def test_the_contrast_is_never_the_case_that_was_dealt():
    for trial in skill_trials("shove"):
        supposes_covering = say(trial.solution.contrast).startswith(
            "If you covered everyone behind"
        )
        assert supposes_covering != covers_all_behind(trial.problem.spot)


@pytest.mark.parametrize("name", ["call", "bounty"])
def test_shoves_are_dealt_up_to_20bb_and_reshoves_at_15_to_40(name):
    reshoves = []
    for trial in in_every_format(name):
        seats = lessons.Seats(Screen(trial.question))
        if is_reshove(trial):
            reshoves.append(min(seats.hero, seats.villain))
        else:
            # The big blind's ante is not at stake.
            *others, big_blind = seats.after_villain
            assert min(seats.villain, max([*others, big_blind - 1])) <= 20
    assert 15 <= min(reshoves) < 18
    assert 30 < max(reshoves) <= 40


@pytest.mark.parametrize("skill", ["call", "bounty", "river-call"])
def test_a_decision_warns_by_the_size_of_the_methods_miss(skill):
    seen = set()
    for trial in skill_trials(skill):
        by_method, exact = SKILLS[skill].by_method(trial.problem), trial.solution.exact
        is_far = abs(by_method["needed"] - exact["needed"]) > 2
        warnings = [say(note.text) for note in trial.solution.notes if note.warning]
        if not any("The rule is wrong" in warning for warning in warnings):
            assert any("The formula itself" in warning for warning in warnings) == is_far
            seen.add(is_far)
    assert seen == {True, False}


@pytest.mark.parametrize("name", ["call", "bounty", "shove"])
def test_no_hand_takes_more_than_seven_operations(name):
    assert max(operations(trial.working) for trial in in_every_format(name)) == 7


@pytest.mark.parametrize("name", ["call", "bounty"])
def test_a_calls_width_is_worked_from_the_tables_in_the_lesson(name):
    for trial in at_every_support(name):
        *_, needed, width, _ = said(trial.working)
        theirs, share, *rest = figures(width.arithmetic)
        assert theirs == min(max(lessons.their_width(Screen(trial.question)), 10), 80)
        assert share == pytest.approx(lessons.share_for(figure(needed.result)), rel=0.07)
        assert rest in ([], [100])


def engines_range(trial):
    spot, table = trial.problem.spot, trial.problem.spot.table
    facing = {}
    if trial.problem.skill != "shove":
        told = Screen(trial.question).get("Their range")
        facing = {"shover": table.villain, "shover_width": told and told / 100}
    stacks, others = spot.field()[: len(table.seats)], spot.field()[len(table.seats) :]
    how = {"big_blind_ante": 1, "others": others, **spot.bounty_arguments(), **facing}
    return estimate_range(stacks, spot.ladder.payouts, 0.5, 1, table.hero, **how)


@pytest.mark.parametrize("support", [Support.ALL_STEPS, Support.ONE_KEY])
@pytest.mark.parametrize("name", ["call", "bounty", "shove"])
def test_the_drill_plays_a_hand_as_the_engines_estimate_does(name, support):
    for trial in in_every_format(name):
        if not is_reshove(trial := trial.with_support(support)):
            hand = re.search(r"hold (\w+)", say(trial.question.prompt))[1]
            goes_in = method_values(trial.question.steps)["choice"] == GO_IN
            assert goes_in == engines_range(trial)[hand], trial.problem


def on_screen(problem):
    question = SKILLS[problem.skill].ask(problem)
    panels = [say(panel.title) + plain(panel_rows(panel)) for panel in question.panels]
    return "\n".join([say(question.prompt), *panels, *map(hint_line, question.hint)])


@pytest.mark.parametrize("name", ["call", "bounty"])
def test_at_one_key_nothing_on_screen_depends_on_the_villains_width(name):
    for trial in at_every_support(name, 20):
        other = replace(trial.problem.with_given({"width": 97.0}), ranges={"villain": "top 97%"})
        is_hidden = on_screen(other) == on_screen(trial.problem)
        assert is_hidden == (trial.problem.support is Support.ONE_KEY)


def test_the_reveal_of_a_guess_gives_the_real_width():
    given = {"width": 40.0, SUPPORT: Support.ONE_KEY}
    asked = real("call", blind_battle(200, 100, "AhQd"), given, villain=SHOVED)
    assert say(solved(asked).contrast) == "They shove 40% of hands; the card guesses 75%."


@pytest.mark.parametrize("name", ["call", "shove", "bounty"])
def test_a_mystery_bounty_is_not_offered_before_the_money(name):
    phases = set()
    for trial in skill_trials(name, 50, Format.MYSTERY):
        see = Screen(trial.question)
        phases.add(is_paid := see["N"] <= see["Places paid"])
        assert (see.text.get("Bounties") == "not paid yet") != is_paid
        offered = re.search("being paid|Bounty you can win|Their head", on_screen(trial.problem))
        assert bool(offered) == is_paid
        assert trial.problem.spot.cash_share == is_paid
    assert phases == ({True} if name == "bounty" else {True, False})


def test_a_call_worked_by_hand():
    """R is 50 × 100/(A + 100), where A is 5 × 1,180/6 × ½/5 + 2 × 150, or 398. That is 10."""
    asked = real("call", blind_battle(200, 100, "AhQd"), villain=SHOVED)
    expected = {"rp": 12, "needed": 45 + 12, "width": 40 * 0.23, "choice": GO_IN}
    assert SKILLS["call"].by_method(asked) == pytest.approx(expected)


def test_a_bounty_call_worked_by_hand():
    """R is 50 × 200/(298 + 200), or 20. A head pays 10, or 10 × 197/(39 + 20) in chips."""
    asked = real("bounty", with_heads(blind_battle(100, 200, "Kh5d")), villain=SHOVED)
    expected = {"bounty": 33, "needed": 39 + 5, "width": 40 * 0.71, "choice": FOLD}
    assert SKILLS["bounty"].by_method(asked) == pytest.approx(expected)


@pytest.mark.parametrize(("hand", "mistake"), [("AQo", FOLD), ("K9o", GO_IN)])
def test_a_wrong_call_or_fold_fails_and_costs_the_difference_between_them(hand, mistake):
    spot = blind_battle(200, 100, combo_name(combos_of(hand)[0]))
    trial = Trial(real("call", spot, villain=SHOVED)).with_support(Support.ONE_KEY)
    money = abs(gain(spot, hand, SHOVED, equity(spot, 90, 210)))
    wrong, right = (trial.mark({"choice": choice}) for choice in (mistake, 1 - mistake))
    assert (wrong.passed, right.passed, right.cost) == (False, True, (0, 0))
    assert wrong.cost == pytest.approx((money * 1180 / 235 / 10, money), rel=1e-3)


def test_where_the_rule_misleads_both_choices_pass_and_a_note_says_so():
    """The rule's 9% calls with jacks, which are far behind the only two hands that shove."""
    asked = real("call", blind_battle(200, 100, "JhJd"), {"width": 40.0}, villain="KK+")
    trial = Trial(asked).with_support(Support.LAST_FIGURE)
    assert all(trial.mark({"width": 9, "choice": choice}).passed for choice in (GO_IN, FOLD))
    (note,) = trial.solution.notes
    assert (note.warning, say(note.text)) == (
        True,
        "The rule is wrong here, so either answer passes.",
    )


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
    "a player behind": real("call", played((0, None), (1, OUT), hero=2), villain="22+, A9+"),
    "over a limper": real(
        "call", played((0, Move.CALL, 100), (1, None), (2, OUT), villain=1), villain="top 20%"
    ),
    "three-way": real(
        "call",
        played((0, None), (1, OUT), (2, None)),
        {"equity": 35.0},
        villain="top 30%",
        seat2="top 10%",
    ),
    "a river": real("call", RIVER, {"equity": 60.0}, villain="99, KQ, JTs"),
    "a blind who is all in": real(
        "call",
        played((0, OUT), stacks=(2500, 1800, 900, 80), hero=1, villain=3),
        villain="any two",
    ),
    "a shove": real("shove", played((0, OUT), hero=1)),
    "a shove into a blind who is all in": real(
        "shove", played(stacks=(1200, 1800, 900, 80), hero=0, villain=3)
    ),
    "heads-up": real("shove", played(stacks=(900, 3000), hero=0, villain=1)),
}


@pytest.mark.parametrize("support", Support)
@pytest.mark.parametrize("name", REAL)
def test_a_table_from_real_play_can_be_asked_worked_and_marked(name, support):
    asked = REAL[name].with_given({SUPPORT: support})
    skill, solution = SKILLS[asked.skill], solved(asked)
    verdict = skill.mark(asked, method_values(skill.ask(asked).steps), solution)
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
        return solved(real("call", spot, villain="top 30%")).exact["needed"]

    plain = played((0, None), (1, OUT), (2, OUT))
    heads = tuple(replace(seat, bounty=30) for seat in plain.table.seats)
    knockout = plain.with_table(replace(plain.table, seats=heads)).with_shown_bounties()
    assert needed(knockout) < needed(plain) - 5
    open_behind = played((0, None), (1, OUT), hero=2)
    closed = replace(open_behind, table=open_behind.table.supposing_folds([3]))
    assert needed(closed) < needed(open_behind) < needed(closed) + 3


@pytest.mark.parametrize(("landmarks", "shoving"), [(CALLING, False), (SHOVING, True)])
def test_the_landmarks_are_the_lessons(landmarks, shoving):
    assert landmarks == lessons.learnt(shoving=shoving)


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
