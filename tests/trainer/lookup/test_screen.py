import re

from db.records.collections import TOURNAMENTS
from tests.trainer.app.driver import playing, run_async
from tests.trainer.lookup.spots import LOOKUP, SAMPLES, TURN_SHOVE, TURN_SHOVE_PRIZES, WSOP
from trainer.app.navigation import Start

HANDS = (SAMPLES / "pokerstars.txt").read_text(encoding="utf-8")


@run_async
async def test_the_rules_are_shown_once_and_the_tournament_is_remembered(store):
    async with playing(store, LOOKUP) as player:
        await player.sees("PokerStars bans")
        await player.press("enter")
        await player.enter(*WSOP)
        await player.sees("1.12", "RP may be 2.6 to 2.9", "modelled field", "your method")
        assert "Preflop" not in player.text
        await player.press("ctrl+d")
        await player.sees("+$40.6k", "Preflop")
        await player.press("ctrl+q")
    async with playing(store, LOOKUP) as player:
        await player.sees("1.12")
        await player.enter("9")
        await player.sees("9 left, 1,507 paid")
    assert store.count() == 0


@run_async
async def test_a_known_tournament_is_at_most_25_keys_from_its_plan(regular):
    last_break = "online-236", "120", "19.7k", "22k", "9.5k", "600+"
    fields = "payouts", "left", "average", "me", "villain", "blinds"
    regular.save(TOURNAMENTS, "sunday", dict(zip(fields, last_break, strict=True)))
    typed = [key for text in ("44", "53.6k", "38.5k") for key in (*text, "enter")]
    keys = ["ctrl+l", *typed, "backspace", "enter", *"2k+"]
    assert len(keys) <= 25
    async with playing(regular, Start(page="settings")) as player:
        await player.press(keys[0])
        await player.sees("120 left")
        player.send(*keys[1:])
        await player.sees(
            "44 left", "you 38.5k (19.3bb)", "R = 11", "which covers you", "Shoving first in"
        )
        await player.sees("Your chance to cash", "which ignores")


