import json
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import engine
from db.records.collections import TOURNAMENTS
from tests.trainer.cli.commands import figures, refusal, run
from tests.trainer.language.pseudo import missed, pseudo_language
from trainer.language.translation import using

TESTS = Path(__file__).parents[2]
POLAR = "--board Ks7d2c8h3d --oop KK,65s,54s --ip QQ,JJ --bets pot --raises none"
BUBBLE = "--pot 100 --stacks 200,500,300,100 --payouts 50,30,20"
TURN = f"--board Td9d6hQc --oop TT-88,KJs,87s --ip JJ+,AKs --bets 50%,all-in --target 2 {BUBBLE}"


@pytest.fixture(autouse=True)
def regular(store):
    store.set_setting("seen_rules", True)


def command(*options):
    return "postflop", *shlex.split(" ".join(options))


def test_a_published_game_has_its_values_and_every_key_is_documented():
    found = figures(*command(POLAR, BUBBLE, "--lock"))
    known = json.loads((TESTS / "engine/games/postflop/cases.json").read_text("utf-8"))[0]
    assert [*found["icm"]["values"].values()] == pytest.approx(known["values_under_icm"], abs=0.05)
    assert [*found["chips"]["values"].values()] == pytest.approx(known["values_in_chips"], abs=0.05)
    assert (found["converged"], found["exploitability"] <= 1e-4) == (True, True)


def test_the_polar_games_frequencies_follow_from_icm_equities():
    def worth(player, won):
        stacks = [200 + won, 600 - won, 300, 100]
        return engine.equities(stacks, [50, 30, 20])[player]

    found = figures(*command(POLAR, BUBBLE, "--line bet"))
    # A bluff that wins the pot or loses its bet must be worth the same as giving up.
    calls = (worth(0, 100) - worth(0, 0)) / (worth(0, 100) - worth(0, -100))
    assert (found["player"], found["pot"]) == ("ip", 200)
    assert found["icm"]["frequencies"] == pytest.approx([1 - calls, calls], abs=0.005)
    assert found["chips"]["frequencies"] == pytest.approx([0.5, 0.5], abs=0.005)
    assert set(found["icm"]["hands"]) == {"QQ", "JJ"}


def test_a_loss_is_the_same_in_money_in_cste_and_in_the_text():
    loss = figures(*command(TURN))["loss"]["ip"]
    assert loss["cste"] > 0.1
    assert loss["cste"] == pytest.approx(1200 * loss["money"] / 100)
    assert loss["share_of_pot"] == pytest.approx(loss["cste"] / 100)
    text = run(*command(TURN)).stdout
    assert f"{loss['share_of_pot']:.2%} of pot" in text
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize(
    "chips", ["--pot 2.5bb --stacks 5bb,12.5bb,7.5bb,2.5bb", "--pot 2.5 --stacks '5 12.5 7.5 2.5'"]
)
def test_small_amounts_are_not_rounded_to_whole_ones(chips):
    found = figures(*command(POLAR, chips, "--payouts 50,30,20"))
    assert found["actions"][1]["chips"] == 2.5
    assert found["icm"]["values"]["oop"] == pytest.approx(21.023 / 40, abs=0.002)


def test_bounties_reach_the_solver():
    found = figures(*command(POLAR, BUBBLE, "--bets all-in --bounties 40,5,5,5 --bounty-type ko"))
    spot = "Ks7d2c8h3d", "KK,65s,54s", "QQ,JJ", 100, [200, 500, 300, 100], [50, 30, 20]
    terms = {"bounties": [40, 5, 5, 5], "cash_share": 1, "target": 1e-4}
    solved = engine.solve_postflop(*spot, bets=["all-in"], raises=[], **terms)
    assert [*found["icm"]["values"].values()] == pytest.approx(solved.values)


