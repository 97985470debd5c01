"""Reads a form's bounties as the player's own screen shows them, and says what was understood."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from drills.errors import FieldError, InputError
from drills.figures import PERCENT, SEATS
from drills.lookup.stacks import ParsedStacks
from drills.messages import Message, message, plural
from drills.tournament.bounties import FLAT, MYSTERY, PROGRESSIVE, Bounties, BountyRules, BuyIn
from drills.tournament.ladder import Ladder
from drills.tournament.situation import Situation
from trainer.forms.form import Form, errors_in
from trainer.forms.values import read_left
from trainer.input.amounts import BIG_BLINDS, normalise, parse_quantity
from trainer.input.files import read_source
from trainer.input.stacks.reader import ChipCounts, read_stacks
from trainer.input.text import quote

CASH_HALF = "pko-cash"
"""With this type, each figure is only the half that a knockout pays, as GGPoker shows it."""
BOUNTY_TYPES = {"ko": FLAT, "pko": PROGRESSIVE, CASH_HALF: PROGRESSIVE, "mystery": MYSTERY}


class BountyFields(NamedTuple):
    """The form's fields about bounties, parsed."""

    type: str = ""
    heads: ChipCounts | None = None
    buy_in: Sequence[float] = ()
    """Its parts, in the order that they were typed."""
    currency: str = ""
    """The buy-in's."""
    envelopes_from: int | None = None

    def rules(self, ladder: Ladder) -> BountyRules | None:
        """Without a type, a ladder from a calculator's file may give the rules."""
        if rules := BOUNTY_TYPES.get(self.type):
            return replace(rules, envelopes_from=self.envelopes_from)
        return None if ladder.cash_share is None else BountyRules(ladder.cash_share)

    def in_money(self, ladder: Ladder) -> Ladder:
        """The buy-in turns a ladder of percentages into money, if its entrants are known."""
        if self.currency and ladder.currency not in ("", PERCENT, SEATS, self.currency):
            unlike = message(
                "The buy-in is in {theirs}, but the ladder is in {its}; convert it.",
                theirs=self.currency,
                its=ladder.currency,
            )
            raise FieldError("buy_in", unlike)
        if not (self.buy_in and ladder.entries and ladder.currency == PERCENT):
            return ladder
        buy_in = BuyIn.of(self.buy_in, has_bounties=self.rules(ladder) is not None)
        return ladder.with_pool(buy_in.prizes * ladder.entries, self.currency)


def read_bounty_fields(form: Form) -> BountyFields:
    with errors_in("bounties"):
        heads = read_bounties(form.bounties)
    with errors_in("buy_in"):
        parts, currency = read_buy_in(form.buy_in) if form.buy_in.strip() else ((), "")
    with errors_in("envelopes_from"):
        has_envelopes = form.bounty_type == "mystery" and form.envelopes_from.strip()
        envelopes_from = read_left(form.envelopes_from) if has_envelopes else None
    return BountyFields(form.bounty_type, heads, parts, currency, envelopes_from)


def read_bounties(text: str) -> ChipCounts | None:
    heads = read_stacks(read_source(text), bounties=True) if text.strip() else None
    if heads and heads.in_big_blinds:
        raise InputError(message("Bounties are money, not big blinds."))
    return heads


def read_buy_in(text: str) -> tuple[tuple[float, ...], str]:
    """The parts of a buy-in, and their currency.

    >>> read_buy_in("4,50€ + 4,50€ + 1€")
    ((4.5, 4.5, 1.0), '€')
    """
    parts = [parse_quantity(part) for part in normalise(text).removesuffix("+").split("+")]
    units = {part.unit for part in parts if part.unit}
    if len(parts) > 3 or len(units) > 1 or units & {PERCENT, BIG_BLINDS} or not parts[0].value:
        raise InputError(
            message("{text} is not a buy-in like $22, or $10+$10+$2.", text=quote(text))
        )
    return tuple(part.value for part in parts), "".join(units)


class WithBounties(NamedTuple):
    situation: Situation
    understood: Message | None = None
    warnings: tuple[Message, ...] = ()


