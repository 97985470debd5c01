import shutil
import zipfile
from pathlib import Path

import pytest

import engine
from tests.trainer.cli.commands import figures, refusal, run

SAMPLES = Path(__file__).parents[1] / "input" / "hands" / "samples"
THREE = SAMPLES / "three-all-ins.txt"
PRIZES = "19200,13700,9760,6960,4960,3540"
TURN = "254100000103"


@pytest.fixture(autouse=True)
def spare_database(tmp_path, monkeypatch):
    monkeypatch.setenv("ICMDRILL_DB", str(tmp_path / "player.db"))


def decisions(*arguments):
    return sorted(figures("hands", *arguments)["decisions"], key=lambda each: each["hand"])


def test_three_all_ins():
    printed = figures("hands", THREE, "--payouts", PRIZES)
    assert (printed["hands"], printed["skipped"]) == (3, 0)
    assert printed["decisions"][0]["verdict"] == "mistake"
    call, three_way, turn = sorted(printed["decisions"], key=lambda each: each["hand"])
    assert [(d["street"], d["cards"], d["action"], d["left"]) for d in (call, three_way, turn)] == [
        ("preflop", "AhTd", "call", 6),
        ("preflop", "JcJd", "fold", 6),
        ("turn", "AsQs", "call", 6),
    ]
    assert (call["equity_needed"], call["pot_odds"]) == pytest.approx((0.6396, 0.4572), abs=5e-5)
    assert (turn["equity_needed"], turn["pot_odds"]) == pytest.approx((0.5453, 0.3333), abs=5e-5)
    assert three_way["pot_odds"] == pytest.approx(2_880_000 / (2 * 2_920_000 + 620_000 + 140_000))
    assert (turn["equity"], turn["cost"], call["cost"] > 0) == (None, None, True)


def test_blinds_that_the_site_left_out_and_a_field_that_is_assumed_aloud():
    arguments = "hands", SAMPLES / "party-blinds-not-posted.txt", "--payouts", "65,35"
    (call,) = figures(*arguments)["decisions"]
    assert (call["equity_needed"], call["pot_odds"]) == pytest.approx((0.478, 0.381), abs=5e-4)
    assert "whole field" in run(*arguments).stdout
    assert "whole field" in run(*arguments, "--json").stderr


def test_the_ladder_and_a_range_are_remembered():
    assert decisions(THREE)[0]["cost"] is None
    assert "Assumed: " in run("hands", THREE).stdout
    run("hands", THREE, "--payouts", PRIZES)
    shown = run("hands", THREE, "--hand", TURN, "--range", "88,77,87s").stdout
    assert all(words in shown for words in ("mistake", "Worked steps", "Shown, not judged: BB 8♡"))
    call, _, turn = decisions(THREE)
    assert call["equity_needed"] == pytest.approx(0.6396, abs=5e-5)
    assert turn["equity"] == pytest.approx(engine.hand_equity("AsQs", "88,77,87s", "Qd8c7c2h"))


def test_one_ladder_for_a_folder_overwrites_none_that_was_given():
    run("hands", THREE, "--payouts", PRIZES)
    both = decisions(THREE, SAMPLES / "party-blinds-not-posted.txt", "--payouts", "1")
    assert all(each["equity_needed"] == pytest.approx(each["pot_odds"]) for each in both[-1:])
    assert decisions(THREE)[0]["equity_needed"] == pytest.approx(0.6396, abs=5e-5)


def test_a_summary_beside_the_hands_gives_the_ladder(tmp_path):
    folder = tmp_path / "night"
    folder.mkdir()
    shutil.copy(THREE, folder)
    prizes = [f"${prize}.00 (1%)" for prize in PRIZES.split(",")] + [""]
    places = "".join(f"  {at}: P{at} (Peru), {prize}\n" for at, prize in enumerate(prizes, 1))
    title = "PokerStars Tournament #3812345678, No Limit Hold'em\n7 players\n"
    (folder / "summary.txt").write_text(title + places, "utf-8")
    assert decisions(folder)[0]["equity_needed"] == pytest.approx(0.6396, abs=5e-5)


def test_repeats_count_once_and_a_damaged_file_costs_no_other(tmp_path):
    with zipfile.ZipFile(tmp_path / "good.zip", "w") as archive:
        archive.write(THREE, "again.txt")
    (tmp_path / "bad.zip").write_bytes((tmp_path / "good.zip").read_bytes()[:200])
    paths = (
        tmp_path / "bad.zip",
        THREE,
        tmp_path / "good.zip",
        SAMPLES / "stars-header-mid-line.txt",
    )
    printed = figures("hands", *paths)
    assert (printed["hands"], printed["skipped"], printed["passed_over"]["repeat"]) == (4, 1, 3)
    assert "bad.zip" in run("hands", *paths).stderr


def test_mistakes_become_cards_once(store):
    for _ in range(2):
        result = run("hands", THREE, "--payouts", PRIZES, "--drill", "--db", store.path)
    (card,) = store.saved_spots().values()
    assert (card.skill, card.varies, "Saved" in result.stderr) == ("call", True, True)


def test_the_review_names_a_leak(tmp_path):
    first = THREE.read_text("utf-8").split("\n\n\n\n")[0]
    copies = (first.replace("254100000101", f"25410000000{number}") for number in range(3))
    (tmp_path / "more.txt").write_text("\n\n\n".join(copies), "utf-8")
    for _ in range(4):
        run("hands", THREE, "--payouts", PRIZES)
    assert figures("review")["leaks"] == []
    run("hands", THREE, tmp_path / "more.txt")
    assert "You call too wide when covered: 4 of 4" in run("review").stdout


def test_a_damaged_database_stops_no_judging(tmp_path):
    (tmp_path / "player.db").write_bytes(b"not a database" * 100)
    assert len(decisions(THREE, "--payouts", PRIZES)) == 3


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((), "Give a file"),
        (("nowhere.txt",), "no such file"),
        ((THREE, "--left", 3), "only 3 left"),
        ((THREE, "--average", "2m"), "--left"),
        ((THREE, "--tournament", 5), "No hand is from"),
        ((THREE, "--hand", 5), "no all-in decision"),
        ((THREE, "--range", "AA"), "goes with --hand"),
        ((THREE, "--hand", TURN, "--range", "AsQs"), "leave no hand"),
        ((THREE, "--hand", TURN, "--range", "banana"), "--range"),
    ],
)
def test_bad_input_is_named(arguments, words):
    assert words in refusal("hands", *arguments)