def test_a_saved_tournament_gives_what_the_options_do_not(store):
    lobby = {"payouts": "online-236", "left": "44", "average": "54k", "me": "9k", "blinds": "2k+"}
    store.save(TOURNAMENTS, "a", lobby)
    store.save(TOURNAMENTS, "b", {"payouts": "50,30,20", "stacks": "10k 20k 30k 140k"})
    spot = POLAR, "--pot 10k --stacks 20k,50k"
    typed = figures(*command(*spot, "--payouts online-236 --left 40 --average 54k"))
    assert (
        figures(*command(POLAR, "--pot 5bb --stacks 10bb,25bb --tournament Online-236 --left 40"))
        == typed
    )
    latest = figures(*command(*spot, "--tournament last"))
    assert (latest["left"], latest["average"]) == (4, 50_000)
    assert "online-236" in refusal(*command(*spot, "--tournament sunday"))


@pytest.mark.parametrize("line", ["check, bet 50%, call, 2♠", "x b50 c 2s", "X Bet 0.05k Call 2S"])
def test_a_line_can_be_typed_in_several_ways(line):
    found = figures(*command(TURN, f"--line '{line}'"))
    assert found["line"] == ["check", "bet 50", "call", "2s"]
    assert (found["board"], found["pot"], found["player"]) == ("Td9d6hQc2s", 200, "oop")


def test_a_line_that_is_never_taken_has_no_strategy():
    nuts = "--oop 65s --ip KK --line 'check, bet, call'", "--oop 65s --ip KK --line bet"
    assert "showdown" in run(*command(POLAR, BUBBLE, nuts[0])).stdout
    assert figures(*command(POLAR, BUBBLE, nuts[1]))["icm"]["hands"] is None
    assert "almost never" in run(*command(POLAR, BUBBLE, nuts[1])).stdout


def test_a_missed_target_is_said(monkeypatch):
    monkeypatch.setattr("engine.games.postflop.solver.MAX_ITERATIONS", 16)
    assert "! It did not converge" in run(*command(POLAR, BUBBLE)).stdout
    found = figures(*command(POLAR, BUBBLE))
    assert (found["converged"], "did not converge" in found["warnings"][0]) == (False, True)


def test_the_text_is_translated():
    with using(pseudo_language()):
        assert not missed(run(*command(POLAR, BUBBLE, "--lock --line check")).stdout)


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ("--board KsKs2d", "--board: .*twice"),
        ("--board Ks2d", "--board: .*3, 4 or 5"),
        ("--oop KsQs", "--oop: the board"),
        ("--ip AKx", "--ip: .*AKx"),
        ("--oop AhAd --ip AhAc", "--ip: .*share a card"),
        ("--pot 0", "--pot: .*above zero"),
        ("--pot 5bb", "--pot: .*big blind"),
        ("--stacks 200", "--stacks: Give the chips behind"),
        ("--stacks 0,200,300", "--stacks: Give the chips behind"),
        ("--left 3", "--left: "),
        ("--bets half", "--bets: .*half"),
        ("--raises 1.5x", "--raises: .*at least 2"),
        ("--raises 50%", "--raises: .*multiple"),
        ("--target 0", "--target: .*above zero"),
        ("--line call", "--line: .*check · bet 100"),
        ("--line 'x x x'", "--line: Nobody is to act"),
        ("--board Ks7d2c8h --line 'x x x'", "--line: A card"),
        ("--board Ks7d2c8h --line 'x x Ks'", "--line: Ks is on the board"),
        ("--bets 30,60 --action bet", "--action: .*bet 30 · bet 60"),
        ("--tournament last", "--tournament: No tournament is saved"),
        ("--payouts 25,25,25,25", "--payouts: .*worth nothing"),
        ("--board Ks7d2c --oop 'any two' --bets 20,50,100 --raises 3", "--memory: .*GB.*fewer"),
    ],
)
def test_bad_input_names_its_option(options, fault):
    assert re.search(fault, refusal(*command(POLAR, BUBBLE, options)))


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_a_long_solve_shows_progress_and_ctrl_c_ends_it_quietly():
    code = "import trainer.cli as c, trainer.cli.postflop as p; p._PAUSE_IN_A_LOG = 0; c.main()"
    arguments = [sys.executable, "-c", code, *command(TURN, "--target 0.0000001")]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, encoding="utf-8") as child:
        assert "Solving under ICM" in next(line for line in child.stderr if "Compiling" not in line)
        child.send_signal(signal.SIGINT)
        rest = child.stderr.read()
    assert (child.returncode, rest.endswith("Cancelled.\n"), "Traceback" in rest) == (
        130,
        True,
        False,
    )
