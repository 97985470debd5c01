"""A poker table as text: the seats, stacks and cards, and the action so far."""

from typing import NamedTuple

from drills.figures import Units, big_blinds
from drills.messages import message
from drills.tournament.table import Street, Table
from engine.betting import Move
from trainer.app.views.text import Cell, Row, Span, SuitColour, Tone, columns, dim, shorten, strong
from trainer.language.words import say, tr


class Suit(NamedTuple):
    symbol: str
    colour: SuitColour


# Hearts and diamonds are hollow, so that the red suits stand apart with no colour too.
SUITS = {
    "s": Suit("♠", "spades"),
    "h": Suit("♡", "hearts"),
    "d": Suit("♢", "diamonds"),
    "c": Suit("♣", "clubs"),
}
_NAME_WIDTH = 12

STREET_NAMES = {
    Street.PREFLOP: message("preflop"),
    Street.FLOP: message("flop"),
    Street.TURN: message("turn"),
    Street.RIVER: message("river"),
}


def cards_row(cards: str) -> Row:
    """
    >>> from trainer.app.views.text import plain
    >>> plain([cards_row("AhTc")])
    'A♡ T♣'
    """
    row: Row = []
    for rank, suit in zip(cards[::2], cards[1::2], strict=True):
        symbol, tone = SUITS[suit]
        row += [Span(rank + symbol, tone), " "]
    return row[:-1]


def seat_name(table: Table, seat: int) -> str:
    return tr("you") if seat == table.hero else table.seats[seat].name


def table_rows(
    table: Table, units: Units | None = None, *, shown: bool = False, folded: bool = True
) -> list[Row]:
    """A row for each seat in order of action, then the board if there is one.

    Before the flop, stacks are as they were dealt, and a row names the ante that comes out of one.
    After the flop, players who have folded are left out, and stacks are as the street began.
    Amounts are in big blinds unless `units` is given. `shown` turns every known hand face up. With
    `folded` false, players who have folded are left out before the flop too.
    """

    def amount(chips: float, decimals: int = 1) -> str:
        in_blinds = big_blinds(round(chips / table.big_blind, decimals))
        return say(units.chips(chips) if units else in_blinds)

    seats: list[list[Cell]] = []
    order = _postflop_order(table) if table.board else table.order
    order = [at for at in order if folded or at == table.hero or not table.has_folded(at)]
    for at in order:
        seat, out = table.seats[at], table.has_folded(at)
        stack = table.behind(at) + _street_bet(table, at) if table.board else seat.stack
        tone: Tone = "accent" if at == table.hero else "dim" if out else ""
        name = shorten(seat_name(table, at), _NAME_WIDTH)
        ante = tr("ante {chips}", chips=amount(seat.ante, 2)) if seat.ante else ""
        move = _last_move(table, at, amount(_street_bet(table, at)))
        if ante and not table.board:
            move = move._replace(text=f"{move.text}, {ante}" if move.text else ante)
        seats.append(
            [
                Span("●" if at == table.button else "", "warn"),
                Span(table.position(at), tone),
                Span(name, tone),
                Span(amount(stack), "dim" if out else "strong"),
                move,
            ]
        )
    rows = columns(seats, "<<<><", gap=1)
    for at, row in zip(order, rows, strict=True):
        if table.seats[at].cards and (shown or at == table.hero):
            row.extend([" ", *cards_row(table.seats[at].cards)])
    if table.board:
        rows.append([dim(tr("Board") + " "), *cards_row(table.board)])
    return rows


def _postflop_order(table: Table) -> list[int]:
    size = len(table.seats)
    seats = ((table.button + 1 + turn) % size for turn in range(size))
    return [seat for seat in seats if not table.has_folded(seat)]


def _street_bet(table: Table, seat: int) -> float:
    blind = table.seats[seat].blind if table.street is Street.PREFLOP else 0.0
    return blind + sum(a.chips for a in table.actions if (a.seat, a.street) == (seat, table.street))


def _last_move(table: Table, seat: int, chips: str) -> Span:
    if table.has_folded(seat):
        return dim(tr("folds"))
    if table.is_all_in(seat):
        return Span(tr("all in"), "bad")
    moves = [a.move for a in table.actions if (a.seat, a.street) == (seat, table.street)]
    match moves[-1:]:
        case [Move.CHECK]:
            return Span(tr("checks"))
        case [Move.CALL]:
            return Span(tr("calls {chips}", chips=chips))
        case [Move.BET]:
            return strong(tr("bets {chips}", chips=chips))
        case [Move.RAISE]:
            return strong(tr("raises to {chips}", chips=chips))
    if _street_bet(table, seat):
        return dim(tr("posts {chips}", chips=chips))
    return Span("")


def action_words(table: Table, turn: int) -> str:
    """Describe one action, such as "BTN raises to 2.5bb"."""
    action = table.actions[turn]
    seat, so_far = table.position(action.seat), table.actions[: turn + 1]
    own = [earlier for earlier in so_far if earlier.seat == action.seat]
    bet = sum(earlier.chips for earlier in own if earlier.street is action.street)
    bet += table.seats[action.seat].blind if action.street is Street.PREFLOP else 0.0
    chips = big_blinds(round(bet / table.big_blind, 1))
    if action.move is Move.FOLD:
        return tr("{seat} folds", seat=seat)
    if action.move is Move.CHECK:
        return tr("{seat} checks", seat=seat)
    if action.move is Move.CALL:
        return tr("{seat} calls", seat=seat)
    if table.before(turn).behind(action.seat) <= action.chips:
        return tr("{seat} shoves {chips}", seat=seat, chips=chips)
    if action.move is Move.BET:
        return tr("{seat} bets {chips}", seat=seat, chips=chips)
    return tr("{seat} raises to {chips}", seat=seat, chips=chips)


def story(table: Table) -> dict[Street, list[str]]:
    """Describe each street's actions, leaving out the opponents' folds before the flop."""
    streets: dict[Street, list[str]] = {}
    for turn, action in enumerate(table.actions):
        is_minor = action.move is Move.FOLD and action.street is Street.PREFLOP
        if action.seat == table.hero or not is_minor:
            streets.setdefault(action.street, []).append(action_words(table, turn))
    return streets
