"""Bounties in the lookup, against the slow oracle and figures worked out by hand."""

import json
import re

import pytest

from db.records.collections import TOURNAMENTS
from tests.engine.oracles import showdown_values
from tests.trainer.app.driver import playing, run_async
from tests.trainer.cli.commands import figures, refusal, run
from tests.trainer.lookup.spots import LOOKUP
from trainer.app.navigation import Start
from trainer.forms.form import Form, from_stored, to_stored
from trainer.forms.values import read_stack_list

pytestmark = pytest.mark.usefixtures("store")
PRIZES, STACKS = [50, 30, 20], [30, 10, 25, 45]
BUBBLE = "lookup", "--payouts", "$50 $30 $20", "--stacks", "30 10 25 45", "--me", 30
PROGRESSIVE = """lookup --entrants 800 --paid 120 --pool $40000 --first $4200 --min-cash $95
    --left 61 --average 328k --me 240k --blinds 5000/10000/1200""".split()  # noqa: SIM905
CASH_HALF = "--bounties", "$180", "--bounty-type", "pko-cash"


def premium(villain, stacks=STACKS, **bounties):
    """The first stack's RP."""
    seats = range(len(stacks))
    bets = [min(stacks[0], stacks[villain]) * (seat in (0, villain)) for seat in seats]
    win, now, lose = (
        showdown_values(stacks, [0] * len(stacks), bets, {0: rank, villain: 1}, PRIZES, **bounties)[
            0
        ]
        for rank in range(3)
    )
    return 100 * (now - lose) / (win - lose) - 50


@pytest.mark.parametrize(
    ("phase", "heads", "cash_share", "said"),
    [
        # Three envelopes of $8 are shared among the four who are left.
        ((), 6, 0, "envelopes average $8; none is won until 3 left"),
        (("--envelopes-from", 4), 8, 1, "a knockout wins an envelope, worth $8"),
    ],
)
def test_no_envelope_is_won_before_the_bounty_phase(phase, heads, cash_share, said):
    command = *BUBBLE, "--villain", 10, "--bounties", "$8", "--bounty-type", "mystery", *phase
    expected = premium(1, heads=[heads] * 4, cash_share=cash_share)
    assert figures(*command)["exact"]["rp"] == pytest.approx(expected, abs=1e-4)
    assert said in run(*command).stdout


@pytest.mark.parametrize(
    ("buy_in", "kind", "head"),
    [
        # A quarter of the field is left, so a progressive head has doubled.
        ("$10+$10+$2", "pko", "$20"),
        ("$22", "pko", "$20"),
        ("$20+$2", "pko-cash", "$10"),
        ("$10+$2+$10", "ko", "$10"),
        # 800 bounties of $10 fill 120 envelopes.
        ("$22", "mystery", f"${8000 / 120}"),
    ],
)
def test_the_buy_in_gives_the_prizes_and_the_average_head(buy_in, kind, head):
    lobby = "--entrants 800 --paid 120 --left 200 --average 80k --me 60k --villain 20k".split()  # noqa: SIM905
    estimated = figures("lookup", *lobby, "--buy-in", buy_in, "--bounty-type", kind)
    given = figures("lookup", *lobby, "--pool", "$8000", "--bounties", head, "--bounty-type", kind)
    assert estimated["exact"]["rp"] == pytest.approx(given["exact"]["rp"], abs=0.05)
    assert estimated["exact"]["rp"] < estimated["without_bounties"]["rp"]


@pytest.mark.parametrize("text", ["10%", "1+2+3+4", "$10+€10", "0", "free"])
def test_a_buy_in_that_is_none_is_named(text):
    assert "--buy-in: " in refusal(*BUBBLE, "--buy-in", text)


def test_a_knockouts_plan_leads_with_r_and_the_head_and_holds_within_its_stated_error():
    plan, printed = figures(*PROGRESSIVE, *CASH_HALF)["plan"], run(*PROGRESSIVE, *CASH_HALF).stdout
    assert plan["r"] == pytest.approx(50 * 240e3 / (plan["a"] + plan["b"] * 240e3 + 240e3))
    assert "heads average $360; a knockout pays $180" in printed
    assert printed.splitlines()[4].startswith(f" R = {round(plan['r'])} ")
    error = float(re.search(r"within (\S+) points", printed)[1]) + 0.1
    # The card, by hand: 11bb is half of the hero's 24bb, and bounties take a quarter off.
    short = 100 * 11 / (22 + plan["bounty_big_blinds"]) - 50 + round(round(plan["r"]) / 4)
    covering = round(0.75 * round(plan["r"]))
    exact = plan["rp_with_bounties"]
    assert exact["short"] == pytest.approx(-13.2, abs=0.05)
    assert max(abs(short - exact["short"]), abs(covering - exact["covering"])) < min(error, 2.5)
    assert figures(*PROGRESSIVE)["plan"]["bounty_big_blinds"] is None


