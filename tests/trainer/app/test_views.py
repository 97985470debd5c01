"""The grid of hands and the table can be read without colour."""

from drills.tournament.table import Blinds, Seat, Table
from engine.cards.ranges import parse_range
from trainer.app.views.grid import frequency_squares, grid_rows, legend, range_squares, side_by_side
from trainer.app.views.table import table_rows
from trainer.app.views.text import plain, width_of

SQUARES = range_squares(*(parse_range(r).frequencies for r in ("KK+, AKs:0.5, AQo", "QQ+, AK")))


def test_each_kind_of_hand_has_its_own_symbol_and_a_line_in_the_legend():
    assert [line[:8] for line in plain(grid_rows(SQUARES, "AKo")).splitlines()[:4]] == [
        "  A K Q ",
        "A ■ ~ · ",
        "K[+]■ · ",
        "Q □ · + ",
    ]
    assert [line[0] for line in plain(legend(SQUARES, "AKo")).splitlines()[:5]] == list("■□~+[")


def test_a_roomy_grid_names_the_hands_and_two_plain_ones_fit_side_by_side():
    assert plain(grid_rows(SQUARES, "AA", roomy=True)).splitlines()[1].startswith("A[AA ] ~ ")
    both = side_by_side(grid_rows(SQUARES, "22"), grid_rows(SQUARES))
    assert len({width_of(row) for row in both}) == 1
    assert width_of(both[0]) <= 78


def test_each_kind_of_square_has_its_own_fill():
    spans = [cell for row in grid_rows(SQUARES)[1:] for cell in row[2:] if cell.text.strip()]
    assert len({span.fill for span in spans} - {""}) == len({span.text for span in spans}) == 5


def test_the_list_of_seats_names_the_ante():
    table = Table.posted([Seat(1200), Seat(1100), Seat(700)], Blinds.of(100), hero=2)
    assert plain(table_rows(table)).splitlines()[2] == "  BB  you  7bb posts 1bb, ante 1bb"


def test_frequencies_are_in_tenths():
    squares = frequency_squares([1.0, 0.68, 0.02, None])
    assert [square.symbol for square in squares] == ["■", "7", "·", " "]


def test_the_table_shows_the_action_and_only_the_heros_cards():
    seats = [Seat(900), Seat(2550, cards="KsKc"), Seat(1400), Seat(3000, cards="AhTc")]
    table = Table.posted(seats, Blinds(50, 100), hero=3, villain=1)
    table = table.raise_to(200).shove().fold()
    assert plain(table_rows(table)).splitlines() == [
        "  CO         9bb raises to 2bb",
        "● BTN     25.5bb all in",
        "  SB        14bb folds",
        "  BB  you   30bb posts 1bb A♡ T♣",
    ]
    assert "K♠ K♣" in plain(table_rows(table, shown=True))
