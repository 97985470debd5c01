from pathlib import Path
from threading import Event

from drills.hands.notes import LobbyCount, Request
from tests.drills.hands.played import ladder
from tests.trainer.app.driver import playing, run_async
from tests.trainer.cli.commands import run
from tests.trainer.hands.test_command import PRIZES, THREE
from tests.trainer.input.hands.made_up import made_up_hands
from tests.trainer.input.hands.writers import WRITERS
from trainer.app.navigation import Start
from trainer.input.hands import read_hands
from trainer.input.hands.files import scan_paths
from trainer.input.hands.reader import OtherText, Progress
from trainer.input.ladders.summaries import Summary


def opening(*paths):
    return Start(page="hands", hands=Request(tuple(map(str, paths))))


@run_async
async def test_a_night_from_the_path_to_a_card(store):
    async with playing(store, Start(page="hands")) as player:
        await player.sees("Were your all-ins right?")
        await player.enter(str(THREE))
        await player.sees("3 all-ins", "Assumed: ")
        await player.press("l")
        await player.sees("Give the lobby as of")
        await player.enter(PRIZES, "3", "", "", "", "")
        await player.sees("only 3 left")
        player.send(*["shift+tab"] * 4, "backspace", "ctrl+s")
        await player.sees("64.0%", "Your costliest mistake", "The card calls")
        await player.press("a")
        await player.sees("Your mistakes", "You hold ATo")
    assert [card.skill for card in store.saved_spots().values()] == ["call"]

    async with playing(store, Start(page="hands")) as player:
        await player.sees(THREE.name)
        await player.press("enter")
        await player.sees("64.0%", "1 mistake, costing")
        await player.press("down", "down", "down", "enter")
        await player.sees("need to give", "Your decision")
        await player.press("left")
        await player.sees("BTN bets 7.5bb")
        await player.press("r")
        await player.enter("88,77")
        await player.sees("✗ mistake", "The villain's range")


@run_async
async def test_a_ladder_is_offered_for_a_later_event_of_the_same_name(store, tmp_path):
    run("hands", THREE, "--payouts", PRIZES, "--db", store.path)
    later = THREE.read_text("utf-8").replace("3812345678", "3812345999")
    (tmp_path / "later.txt").write_text(later, "utf-8")
    async with playing(store, opening(tmp_path / "later.txt")) as player:
        await player.sees("3 all-ins", "Use the details that you gave")
        await player.settles()
        assert "64.0%" not in player.text
        await player.press("end", "up", "up", "up", "enter")
        await player.sees("64.0%")


@run_async
async def test_results_come_as_they_are_judged_and_escape_keeps_them(store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A long path would wrap inside the name that is looked for.
    text = "".join(map(WRITERS["PokerStars"], made_up_hands(1500)))
    (tmp_path / "many.txt").write_text(text, "utf-8")
    async with playing(store, opening(Path("many.txt"), Path("gone.txt"))) as player:
        await player.sees("% judged", "PokerStars #")
        player.send("escape")
        await player.sees("Stopped early", "PokerStars #", "1 file not read")
        await player.press("home", "enter")
        await player.sees("gone.txt")


@run_async
async def test_a_verdict_comes_before_the_last_file_and_is_revised_by_it(store, monkeypatch):
    last_file = Event()

    def slowly(paths):
        yield from scan_paths(paths)
        while not last_file.wait(0.01):
            yield Progress(1, 2)
        yield OtherText("summary.txt", "")

    prizes = ladder(*map(float, PRIZES.split(",")))
    id = read_hands(THREE.read_text("utf-8"))[0].tournament_id
    summary = Summary("PokerStars", id, 6, None, None, ladder=prizes)
    monkeypatch.setattr("trainer.hands.judging_run.scan_paths", slowly)
    monkeypatch.setattr("trainer.hands.reader.read_summaries", lambda *_: [summary])
    async with playing(store, opening(THREE)) as player:
        await player.sees("3 hands read", "3 all-ins", "Assumed: ")
        last_file.set()
        await player.sees("3 hands · 3 all-ins · 1 mistake, costing", "64.0%")


@run_async
async def test_an_average_left_alone_keeps_its_exact_value(store):
    count = LobbyCount(40, 900_000.4)
    request = Request((str(THREE),), count=count)
    async with playing(store, Start(page="hands", hands=request)) as player:
        await player.sees("3 all-ins", "Assumed: ")
        await player.press("l")
        await player.sees("Give the lobby as of", "900000")
        await player.enter(PRIZES, "", "", "", "", "")
        await player.sees("costing")
        await player.app.services.wait_for_saves()
    (notes,) = store.played_tournaments().values()
    assert notes.ladder
    assert [*notes.counts.values()] == [count]


@run_async
async def test_closing_a_decision_while_it_is_judged_again_keeps_the_new_verdict(store):
    async with playing(store, opening(THREE)) as player:
        await player.sees("3 all-ins", "no range")
        await player.settles()
        await player.press("end", "enter")
        await player.sees("Worked steps")
        await player.settles()
        engine_is_free = Event()
        player.app.services.engine.run(engine_is_free.wait)
        await player.press("r")
        await player.enter("88,77")
        await player.sees("Your decision")
        await player.press("r", "escape", "escape")
        engine_is_free.set()
        await player.sees("Your costliest mistake", "The card has no rule")
        assert player.app.return_code is None
