"""Tournaments as the first release stored them, and as they are stored now."""

import pytest

from drills.errors import FieldError
from drills.lookup.matchup import matchup
from tests.trainer.lookup.spots import TURN_SHOVE
from trainer.forms.form import Form, from_stored, to_stored
from trainer.forms.reader import read_form
from trainer.forms.values import read_history
from trainer.input.ladders.reader import read_payouts

LADDER = read_payouts("50, 30, 20")
RELEASED_HAND = (
    '{"stacks": [45030.0, 30000.0, 12000.0], "names": ["Faux H\\u00e9ros", "Faux", "Faux calls"], '
    '"big_blind": 1200.0, "hero": 0, "villain": 2, "posted": [0.0, 600.0, 1200.0], '
    '"antes": [140.0, 140.0, 140.0], "bounties": [17.43, 4.5, 9.0], '
    '"hand": "Winamax hand 3001-12-1577908800", "faced": [2400.0, 600.0, 1200.0]}'
)
RELEASED_LIST = (
    '{"stacks": [25.0, 15.0, 10.0, 8.0], "names": ["Ann", "Bob", "Cy", "Di"], "big_blind": 1.0, '
    '"hero": null, "villain": null, "posted": [], "antes": [], "bounties": [], "hand": "", '
    '"faced": []}'
)


def pasted(text, **fields):
    return from_stored({"stacks": "(pasted)", "pasted": text, **fields})


def test_a_released_hand_opens_with_its_bets_names_and_bounties():
    query = read_form(pasted(RELEASED_HAND, bounty_type="pko"), LADDER)
    assert matchup(query).call.pot_odds == pytest.approx(9_460 / (2 * 11_860 + 600 + 3 * 140))
    assert (query.names[0], query.situation.bounties.heads) == ("Faux Héros", (17.43, 4.5, 9))
    assert [query.hand.position(seat) for seat in range(3)] == ["BTN", "SB", "BB"]


def test_a_released_list_in_big_blinds_takes_the_blinds():
    form = pasted(RELEASED_LIST, me="Bob", villain="Ann", blinds="100/200/200")
    assert matchup(read_form(form, LADDER)).needed == pytest.approx(0.677, abs=5e-4)


@pytest.mark.parametrize(
    "form",
    [
        pasted(RELEASED_HAND),
        pasted(RELEASED_LIST, me="Cy", villain="Di", blinds="50/100"),
        Form(table=read_history(TURN_SHOVE)[1]),
    ],
)
def test_storing_a_form_changes_no_answer(form):
    before, after = (matchup(read_form(f, LADDER)) for f in (form, from_stored(to_stored(form))))
    assert (after.call, after.query.names) == (before.call, before.query.names)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "{}",
        RELEASED_HAND.replace('"hero": 0', '"hero": 7'),
        RELEASED_HAND.replace("1200.0]}", "1200.0, 5]}"),
        RELEASED_LIST.replace("25.0", "NaN"),
        RELEASED_LIST.replace("25.0", "-25"),
    ],
)
def test_a_damaged_table_is_asked_for_again_and_the_other_fields_stay(text):
    form = pasted(text, left="12")
    with pytest.raises(FieldError) as caught:
        read_form(form, LADDER)
    assert (caught.value.field, form.left) == ("stacks", "12")
    assert "paste it again" in caught.value.message.english
