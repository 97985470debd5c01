"""A poker table as a picture: the seats round an oval of felt, with their chips and cards."""

import math
from collections.abc import Callable
from typing import NamedTuple

from rich.cells import cell_len

from drills.figures import Units
from drills.messages import Text
from drills.tournament.table import Table
from engine.betting import Move
from trainer.app.views.table import SUITS, seat_name
from trainer.app.views.text import (
    Fill,
    Row,
    Span,
    Surface,
    Tone,
    printable,
    run_together,
    shorten,
    width_of,
    wrap,
)
from trainer.language.words import say, tr


class _Layout(NamedTuple):
    """A table's measurements, in cells. Rows count from the top."""

    width: int
    height: int
    roomy: bool
    plate: int
    """The width of the plate that holds a seat's name and stack."""
    plate_rows: tuple[int, int, int, int]
    """The first row of the plates at the top, on the upper and lower sides, and at the bottom."""
    bet_rows: tuple[int, int, int, int]
    """The row of those seats' bets."""
    middle: range
    """The rows for the board, the pot and the caption."""
    margin: int
    """The cells on each side of the oval."""


_COMPACT = _Layout(77, 11, False, 18, (0, 3, 6, 9), (2, 3, 7, 8), range(4, 7), 3)
_ROOMY = _Layout(106, 21, True, 22, (1, 6, 12, 18), (4, 6, 13, 16), range(7, 14), 8)
_COMPACT_PAIR = _COMPACT._replace(width=39, middle=range(3, 8), margin=0)
_ROOMY_PAIR = _ROOMY._replace(width=66, margin=0)

_TOP, _UPPER, _LOWER, _BOTTOM = range(4)
_LEFT, _CENTRE, _RIGHT = -1, 0, 1
_LEFT_SEATS = {
    2: (),
    3: (_TOP,),
    4: (_UPPER,),
    5: (_LOWER, _TOP),
    6: (_LOWER, _UPPER),
    7: (_LOWER, _UPPER, _TOP),
    8: (_LOWER, _UPPER, _TOP),
    9: (_BOTTOM, _LOWER, _UPPER, _TOP),
    10: (_BOTTOM, _LOWER, _UPPER, _TOP),
}
"""For each size of table, the levels of the seats on the left. The right side mirrors them."""

_BET_WIDTH = 18
_LARGE_RANKS = {
    "A": ("▄▀▄", "█▀█", "▀ ▀"),
    "K": ("█ █", "█▀▄", "▀ ▀"),
    "Q": ("▄▀▄", "█ █", " ▀▄"),
    "J": ("  █", "▄ █", " ▀ "),
    "T": ("▀█▀", " █ ", " ▀ "),
    "9": ("█▀█", "▀▀█", "▀▀▀"),
    "8": ("█▀█", "█▀█", "▀▀▀"),
    "7": ("▀▀█", " █ ", " ▀ "),
    "6": ("█▀▀", "█▀█", "▀▀▀"),
    "5": ("█▀▀", "▀▀█", "▀▀▀"),
    "4": ("█ █", "▀▀█", "  ▀"),
    "3": ("▀▀█", " ▀█", "▀▀▀"),
    "2": ("▀▀█", "█▀▀", "▀▀▀"),
}


def draw_table(
    table: Table,
    units: Units,
    *,
    roomy: bool,
    shown: bool = False,
    caption: Text = "",
    title: Text = "",
) -> list[Row]:
    """Draw 2 to 10 seats, clockwise from the hero at the bottom, in 77×11 cells or a roomy 106×21.

    `shown` makes it a showdown: every known hand is face up, and the bets are in the pot.
    `caption` goes under the pot, and `title` is printed on the felt if there is no board.
    """
    size = len(table.seats)
    seats = [((table.hero or 0) + turn) % size for turn in range(size)]
    return _Drawing(table, units, _ROOMY if roomy else _COMPACT, shown).rows(seats, caption, title)


def draw_heads_up(table: Table, units: Units, *, roomy: bool) -> list[Row]:
    """Draw only the hero and the villain, on a table narrow enough to have a panel beside it."""
    drawing = _Drawing(table, units, _ROOMY_PAIR if roomy else _COMPACT_PAIR, shown=False)
    return drawing.rows(list(table.pair), "", "")


