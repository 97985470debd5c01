from pathlib import Path

import pytest

from tests.trainer.tui.driver import playing, run_async
from trainer.tui.start import Start

LOOKUP = Start(page="lookup")
WSOP = ("wsop-main-2023", "49", "12.2m", "8.45m", "5.3m")
HANDS = (Path(__file__).parents[1] / "input/samples/pokerstars.txt").read_text(encoding="utf-8")


@pytest.fixture
def regular(store):
    store.set_setting("seen_rules", True)
    return store


@run_async
async def test_the_rules_are_shown_once_and_the_tournament_is_remembered(store):
    async with playing(store, LOOKUP) as player:
        await player.sees("PokerStars bans")
        await player.press("enter")
        await player.enter(*WSOP)
        await player.sees("BF 1.12", "range 1.11 to 1.12", "modelled field", "+$40.6k", "Preflop")
        await player.press("ctrl+q")
    async with playing(store, LOOKUP) as player:
        await player.sees("BF 1.12")
        await player.enter("9")
        await player.sees("9 left · final-table")
    assert store.count() == 0


@run_async
async def test_everything_at_once_fits_80_by_24(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        await player.enter(*WSOP, "22m 9m 3m 14m 7m 30m 1m 2m", "1m", "100k/200k/200k")
        await player.press("tab")
        await player.enter("5000")
        await player.press("enter", "down", "enter")
        await player.sees("Call", "Small pot", "move RP by", "rules of thumb")
        (cost,) = [line for line in player.text.splitlines() if "per point" in line]
        assert cost.rstrip().endswith("bb")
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
async def test_a_pasted_hand_can_be_guessed_first_and_saved_as_a_card(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        await player.enter("370,280,212,161")
        await player.press("ctrl+y")
        await player.paste(HANDS)
        await player.sees("2 hands", "[bold]", "=1+1")
        await player.press("ctrl+s")
        await player.sees("the last first")
        await player.press("enter")
        await player.sees("The answer is hidden")
        await player.press("ctrl+y")
        await player.answers_right()
        await player.press("enter")
        await player.sees("villain ([bold])", "plain ICM", "the whole field")
        await player.press("ctrl+s")
        await player.sees("Saved as a card")
    (saved,) = regular.saved_spots().values()
    assert (saved.spot.hero, regular.count()) == (4_655, 0)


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
        await player.sees("BF 1.12")
