"""How flat, progressive and mystery bounties are paid, and how large a head is likely to be."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from drills.tournament.ladder import Ladder

PKO_CASH_SHARE = 0.5
"""A progressive knockout pays half of a head at once. It is assumed where no format is known."""

_USUAL_FEE = 0.1
"""The fee that a site usually adds, as a share of the rest of the buy-in."""
_LARGEST_FEE = 0.3


class Bounties(NamedTuple):
    """The full value of each player's head. A head that is None counts as the average one."""

    heads: tuple[float | None, ...]
    """There is one for each known stack."""
    cash_share: float
    """The part of a head that a knockout pays at once."""
    currency: str = ""
    """Empty if the heads were given as bare numbers."""
    unseen: float | None = None
    """The average head of the players whose stacks are not known."""


@dataclass(frozen=True)
class BountyRules:
    paid_at_once: float
    """The part of a head that a knockout pays. The rest is added to the winner's own head."""
    is_mystery: bool = False
    envelopes_from: int | None = None
    """The players left when mystery envelopes begin. None means that they begin in the money."""

    def envelopes(self, ladder: Ladder) -> int:
        """The players left when envelopes begin, which is also how many envelopes there are."""
        return self.envelopes_from or ladder.paid

    def cash_share(self, ladder: Ladder, players_left: int) -> float:
        """The part of a head that a knockout pays now."""
        is_too_soon = self.is_mystery and players_left > self.envelopes(ladder)
        return 0.0 if is_too_soon else self.paid_at_once

    def head_of_envelope(self, envelope: float, ladder: Ladder, players_left: int) -> float:
        """Each player's equal share of the envelopes, which may be fewer than the players."""
        return envelope * min(self.envelopes(ladder) / players_left, 1)

    def average_head(self, start: float, entries: int, ladder: Ladder, players_left: int) -> float:
        """The average head now, if every entry put `start` into the bounties.

        >>> from drills.tournament.ladder_model import model_ladder
        >>> ladder = model_ladder(900, 150)
        >>> [kind.average_head(10, 900, ladder, 100) for kind in (FLAT, PROGRESSIVE, MYSTERY)]
        [10.0, 30.0, 60.0]
        """
        entries = max(entries, players_left)
        if self.is_mystery:
            envelope = start * entries / self.envelopes(ladder)
            return self.head_of_envelope(envelope, ladder, players_left)
        # Each knockout leaves the unpaid part of an average head in play.
        return float(start * (entries / players_left) ** (1 - self.paid_at_once))


FLAT = BountyRules(1.0)
PROGRESSIVE = BountyRules(PKO_CASH_SHARE)
MYSTERY = BountyRules(1.0, is_mystery=True)


class BuyIn(NamedTuple):
    """Where one entry's money goes, after the fee."""

    prizes: float
    bounty: float

    @classmethod
    def of(cls, parts: Sequence[float], *, has_bounties: bool) -> Self:
        """From the one to three amounts that a site shows. A bounty that is not shown is half.

        >>> BuyIn.of([6, 4, 1], has_bounties=True), BuyIn.of([20, 2], has_bounties=True)
        (BuyIn(prizes=6, bounty=4), BuyIn(prizes=10.0, bounty=10.0))
        """
        first, *rest = parts
        # Sites put the fee second or third, but it is always less than the bounty.
        if len(rest) > 1 or (has_bounties and rest and rest[0] > _LARGEST_FEE * first):
            return cls(first, max(rest))
        net = first if rest else first / (1 + _USUAL_FEE)
        return cls(net / 2, net / 2) if has_bounties else cls(net, 0.0)
