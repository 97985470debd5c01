"""Finds the hero and the villain at the table."""

from dataclasses import replace

from trainer.input.amounts import parse_amount
from trainer.input.errors import InputError, quote
from trainer.lookup.form import FieldError, Form, MissingFieldError, blaming
from trainer.lookup.seating import Seating


def read_chips(text: str, big_blind: float | None) -> float:
    chips = parse_amount(text, big_blind=big_blind)
    if chips == 0:
        raise InputError(f"{quote(text)} must be above zero.")
    return chips


def seat_players(seating: Seating, form: Form, big_blind: float | None) -> Seating:
    hands_own = seating.hero, seating.villain
    if text := form.me.strip():
        with blaming("me"):
            seating, hero = _find(seating, text, big_blind, usual=seating.hero, taken=None)
        villain = None if seating.villain == hero else seating.villain
        seating = replace(seating, hero=hero, villain=villain)
    if text := form.villain.strip():
        with blaming("villain"):
            seating, villain = _find(seating, text, big_blind, seating.villain, seating.hero)
        seating = replace(seating, villain=villain)
    return seating if (seating.hero, seating.villain) == hands_own else replace(seating, faced=())


def find_pair(seating: Seating, form: Form, whole_table: bool) -> tuple[int, int] | None:
    """None where a table was given, and only its matrix can be answered."""
    if seating.hero is not None and seating.villain is not None:
        return seating.hero, seating.villain
    if seating.hero is None and (form.villain.strip() or not whole_table):
        raise MissingFieldError("me", "give your stack")
    if not whole_table:
        raise MissingFieldError("villain", "give the villain's stack")
    if sum(map(bool, seating.stacks)) < 2:
        raise FieldError("stacks", "a table needs two stacks with chips, or more")
    return None


def _find(
    seating: Seating, text: str, big_blind: float | None, usual: int | None, taken: int | None
) -> tuple[Seating, int]:
    """By name, else by stack. A new stack joins a list; in a hand it updates the `usual` seat."""
    for names in (seating.names, tuple(name.casefold() for name in seating.names)):
        for spelling in (text, text.casefold()):
            if spelling in names:
                seat = names.index(spelling)
                if seat == taken or not seating.stacks[seat]:
                    raise InputError(
                        f"{quote(text)} {'is you' if seat == taken else 'has no chips'}"
                    )
                return seating, seat
    if any(seating.names) and text[0].isalpha():
        raise InputError(f"Nobody here is named {quote(text)}.")
    stack, stacks = read_chips(text, big_blind), seating.stacks
    matches = [seat for seat, its in enumerate(stacks) if its == stack and seat != taken]
    if matches:
        return seating, usual if usual in matches else matches[0]
    if not seating.hand:
        return replace(seating, stacks=(*stacks, stack), names=(*seating.names, "")), len(stacks)
    if usual is None:
        raise InputError(f"Nobody in the hand has {quote(text)}; give a name.")
    return replace(seating, stacks=(*stacks[:usual], stack, *stacks[usual + 1 :]), faced=()), usual
