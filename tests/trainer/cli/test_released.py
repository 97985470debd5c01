"""What the releases offered to scripts, and the input that they read, both still work."""

import inspect
import re
import shutil

import pytest

import engine
from tests.db.support import FIXTURES
from tests.trainer.cli.commands import figures, run
from tests.trainer.lookup.spots import TURN_SHOVE, TURN_SHOVE_PRIZES

LADDER = "--payouts --pool --structure --entrants --paid --first --min-cash"
FIELD = "--left --average --bounties --bounty-type"
OPTIONS = {
    "": "--version",
    "drill": "--skill --stage --method --count --seed --ladder --test-out --sprint",
    "learn": "",
    "review": "--json",
    "lookup": f"{LADDER} {FIELD} --me --villain --stacks --at-stake --blinds --position "
    "--hand --which --more --rp --guess --save --json",
    "ranges": f"{LADDER} {FIELD} --stacks --blinds --hand --which --me --seat --facing --range "
    "--json",
    "postflop": f"{LADDER} {FIELD} --board --oop --ip --pot --stacks --blinds --tournament "
    "--bets --raises --line --action --lock --target --memory --json",
    "hands": f"{LADDER} --left --average --bounty-type --tournament --hand --range --drill --json",
    "icm": f"{LADDER} --stacks --json",
    "ladder add": f"{LADDER} --replace",
    "ladder list": "",
    "ladder show": "",
    "ladder remove": "",
    "export": "--csv --output",
    "import": "",
    "backup": "",
    "restore": "--list",
    "check": "",
}
BOUNTIES = "bounties=None cash_share=None"
PARAMETERS = {
    "bubble_factor": f"stacks payouts hero villain * at_stake=None {BOUNTIES}",
    "bubble_factors": f"stacks payouts seats * {BOUNTIES}",
    "equities": "stacks payouts",
    "estimate_bubble_factor": "method payouts players_left average_stack hero_stack villain_stack",
    "hand_equity": "hero villain board=''",
    "place_probabilities": "stacks seat",
    "push_fold": "stacks payouts small_blind big_blind * ante=0 big_blind_ante=0 others=() "
    f"{BOUNTIES} precision=5e-05",
    "required_equity": f"stacks payouts hero villain posted * antes=None {BOUNTIES}",
    "solve_postflop": "board oop ip pot behind payouts * bets raises target=0.001 ip_bets=None "
    f"ip_raises=None {BOUNTIES} memory_limit=4.0 threads=None progress=None",
}


def has(found, keys):
    return set(keys.split()) <= set(found)


def written(parameter):
    is_required = parameter.default is parameter.empty
    return parameter.name if is_required else f"{parameter.name}={parameter.default!r}"


@pytest.mark.parametrize("command", OPTIONS)
def test_commands_and_options(command):
    helped = run(*command.split(), "--help")
    assert helped.exit_code == 0
    assert has(re.findall(r"^  (--[\w-]+)", helped.stdout, re.M), f"{OPTIONS[command]} --db --lang")


@pytest.mark.parametrize("name", PARAMETERS)
def test_engine_functions_keep_their_parameters_and_defaults(name):
    in_order, _, by_name = PARAMETERS[name].partition("*")
    parameters = inspect.signature(getattr(engine, name)).parameters.values()
    positional = [written(each) for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
    assert name in engine.__all__
    assert positional[: len(in_order.split())] == in_order.split()
    assert has(map(written, parameters), by_name)
    added = set(map(written, parameters)) - set(PARAMETERS[name].split())
    assert all("=" in each for each in added), "a new parameter must be optional"


@pytest.mark.parametrize("method", ["classic", "full", "tuned", "quick", "fitted"])
def test_the_engine_keeps_its_methods(method):
    assert engine.estimate_bubble_factor(method, [50, 30, 20], 4, 3000, 3000, 5000) > 1


def test_the_result_of_push_fold():
    solved = engine.push_fold([1000, 1000], [1], 50, 100)
    for by_hand in (solved.frequencies, solved.gains):
        assert len(by_hand(seat=0)) == 169
        assert by_hand(seat=1, all_in=[0])["AA"] > 0
    assert solved.exploitability < 0.001


def test_the_result_and_the_progress_of_solve_postflop():
    spot, reports = ("Ks7d2c8h3d", "KK, 65s", "QQ", 100, [200, 500], None), []
    solved = engine.solve_postflop(*spot, bets=[1], raises=["all-in"], progress=reports.append)
    assert sum(solved.values) == pytest.approx(100, abs=0.01)
    assert solved.converged
    assert solved.exploitability <= 0.001
    assert solved.iterations >= reports[-1].iterations > 0
    assert has(dir(reports[-1]), "expected exploitability")


def test_keys_of_review_on_a_released_database(tmp_path, monkeypatch):
    monkeypatch.setenv("ICMDRILL_NOW", "2027-03-11T12:00+00:00")
    found = figures("review", "--db", shutil.copy(FIXTURES / "schema-1.db", tmp_path))
    assert has(found, "today answers due forecast streak weakest misses_by_step slips biases")
    assert has(found["cards"][0], "skill stage saved_spot answers mastery due")
    for period in (found["days"][-1], found["weeks"][-1]):
        assert has(period, "start answers pass_rate error formula_error seconds")


def test_a_long_upgrade_is_announced_once(tmp_path, monkeypatch):
    monkeypatch.setattr("db.store.LONG_UPGRADE_BYTES", 1)
    path = shutil.copy(FIXTURES / "schema-1.db", tmp_path)
    assert "updating it" in run("review", "--db", path).stderr
    assert not run("review", "--db", path).stderr


def test_doubtful_commas_are_read_as_before_but_queried():
    shown = run("ladder", "show", "-", stdin="1,700,250\n2,400,150")
    assert "700,250" in shown.stdout
    assert "or 700 with 250" in shown.stderr
    found = figures("lookup", "--payouts", "65,35", "--stacks", "050, 100, 200")
    assert found["stacks"] == [50, 100, 200]
    assert "cut at its comma" in found["warnings"][0]


@pytest.mark.parametrize(
    ("game", "cards"), [("Omaha Pot Limit", "As Qs 3h 4h"), ("Hold'em Limit", "As Qs")]
)
def test_the_lookup_takes_its_table_from_other_games(game, cards):
    def look_up(hand):
        return figures("lookup", "--payouts", TURN_SHOVE_PRIZES, "--hand", "-", stdin=hand)

    other = TURN_SHOVE.replace("Hold'em No Limit", game).replace("As Qs", cards)
    assert look_up(other) == look_up(TURN_SHOVE)
