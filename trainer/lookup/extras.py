"""The optional fields of a lookup: blinds and bounties."""

from statistics import fmean

from drills.figures import PERCENT, SEATS
from drills.lookup.blinds import Blinds
from drills.lookup.query import Bounties, Query
from trainer.input.amounts import parse_amount
from trainer.input.errors import InputError, quote
from trainer.input.files import read_source
from trainer.input.stacks.reader import read_stacks
from trainer.lookup.form import BOUNTY_TERMS, Form


def read_blinds(text: str) -> Blinds:
    """
    >>> read_blinds("1k/2k/2k"), read_blinds("400").small
    (Blinds(small=1000.0, big=2000.0, ante=2000.0), 200.0)
    """
    amounts = [parse_amount(part) for part in text.strip().removesuffix("/").split("/")]
    if len(amounts) == 1:
        amounts.insert(0, amounts[0] / 2)
    if len(amounts) > 3 or not 0 < amounts[1] == max(amounts):
        raise InputError(f"{quote(text)} should be small/big/ante, like 100/200/25.")
    return Blinds(*amounts)


def read_heads(text: str, seats: int, pair: tuple[int, int] | None) -> tuple[float, ...]:
    """A head for each seat, then perhaps one for the players unseen.

    One figure is everyone's. With two seats or more it may also be yours, the villain's, and the
    average of the rest.
    """
    heads = read_stacks(read_source(text), bounties=True).stacks
    if len(heads) == 1:
        return heads * seats
    if len(heads) in (seats, seats + 1):
        return heads
    if pair and len(heads) in (2, 3):
        rest = heads[2] if len(heads) == 3 else fmean(heads)
        named = dict(zip(pair, heads, strict=False))
        return (*(named.get(seat, rest) for seat in range(seats)), rest)
    raise InputError(f"There are {len(heads):,} bounties for {seats:,} stacks; give one for each.")


def bounty_terms(form: Form, query: Query, heads: tuple[float, ...]) -> tuple[Bounties | None, str]:
    """The bounties, or else a warning that says why the answer is plain ICM."""
    ladder, seats = query.ladder, len(query.stacks)
    cash_share = BOUNTY_TERMS.get(form.bounty_type, ladder.cash_share)
    if not heads:
        return None, "" if cash_share is None else "No bounties were given, so this is plain ICM."
    if cash_share is None:
        return None, "Bounties left out, so this is plain ICM: give their type (KO, PKO, mystery)."
    if ladder.currency in (PERCENT, SEATS):
        return None, "Bounties left out, so this is plain ICM: they need a ladder in money."
    bounties = Bounties(heads[:seats], heads[seats] if heads[seats:] else fmean(heads), cash_share)
    if form.bounty_type == "mystery":
        envelope = float(query.for_everyone(bounties.heads, bounties.unseen).mean())
        bounties = Bounties((envelope,) * seats, envelope, cash_share)
    return bounties, ""