class _Canvas:
    """Text over coloured surfaces. A surface is painted in pixels, of which a cell has two."""

    def __init__(self, width: int, height: int) -> None:
        self._width = width
        self._pixels: list[list[Surface]] = [[""] * width for _ in range(2 * height)]
        self._text: list[dict[int, Span]] = [{} for _ in range(height)]

    def paint(self, left: int, right: int, ys: range, surface: Surface) -> None:
        for y in ys:
            self._pixels[y][left:right] = [surface] * (right - left)

    def write(self, x: int, y: int, row: Row) -> None:
        """Write from column `x`. A span without a fill lies on the surface where it starts."""
        for span in map(printable, row):
            if span.text:
                self._text[y][x] = span._replace(fill=span.fill or self._pixels[2 * y + 1][x])
                x += cell_len(span.text)

    def centre(self, y: int, row: Row) -> None:
        self.write((self._width - width_of(row)) // 2, y, row)

    def rows(self) -> list[Row]:
        return [self._row(y) for y in range(len(self._text))]

    def _row(self, y: int) -> Row:
        runs: list[tuple[list[str], Tone, Fill]] = []
        x, upper, lower = 0, self._pixels[2 * y], self._pixels[2 * y + 1]
        while x < self._width:
            text, tone, fill = self._text[y].get(x) or _block(upper[x], lower[x])
            if runs and runs[-1][1:] == (tone, fill):
                runs[-1][0].append(text)
            else:
                runs.append(([text], tone, fill))
            x += cell_len(text) or 1
        return [Span("".join(texts), tone, fill) for texts, tone, fill in runs]


def _block(upper: Surface, lower: Surface) -> Span:
    """The cell for two pixels. The rail is drawn in ink, so that it shows without colour."""
    if upper == lower:
        return Span("█", "rail", "rail") if upper == "rail" else Span(" ", "", upper)
    if lower == "rail" or not upper or (upper == "felt" and lower):
        return Span("▄", lower, upper)
    return Span("▀", upper, lower)


class _Drawing:
    def __init__(self, table: Table, units: Units, layout: _Layout, shown: bool) -> None:
        self._table, self._units, self._layout, self._shown = table, units, layout, shown
        self._canvas = _Canvas(layout.width, layout.height)
        self._bets_are_out = not table.board and not shown
        self._all_ante = sum(1 for seat in table.seats if seat.ante) > 1
        """Antes that everyone pays are swept into the middle, as a dealer does."""
        bets = sorted(table.betting.bets)
        self._matched = bets[-2] if shown and table.betting.is_over else bets[-1]
        """At a showdown, a bet above this was not called, and has gone back to its seat."""

    def rows(self, seats: list[int], caption: Text, title: Text) -> list[Row]:
        self._draw_oval()
        left = [(level, _LEFT) for level in _LEFT_SEATS[len(seats)]]
        opposite = [(_TOP, _CENTRE)] * (len(seats) % 2 == 0)
        places = [*left, *opposite, *((level, _RIGHT) for level, _ in reversed(left))]
        for seat, (level, side) in zip(seats[1:], places, strict=True):
            self._draw_opponent(seat, level, side, top_is_full=bool(opposite))
        self._draw_hero(seats[0])
        self._draw_middle(say(caption), say(title))
        return self._canvas.rows()

    def _draw_oval(self) -> None:
        layout = self._layout
        top, bottom = (4, 38) if layout.roomy else (2, 20)
        curve = min(0.7 * (bottom - top), layout.width / 4)
        rail = 2 if layout.roomy else 1
        layers: tuple[tuple[Surface, int], ...] = (("rail", 0), ("felt", 1))
        for surface, depth in layers:
            radius = (bottom - top) / 2 - depth
            for y in range(top + depth, bottom - depth):
                height = (y + 0.5 - (top + bottom) / 2) / radius
                inset = round(curve * (1 - math.sqrt(1 - height**2))) + depth * rail
                edge = layout.margin + inset
                self._canvas.paint(edge, layout.width - edge, range(y, y + 1), surface)

    def _draw_opponent(self, seat: int, level: int, side: int, *, top_is_full: bool) -> None:
        layout, front = self._layout, self._in_front(seat)
        if level == _BOTTOM and not layout.roomy and front and seat != self._table.button:
            # These chips lie between two plates, so they say whose they are.
            named: Row = [Span(f"{self._table.position(seat)} ", "faint"), *front]
            front = named if width_of(named) <= _BET_WIDTH else front
        width, plate, length = layout.width, layout.plate, width_of(front)
        if level == _TOP:
            spread = plate + 2 if top_is_full else width // 6
            x = (width - plate) // 2 - abs(side) * spread
            bet = x + (plate - length) // 2
        elif level == _BOTTOM:
            x, bet = (7, 22) if layout.roomy else (0, 10)
        else:
            x, bet = 0, plate + 1 + layout.roomy
        if side == _RIGHT:
            x, bet = width - x - plate, width - bet - length
        self._draw_plate(seat, x, layout.plate_rows[level])
        self._canvas.write(bet, layout.bet_rows[level], front)

    def _draw_hero(self, seat: int) -> None:
        """The cards stand to the left of the plate, or above it on a roomy table."""
        layout, cards = self._layout, self._table.seats[seat].cards
        row, front = layout.plate_rows[_BOTTOM], self._in_front(seat, with_cards=False)
        faces = _cards(cards, _large_card if layout.roomy else _card)
        if layout.roomy:
            x, left, top = (layout.width - layout.plate) // 2, (layout.width - 19) // 2, row - 5
            self._draw_plate(seat, x, row + 1)
            self._canvas.write(left + 21 if faces else x, layout.bet_rows[_BOTTOM] - 1, front)
        else:
            left, top = (28 if layout.margin else 4), row - 1
            x = left + 12 if faces else (layout.width - layout.plate) // 2
            self._draw_plate(seat, x, row)
            self._canvas.write(x, layout.bet_rows[_BOTTOM], front)
        for y, line in enumerate(faces, top):
            self._canvas.write(left, y, line)

    def _draw_plate(self, at: int, x: int, y: int) -> None:
        table, layout, seat = self._table, self._layout, self._table.seats[at]
        is_out, is_hero = table.has_folded(at), at == table.hero
        surface: Surface = "hero" if is_hero else "folded" if is_out else "seat"
        pixels = range(2 * y - layout.roomy, min(2 * y + 4 + layout.roomy, 2 * layout.height))
        self._canvas.paint(x, x + layout.plate, pixels, surface)

        room, position = layout.plate - 2, table.position(at)
        bounty = say(self._units.money(seat.bounty)) if seat.bounty else ""
        spare = room - cell_len(position) - 1 - (cell_len(bounty) + 1 if bounty else 0)
        name = shorten(printable(seat_name(table, at)).text, spare) if spare > 1 else ""
        heading: Row = [Span(position, "dim" if is_out else "strong"), " "]
        self._canvas.write(x + 1, y, [*heading, Span(name, "dim" if is_out else "")])
        prize = Span(bounty, "dim" if is_out else "warn")
        self._canvas.write(x + 1 + room - cell_len(bounty), y, [prize])
        self._canvas.write(x + 1, y + 1, self._stack(at, room + 1))

    def _stack(self, at: int, room: int) -> Row:
        """What the seat has behind, and what it had before it put in the chips in front of it."""
        table = self._table
        behind = table.behind(at) + max(table.bet(at) - self._matched, 0)
        had = table.seats[at].stack
        if table.board and not self._shown and table.behind(at) + table.betting.street_bet(at):
            had = table.behind(at) + table.betting.street_bet(at)
        now, before = self._chips(behind, is_stack=True), self._chips(had, is_stack=True)
        if table.has_folded(at):
            return [Span(shorten(f"{now} {tr('folds')}", room), "dim")]
        if table.is_all_in(at):
            return [Span(before, "strong"), " ", Span(tr("all in"), "bad")]
        whole = "" if now == before else " " + tr("of {stack}", stack=before)
        return [Span(now, "strong"), shorten(whole, room - cell_len(now))]

    def _in_front(self, at: int, *, with_cards: bool = True) -> Row:
        """What lies on the felt at a seat: the button, any shown cards, the bet and the ante."""
        table, seat = self._table, self._table.seats[at]
        things: list[Row] = []
        if at == table.button:
            things.append([Span("▐", "chalk"), Span("D", "button"), Span("▌", "chalk")])
        if self._shown and with_cards and seat.cards:
            things.append(_cards(seat.cards, _small_card)[0])
        moves = [a.move for a in table.actions if (a.seat, a.street) == (at, table.street)]
        if not self._shown and (bet := table.betting.street_bet(at)):
            things.append([Span("● ", "chip"), Span(self._chips(bet), "chalk")])
        elif not self._shown and moves[-1:] == [Move.CHECK]:
            things.append([Span(tr("checks"), "chalk")])
        row = [cell for thing in things for cell in (" ", *thing)][1:]
        if self._bets_are_out and seat.ante and not self._all_ante:
            chips = self._chips(seat.ante)
            ante = " " + tr("ante {chips}", chips=chips)
            fits = width_of([*row, ante]) <= _BET_WIDTH + 4 * self._layout.roomy
            row.append(Span(ante if fits else f"+{chips}", "faint"))
        return row

    def _draw_middle(self, caption: str, title: str) -> None:
        table, layout = self._table, self._layout
        room = min(layout.width - 4, 56 if layout.roomy else 39)
        pot = tr("Pot {pot}", pot=self._chips(self._pot()))
        # A caption that starts by stating the pot takes the pot's own line.
        if caption.replace(" ", "").startswith(pot.replace(" ", "")):
            pot, caption = caption, ""
        pots: list[Row] = [[Span(shorten(pot, room), "chalk")]]
        if self._bets_are_out and self._all_ante:
            antes = self._chips(sum(seat.ante for seat in table.seats))
            pots.append([Span(tr("with {chips} of antes", chips=antes), "faint")])
        rows = _cards(table.board, _card if len(layout.middle) > 3 else _small_card)
        if title and not rows:
            rows = [[Span(shorten(title, room), "faint")], *[[]] * layout.roomy]
        rows += run_together(pots, room, " ")
        # On a roomy table, the hero's cards reach into the last row.
        space = len(layout.middle) - layout.roomy
        words, spare = wrap(caption, room) if caption else [], space - len(rows)
        if len(words) > spare > 0:
            words[spare - 1 :] = [shorten(" ".join(words[spare - 1 :]), room)]
        rows += [[Span(text, "chip")] for text in words]
        for y, row in enumerate(rows, layout.middle.start + (space - len(rows)) // 2):
            self._canvas.centre(y, row)

    def _pot(self) -> float:
        """The chips in the hand. While the hero can still bet, it is only those they can win."""
        table, hero = self._table, self._table.hero
        if not self._shown and hero in table.betting.live and table.behind(hero):
            return table.pot(hero)
        return sum(s.ante + min(table.bet(at), self._matched) for at, s in enumerate(table.seats))

    def _chips(self, amount: float, *, is_stack: bool = False) -> str:
        if self._units.in_big_blinds:
            amount /= self._table.big_blind
            amount = round(amount, 1 if amount >= (1 if is_stack else 10) else 2)
        return say(self._units.chips(amount))


def _small_card(rank: str, suit: str) -> list[str]:
    return [f" {rank}{suit} "]


def _card(rank: str, suit: str) -> list[str]:
    return ["╭───╮", f"│{rank} {suit}│", "╰───╯"]


def _large_card(rank: str, suit: str) -> list[str]:
    top, middle, bottom = _LARGE_RANKS[rank]
    return [
        "╭───────╮",
        f"│{rank} {top}  │",
        f"│{suit} {middle}  │",
        f"│  {bottom} {suit}│",
        "╰───────╯",
    ]


def _cards(cards: str, face: Callable[[str, str], list[str]]) -> list[Row]:
    """The cards side by side, each on its suit's colour."""
    faces = [
        [Span(line, "chalk", SUITS[suit].colour) for line in face(rank, SUITS[suit].symbol)]
        for rank, suit in zip(cards[::2], cards[1::2], strict=True)
    ]
    return [
        [cell for span in line for cell in (" ", span)][1:] for line in zip(*faces, strict=True)
    ]
