"""Getting a table from the player: as rows, from a paste or a file, or from one of their hands."""

import asyncio
from contextlib import suppress

from drills.figures import big_blinds
from drills.messages import Message
from drills.tournament.played_hand import PlayedHand
from trainer.app.picker import Picker
from trainer.app.services import Services
from trainer.app.views.story import STREET_NAMES, story
from trainer.app.views.table import cards_row
from trainer.app.views.text import Cell, Row, dim, pad
from trainer.forms.form import FieldError, Form
from trainer.forms.lineup import Lineup, skipped_hands
from trainer.forms.players import seat_players
from trainer.forms.reader import Seated, read_seats
from trainer.forms.reading import check_typed, read_typed
from trainer.input.hands import Hands, choose_hand, looks_like_hands, read_hands
from trainer.language.errors import BAD_INPUT, message_of
from trainer.language.words import say, tr
from trainer.lookup.table_editor import TableEditor

_HANDS_LISTED = 1_000


async def choose_table(services: Services, form: Form, pasted: str) -> Lineup | PlayedHand | None:
    """Pasted chip counts go through the editor, so that the player sees how they were read."""
    lineup, _, _, big_blind = await asyncio.to_thread(_seated, form)
    while True:
        fault: Message | None = None
        if pasted:
            try:
                found = await asyncio.to_thread(_read, pasted, big_blind)
            except BAD_INPUT as error:
                fault = message_of(error)
            else:
                if not isinstance(found, Lineup):
                    return await _choose_hand(services, found)
                lineup = _with_you(found, form, big_blind)
        edited = await services.ask(TableEditor(lineup, big_blind, fault))
        if not isinstance(edited, str):
            return edited
        pasted = edited


def _seated(form: Form) -> Seated:
    """The table as the form has it now, as far as that can be read."""
    with suppress(FieldError):
        seated = read_seats(check_typed(form))
        return seated if seated.blinds else seated._replace(big_blind=None)
    return Seated(form.table or Lineup(), 0, None, None)


def _with_you(lineup: Lineup, form: Form, big_blind: float | None) -> Lineup:
    """Mark the player's row, if the form's You is plainly one of them."""
    with suppress(FieldError):
        seated = seat_players(lineup, Form(me=form.me), big_blind)
        return seated if seated.seats == lineup.seats else lineup
    return lineup


def _read(pasted: str, big_blind: float | None) -> Lineup | Hands:
    text = read_typed(pasted)
    return read_hands(text) if looks_like_hands(text) else Lineup.of_list(text, big_blind)


async def _choose_hand(services: Services, hands: Hands) -> PlayedHand | None:
    if hands.skipped:
        services.tell(" ".join(map(say, skipped_hands(hands.skipped))), warning=True)
    if len(hands) == 1:
        return hands[0]
    # Some sites write the newest hand first.
    latest_first = hands if choose_hand(hands) is hands[0] else hands[::-1]
    options = [(_hand_row(hand), hand) for hand in latest_first[:_HANDS_LISTED]]
    return await services.ask(Picker(tr("Hands, the last first"), options))


def _hand_row(hand: PlayedHand) -> Row:
    table, row = hand.table, list[Cell]([dim(f"{hand.id} ")])
    if table.hero is not None:
        seat = table.seats[table.hero]
        stack = say(big_blinds(round(seat.stack / table.big_blind)))
        row += [*cards_row(seat.cards), f" {pad(table.position(table.hero), 3)} {stack} "]
    # The last street says most, and a row has room for little else.
    last_street = [*story(table).items()][-1:]
    return row + [dim(" · ".join([say(STREET_NAMES[s]), *moves])) for s, moves in last_street]
