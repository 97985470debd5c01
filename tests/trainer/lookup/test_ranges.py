import re

import pytest

import engine
from tests.trainer.app.driver import playing, run_async
from tests.trainer.cli.commands import figures, refusal, run
from tests.trainer.language.pseudo import missed, pseudo_language
from tests.trainer.lookup.spots import LOOKUP, TURN_SHOVE, TURN_SHOVE_PRIZES
from trainer.forms.form import Form, from_stored, to_stored
from trainer.forms.reader import read_form
from trainer.forms.values import read_history
from trainer.input.ladders.reader import read_payouts
from trainer.language.translation import using

pytestmark = pytest.mark.usefixtures("regular")

PRIZES = "ranges", "--payouts", "50,30,20"
BUBBLE = *PRIZES, "--stacks", "2500,900,1400,1200", "--blinds", "100+"
PLAYED = "ranges", "--payouts", TURN_SHOVE_PRIZES, "--hand", "-"
SITTING_OUT = TURN_SHOVE.replace("Seat 4:", "Seat 3: Zed (500000 in chips) out of hand\nSeat 4:")


def test_every_decision_is_given_and_its_keys_are_documented():
    found = figures(*BUBBLE, "--seat", "bb", "--facing", "SB, co")
    solved = engine.push_fold([2500, 900, 1400, 1200], [50, 30, 20], 50, 100, big_blind_ante=100)
    assert found["positions"] == ["CO", "BTN", "SB", "BB"]
    assert len(found["decisions"]) == 3 + 6 + 4
    assert found["chosen"]["gains"] == pytest.approx(solved.gains(3, [0, 2]))


def test_a_hand_is_put_in_order_of_action_with_its_bounties_and_without_those_not_dealt_in():
    bounties = "--bounties", "1000,200,300,4000,500,600,70", "--bounty-type", "ko"
    found = figures(*PLAYED, *bounties, stdin=SITTING_OUT)
    assert found["names"] == ["Teo", "Olek", "Ravi", "Hero", "Suni", "Mira"]
    solved = engine.push_fold(
        [1420e3, 2300e3, 845e3, 2990e3, 1775e3, 3100e3],
        [*map(float, TURN_SHOVE_PRIZES.split())],
        40e3,
        80e3,
        ante=10e3,
        others=[500e3],
        bounties=[200, 300, 4000, 500, 600, 1000, 70],
        cash_share=1,
    )
    assert found["chosen"]["gains"] == pytest.approx(solved.gains(3))


def test_the_order_outlasts_new_blinds_and_being_remembered():
    found = figures(*PLAYED, "--blinds", "200k+", stdin=SITTING_OUT)
    assert (found["names"][-2:], found["big_blind"]) == (["Suni", "Mira"], 200e3)
    kept = from_stored(to_stored(Form(table=read_history(SITTING_OUT)[1])))
    assert read_form(kept, read_payouts("50, 30, 20")).order == (1, 2, 3, 4, 5, 0)


def test_a_typed_range_is_called_by_the_hands_that_have_the_pot_odds_when_the_winner_takes_all():
    table = "ranges", "--payouts", "100", "--stacks", "1000,1000", "--blinds", "100"
    calls = figures(*table, "--seat", "BB", "--range", "77+, AJ+")["chosen"]["frequencies"]
    for hand in ("QQ", "TT", "88", "22", "AKo", "AQs", "AJo", "KQs"):
        assert round(calls[hand]) == (engine.hand_equity(hand, "77+, AJ+") > 900 / 2000), hand


def test_the_rest_of_the_field_counts():
    def width(left):
        lobby = "--payouts", "online-236", "--left", left, "--average", "1500"
        chosen = figures("ranges", *lobby, *BUBBLE[3:], "--seat", "BB", "--range", "top 50%")
        return chosen["chosen"]["width"], chosen["chosen"]["for_chips"]["width"]

    (bubble, chips), (early, same_chips) = width(36), width(200)
    assert bubble < early <= chips == same_chips


def test_the_text_shows_positions_and_warns_only_of_chips_that_can_be_lost():
    text = run(*BUBBLE).stdout
    assert re.search(r"^CO +25bb .*\nBTN +9bb .*\nSB +14bb .*\nBB +12bb ", text, re.MULTILINE)
    assert ("model for short stacks" in text, "!" in text) == (True, False)
    deep = figures(*PRIZES, "--stacks", "25bb 9bb 30bb 21bb", "--blinds", "1")
    assert deep["warnings"][0].endswith("over 20bb is at stake for: CO SB.")
    assert "not dealt in" in figures(*BUBBLE, "--me", 777)["warnings"][-1]


