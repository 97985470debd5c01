from email.message import EmailMessage

import pytest

from drills.figures import SEATS
from tests.trainer.input import read_ladder, refused
from trainer.input.files import decode
from trainer.input.ladders.summaries import read_summaries

SUMMARY = """PokerStars Tournament #91, No Limit Hold'em
3 players
Total Prize Pool: €110.00 EUR
  1: Faké (x), 2 (Nowhere), {first}
  2: Made Up [2] (Nowhere), {second}
  3: Nobody (Nowhere),{space}
You finished in 2nd place.
"""
CASH = SUMMARY.format(first="€70.00 (63.6%)", second="€40.00 (36.4%)", space=" ")


def test_a_summary_gives_more_than_its_ladder():
    (summary,) = read_summaries(CASH)
    assert (summary.tournament_id, summary.entrants, summary.own_place) == ("91", 3, 2)
    assert summary.finishes == ((1, "Faké (x), 2"), (2, "Made Up"), (3, "Nobody"))
    assert summary.pool == (110, "€")
    assert summary.whole_ladder().payouts.tolist() == [70, 40]


def test_an_unfinished_summary_keeps_the_places_that_are_settled():
    (summary,) = read_summaries(CASH.replace("€70.00 (63.6%)", "still playing"))
    assert [finish.place for finish in summary.finishes] == [2, 3]
    with refused("not over"):
        summary.whole_ladder()


@pytest.mark.parametrize(
    "text",
    [
        "Tournament #91, Cup, Hold'em No Limit\nBuy-in: $5\n1,200 Players\n"
        "Total Prize Pool: $5,400\n13th : Hero, $9\nYou finished the tournament in 13th place.",
        "Winamax Poker - Tournament summary : Cup (2)(91)\nRegistered players : 1200\n"
        "Prizepool : 5400€\nYou finished in 13th place",
        "***** Tournament Summary *****\nTournament ID: 91\nFake finished 13/1200 and won $9",
    ],
)
def test_other_rooms_give_the_field_and_your_own_place(text):
    (summary,) = read_summaries(text)
    assert (summary.tournament_id, summary.entrants, summary.own_place) == ("91", 1200, 13)


def test_other_text_is_no_summary():
    assert read_summaries("Tournament #5, Sunday\n1st $500") == []


@pytest.mark.parametrize("ticket", ["Made-up Major ticket", "$1M Major Ticket", "Cup seat (50%)"])
def test_a_named_ticket_is_a_seat(ticket):
    ladder = read_ladder(SUMMARY.format(first=ticket, second=ticket, space=""))
    assert (ladder.payouts.tolist(), ladder.currency) == ([1, 1], SEATS)


@pytest.mark.parametrize(
    ("second", "cause"), [("Minor ticket", "different tickets"), ("€5.00", "write its value")]
)
def test_a_ticket_of_unknown_value_cannot_be_ranked(second, cause):
    with refused(cause):
        read_ladder(SUMMARY.format(first="Major ticket", second=second, space=""))


def test_a_summary_that_is_not_the_one_asked_for():
    with refused('no summary "92"'):
        read_ladder(CASH, structure="92")


@pytest.mark.parametrize("encoding", ["quoted-printable", "base64", "8bit"])
@pytest.mark.parametrize("form", ["plain", "html", "both", "attached"])
def test_a_summary_in_an_email(encoding, form):
    email, html = EmailMessage(), f"<p>{CASH.replace(chr(10), '<br>')}</p>"
    email["Subject"] = "Your results"
    bodies = {"html": html, "attached": "Here it is."}
    subtype = "html" if form == "html" else "plain"
    email.set_content(bodies.get(form, CASH), subtype=subtype, cte=encoding, charset="cp1252")
    if form == "both":
        email.add_alternative(html, subtype="html")
    if form == "attached":
        email.add_attachment(CASH, filename="summary.txt", cte=encoding)
    assert read_summaries(decode(email.as_bytes())) == read_summaries(CASH)
