"""What a second window stores survives the next save of a window that was already open."""

from dataclasses import replace

import click

from db.records.collections import TOURNAMENTS
from drills.hands.notes import LobbyCount, Request
from engine.mental.lobby import Stage
from tests.db.support import LADDER, store_at
from tests.trainer.app.driver import playing, run_async
from tests.trainer.cli.commands import figures, run
from trainer.app.navigation import Start

HAND = """\
PokerStars Hand #1: Tournament #900, $10+$1 USD Hold'em No Limit - Level V (50/100) - \
2026/12/20 20:00:00 ET
Table '900 1' 9-max Seat #2 is the button
Seat 1: P0 (1000 in chips)
Seat 2: P1 (1000 in chips)
Seat 3: P2 (1000 in chips)
Seat 4: Hero (1000 in chips)
P2: posts small blind 50
Hero: posts big blind 100
*** HOLE CARDS ***
Dealt to Hero [Ah Ad]
P0: folds
P1: folds
P2: raises 900 to 1000 and is all-in
Hero: folds
Uncalled bet (900) returned to P2
P2 collected 200 from pot
*** SUMMARY ***
Total pot 200 | Rake 0
"""


@run_async
async def test_a_tournament_keeps_its_ladder_and_count(store, tmp_path):
    (history := tmp_path / "hands.txt").write_text(HAND, "utf-8")
    async with playing(store, Start(page="hands", hands=Request((str(history),)))) as player:
        await player.sees("1 all-in", "Assumed: ")
        figures("hands", history, "--payouts", "500,300,200", "--left", "4", "--db", store.path)
        await player.press("enter")
        await player.sees("Your decision")
        await player.settles()
        await player.press("r")
        await player.enter("QQ+")
        await player.sees("holds")
        await player.app.services.wait_for_saves()
    (notes,) = store.played_tournaments().values()
    assert [tier.prize for tier in notes.ladder.tiers] == [500, 300, 200]
    assert (notes.counts, len(notes.ranges)) == ({"1": LobbyCount(4)}, 1)


@run_async
async def test_a_lookup_keeps_the_fields_that_were_not_retyped(store):
    store.set_setting("seen_rules", True)
    store.save(TOURNAMENTS, "home", {"payouts": "50,30,20", "left": "9", "average": "1500"})
    async with playing(store, Start(page="lookup")) as player:
        await player.sees("1500")
        second = {"payouts": "65,35", "left": "9", "average": "2700"}
        store_at(store.path).save(TOURNAMENTS, "home", second)
        await player.enter("5")
        await player.settles()
    stored = store.tournaments()["home"]
    assert (stored["payouts"], stored["left"], stored["average"]) == ("65,35", "5", "2700")


@run_async
async def test_a_stage_that_was_switched_off_stays_off(store):
    stages = [stage.value for stage in Stage]
    async with playing(store, Start(page="settings")) as player:
        await player.sees("[x]")
        store_at(store.path).set_setting("stages", stages[:-1])
        await player.press("shift+tab", "home", "space")
        await player.sees("[ ]")
        await player.app.services.wait_for_saves()
    assert store.settings()["stages"] == stages[1:-1]


@run_async
async def test_the_dialog_does_not_replace_a_ladder_saved_while_it_was_open(store):
    store.set_setting("seen_rules", True)
    theirs = replace(LADDER, name="3 paid")
    async with playing(store, Start(page="lookup")) as player:
        await player.sees("Ladder")
        await player.press("ctrl+b")
        await player.sees("Paste a new ladder")
        await player.press("enter")
        await player.sees("A new ladder")
        await player.paste("50\n30\n20")
        store_at(store.path).add_ladder(theirs)
        await player.press("ctrl+s")
        await player.sees("Another window")
    assert store.ladders() == {"3 paid": theirs}


def test_the_command_does_not_replace_a_ladder_saved_while_it_asked(store, monkeypatch):
    monkeypatch.setattr("trainer.cli.ladder.is_terminal", lambda: True)
    monkeypatch.setattr(click, "confirm", lambda *_, **__: store.add_ladder(LADDER))
    result = run("ladder", "add", LADDER.name, "65,35", "--db", store.path)
    assert result.exit_code == 2
    assert "Another window" in result.stderr
    assert store.ladders() == {LADDER.name: LADDER}
