"""Hands that the judge and its study cards once got wrong."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from db.editor import Editor
from db.records.collections import PLAYED
from db.store import Store
from drills.course.catalogue import SKILLS
from drills.hands.notes import LobbyCount, Notes
from drills.questions.question import Problem
from drills.tournament.ladder import Ladder, Tier
from engine import equities
from tests.trainer.cli.commands import figures, refusal, run

FAULTS = Path(__file__).with_name("faults")


@pytest.fixture
def hands(tmp_path):
    def arguments(name, *options):
        return "hands", FAULTS / f"{name}.txt", "--db", tmp_path / "player.db", *options

    return arguments


def store_in(tmp_path):
    return Store(tmp_path / "player.db", lambda: datetime.now(UTC))


def saved_problem(tmp_path):
    (saved,) = store_in(tmp_path).saved_spots().values()
    return saved.problem("quick")


def test_the_study_card_of_a_deep_stacks_fold_says_to_call(hands, tmp_path):
    printed = figures(*hands("deep-caller", "--payouts", "$50 $30 $20", "--left", 4, "--drill"))
    (decision,), problem = printed["decisions"], saved_problem(tmp_path)
    call, fold = SKILLS[problem.skill].solve(problem).costs
    assert (decision["verdict"], call.money) == ("mistake", 0)
    assert fold.big_blinds == pytest.approx(decision["cost_big_blinds"])


def test_a_bet_into_a_side_pot_is_priced_against_the_player_who_can_call(hands):
    options = "--payouts", "50,30,20", "--hand", 1, "--range", "AA,TT,66"
    decisions = figures(*hands("side-pot-air", *options))["decisions"]
    (shove,) = (each for each in decisions if each["action"] == "shove")
    assert (shove["villain"], shove["verdict"]) == ("SB", "mistake")
    assert shove["pot_odds"] == pytest.approx(5000 / 13_000)
    # Called and beaten, the hero busts: in third if the short stack does too, and else in fourth.
    fold = equities([5000, 3000, 17_000, 5000], [50, 30, 20])[3]
    assert -fold < shove["ranges"][0]["gain"] * 200 * 100 / 30_000 < 20 - fold + 5
    assert shove["equity_needed"] > 0.4
    # If the small blind folds, the short stack nearly always wins, so no number of folds pays.
    assert shove["folds_needed"] == 1


def test_a_stored_study_card_with_nothing_to_call_can_be_answered(hands, tmp_path):
    """The second release saved this shove as a call against the player who was all in."""
    options = "--payouts", "50,30,20", "--hand", 1, "--range", "top 20%", "--drill"
    assert run(*hands("card-crash", *options)).exit_code == 0
    stored = store_in(tmp_path).saved_spots().values()
    (spot,) = (saved.spot for saved in stored if saved.spot.hand.board)
    for bounty in None, 10.0:
        seats = tuple(replace(seat, bounty=bounty) for seat in spot.hand.seats)
        old = spot.with_table(replace(spot.hand, seats=seats, villain=1)).with_shown_bounties()
        problem = Problem("call", old, "quick", {"equity": 60.0}, ranges={"villain": "top 20%"})
        skill = SKILLS["call"]
        assert skill.work(problem)
        solution = skill.solve(problem)
        going_in, folding = (
            skill.mark(problem, {"needed": 0.0, "choice": choice}, solution) for choice in (0, 1)
        )
        assert going_in.passed
        assert not folding.passed
        # A cost that is not a number cannot be stored.
        assert going_in.cost.big_blinds == 0 < folding.cost.big_blinds


def test_a_blind_that_covers_a_posted_all_in_has_nothing_to_call(tmp_path):
    hand = FAULTS / "all-in-by-posting.txt"
    lookup = "lookup", "--hand", hand, "--payouts", "50,30,20", "--db", tmp_path / "player.db"
    assert "There is nothing to call" in run(*lookup).output
    assert figures(*lookup)["call"]["pot_odds"] == 0


def test_a_hero_with_less_than_a_blind_needs_the_same_in_the_lookup(hands, tmp_path):
    (judged,) = figures(*hands("less-than-a-blind", "--payouts", "50,30,20"))["decisions"]
    hand = FAULTS / "less-than-a-blind.txt"
    lookup = "lookup", "--hand", hand, "--payouts", "50,30,20", "--db", tmp_path / "player.db"
    looked_up = figures(*lookup)["call"]
    assert looked_up["equity_needed"] == pytest.approx(judged["equity_needed"])


def test_a_shove_into_unlike_stacks_gains_only_with_more_equity_than_it_needs(hands):
    options = "--payouts", "$500,$300,$200", "--left", 3
    (shove,) = figures(*hands("tiny-and-deep-callers", *options))["decisions"]
    for against in shove["ranges"]:
        assert (against["equity"] > against["needed"]) == (against["gain"] > 0)


def test_bounties_in_another_currency_are_refused_and_the_ladder_is_not_kept(hands):
    said = refusal(*hands("bounty-currency", "--payouts", "¥75000,¥45000,¥30000", "--left", 4))
    assert "The bounties are in $, but the ladder is in ¥" in said
    assert figures(*hands("bounty-currency"))["decisions"][0]["cost"] is None


def test_a_kept_ladder_in_another_currency_leaves_the_hand_unjudged(hands, tmp_path):
    notes = Notes(Ladder("yen", (Tier(1, 2, 75_000.0),), currency="¥"), counts={"1": LobbyCount(4)})
    Editor(store_in(tmp_path), PLAYED, {}).save("PokerStars 900", notes)
    printed = figures(*hands("bounty-currency"))
    assert printed["decisions"][0]["verdict"] == "unjudged"
    assert "the ladder is in ¥" in printed["tournaments"][0]["warning"]


def test_more_left_than_entered_gets_the_lookups_warning(hands):
    result = run(*hands("deep-caller", "--payouts", "sng-9", "--left", 500))
    assert "More are left than this ladder's 9 entrants." in result.stdout


def test_a_weak_hand_keeps_some_equity_against_nine_all_ins(hands):
    (decision,) = figures(*hands("ten-way", "--payouts", "50,30,20", "--hand", 10))["decisions"]
    # Strong ranges share their high cards, so 72o has near to the tenth that a random hand has.
    assert decision["equity"] == pytest.approx(0.1, abs=0.04)
