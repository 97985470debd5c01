"""Verdicts on histories that leave out the ladder, the field or the bounties."""

from datetime import UTC, datetime

import pytest

from db.store import Store
from drills.course.catalogue import SKILLS
from tests.trainer.cli.commands import figures, refusal, run
from tests.trainer.hands.test_faults import FAULTS


@pytest.fixture(autouse=True)
def spare_database(tmp_path, monkeypatch):
    monkeypatch.setenv("ICMDRILL_DB", str(tmp_path / "player.db"))


def decision(name, *options):
    (only,) = figures("hands", FAULTS / name, *options)["decisions"]
    return only


def said_of(path, *options):
    return figures("hands", path, *options)["tournaments"][0]["warning"]


@pytest.mark.parametrize(
    ("name", "options", "verdict", "needed"),
    [
        ("flat-ko.txt", ("--payouts", "$21.60 $21.60"), "close", 0.350),
        ("wpn-summary", (), "mistake", 0.514),
    ],
)
def test_the_buy_in_and_the_summary_price_the_call(name, options, verdict, needed):
    found = decision(name, *options)
    assert (found["verdict"], found["equity_needed"]) == (verdict, pytest.approx(needed, abs=5e-4))


@pytest.mark.parametrize(
    ("name", "verdict"),
    [("cross-on-aces.txt", "right"), ("marginal-cross.txt", "close"), ("spin", "right")],
)
def test_a_verdict_needs_nothing_typed(name, verdict):
    assert decision(name)["verdict"] == verdict
    assert "Assumed: " in said_of(FAULTS / name)


def test_where_the_winner_takes_all_a_call_needs_its_pot_odds():
    found = decision("spin")
    assert found["equity_needed"] == pytest.approx(found["pot_odds"])


def test_a_player_who_shoved_had_a_real_range():
    found = decision("empty-range.txt", "--payouts", "$30 $30", "--left", 3)
    tight, normal, loose = (each["width"] for each in found["ranges"])
    assert (found["verdict"], tight <= normal < loose) == ("close", True)


def test_a_knockout_is_known_by_its_name_or_its_files_name(tmp_path):
    assert "mystery bounties" in said_of(FAULTS / "ko-name-gg.txt")
    text = (FAULTS / "wpn-summary" / "hands.txt").read_text("utf-8")
    for name, is_knockout in ("HH PKO $5,000 GTD.txt", True), ("HH $5,000 GTD.txt", False):
        (tmp_path / name).write_text(text, "utf-8")
        assert ("progressive bounties" in said_of(tmp_path / name)) == is_knockout


def test_the_player_can_say_that_a_tournament_was_a_knockout():
    assert "flat bounties" in said_of(FAULTS / "cross-on-aces.txt", "--bounty-type", "ko")


def test_a_typed_bounty_counts_and_the_study_card_has_it(tmp_path):
    lobby = "--entrants", 800, "--paid", 120, "--pool", "$40000", "--left", 61, "--average", "328k"
    lobby += "--first", "$4200", "--min-cash", "$95"
    given = "--bounties", "$180", "--bounty-type", "pko-cash", "--hand", "TM9100002"
    found = decision("gg-knockout.txt", *lobby, *given, "--drill")
    assert found["equity_needed"] == pytest.approx(0.34, abs=0.005)
    assert decision("gg-knockout.txt")["equity_needed"] == found["equity_needed"]
    (card,) = Store(tmp_path / "player.db", lambda: datetime.now(UTC)).saved_spots().values()
    call, fold = SKILLS[card.skill].solve(card.problem("quick")).costs
    assert (call.money, fold.big_blinds) == (0, pytest.approx(found["ranges"][1]["gain"]))


@pytest.mark.parametrize(("head", "words"), [("€180", "prizes are in $"), ("1 2", "one amount")])
def test_a_bounty_that_cannot_be_meant_is_refused(head, words):
    assert words in refusal("hands", FAULTS / "gg-knockout.txt", "--bounties", head)


def test_the_action_and_the_villain_are_named_as_they_were():
    assert decision("shove-over-limp.txt")["villain"] == "BTN"
    assert decision("raise-as-call.txt")["action"] == "raise"
    assert "raise over CO" in run("hands", FAULTS / "raise-as-call.txt").stdout


def test_no_more_are_left_than_entered():
    decisions = figures("hands", FAULTS / "more-than-entered")["decisions"]
    assert max(each["left"] for each in decisions) <= 12


def test_the_entrants_alone_narrow_the_field_and_are_remembered():
    assert decision("deep-caller.txt")["left"] > 30
    assert decision("deep-caller.txt", "--entrants", 30)["left"] <= 30
    assert decision("deep-caller.txt")["left"] <= 30
    assert "At least 4" in refusal("hands", FAULTS / "deep-caller.txt", "--entrants", 3)


def test_a_re_entry_is_named():
    assert "re-entries" in said_of(FAULTS / "re-entry.txt", "--payouts", "online-236")


def test_the_night_opens_on_its_costliest_mistake_and_counts_easy_folds():
    paths = FAULTS / "re-entry.txt", FAULTS / "more-than-entered", FAULTS / "deep-caller.txt"
    lines = run("hands", *paths).stdout.splitlines()
    assert "6 all-ins" in lines[0]
    assert lines[2] == "Your 2 costliest mistakes"
    assert ("fold to SB" in lines[4], "including AKo" in lines[5]) == (True, True)
    assert "  1 easy fold is not listed" in lines


def test_a_stack_that_the_chips_in_play_rule_out_is_not_the_starting_stack():
    # Four players hold 3,000 chips, so they did not start with the hero's 1,500.
    assert "usual prizes for 2 places" in said_of(FAULTS / "flat-ko.txt")


def test_one_bounty_is_not_given_to_several_tournaments():
    paths = FAULTS / "gg-knockout.txt", FAULTS / "flat-ko.txt"
    assert "--tournament or --hand" in refusal("hands", *paths, "--bounties", "$300")


def test_the_kind_of_bounty_and_a_satellite_are_said_to_be_assumed(tmp_path):
    assert "progressive bounties" in said_of(FAULTS / "cross-on-aces.txt", "--bounties", "$5")
    text = (FAULTS / "marginal-cross.txt").read_text("utf-8")
    (tmp_path / "satellite.txt").write_text(text, "utf-8")
    assert "equal prizes" in said_of(tmp_path / "satellite.txt")
