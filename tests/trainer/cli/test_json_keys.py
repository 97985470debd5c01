"""The keys of `--json`: every documented one is printed, and no released one goes away."""

import re
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import product
from pathlib import Path

import pytest

from db.store import Store
from drills.questions.scoring import Cost
from tests.answers import append_all, make_answer
from tests.trainer.cli.commands import figures, run

NOW = datetime(2020, 3, 3, 12, tzinfo=UTC)
ROOT = Path(__file__).parents[3]
THREE_HANDS = ROOT / "tests/trainer/input/hands/samples/three-all-ins.txt"
PRIZES = "19200,13700,9760,6960,4960,3540"
TABLE = "--payouts 50,30,20 --stacks 5000,4000,3000,2000"
KNOCKOUT = "--payouts $50,$30,$20 --blinds 200+ --bounties 5 --bounty-type ko"
RIVER = "--board Ks7d2c8h3d --oop KK,65s --ip QQ --pot 2000 --target 1 --lock"

FIELD = "left average stage modelled_field modelled_ladder warnings"
LOOKUP = f"{FIELD} stacks names seats bubble_factors"
OPPONENTS = "short,average,covering"
# Scripts read these, so add to them and never take away. "a,b.c,d" is a.c, a.d, b.c and b.d, and
# the items of a list have the list's path.
RELEASED = {
    "icm": "stacks equities cste chances_to_cash",
    "lookup": LOOKUP,
    "lookup, with a hero and a villain": f"""
        {LOOKUP} hero villain equity cste
        exact,classic,full,tuned,quick,fitted,smaller_pot,without_bounties.bf,rp
        exact.equity_needed,bf_range next_jump.place,prize call.equity_needed,pot_odds
    """,
    "lookup, with a hero alone": f"""
        {LOOKUP} hero
        plan.left,average,a,b,error,fits,chance,safe_stack,r,bounty_big_blinds
        plan.opponents,rp,rp_range,rp_with_bounties.{OPPONENTS}
        plan.landmarks.name,left,average,a,b,error,fits
        plan.landmarks.opponents,rp.{OPPONENTS}
        plan.calls.{OPPONENTS}.equity_needed
        plan.calls.{OPPONENTS}.tight,normal,any-two.width,hands
    """,
    "review": """
        today answers due forecast streak trend misses_by_step slips weakest.skill,stage
        own_error,big_blinds_lost.before,now
        play.tables,decisions,lost_big_blinds,card_lost_big_blinds,chips_lost_big_blinds
        biases.stage,covered,points,answers,text
        leaks.action,covered,mistakes,decisions,cost_big_blinds,text
        cards.skill,stage,saved_spot,answers,mastery,due
        days,weeks.start,answers,pass_rate,error,formula_error,seconds
        days,weeks.own_error,decisions,big_blinds_lost
    """,
    "ranges": f"""
        {FIELD} positions stacks names big_blind exploitability
        decisions,chosen.seat,all_in,width,hands decisions,chosen.for_chips.width,hands
        chosen.frequencies,gains.AA,AKs,72o
    """,
    "postflop": f"""
        {FIELD} exploitability converged line board pot player actions.move,chips,all_in
        loss,locked_loss.oop,ip.money,cste,share_of_pot
        icm,chips.exploitability,frequencies icm,chips.values.oop,ip icm,chips.hands.KK,65s
    """,
    "hands": """
        hands skipped passed_over.cash,other-game,repeat problems.file,reason
        tournaments.site,tournament,name,hands,warning
        decisions.hand,site,tournament,street,cards,board,position,villain,action,left,left_from
        decisions.pot_odds,equity_needed,equity,verdict,cost,cost_big_blinds,range_from
        decisions.break_even_width,break_even_rp,break_even_bounty,folds_needed
        decisions.ranges.width,equity,needed,gain
    """,
}
# The manual's words that are values of a key, and not keys.
VALUES = {
    "review": "better steady worse",
    "hands": "call fold shove raise right mistake close needs-range unjudged "
    "proven told estimated assumed equilibrium usual typed unseen missing",
}


def review_of_everything(folder):
    """Two days of loose answers, and four loose calls at the table."""
    days = [date(2020, 3, 1), date(2020, 3, 2)]
    answers = [make_answer(day=day, miss=-3) for day in days for _ in range(12)]
    answers = [replace(a, verdict=replace(a.verdict, cost=Cost(0.5, 1))) for a in answers]
    append_all(Store(folder / "player.db", lambda: NOW), answers)
    call = THREE_HANDS.read_text("utf-8").split("\n\n\n\n")[0]
    calls = (call.replace("254100000101", f"25410000000{number}") for number in range(3))
    (folder / "calls.txt").write_text("\n\n\n".join(calls), "utf-8")
    run("hands", THREE_HANDS, folder / "calls.txt", "--payouts", PRIZES)
    return figures("review")


def hands_with_a_problem(folder):
    (folder / "broken.txt").write_text("PokerStars Hand #1: Tournament #2, and no more", "utf-8")
    return figures("hands", THREE_HANDS, folder / "broken.txt", "--payouts", PRIZES)


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """By the names in `RELEASED`, the paths printed where no optional part is null or empty."""
    lines = {
        "icm": f"icm {TABLE}",
        "lookup": f"lookup {TABLE}",
        "lookup, with a hero and a villain": f"lookup {KNOCKOUT} --stacks 5000,4000,3000,2000 "
        "--me 5000 --villain 4000 --at-stake 1000",
        "lookup, with a hero alone": f"lookup {KNOCKOUT} --left 7 --average 3000 --me 2000",
        "ranges": f"ranges {TABLE} --blinds 400+",
        "postflop": f"postflop {TABLE} {RIVER}",
    }
    folder = tmp_path_factory.mktemp("keys")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ICMDRILL_DB", str(folder / "player.db"))
        patch.setenv("ICMDRILL_NOW", NOW.isoformat())
        found = {name: figures(*line.split()) for name, line in lines.items()}
        found |= {"review": review_of_everything(folder), "hands": hands_with_a_problem(folder)}
    return {name: set(paths(each)) for name, each in found.items()}


def paths(value, above=()):
    if isinstance(value, list):
        for item in value:
            yield from paths(item, above)
    if isinstance(value, dict):
        for key, item in value.items():
            yield (*above, key)
            yield from paths(item, (*above, key))


def released(name):
    for pattern in RELEASED[name].split():
        yield from product(*(keys.split(",") for keys in pattern.split(".")))


def documented():
    """By command, the words in backticks under the manual's headings that name it."""
    section = (ROOT / "docs/commands.md").read_text("utf-8").split("\n## JSON\n")[1]
    texts = defaultdict(str)
    for part in section.split("\n## ")[0].split("\n### ")[1:]:
        heading, text = part.split("\n", 1)
        for command in re.findall("`(.*?)`", heading):
            texts[command] += text
    return {name: set(re.findall(r"`([a-z][\w-]*)`", text)) for name, text in texts.items()}


@pytest.mark.parametrize("name", RELEASED)
def test_every_released_key_is_still_printed_in_its_place(name, printed):
    assert set(released(name)) - printed[name] == set()


@pytest.mark.parametrize("command", sorted({name.split(",")[0] for name in RELEASED}))
def test_every_documented_key_is_printed(command, printed):
    keys = {path[-1] for name in printed if name.split(",")[0] == command for path in printed[name]}
    assert documented()[command] - keys == set(VALUES.get(command, "").split())


def test_no_documented_command_is_left_out():
    assert set(documented()) == {name.split(",")[0] for name in RELEASED}