def with_bounties(
    spot: Situation, fields: BountyFields, parsed: ParsedStacks, listed: int
) -> WithBounties:
    """The situation with the form's bounties, or with a warning that it stays plain ICM.

    The first `listed` of the parsed seats came from the Table field.
    """
    rules, seats = fields.rules(spot.ladder), len(parsed.seats)
    heads, currency = tuple(seat.bounty for seat in parsed.seats), parsed.currency
    if typed := fields.heads:
        heads, currency = _for_each_seat(typed.stacks, spot, seats, listed), typed.currency
    if parsed.elsewhere.stacks:
        rest = (*heads[seats:], parsed.elsewhere.average_bounty)[0]
        heads = (*heads[:seats], *[rest] * len(parsed.elsewhere.stacks))
    are_given = any(head is not None for head in heads)
    if rules is None:
        no_type = message("This is plain ICM until the bounties have a type: KO, PKO or mystery.")
        return WithBounties(spot, warnings=(no_type,) * are_given)
    if not (are_given or fields.buy_in):
        no_heads = message("This is plain ICM until you give a bounty or the buy-in.")
        return WithBounties(spot, warnings=(no_heads,))

    known, left, ladder = len(spot.stacks), spot.players_left, spot.ladder
    if ladder.entries and ladder.currency == PERCENT:
        no_money = message("This is plain ICM until the buy-in turns the prizes into money.")
        return WithBounties(spot, warnings=(no_money,))
    if ladder.entries and (rules.envelopes_from or 0) > ladder.entries:
        too_many = message("That is more than the {entries} entrants.", entries=ladder.entries)
        raise FieldError("envelopes_from", too_many)
    warnings: tuple[Message, ...] = ()
    if not are_given:
        estimate, warnings = _estimated_head(spot, rules, fields)
        heads, currency = (estimate,) * known, fields.currency
    elif fields.type == CASH_HALF:
        heads = tuple(cash and cash / rules.paid_at_once for cash in heads)
    share = rules.cash_share(ladder, left)
    spot = replace(spot, bounties=Bounties(heads[:known], share, currency, *heads[known:]))
    if spot.heads is None:
        return WithBounties(spot)
    head = float(spot.heads.sum()) / left
    if rules.is_mystery:
        # Nobody knows what an envelope holds, so every head is the same.
        head = rules.head_of_envelope(head, ladder, left) if are_given else head
        spot = replace(spot, bounties=Bounties((head,) * known, share, currency))
    return WithBounties(spot, _understood(spot, rules, head, is_estimated=not are_given), warnings)


def _estimated_head(
    spot: Situation, rules: BountyRules, fields: BountyFields
) -> tuple[float, tuple[Message, ...]]:
    """The average head that the buy-in gives, with a warning if the entrants had to be inferred."""
    ladder, buy_in = spot.ladder, BuyIn.of(fields.buy_in, has_bounties=True)
    entries = ladder.entries or round(ladder.total / buy_in.prizes)
    head = rules.average_head(buy_in.bounty, entries, ladder, spot.players_left)
    if ladder.entries or ladder.currency in (PERCENT, SEATS):
        return head, ()
    if entries < spot.players_left:
        too_small = message(
            "The prizes add up to only {total}; give them in money, as the lobby shows them.",
            total=spot.units.money(ladder.total),
        )
        raise FieldError("buy_in", too_small)
    inferred = message(
        "The prizes and the buy-in imply {entries} entrants. If not, give a bounty.",
        entries=entries,
    )
    return head, (inferred,)


def _understood(spot: Situation, rules: BountyRules, head: float, *, is_estimated: bool) -> Message:
    ladder, money = spot.ladder, spot.units.money
    if rules.is_mystery:
        envelope = money(head / rules.head_of_envelope(1, ladder, spot.players_left))
        said = message(
            "a knockout wins an envelope, worth {envelope} on average", envelope=envelope
        )
        if not spot.cash_share:
            said = message(
                "envelopes average {envelope}; none is won until {left} left",
                envelope=envelope,
                left=rules.envelopes(ladder),
            )
    elif rules.paid_at_once == 1:
        said = message("a knockout pays {head} on average", head=money(head))
    else:
        cash = money(head * rules.paid_at_once)
        said = message("heads average {head}; a knockout pays {cash}", head=money(head), cash=cash)
    return message("{bounties} (estimated)", bounties=said) if is_estimated else said


def _for_each_seat(
    heads: tuple[float, ...], spot: Situation, seats: int, listed: int
) -> tuple[float, ...]:
    """A head for each seat, and perhaps a last one for the players whose stacks are unknown."""
    if len(heads) == 1:
        return heads * seats
    by_role = _by_role(heads, spot, seats)
    if len(heads) in (seats, seats + 1):
        # Seats that You and Villain added have no order that the player could see.
        if by_role and listed < seats and by_role[:seats] != heads[:seats]:
            raise InputError(
                message(
                    "It is not clear whose bounty comes first. List every stack in the table, "
                    "yours too, and give a bounty for each."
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


def _by_role(heads: tuple[float, ...], spot: Situation, seats: int) -> tuple[float, ...] | None:
    """Take the heads as the hero's, the villain's, and perhaps the average of the rest."""
    if not spot.has_pair or len(heads) not in (2, 3):
        return None
    rest = heads[2] if len(heads) == 3 else fmean(heads)
    named = dict(zip(spot.pair, heads, strict=False))
    return (*(named.get(seat, rest) for seat in range(seats)), rest)
