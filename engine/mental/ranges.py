"""The card's rules for an all-in: from R, which is worked out between hands, to a range.

They round as a player does, so that the worked steps and `estimate_range` always agree. Widths are
percentages of all hands. docs/method.md gives the reasons for the rules.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Numbers
from engine.betting import checked_posts
from engine.cards.deck import HANDS
from engine.checks import checked_fraction, checked_seat
from engine.errors import ArgumentError
from engine.exact.outcomes import IcmModel, checked_table
from engine.mental.formulas import pot_odds, ratio, rounded
from engine.mental.landmarks import ANY_TWO, CALLING, SHOVING, landmark_range
from engine.mental.lobby import ONE_TABLE, Lobby, Stage, is_satellite, stage_of
from engine.mental.quick import quick_r

PUSH_FOLD_LIMIT = 20
"""The deepest stack for push/fold, in big blinds. With more, good players also raise smaller."""


@dataclass(frozen=True)
class PremiumRule:
    """The RP against one opponent, from R. R is the RP against a stack that just covers yours."""

    r: float
    stack: float
    their_stack: float
    one_table: bool
    has_bounties: bool = False

    @property
    def quarters(self) -> int:
        """How many quarters of R apply. Bounties are won in proportion to chips, and take one."""
        quarters = rounded(4 * min(self.their_stack / self.stack, 1))
        return max(quarters - self.has_bounties, 0)

    @property
    def extra(self) -> int:
        """The points to add at one table, where a far bigger stack has less to fear."""
        times = self.their_stack / self.stack
        return 2 * ((times >= 2) + (times >= 3)) if self.one_table else 0

    @property
    def rp(self) -> int:
        """
        >>> [PremiumRule(12, 20, their_stack, one_table=True).rp for their_stack in (9, 25, 45)]
        [6, 12, 14]
        """
        return rounded(self.r * self.quarters / 4) + self.extra


EVEN_NEEDED, POINTS_TO_HALVE = 40, 8
"""A caller who needs EVEN_NEEDED percent calls as wide as the shover shoves."""
NARROWEST_SHOVE, WIDEST_SHOVE = 10, 80
"""A shover's width counts as no less and no more than these."""


@dataclass(frozen=True)
class CallRule:
    """Facing an all-in. Amounts are in chips, and the pot is all that the call can win."""

    rp: float
    to_call: float
    pot: float
    big_blind: float
    players_behind: int = 0
    bounty: float = 0.0

    @property
    def surcharge(self) -> float:
        """What the risk of an overcall adds to the price: half a big blind each, for up to two."""
        return self.big_blind * min(self.players_behind, 2) / 2

    @property
    def odds(self) -> int:
        charged = self.to_call + self.surcharge
        return rounded(pot_odds(charged, self.pot + self.bounty - self.surcharge))

    @property
    def needed(self) -> float:
        return self.odds + self.rp

    def width(self, shoved: float, needed: float | None = None) -> float:
        """The width to call a range of `shoved` percent with. `needed` replaces the rule's own.

        >>> CallRule(rp=8, to_call=8, pot=12, big_blind=1).width(30)
        15.0
        """
        share = calling_share(self.needed if needed is None else needed)
        return min(counted_width(shoved) * share, ANY_TWO)


def counted_width(shoved: float) -> float:
    return min(max(shoved, NARROWEST_SHOVE), WIDEST_SHOVE)


def calling_share(needed: float) -> float:
    """The share of the shover's width that has the `needed` equity against it, to two digits.

    >>> calling_share(40), calling_share(44), calling_share(56)
    (1.0, 0.71, 0.25)
    """
    # No call needs less than nothing, and a wild guess must not overflow.
    return float(f"{2 ** ((EVEN_NEEDED - max(needed, 0)) / POINTS_TO_HALVE):.2g}")


USUAL_SHOVES = (50, 35, 30, 25, 15)
WIDE_SHOVES = (75, 45, 35, 30, 25)
USUAL_RESHOVES = (25, 20, 15, 10, 10)
"""These go by the first player in: the small blind, the button, the cutoff, the hijack, earlier."""
SHORT_STACK = 7
"""A stack of this many big blinds or fewer shoves wide."""


def guess_shove(stack: float, behind: Sequence[float]) -> int:
    """How wide to suppose that a player shoves first in. Stacks are in big blinds."""
    row = WIDE_SHOVES if stack <= SHORT_STACK or stack >= max(behind) else USUAL_SHOVES
    return row[min(len(behind), len(row)) - 1]


def guess_reshove(players_behind: int) -> int:
    """How wide to suppose a reshove is, over a raise that had this many players behind it."""
    return USUAL_RESHOVES[min(players_behind, len(USUAL_RESHOVES)) - 1]


SHOVE_BASE, SHOVE_BASE_WITH_BOUNTIES, PER_BIG_BLIND = 190, 180, 5
K_COVERING, K_COVERED, K_FAR_COVERED = 4, -1, -4
K_IN_A_SATELLITE = 1
"""In a satellite even a stack that covers the shover has too much to lose by calling."""
PER_BOUNTY = 5
BIG_BOUNTY = 0.5
"""A bounty is big if it is worth this share of its owner's stack."""


