"""The form's bounties: whose each figure is, and how much of a head a knockout pays."""

from statistics import fmean

from drills.errors import InputError
from drills.figures import PERCENT, SEATS
from drills.lookup.query import Bounties, Query
from drills.messages import Message, message, plural
from trainer.forms.form import Form
from trainer.input.files import read_source
from trainer.input.stacks.reader import read_stacks

CASH_SHARES = {"ko": 1.0, "pko": 0.5, "pko-cash": 0.5, "mystery": 1.0}
"""With "pko-cash", each figure is only the half that a knockout pays, as GGPoker shows it."""


def read_bounties(
    form: Form, query: Query, listed: int, currency: str
) -> Bounties | Message | None:
    """The bounties, or a warning that says why the answer is plain ICM.

    `listed` is how many of the query's seats came from the table, not from You and Villain.
    `currency` is that of the table's own bounties.
    """
    ladder, seats = query.ladder, len(query.seats)
    heads = _shown(query)
    if form.bounties.strip():
        typed = read_stacks(read_source(form.bounties), bounties=True)
        if typed.in_big_blinds:
            raise InputError(message("Bounties are money, not big blinds."))
        heads, currency = _for_each_seat(typed.stacks, query, listed), typed.currency
    cash_share = CASH_SHARES.get(form.bounty_type, ladder.cash_share)
    if not heads:
        return None if cash_share is None else message("No bounties were given: this is plain ICM.")
    if cash_share is None:
        return message("This is plain ICM until the bounties have a type: KO, PKO or mystery.")
    if ladder.currency in (PERCENT, SEATS):
        return message("This is plain ICM, because bounties need a ladder in money.")
    if currency and ladder.currency and currency != ladder.currency:
        raise InputError(
            message(
                "The bounties are in {theirs}, but the ladder is in {its}; convert them.",
                theirs=currency,
                its=ladder.currency,
            )
        )
    if form.bounty_type == "pko-cash":
        heads = tuple(cash / cash_share for cash in heads)
    still_in = [heads[seat] for seat in query.live]
    unseen = heads[seats] if heads[seats:] else fmean(still_in)
    if form.bounty_type == "mystery":
        envelope = (sum(still_in) + unseen * query.unseen) / query.players_left
        return Bounties((envelope,) * seats, envelope, cash_share)
    return Bounties(heads[:seats], unseen, cash_share)


def _shown(query: Query) -> tuple[float, ...]:
    """The table's own bounties. A seat without one has the average."""
    shown = [seat.bounty for seat in query.seats if seat.bounty is not None]
    if not shown:
        return ()
    average = fmean(shown)
    return tuple(average if seat.bounty is None else seat.bounty for seat in query.seats)


def _for_each_seat(heads: tuple[float, ...], query: Query, listed: int) -> tuple[float, ...]:
    """A head for each seat, then perhaps one for the players unseen."""
    seats = len(query.seats)
    if len(heads) == 1:
        return heads * seats
    by_role = _by_role(heads, query)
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


def _by_role(heads: tuple[float, ...], query: Query) -> tuple[float, ...] | None:
    """Read as yours, the villain's, and perhaps the average of the rest."""
    if query.pair is None or len(heads) not in (2, 3):
        return None
    rest = heads[2] if len(heads) == 3 else fmean(heads)
    named = dict(zip(query.pair, heads, strict=False))
    return (*(named.get(seat, rest) for seat in range(len(query.seats))), rest)
