"""The form's bounties: whose each figure is, and how much of a head a knockout pays."""

from dataclasses import replace
from statistics import fmean

from drills.errors import InputError
from drills.messages import Message, message, plural
from drills.tournament.situation import PKO_CASH_SHARE, Bounties, Situation
from trainer.forms.form import Form
from trainer.forms.lineup import Lineup
from trainer.input.files import read_source
from trainer.input.stacks.reader import read_stacks

CASH_SHARES = {"ko": 1.0, "pko": PKO_CASH_SHARE, "pko-cash": PKO_CASH_SHARE, "mystery": 1.0}
"""With "pko-cash", each figure is only the half that a knockout pays, as GGPoker shows it."""


def read_bounties(
    form: Form, spot: Situation, lineup: Lineup, listed: int
) -> tuple[Situation, list[Message]]:
    """The situation with the form's bounties, and a warning if it has to stay plain ICM.

    `listed` is how many of the players came from the table, not from You and Villain.
    """
    heads, currency = tuple(seat.bounty for seat in lineup.seats), lineup.currency
    if form.bounties.strip():
        typed = read_stacks(read_source(form.bounties), bounties=True)
        if typed.in_big_blinds:
            raise InputError(message("Bounties are money, not big blinds."))
        heads, currency = _for_each_seat(typed.stacks, spot, listed), typed.currency
    cash_share = CASH_SHARES.get(form.bounty_type, spot.ladder.cash_share)
    if all(head is None for head in heads):
        no_bounties = message("No bounties were given: this is plain ICM.")
        return spot, [] if cash_share is None else [no_bounties]
    if cash_share is None:
        no_type = message("This is plain ICM until the bounties have a type: KO, PKO or mystery.")
        return spot, [no_type]

    if form.bounty_type == "pko-cash":
        heads = tuple(cash and cash / cash_share for cash in heads)
    known = len(spot.stacks)
    spot = replace(spot, bounties=Bounties(heads[:known], cash_share, currency, *heads[known:]))
    if form.bounty_type == "mystery" and spot.heads is not None:
        envelope = float(spot.heads.sum()) / spot.players_left
        spot = replace(spot, bounties=Bounties((envelope,) * known, cash_share, currency))
    return spot, []


def _for_each_seat(heads: tuple[float, ...], spot: Situation, listed: int) -> tuple[float, ...]:
    """A head for each seat, then perhaps one for the players unseen."""
    seats = len(spot.stacks)
    if len(heads) == 1:
        return heads * seats
    by_role = _by_role(heads, spot)
    if len(heads) in (seats, seats + 1):
        # Seats that You and Villain added have no order that the player could see.
        if by_role and listed < seats and by_role[:seats] != heads[:seats]:
            raise InputError(
                message(
                    "These could start with your bounty or with the table's first. "
                    "List every stack in the table, yours too, and give a bounty for each."
                )
            )
        return heads
    if by_role:
        return by_role
    raise InputError(
        plural(
            "There are {heads} bounties for {count} stack; give one for each.",
            "There are {heads} bounties for {count} stacks; give one for each.",
            seats,
            heads=len(heads),
        )
    )


def _by_role(heads: tuple[float, ...], spot: Situation) -> tuple[float, ...] | None:
    """Read as yours, the villain's, and perhaps the average of the rest."""
    if not spot.has_pair or len(heads) not in (2, 3):
        return None
    rest = heads[2] if len(heads) == 3 else fmean(heads)
    named = dict(zip(spot.pair, heads, strict=False))
    return (*(named.get(seat, rest) for seat in range(len(spot.stacks))), rest)
