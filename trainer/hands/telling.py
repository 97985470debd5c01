"""What the player types to fill a history's gaps, checked and added to the notes."""

from collections.abc import Mapping
from dataclasses import replace

from drills.errors import FieldError, InputError
from drills.hands.all_ins import AllIn
from drills.hands.notes import LobbyCount, Notes
from drills.hands.players_left import Sitting
from drills.messages import message
from drills.tournament.played_hand import PlayedHand
from engine.cards.deck import parse_cards
from engine.cards.ranges import parse_range
from trainer.forms import bounties
from trainer.forms.field_size import check_lobby_count, read_left
from trainer.forms.form import blaming
from trainer.input.amounts import parse_amount

CASH_SHARES = {kind: bounties.CASH_SHARES[kind] for kind in ("pko", "ko")}
"""A history that shows bounties shows whole heads, so the other kinds don't arise."""


def read_count(left: str, average: str, hand: PlayedHand | None = None) -> LobbyCount | None:
    """With the hand that it is of, the average may be in big blinds."""
    if not left.strip():
        if average.strip():
            raise FieldError("left", message("Give the players left, to go with that average."))
        return None
    with blaming("left"):
        players = read_left(left)
    with blaming("average"):
        blind = hand.table.big_blind if hand else None
        chips = parse_amount(average, big_blind=blind) if average.strip() else None
    if hand:
        check_lobby_count(Sitting.of(hand).stacks, LobbyCount(players, chips))
    return LobbyCount(players, chips)


def with_ranges(notes: Notes, all_in: AllIn, typed: Mapping[int, str]) -> Notes:
    """`typed` is by seat, and replaces what was typed for this decision before."""
    table = all_in.table()
    seen = parse_cards(all_in.cards + table.board)
    texts = tuple(typed.get(seat, "").strip() for seat in range(len(table.seats)))
    for text in filter(None, texts):
        if not parse_range(text).on(seen).width:
            raise InputError(message("Your cards and the board leave no hand of that range."))
    ranges = {**notes.ranges, all_in.key: texts}
    return replace(notes, ranges={key: each for key, each in ranges.items() if any(each)})
