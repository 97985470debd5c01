"""The drawn table keeps its size, hides nothing, and accounts for every chip."""

import re

import pytest

from drills.figures import Units
from drills.tournament.table import Blinds, Seat, Table
from tests.trainer.app.driver import playing, practice, run_async
from trainer.app.views.felt import draw_table
from trainer.app.views.text import plain, width_of
from trainer.language.translation import language, using

IN_BLINDS = Units("$", in_big_blinds=True)


def drawn(table, **options):
    return plain(draw_table(table, IN_BLINDS, roomy=False, **options))


def shoved_on(blinds=None):
    """The button shoves 12bb, and the hero has 7bb in the big blind."""
    seats = [Seat(1200, cards="KsKd"), Seat(1100), Seat(700, cards="AhTc")]
    return Table.posted(seats, blinds or Blinds.of(100), hero=2).shove().fold()


@pytest.mark.parametrize("roomy", [False, True])
@pytest.mark.parametrize("code", ["en", "ja"])
@pytest.mark.parametrize("size", range(2, 11))
def test_no_seat_or_bet_is_hidden_when_everyone_is_all_in(size, roomy, code):
    stacks = [20.5 + at for at in range(size)]
    seats = [Seat(s, "とても長い名前\x1b", cards="AhTc", bounty=100 + s - 0.5) for s in stacks]
    for hero in range(size):
        table = Table.posted(seats, Blinds.of(1), hero)
        for _ in range(size):
            table = table.supposing_shove(len(table.actions))
        with using(language(code)):
            rows = draw_table(table, IN_BLINDS, roomy=roomy, caption="a long caption " * 20)
        assert (len(rows), {*map(width_of, rows)}) == ((21, {106}) if roomy else (11, {77}))
        text = plain(rows)
        bets = [*stacks[:-1], stacks[-1] - 1]
        assert sorted(map(float, re.findall(r"● ([\d.]+)bb", text))) == sorted(bets), text
        assert sorted(re.findall(r"\$(\d+)", text)) == [str(120 + at) for at in range(size)]
        assert len(re.findall(r"(?:ante |アンティ|\+)1bb", text)) == text.count("▐D▌") == 1, text


def test_the_seats_run_clockwise_from_the_hero_at_the_bottom():
    seats = [Seat(20, name) for name in ("Ann", "Bob", "Cat", "Dan")]
    lines = drawn(Table.posted(seats, Blinds.of(1), hero=1)).splitlines()
    assert "BTN you" in lines[9]
    assert re.search("SB Cat.*CO Ann", lines[3])
    assert "BB Dan" in lines[0]


def test_the_blind_the_ante_and_the_chips_behind_make_up_the_stack():
    text = drawn(shoved_on())
    # The hero can match 6bb of the shove: 6 + 0.5 + 1 + the ante of 1.
    for part in ("● 1bb ante 1bb", "5bb of 7bb", "10.5bb folds", "12bb all in", "Pot 8.5bb"):
        assert part in text


def test_antes_that_everyone_pays_lie_beside_the_pot():
    text = drawn(shoved_on(Blinds(50, 100, ante=10)))
    assert "Pot 8.7bb with 0.3bb of antes" in text
    assert "5.9bb of 7bb" in text


def test_only_a_showdown_turns_up_the_other_cards_and_returns_an_uncalled_bet():
    table = shoved_on().check_or_call()
    assert "K♠" not in drawn(table)
    assert re.search("K♠ +K♢", drawn(table, shown=True))
    assert "Pot 13.5bb" in drawn(table, shown=True)


def test_each_suit_has_its_own_colour():
    rows = draw_table(shoved_on(), IN_BLINDS, roomy=True, shown=True)
    fills = {suit: span.fill for row in rows for span in row for suit in span.text}
    assert len({fills[suit] for suit in "♠♡♢♣"}) == 4


def test_a_caption_that_states_the_pot_does_not_repeat_it():
    assert drawn(shoved_on(), caption="Pot 8.5bb · 5bb to call").count("Pot") == 1


@run_async
async def test_a_hint_takes_the_prompts_place_only_in_a_small_window(store):
    async with playing(store, practice("call")) as player:
        await player.sees("You hold")
        await player.press("ctrl+g")
        await player.sees("Their width")
        assert "You hold" not in player.text
        await player.pilot.resize_terminal(140, 45)
        await player.sees("You hold")
        await player.sees("╭───────╮ ╭───────╮")
        assert "Their width" in player.text
