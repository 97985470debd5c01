"""Deals realistic spots and tables. It never calls the exact engine, so it never has to wait."""

import math
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from drills.errors import InputError
from drills.figures import as_printed, significant
from drills.messages import message
from drills.tournament.bounties import MYSTERY, PKO_CASH_SHARE, PROGRESSIVE
from drills.tournament.formats import Format
from drills.tournament.ladder import Ladder, real_ladders, real_starting_stack
from drills.tournament.ladder_model import model_satellite, model_tournament
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds
from drills.tournament.titles import bounty_title, stored_name
from engine.exact.field import USUAL_SHAPE
from engine.mental.lobby import ONE_TABLE, Lobby, Stage, stage_of
from engine.mental.methods import MethodName, estimate_bubble_factor

_BUY_INS = (5, 10, 20, 50, 100, 200, 500, 1_000, 5_000)
_STARTING_STACKS = (5_000, 10_000, 20_000, 25_000, 50_000)
_BLIND_LEVELS = (1, 1.2, 1.6, 2, 2.5, 3, 4, 5, 6, 8, 10)
_STEEPEST_ESTIMATE = 5.5
"""This limit on the estimated BF keeps the exact BF under about 10."""
_TRIES = 500

_FEWEST_SEATS, MOST_SEATS = 6, 9
_SHORT_AVERAGES, _SHORTEST_STACK = (10, 30), 3
"""At a short-stacked table, the average stack and the shortest one, in big blinds."""


class NoSuchSpotError(InputError):
    """The ladder never reaches the stage that was asked for."""


class Moment(NamedTuple):
    """A point in one particular tournament."""

    ladder: Ladder
    players_left: int


def deal(
    stage: Stage, rng: Random, moment: Moment | None = None, format_: Format | None = None
) -> Situation:
    """A spot at `stage`: at that moment, if one is given, else on a real or a generated ladder.

    In a format with bounties the ladder has a cash share, and `deal_short_stacks` adds the heads.
    """
    for _ in range(_TRIES):
        ladder = moment.ladder if moment else _any_ladder(stage, rng, format_)
        if moment:
            # The same chips are in play at every moment of a tournament.
            spot = _seat_players(ladder, moment.players_left, _STARTING_STACKS[2], rng)
        elif sizes := field_sizes(ladder, stage):
            spot = _seat_players(ladder, rng.choice(sizes), rng.choice(_STARTING_STACKS), rng)
        else:
            continue
        if spot and _is_fair(spot):
            if rules := format_ and format_.bounty_rules:
                share = rules.cash_share(ladder, spot.players_left)
                return replace(spot, ladder=replace(ladder, cash_share=share))
            return spot
    raise NoSuchSpotError(message("This ladder has no spots with ICM pressure at that stage."))


