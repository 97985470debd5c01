"""The stacks at a table, from a list, a chip count or a hand."""

import json
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import NamedTuple, Self

from drills.notation import counted
from drills.tournament.played_hand import PlayedHand
from drills.tournament.table import Move, Street
from trainer.input.errors import InputError
from trainer.input.hands import choose_hand, looks_like_hands, read_hands
from trainer.input.stacks.reader import read_stacks
from trainer.language.words import say


@dataclass(frozen=True)
class Seating:
    """Only a hand fills in anything past the names."""

    stacks: tuple[float, ...] = ()
    names: tuple[str, ...] = ()
    big_blind: float | None = None
    hero: int | None = None
    villain: int | None = None
    posted: tuple[float, ...] = ()
    antes: tuple[float, ...] = ()
    bounties: tuple[float, ...] = ()
    hand: str = ""
    faced: tuple[float, ...] = ()
    """Stands in for `posted` while the hero and the villain are the hand's own."""

    @classmethod
    def of_list(cls, text: str, big_blind: float | None) -> Self:
        counts = read_stacks(text, big_blind=big_blind)
        return cls(counts.stacks, counts.names, 1.0 if counts.in_big_blinds else None)

    @classmethod
    def of_hand(cls, hand: PlayedHand) -> Self:
        table = hand.table
        seats = (*table.seats, *hand.waiting)
        faced: tuple[float, ...] = ()
        for turn, action in enumerate(table.actions):
            if (action.seat, action.move, action.street) == (
                table.villain,
                Move.RAISE,
                Street.PREFLOP,
            ):
                bets = map(table.before(turn).bet, range(len(table.seats)))
                faced = (*bets, *[0.0] * len(hand.waiting))
        shown = [seat.bounty for seat in seats if seat.bounty is not None]
        heads = (fmean(shown) if seat.bounty is None else seat.bounty for seat in seats)
        return cls(
            stacks=tuple(seat.stack for seat in seats),
            names=tuple(seat.name for seat in seats),
            big_blind=table.big_blind,
            hero=table.hero,
            villain=table.villain,
            posted=tuple(seat.blind for seat in seats),
            antes=tuple(seat.ante for seat in seats),
            bounties=tuple(heads) if shown else (),
            hand=f"{hand.site} hand {hand.id}",
            faced=faced,
        )

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        try:
            row = json.loads(text)
            stacks = tuple(map(float, row["stacks"]))
            names = tuple(str(name) for name, _ in zip(row["names"], stacks, strict=True))
            hero, villain = (
                None if row[key] is None else range(len(stacks))[row[key]]
                for key in ("hero", "villain")
            )
            posted, antes, heads, faced = (
                tuple(map(float, row[key])) for key in ("posted", "antes", "bounties", "faced")
            )
            big_blind = float(row["big_blind"] or 0) or None
            return cls(
                stacks,
                names,
                big_blind,
                hero,
                villain,
                posted,
                antes,
                heads,
                str(row["hand"]),
                faced,
            )
        except (LookupError, TypeError, ValueError):
            raise InputError("The pasted table is no longer there; paste it again.") from None


class Tables(NamedTuple):
    """One seating for a list of stacks, or one for each hand in a history."""

    seatings: list[Seating]
    chosen: Seating
    warning: str = ""


def read_tables(text: str, big_blind: float | None = None, which: str | None = None) -> Tables:
    if not looks_like_hands(text):
        seating = Seating.of_list(text, big_blind)
        return Tables([seating], seating)
    return read_history(text, which)


def read_history(text: str, which: str | None = None) -> Tables:
    hands = read_hands(text)
    skipped = (
        f"Skipped {counted(len(hands.skipped), 'hand')}. {say(hands.skipped[0])}"
        if hands.skipped
        else ""
    )
    return Tables(
        [*map(Seating.of_hand, hands)], Seating.of_hand(choose_hand(hands, which)), skipped
    )