def test_the_stated_error_holds_against_every_stack_at_the_table():
    stacks = [30, 10, 19, 60]
    command = *BUBBLE, "--stacks", " ".join(map(str, stacks))
    r, printed = round(figures(*command)["plan"]["r"]), run(*command).stdout
    error = float(re.search(r"(?:within|up to) (\S+) points", printed)[1])
    # The plan lists 10 and 60. By the card, 19 is three quarters of the hero's stack.
    assert error == pytest.approx(abs(round(0.75 * r) - premium(2, stacks)), abs=0.06)


def test_a_head_that_is_not_the_typical_one_is_named():
    command = *BUBBLE, "--blinds", 2, "--bounty-type", "ko", "--bounties"
    printed = run(*command, "5 25 5 5").stdout
    typical, theirs = map(float, re.findall(r"head (?:= )?([\d.]+)bb", printed))
    assert theirs == pytest.approx(2.5 * typical, rel=0.05)
    assert "; head" not in run(*command, "10").stdout


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--payouts", "50,30,20", "--buy-in", "$109"), "--buy-in: The prizes add up to only 100"),
        (("--buy-in", "€22"), "--buy-in: The buy-in is in €, but the ladder is in $"),
        (("--payouts", "sng-9", "--buy-in", "$22", "--envelopes-from", 10), "the 9 entrants"),
    ],
)
def test_figures_that_do_not_fit_the_ladder_are_refused(options, said):
    assert said in refusal(*BUBBLE, "--bounty-type", "mystery", *options)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--buy-in", "$10+$10+$2"), "imply 10 entrants"),
        (("--payouts", "sng-9", "--bounties", "$8"), "until the buy-in turns the prizes"),
        ((), "until you give a bounty or the buy-in"),
    ],
)
def test_what_is_inferred_or_missing_is_said(options, said):
    assert said in run(*BUBBLE, "--bounty-type", "pko", *options).stdout


@pytest.mark.parametrize(
    ("villain", "position", "pot_odds"),
    [(150, "sb", 100 / 550), (50, "sb", 100 / 450), (150, "other", 200 / 650)],
)
def test_the_big_blind_stays_in_against_a_smaller_all_in(villain, position, pot_odds):
    command = "lookup", "--payouts", "$100", "--stacks", f"3000 2000 2500 {villain}", "--me", 3000
    command += "--villain", villain, "--blinds", "100/200", "--position", position
    assert figures(*command)["call"]["pot_odds"] == pytest.approx(pot_odds)
    assert "3-way" in run(*command).stdout


def test_bounties_widen_the_call_and_the_shove_against_a_stack_that_you_cover():
    def widths(*bounties):
        printed = run(*PROGRESSIVE, *bounties).stdout
        call = re.search(r"which you cover .* (\d+)%\n  against the top 30%: \S", printed)
        return int(call[1]), int(re.search(r"into shorter stacks .* (\d+)%", printed)[1])

    (call, shove), (plain_call, plain_shove) = widths(*CASH_HALF), widths()
    assert (call > 2 * plain_call, shove > plain_shove) == (True, True)


def test_the_shove_is_that_of_the_whole_table_where_only_those_players_are_left():
    table = "--payouts", "$50 $30 $20", "--stacks", "30 10 25 20", "--blinds", "2+"
    table += "--bounties", "$8", "--bounty-type", "pko"
    width = figures("ranges", *table, "--stacks", "30 10 20 25", "--seat", "CO")["chosen"]["width"]
    assert re.search(
        rf"into shorter stacks .* {width:.0%}\n", run("lookup", *table, "--me", 30).stdout
    )


def test_the_card_is_not_highlighted_where_it_is_far_out():
    printed = run("lookup", "--payouts", "3 seats", "--stacks", "60 30 32 90", "--me", 60).stdout
    assert "The card's RP is off by up to" in printed
    assert "\nR = " in printed