@dataclass(frozen=True)
class ShoveRule:
    """First in. Stacks are in big blinds, and `behind` are those that have yet to act."""

    r: float
    stack: float
    behind: Sequence[float]
    bounties: Sequence[float] = ()
    """What each one's bounty is worth in big blinds. It is empty unless bounties are being paid."""
    in_a_satellite: bool = False

    @property
    def bounties_pay(self) -> bool:
        return any(self.bounties)

    @property
    def at_stake(self) -> int:
        return rounded(min(self.stack, max(self.behind)))

    @property
    def seats(self) -> int:
        """A player with a big bounty does not count, since their call is welcome."""
        return max(1 + len(self.behind) - self.big_bounties, 2)

    @property
    def big_bounties(self) -> int:
        """How many of the players behind are covered, and have a big bounty."""
        heads = zip(self.behind, self.bounties, strict=False)
        return sum(stack <= self.stack and bounty >= BIG_BOUNTY * stack for stack, bounty in heads)

    @property
    def base(self) -> int:
        """It is lower with bounties, since the shover's own is a reason to call."""
        return SHOVE_BASE_WITH_BOUNTIES if self.bounties_pay else SHOVE_BASE

    @property
    def for_chips(self) -> int:
        return self.base - PER_BIG_BLIND * self.at_stake

    @property
    def k(self) -> int:
        """What R counts for. It helps a stack that covers everyone behind, and hurts any other."""
        if self.in_a_satellite:
            return K_IN_A_SATELLITE
        times = max(self.behind) / self.stack
        return K_COVERING if times <= 1 else K_FAR_COVERED if times >= 2 else K_COVERED

    @property
    def covered(self) -> int:
        """How many of the players behind the shover covers."""
        return sum(stack <= self.stack for stack in self.behind)

    @property
    def for_bounties(self) -> int:
        return PER_BOUNTY * self.covered if self.bounties_pay else 0

    @property
    def total(self) -> float:
        return self.for_chips + self.k * self.r + self.for_bounties

    def width(self, total: float | None = None) -> float:
        """`total` replaces the rule's own.

        >>> ShoveRule(r=10, stack=20, behind=[10, 8]).width()
        60.0
        """
        width = (self.total if total is None else total) / self.seats
        return min(max(width, min(SHOVING)), ANY_TWO)


def chips_per_money(lobby: Lobby, average_head: float) -> float:
    """What one unit of a bounty's cash is worth in chips."""
    return ratio(lobby.average_stack, lobby.average_prize - lobby.bust_prize + average_head)


def heads_per_stack(lobby: Lobby) -> int:
    """In a progressive knockout, about how many typical heads are worth an average stack."""
    return 6 if stage_of(lobby) is Stage.EARLY else 8


def estimate_range(
    stacks: Numbers,
    payouts: Numbers,
    small_blind: float,
    big_blind: float,
    seat: int,
    *,
    shover: int | None = None,
    shover_width: float | None = None,
    ante: float = 0,
    big_blind_ante: float = 0,
    others: Numbers = (),
    bounties: Numbers | None = None,
    cash_share: float | None = None,
) -> dict[str, float]:
    """The hands that the card tells `seat` to shove first in, or to call `shover` with.

    Each of the 169 hands maps to 1 or 0, and no solver runs. The table is given as to `push_fold`.
    `shover_width` is from 0 to 1; without it, the card guesses the width from the shover's seat.

    >>> hands = estimate_range([1000, 1500, 2500], [65, 35], 50, 100, 0, big_blind_ante=100)
    >>> hands["A2o"], hands["J8o"]
    (1.0, 0.0)
    """
    table = checked_table(stacks)
    posts = checked_posts(table, small_blind, big_blind, ante, big_blind_ante)
    icm = IcmModel.for_table(table, payouts, others, bounties, cash_share)
    seat, shover = _checked_turn(seat, shover, shover_width, len(table))
    field, depths = np.concatenate([table, icm.others]), (table / big_blind).tolist()
    lobby = Lobby.of(icm.prizes, len(field), float(field.mean()))
    r = quick_r(lobby, table[seat], np.delete(field, seat).min())
    r = rounded(r) if math.isfinite(r) else 0
    worth = icm.pool.cash[: len(table)]
    if worth.any():
        worth = worth * chips_per_money(lobby, icm.pool.total / len(field))

    if shover is None:
        heads = (worth[seat + 1 :] / big_blind).tolist()
        rule = ShoveRule(r, depths[seat], depths[seat + 1 :], heads, is_satellite(lobby))
        hands = landmark_range(rule.width(), SHOVING)
    else:
        antes, bets = np.array(posts, np.float64).T
        live = table - antes
        bets[shover] = live[shover]
        reach = min(live[seat], bets.max())
        pot, to_call = antes.sum() + np.minimum(bets, reach).sum(), reach - bets[seat]
        bounty = worth[shover] if live[shover] <= live[seat] else 0.0
        one_table, behind = len(field) <= ONE_TABLE, int((live > bets)[seat + 1 :].sum())
        premium = PremiumRule(r, table[seat], table[shover], one_table, icm.pool.total > 0)
        call = CallRule(premium.rp, to_call, pot, big_blind, behind, bounty)
        guess = guess_shove(depths[shover], depths[shover + 1 :])
        shoved = guess if shover_width is None else 100 * shover_width
        hands = landmark_range(call.width(shoved) if to_call else ANY_TWO, CALLING)
    return dict(zip(HANDS, hands.frequencies.tolist(), strict=True))


def _checked_turn(
    seat: int, shover: int | None, shover_width: float | None, seats: int
) -> tuple[int, int | None]:
    seat = checked_seat(seat, "seat", seats)
    if shover is None:
        if shover_width is not None:
            raise ArgumentError("shover_width needs a shover")
        if seat == seats - 1:
            raise ArgumentError("the big blind has no decision unless there is a shover")
        return seat, None
    if shover_width is not None:
        checked_fraction(shover_width, "shover_width")
    if (shover := checked_seat(shover, "shover", seats)) >= seat:
        raise ArgumentError("the shover must act before the seat that calls")
    return seat, shover