@run_async
async def test_the_plan_draws_its_curve_where_there_is_room(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        await player.enter("online-236", "44", "54k", "38k", "", "2k+")
        await player.sees("Shoving first in")
        assert "█" not in player.text
        await player.pilot.resize_terminal(140, 45)
        await player.sees("by the players left", "█")


@run_async
async def test_one_key_rehearses_the_level(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        await player.enter("online-236", "2", "54k", "38k")
        await player.sees("No ICM pressure", "Rehearse")
        await player.press("ctrl+x")
        await player.sees("no ICM pressure here")
        player.send(*["shift+tab"] * 3, "4", "4")
        await player.sees("44 left", "R = 11")
        # Exact ICM gives an RP of 11.0 here against a stack that covers.
        await player.press("ctrl+x")
        await player.sees("This level", "RP from R", "1/5")
        assert re.search(r"R Between hands +11 ", player.text)
        await player.answers_right()
        await player.press("enter")
        await player.sees("2/5", "Submit")
    (answer,) = regular.answers()
    spot = answer.problem.spot
    assert (spot.players_left, spot.ladder.paid, spot.hero_stack) == (44, 35, 38_000)


@run_async
async def test_a_crowded_plan_still_ends_on_the_screen(regular):
    lobby = {"payouts": "online-176", "left": "44", "average": "54k", "me": "38k", "blinds": "2k+"}
    regular.save(TOURNAMENTS, "pko", lobby | {"bounties": "5", "bounty_type": "pko"})
    async with playing(regular, LOOKUP) as player:
        await player.sees(
            "A typical head", "which you cover", "into bigger stacks", "skill and stalling"
        )


@run_async
async def test_everything_at_once_fits_80_by_24(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        await player.enter(*WSOP, "100k/200k/200k", "22m 9m 3m 14m 7m 30m 1m 2m")
        await player.press("enter", "down", "enter")
        await player.sees("Typical head")
        await player.enter("", "5000")
        await player.press("tab")
        await player.enter("1m")
        await player.sees("Call with", "any two", "Mistakes", "Small pot", "They move RP by")
        await player.press("ctrl+d", "ctrl+d")
        await player.sees("A typical head", "which covers you")
        await player.press("ctrl+d")
        await player.sees("10 villain", "BF of each row")
        await player.press("ctrl+d")
        await player.sees("RP of each row")


@run_async
async def test_impossible_figures_get_a_message_beside_the_field(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        await player.enter("50,30,20", "4", "1000", "3000", "2000")
        await player.sees("✗ Average: These stacks hold 5,000")


@run_async
async def test_keys_after_shift_tab_and_a_paste_after_a_blank_line_reach_their_fields(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        player.send(*"sng-9", "tab", "9", "tab", *"3000", "shift+tab", "4", "tab", "tab")
        await player.settles()
        await player.paste("\n2500")
        await player.sees("4 left", "you 2,500 · average 3,000")


@run_async
async def test_a_pasted_ladder_is_previewed_before_it_is_saved(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        await player.paste("1st $500\n2nd $300\n3rd - 4th $100\n")
        await player.sees("4 places paid · total $1,000")
        assert regular.ladders() == {}
        await player.press("tab", *"[b]Home", "ctrl+s")
        await player.sees("Ladder [b]Home")
    assert regular.ladders()["[b]Home"].payouts.tolist() == [500, 300, 100, 100]


@run_async
async def test_a_modelled_ladder_takes_the_pool_and_the_min_cash(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        await player.press("ctrl+b")
        await player.sees("model one")
        await player.press("enter")
        await player.sees("Nothing yet")
        for text in ("", "Sunday", "$50,000", "", "500", "72", ""):
            player.send(*text, "tab")
        player.send(*"$210")
        await player.sees("Entrants 500", "72 places paid", "$210")
        await player.press("ctrl+s")
        await player.sees("Ladder Sunday")
    ladder = regular.ladders()["Sunday"]
    assert (round(ladder.total, -3), ladder.prize(72), ladder.currency) == (50_000, 210, "$")


@run_async
async def test_a_rewritten_file_is_read_again_on_return(regular, tmp_path):
    counts = tmp_path / "counts.txt"
    counts.write_text("Ann 5000\nBob 3000\nCy 2000")
    regular.save(TOURNAMENTS, "home", {"payouts": "50,30,20", "stacks": str(counts)})
    async with playing(regular, LOOKUP) as player:
        await player.sees("3 left")
        await player.press("ctrl+o")
        counts.write_text("Ann 7000\nBob 3000")
        await player.press("ctrl+l")
        await player.sees("2 left", "7,000")


@run_async
async def test_a_pasted_hand_can_be_guessed_first_and_saved_as_a_card(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        await player.enter("370,280,212,161")
        await player.press("ctrl+y")
        await player.paste(HANDS)
        await player.sees("the last first")
        await player.press("enter")
        await player.sees("The answer is hidden")
        await player.press("ctrl+y")
        await player.answers_right()
        await player.press("enter")
        await player.sees("against [bold]", "plain ICM", "the whole field")
        await player.press("ctrl+s")
        await player.sees("Saved")
    (saved,) = regular.saved_spots().values()
    assert (saved.spot.hero_stack, regular.count()) == (4_655, 0)


@run_async
async def test_a_hand_is_asked_about_unless_its_tournament_is_known(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        await player.enter(*WSOP)
        await player.paste(TURN_SHOVE)
        await player.sees("Which tournament is this hand from?")
        await player.press("enter")
        await player.sees("Choose a ladder")
        await player.enter(TURN_SHOVE_PRIZES)
        await player.sees("Call with 54.5%", "Pot odds 33.3%")
        await player.press("ctrl+n")
        await player.sees("wsop-main-2023 · 49 left · you 8.45m")
        await player.press("end", "enter")
        await player.sees("49 left", "against 5.3m")
        await player.paste(TURN_SHOVE)
        await player.sees("Call with 54.5%")
    assert len(regular.tournaments()) == 2


@run_async
async def test_several_tournaments_are_kept(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        await player.enter(*WSOP)
        await player.press("ctrl+n")
        await player.sees("Another tournament")
        await player.press("enter")
        await player.sees("Choose a ladder")
        await player.enter("sng-9", "4", "3000", "2000", "5000")
        await player.press("ctrl+n")
        await player.sees("sng-9 · 4 left", "wsop-main-2023 · 49 left")
        await player.press("end", "enter")
        await player.sees("1.12")
