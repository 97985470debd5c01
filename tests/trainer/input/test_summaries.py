import json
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
    assert summary.finishes == ((1, "Faké (x), 2", 70), (2, "Made Up", 40), (3, "Nobody", 0))
    assert summary.own_prize == 40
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


@pytest.mark.parametrize("text", ["Tournament #5, Sunday\n1st $500", " \n", '{"a": 1}'])
def test_other_text_is_no_summary(text):
    with refused("no tournament summary"):
        read_summaries(text)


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


WINAMAX = (
    "Winamax Poker - Tournament summary : Cup (2)(91) - Late Registration\nPlayer : bounty ann\n"
    "Buy-In : {}\nType : {}\nYou finished in 13th place\n{}"
)
GG = (
    "Tournament #91, {}, Hold'em No Limit\nBuy-in: {}\n13th : Hero, {}\n"
    "You finished the tournament in 13th place.\nYou received a total of {}."
)
PACIFIC = "***** Tournament Summary *****\nTournament ID: 91\nBuy-In: $5 + $0.50\nA finished 13/90"


@pytest.mark.parametrize(
    ("text", "name", "parts", "prize", "kind"),
    [
        (WINAMAX.format("9€ + 1€", "normal", "You won 20.50€"), "Cup (2)", (9, 1), 20.5, ""),
        (WINAMAX.format("9€ + 1€", "normal", ""), "Cup (2)", (9, 1), 0, ""),
        (WINAMAX.format("9€ + 1€", "knockout", ""), "Cup (2)", (9, 1), 0, "ko"),
        (WINAMAX.format("9€ + 1€", "", "You won Bounty 3€"), "Cup (2)", (9, 1), 0, "ko"),
        (
            WINAMAX.format("4€ + 5€ + 1€", "", "You won 8€ + Bounty 3€"),
            "Cup (2)",
            (4, 5, 1),
            8,
            "ko",
        ),
        (WINAMAX.format("9€ + 1€", "", "You won Ticket 50€"), "Cup (2)", (9, 1), None, "seats"),
        (
            GG.format("Big, $5", "$4.6+$0.4", "$1,009.5", "$1,009.5"),
            "Big, $5",
            (4.6, 0.4),
            1009.5,
            "",
        ),
        (GG.format("Cup", "$2.5+$0.4+$2.5", "$45", "$45"), "Cup", (2.5, 0.4, 2.5), None, "ko"),
        (GG.format("Bounty Cup", "$5", "$0", "$0"), "Bounty Cup", (5,), 0, "ko"),
        (f"{PACIFIC} and won $9", "", (5, 0.5), 9, ""),
        (PACIFIC, "", (5, 0.5), 0, ""),
        (CASH.replace("3 players", "Buy-In: €8/€2/€1 EUR"), "", (8, 2, 1), 40, "ko"),
        (CASH.replace("3 players", "Super Satellite\nFreeroll"), "", (), 40, "seats"),
    ],
)
def test_what_a_summary_shows_of_the_event(text, name, parts, prize, kind):
    (summary,) = read_summaries(text)
    assert (summary.name, summary.buy_in_parts, summary.own_prize) == (name, parts, prize)
    assert (summary.is_knockout, summary.is_satellite) == (kind == "ko", kind == "seats")


def ots(*finishes, indent=None):
    keys = ("player_name", "finish_position", "prize", "ticket_value")
    rows = [dict(zip(keys, finish, strict=False)) for finish in finishes]
    facts = {"tournament_number": "T#91", "currency": "USD", "prize_pool": 60, "player_count": 4}
    return json.dumps({**facts, "tournament_finishes_and_winnings": rows}, indent=indent)


FINISHES = (("Ann", 4, 0), ("Bo", 1, 39.5), ("Ann", 2, 20.5), ("Cy", 3, 0))


@pytest.mark.parametrize("indent", [None, 2])
def test_a_wpn_summary(indent):
    text = ots(*FINISHES, indent=indent)
    (summary,) = read_summaries(text, "TS20260411 T91 E1 NL Hold'em $15.00 + $1.50.ots")
    assert (summary.site, summary.tournament_id, summary.entrants) == ("WPN", "91", 4)
    assert (summary.pool, summary.buy_in_parts) == ((60, "$"), (15, 1.5))
    assert not summary.is_satellite
    assert (read_ladder(text).payouts.tolist(), read_ladder(text).currency) == ([39.5, 20.5], "$")
    own = [summary.for_player(name) for name in ("Ann", "Cy", "Nobody")]
    assert [(each.own_place, each.own_prize) for each in own] == [(2, 20.5), (3, 0), (None, None)]


def test_a_wpn_satellite():
    (summary,) = read_summaries(ots(("Ann", 1, 0, 25), ("Bo", 2, 0, 25), ("Cy", 3, 10), ("Di", 4)))
    assert summary.is_satellite
    assert summary.whole_ladder().payouts.tolist() == [25, 25, 10]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ots(("Bo", 0, 0), ("Ann", 2, 20.5)), "not over"),
        (ots(("Ann", 2, 20.5), ("Cy", 3, 0)), "where place 1 should"),
        (ots(("Bo", 1, 39.5)), "still paid"),
        (ots(*FINISHES)[:-9], "damaged"),
        (ots(("Bo", "first", 39.5)), "damaged"),
        (ots(("Bo", 1, [39.5])), "damaged"),
    ],
)
def test_a_wpn_summary_without_its_whole_ladder(text, cause):
    with refused(cause):
        read_ladder(text)