def deal_short_stacks(spot: Situation, rng: Random) -> Situation | None:
    """The same lobby with new stacks at one table, in whole big blinds, and the blinds posted.

    There is no hero yet. None if the table would hold too many of the tournament's chips.
    """
    left, average = spot.players_left, float(rng.randint(*_SHORT_AVERAGES))
    if left <= MOST_SEATS:
        shares = [stack / spot.average_stack for stack in spot.field().tolist()]
    else:
        size = min(rng.randint(_FEWEST_SEATS, MOST_SEATS), left // 2)
        shares = [rng.gammavariate(USUAL_SHAPE, 1 / USUAL_SHAPE) for _ in range(size)]
    stacks = [float(max(round(average * share), _SHORTEST_STACK)) for share in shares]
    rng.shuffle(stacks)
    if len(stacks) == left:
        average = sum(stacks) / left
    elif left * average - sum(stacks) < (left - len(stacks)) * average / 2:
        return None
    dealt = Situation(spot.ladder, left, average, tuple(stacks), hero=None, villain=None)
    seated = dealt.seated(range(len(stacks)), Blinds.of(1.0))
    if spot.ladder.cash_share is None:
        return seated
    heads = zip(seated.hand.seats, _heads(seated, rng), strict=True)
    seats = tuple(replace(seat, bounty=significant(head, 2)) for seat, head in heads)
    return seated.with_table(replace(seated.hand, seats=seats)).with_shown_bounties()


def average_head(spot: Situation) -> float:
    """The full value of an average head, when the bounties began as large as the ladder."""
    ladder, left = spot.ladder, spot.players_left
    rules = PROGRESSIVE if ladder.cash_share == PKO_CASH_SHARE else MYSTERY
    entries = max(entries_of(ladder), left)
    return rules.average_head(ladder.total / entries, entries, ladder, left)


def _heads(spot: Situation, rng: Random) -> list[float]:
    """Envelopes are all alike. Progressive heads tend to be largest on the largest stacks."""
    if spot.ladder.cash_share != PKO_CASH_SHARE:
        return [average_head(spot)] * len(spot.stacks)
    start = spot.ladder.total / max(entries_of(spot.ladder), spot.players_left)
    won = average_head(spot) - start
    lucks = (rng.gammavariate(USUAL_SHAPE, 1 / USUAL_SHAPE) for _ in spot.stacks)
    shares = (stack / spot.average_stack for stack in spot.stacks)
    return [start + won * share * luck for share, luck in zip(shares, lucks, strict=True)]


def with_neighbours(spot: Situation, count: int) -> Situation:
    """Where only the two stacks are known, this many average ones are added to sit with them."""
    if spot.other_stacks:
        return spot
    neighbours = [as_printed(spot.average_stack)] * count
    return spot.with_stacks(spot.hero_stack, spot.villain_stack, *neighbours)


def folded_to_opener(
    spot: Situation, blinds: Blinds, between: int, *, hero_opens: bool
) -> Situation:
    """One of the two is first in, and the other is the big blind, with this many seats between."""
    opener, defender = spot.pair if hero_opens else spot.pair[::-1]
    size = max(len(spot.stacks), min(2 + between, spot.players_left))
    others = [player for player in range(size) if player not in spot.pair]
    before = others[between:]
    seated = spot.seated([*before, opener, *others[:between], defender], blinds)
    return seated.with_table(seated.hand.supposing_folds(range(len(before))))


def field_sizes(ladder: Ladder, stage: Stage) -> range:
    """The numbers of players left that put `ladder` at `stage`; never heads-up."""
    paid = ladder.paid
    bubble = max(paid * 115 // 100, paid + 1, ONE_TABLE)
    fewest, most = {
        Stage.EARLY: (max(paid * 5 // 2, bubble) + 1, 6 * paid),
        Stage.APPROACH: (bubble + 1, paid * 5 // 2),
        Stage.BUBBLE: (max(paid, ONE_TABLE) + 1, bubble),
        Stage.CASHED: (max(28, math.ceil(paid / 2)), paid),
        Stage.DEEP: (28, (paid - 1) // 2),
        Stage.LAST_TABLES: (ONE_TABLE + 1, min(27, paid)),
        Stage.FINAL_TABLE: (6, min(ONE_TABLE, paid)),
        Stage.SHORT_HANDED: (3, min(5, paid)),
        Stage.SIT_AND_GO: (max(3, paid + 1), ONE_TABLE),
        Stage.SATELLITE: (max(3, paid + 1), 3 * paid),
    }[stage]
    sizes = range(fewest, min(most, ladder.entries or most) + 1)
    if sizes and stage_of(Lobby.of(ladder.payouts, fewest, 1.0)) is stage:
        return sizes
    return range(0)


def _any_ladder(stage: Stage, rng: Random, format_: Format | None) -> Ladder:
    if stage is Stage.SATELLITE:
        seats = round(_log_uniform(3, 60, rng))
        return model_satellite(seats * rng.choice((5, 8, 10)), seats)
    is_sit_and_go = stage is Stage.SIT_AND_GO or format_ is Format.SIT_AND_GO
    has_bounties = format_ is not None and format_.has_bounties
    # A real tournament is not given bounties that it never had.
    if not has_bounties and rng.random() < 0.5:
        return rng.choice(_real_ladders_that_reach(Stage.SIT_AND_GO if is_sit_and_go else stage))
    if is_sit_and_go:
        entries, paid = rng.choice(((9, 3), (18, 4), (27, 5), (45, 7)))
    else:
        entries = round(_log_uniform(45, 10_000, rng))
        paid = round(entries * rng.uniform(0.10, 0.18))
    buy_in, steepness = rng.choice(_BUY_INS), rng.uniform(0.85, 1.15)
    if not has_bounties:
        return model_tournament(entries, paid, buy_in, steepness)
    title = bounty_title(buy_in, progressive=format_ is Format.PKO)
    return replace(model_tournament(entries, paid, buy_in / 2, steepness), name=stored_name(title))


def entries_of(ladder: Ladder) -> int:
    return ladder.entries or 7 * ladder.paid


@cache
def _real_ladders_that_reach(stage: Stage) -> tuple[Ladder, ...]:
    return tuple(real for real in real_ladders().values() if field_sizes(real, stage))


def _seat_players(
    ladder: Ladder, players_left: int, starting_stack: int, rng: Random
) -> Situation | None:
    """None if the two stacks come out with too many of the chips.

    A named event has its own starting stack, and any other has the one that is given.
    """
    starting_stack = real_starting_stack(ladder) or starting_stack
    average = as_printed(starting_stack * max(entries_of(ladder) / players_left, 1))
    big_blind = _blind_level(average / rng.uniform(18, 55))
    shape = rng.uniform(2.3, 3.2)
    whole_table = players_left <= ONE_TABLE
    shares = [rng.gammavariate(shape, 1 / shape) for _ in range(players_left if whole_table else 2)]
    scale = average * players_left / sum(shares) if whole_table else average
    hero, villain, *others = (_round_chips(max(s * scale, 2 * big_blind)) for s in shares)
    stacks = (hero, villain, *sorted(others, reverse=True))
    if whole_table:
        average = sum(stacks) / players_left
    elif hero + villain > 0.6 * players_left * average:
        return None
    return Situation(ladder, players_left, average, stacks, big_blind)


def _is_fair(spot: Situation) -> bool:
    """Whether there is pressure, and not too much of it to be worth estimating."""
    figures = (
        spot.ladder.payouts,
        spot.players_left,
        spot.average_stack,
        spot.hero_stack,
        spot.villain_stack,
    )
    return all(
        1 < estimate_bubble_factor(method, *figures) <= _STEEPEST_ESTIMATE
        for method in (MethodName.CLASSIC, MethodName.TUNED)
    )


def _round_chips(stack: float) -> float:
    return significant(stack, 3 if stack >= 10_000 else 2)


def _blind_level(target: float) -> float:
    decade = 10.0 ** math.floor(math.log10(target))
    return float(round(decade * min(_BLIND_LEVELS, key=lambda level: abs(level * decade - target))))


def _log_uniform(low: float, high: float, rng: Random) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))