def test_ten_seats_fit_and_translate_with_one_all_in_by_posting():
    table = "--stacks", "9 12 15 8 20 11 14 7 0.3 10", "--blinds", "1+", "--seat", "BB"
    text = run(*PRIZES, *table).stdout
    assert re.search(r"^SB +0.3bb all in", text, re.MULTILINE)
    assert max(map(len, text.splitlines())) <= 80
    with using(pseudo_language()):
        assert not missed(run(*BUBBLE).stdout, "any two")


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ("--blinds 100", "--stacks: Give the table's stacks"),
        ("--stacks 5,4,3", "--blinds: Give the blinds"),
        ("--stacks 5,4 --blinds 100", "--blinds: After these blinds are posted"),
        ("--stacks 9,9,9,9,9,9,9,9,9,9,9 --blinds 1", "--stacks: Give the 2 to 10 stacks"),
        ("--stacks 9,9,9 --blinds 1 --seat CO", "--seat: .*The seats are: BTN SB BB"),
        ("--stacks 9,9,9 --blinds 1 --seat B", "--seat: .*not one seat"),
        ("--stacks 9,9,1 --blinds 1 --seat BB", "--seat: BB is all in by posting"),
        ("--stacks 9,9,9 --blinds 1 --seat SB --facing BB", "--facing: BB does not act before SB"),
        ("--stacks 9,9,9,9 --blinds 1 --facing CO,BTN,SB", "--facing: .*at most 2"),
        ("--stacks 9,9,9 --blinds 1 --range AKx", "--range: .*AKx"),
        ("--stacks 9,9,9 --blinds 1 --range AA:0", "--range: "),
    ],
)
def test_bad_input_names_its_option(arguments, fault):
    assert re.search(fault, refusal(*PRIZES, *arguments.split()))


@run_async
async def test_the_page_steps_through_the_commands_figures(store):
    def width(*choice):
        return f"{figures(*BUBBLE, *choice)['chosen']['width']:.1%}"

    async with playing(store, LOOKUP) as player:
        await player.settles()
        await player.enter("50,30,20", "", "", "", "", "100+", "2500 900 1400 1200")
        await player.sees("Ranges")
        await player.press("ctrl+d", "ctrl+d")
        await player.sees(f"CO shoves {width()}")
        await player.press("down")
        await player.sees(f"BTN shoves {width('--seat', 'BTN')}")
        await player.press("shift+down", "down")
        await player.sees(f"SB calls CO with {width('--seat', 'SB', '--facing', 'CO')}")
        player.send(*["tab"] * 3, *"22+, K")
        await player.sees("✗ can't read “K”")


@pytest.mark.parametrize("game", ["Omaha Pot Limit", "Hold'em Limit", "Hold'em No Limit"])
def test_ranges_for_a_hand_of_another_game_come_with_a_warning(game):
    hand, is_holdem = TURN_SHOVE.replace("Hold'em No Limit", game), "No Limit" in game
    assert ("another game" in str(figures(*PLAYED, stdin=hand)["warnings"])) != is_holdem
    remembered = from_stored(to_stored(Form(table=read_history(hand)[1])))
    assert remembered.table.is_holdem == is_holdem


def test_a_seat_with_nothing_at_stake_folds_and_is_told_why():
    lobby = "--payouts", "300 seats", "--left", 302, "--average", 5000, "--blinds", 100
    stacks = "--stacks", "100000,200000,50000,30000,15000,9000"
    found = figures("ranges", *lobby, *stacks, "--seat", "CO")
    assert set(found["chosen"]["frequencies"].values()) == {0}
    assert any("Nothing is at stake" in said and "CO" in said for said in found["warnings"])
    assert not any("Nothing is at stake" in said for said in figures(*BUBBLE)["warnings"])


def test_a_solve_that_misses_its_precision_says_so():
    table = "--stacks", "800,1000,1100,2000,1000,2300,1600", "--blinds", "100+"
    found = figures("ranges", "--payouts", "100,100,100,100,100,100", *table)
    assert any("did not converge" in said for said in found["warnings"])
    assert not any("did not converge" in said for said in figures(*BUBBLE)["warnings"])
