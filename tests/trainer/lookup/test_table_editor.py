import pytest

from db.records.collections import TOURNAMENTS
from drills.errors import FieldError
from drills.lookup.stacks import ParsedStacks
from drills.tournament.table import Seat
from tests.trainer.app.driver import playing, run_async
from tests.trainer.cli.commands import figures
from tests.trainer.lookup.spots import IN_BIG_BLINDS, LOOKUP, TURN_SHOVE
from trainer.forms.values import read_history
from trainer.lookup.table_editor import TypedRow, as_rows, read_rows

KNOCKOUT = {"120k": "84", "40k": "92", "156k": "66", "104k": "30", "238k": "67", "191k": "67"}


@run_async
async def test_a_typed_knockout_table_gives_what_the_command_does(regular):
    prizes = "370 370 280 212 161 122"
    table = "--stacks", " ".join(KNOCKOUT), "--bounties", " ".join(KNOCKOUT.values())
    pair = "--me", "120k", "--villain", "40k", "--bounty-type", "pko"
    needed = figures("lookup", "--payouts", prizes, *table, *pair)["exact"]["equity_needed"]
    regular.save(TOURNAMENTS, "pko", {"payouts": prizes, "bounty_type": "pko"})
    async with playing(regular, LOOKUP) as player:
        await player.sees("players left")
        await player.press("ctrl+g")
        await player.sees("The table")
        for stack, bounty in KNOCKOUT.items():
            player.send(*stack, "tab", *bounty, "enter")
        await player.sees("6 players", "you 120k", *KNOCKOUT)
        await player.press("enter")
        await player.sees("(6 players)", "A typical head")
        await player.enter("#2")
        await player.sees(f"Call with {needed:.1%}", "Your head is 84 and the villain's 92")
    async with playing(regular, LOOKUP) as player:
        await player.sees(f"Call with {needed:.1%}")
        await player.enter("", "", "104k")
        await player.sees("you 104k", "6 left", "Your head is 84")


@run_async
async def test_a_table_pasted_in_big_blinds_is_scaled_by_the_blinds(regular):
    async with playing(regular, LOOKUP) as player:
        await player.sees("Choose a ladder")
        await player.enter("50,30,20")
        await player.paste(IN_BIG_BLINDS)
        await player.sees("4 players · average 14.5bb")
        await player.press("ctrl+s")
        await player.sees("(4 players)")
        await player.enter("Bob", "an", "100/200/200")
        await player.sees("Call with 67.7%", "against Ann, 5,000")


@run_async
async def test_a_paste_arrives_from_a_list_too_and_keeps_a_villain_named_in_it(regular):
    regular.save(TOURNAMENTS, "home", {"payouts": "50,30,20", "me": "Bob", "villain": "Ann"})
    async with playing(regular, LOOKUP) as player:
        await player.sees("add a table that has this name")
        player.app.screen.query("Select").first().focus()
        await player.settles()
        await player.paste(IN_BIG_BLINDS)
        await player.sees("4 players · average 14.5bb")
        await player.press("ctrl+s")
        await player.sees("against Ann, 25bb")


@run_async
async def test_a_paste_that_cannot_be_read_is_named_and_loses_no_row(regular):
    regular.save(TOURNAMENTS, "home", {"payouts": "50,30,20", "stacks": "5000 3000 2000"})
    async with playing(regular, LOOKUP) as player:
        await player.sees("3 left")
        await player.paste("Ann 5%\nBob 7%")
        await player.settles()
        await player.sees("✗", "percentage", "5,000", "3,000", "2,000")


def test_rows_left_alone_keep_their_exact_stacks_and_the_seats_past_the_last_row():
    before = ParsedStacks(tuple(Seat(1000 / 3 + seat) for seat in range(12)))
    rows = as_rows(before)
    rows[0], rows[2] = TypedRow(), TypedRow("Cy", "2k")
    after = read_rows(rows, 11, before, None)
    assert after.seats == (before.seats[1], Seat(2000, "Cy"), *before.seats[3:])
    assert after.hero == 10


def test_a_hand_that_is_only_given_bounties_keeps_its_bets():
    hand = read_history(TURN_SHOVE)[1]
    rows = [row._replace(bounty="$50") if row.stack else row for row in as_rows(hand)]
    table = read_rows(rows, hand.hero, hand, None).table()
    assert (table.bet(table.hero), table.seats[0].bounty) == (960_000, 50)


@pytest.mark.parametrize(
    ("second", "cell"),
    [
        (TypedRow("Bob"), "stack-1"),
        (TypedRow("", "12bb"), "stack-1"),
        (TypedRow("", "5k", "€3"), "bounty-1"),
    ],
)
def test_a_bad_cell_is_blamed(second, cell):
    with pytest.raises(FieldError) as caught:
        read_rows([TypedRow("", "9k", "$5"), second], 0, ParsedStacks(), None)
    assert caught.value.field == cell


def test_a_bounty_left_alone_keeps_its_exact_value():
    before = ParsedStacks((Seat(900, bounty=1.125), Seat(500, bounty=2.5)), currency="$")
    rows = as_rows(before)
    rows[0], rows[1] = rows[0]._replace(stack="1k"), rows[1]._replace(bounty="$3")
    after = read_rows(rows, 0, before, None)
    assert (after.seats, after.currency) == ((Seat(1000, bounty=1.125), Seat(500, bounty=3)), "$")