@pytest.mark.parametrize("stacks", [[30, 2, 32, 56], [30, 26, 32, 32]])
def test_r_at_a_known_table_follows_the_real_shortest_stack(stacks):
    plan = figures(*BUBBLE, "--stacks", " ".join(map(str, stacks)))["plan"]
    assert plan["r"] == pytest.approx(premium(2, stacks), abs=0.5)


def test_with_a_villain_the_hands_are_shown():
    # For chips at 10bb a call needs 45%. Against a random hand J2o has 44.3%, and J3o 45.3%.
    table = "--payouts", "$100", "--stacks", "2000 2000", "--me", "#1", "--villain", "#2"
    assert re.search(r"any two .*J3o\+", run("lookup", *table, "--blinds", "100/200").stdout, re.S)
    assert re.search(r"tight, top 10% +\S+% +\w\w\+", run("lookup", *table).stdout)


SAVED_HAND = json.dumps(
    {
        "handdata": {
            "stacks": [500000, 300000, 200000],
            "blinds": [20000, 10000, 2500],
            "bounties": [40, 20, 30],
        },
        "eqmodel": {"otherstacks": [6100, 4200, 3300, 1900, 1500], "otheravgbounty": 25},
    }
)


def test_a_calculators_other_tables_count():
    command = "lookup", "--payouts", "500 300 200", "--bounty-type", "pko", "--me", 5000
    command += "--villain", 2000
    typed = "--stacks", "5000 3000 2000 6100 4200 3300 1900 1500"
    expected = figures(*command, *typed, "--bounties", "40 20 30 25 25 25 25 25")
    found = figures(*command, "--stacks", "-", stdin=SAVED_HAND)
    assert (found["left"], found["exact"]) == (8, expected["exact"])
    ranges = figures("ranges", *command[1:5], "--stacks", "-", stdin=SAVED_HAND)
    assert (ranges["left"], ranges["positions"]) == (8, ["BTN", "SB", "BB"])

    overruled = figures(*command, "--stacks", "-", "--left", 5, stdin=SAVED_HAND)
    assert (overruled["left"], "5 more players" in str(overruled["warnings"])) == (5, True)
    form = Form(table=read_stack_list(SAVED_HAND, None))
    assert from_stored(to_stored(form)) == form


@run_async
async def test_a_first_knockout_is_at_most_50_keys_from_its_plan(store):
    def typed(*texts):
        return [key for text in texts for key in (*text, "enter")]

    # Each of these waits for the screen, as a newcomer would.
    steps = [
        (["ctrl+l"], "PokerStars bans"),
        (["enter"], "or Entrants"),
        (typed("", "800", "", "61", "328k", "240k", "", "10k+", ""), "61 left, 120 paid"),
        (["enter"], "PKO, shown as cash"),
        (["down", "down", "enter"], "Buy-in"),
        ([*typed("$110"), *"$180"], "heads average $360"),
    ]
    assert sum(len(keys) for keys, _ in steps) <= 50
    async with playing(store, Start(page="settings")) as player:
        for keys, words in steps:
            player.send(*keys)
            await player.sees(words)
            await player.settles()
        await player.sees("R = ", "A typical head", "which you cover", "into shorter stacks")


@run_async
async def test_ranges_ask_for_the_button_of_a_table_typed_as_rows(regular):
    regular.save(TOURNAMENTS, "home", {"payouts": "50,30,20", "blinds": "100+"})
    table = "--payouts", "50,30,20", "--blinds", "100+", "--stacks", "1200 2500 900 1400"
    width = figures("ranges", *table, "--seat", "BTN")["chosen"]["width"]
    async with playing(regular, LOOKUP) as player:
        await player.sees("players left")
        await player.press("ctrl+g")
        await player.sees("The table")
        await player.enter("2500", "900", "1400", "1200", "")
        await player.sees("R = ")
        await player.press(*["ctrl+d"] * 4)
        await player.sees("Who has the button?")
        await player.settles()
        player.send("9")
        await player.sees("The table has no row 9")
        player.send("backspace", "1")
        await player.sees(f"BTN shoves {width:.1%}")


def test_heads_up_a_head_adds_nothing_to_the_pot():
    table = "--payouts", "$50 $30", "--stacks", "3000 1000", "--me", 3000, "--blinds", "100"
    plan = figures("lookup", *table, "--bounties", "$20", "--bounty-type", "pko")["plan"]
    assert plan["bounty_big_blinds"] == 0
