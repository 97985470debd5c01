"""What the first release offered to scripts, and the input that it read, both still work."""

import inspect
import shutil

import pytest

import engine
from tests.db.support import FIXTURES
from tests.trainer.cli.commands import figures, run
from tests.trainer.lookup.spots import TURN_SHOVE, TURN_SHOVE_PRIZES

LADDER = "--payouts --pool --structure --entrants --paid --first"
OPTIONS = {
    "": "--version",
    "drill": "--skill --stage --method --count --seed --ladder --test-out --sprint",
    "learn": "",
    "review": "--json",
    "lookup": f"{LADDER} --left --average --me --villain --stacks --at-stake --blinds --position "
    "--bounties --bounty-type --hand --which --rp --guess --save --json",
    "icm": f"{LADDER} --stacks --json",
    "ladder add": f"{LADDER} --replace",
    "ladder list": "",
    "ladder show": "",
    "ladder remove": "",
    "export": "--csv",
    "import": "",
    "backup": "",
    "restore": "--list",
    "check": "",
}
PARAMETERS = {
    "bubble_factor": "stacks payouts hero villain at_stake bounties cash_share",
    "bubble_factors": "stacks payouts seats bounties cash_share",
    "equities": "stacks payouts",
    "estimate_bubble_factor": "method payouts players_left average_stack hero_stack villain_stack",
    "place_probabilities": "stacks seat",
    "required_equity": "stacks payouts hero villain posted antes bounties cash_share",
}
TABLE = "--payouts", "$50 $30 $20", "--stacks", "5000 3000 2000 1500"


def has(found, keys):
    return set(keys.split()) <= set(found)


@pytest.mark.parametrize("command", OPTIONS)
def test_commands_and_options(command):
    helped = run(*command.split(), "--help")
    assert helped.exit_code == 0
    assert has(helped.stdout.split(), f"{OPTIONS[command]} --db")


@pytest.mark.parametrize("name", PARAMETERS)
def test_engine_functions_keep_their_parameters_in_order(name):
    released = PARAMETERS[name].split()
    assert [*inspect.signature(getattr(engine, name)).parameters][: len(released)] == released


def test_keys_of_icm_and_lookup():
    assert has(figures("icm", *TABLE), "stacks equities cste chances_to_cash")
    pair = "--me", 3000, "--villain", 5000, "--blinds", "100/200", "--at-stake", 1000
    found = figures("lookup", *TABLE, *pair, "--bounties", 5, "--bounty-type", "pko")
    for table in (found, figures("lookup", *TABLE)):
        assert has(table, "stacks names left average stage modelled_field modelled_ladder warnings")
        assert has(table, "bubble_factors seats")
    assert has(found, "hero villain equity cste")
    for key in ("exact", "classic", "full", "tuned", "smaller_pot", "without_bounties"):
        assert has(found[key], "bf rp")
    assert has(found["exact"], "equity_needed bf_range")
    assert has(found["next_jump"], "place prize")
    assert has(found["call"], "equity_needed pot_odds")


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
