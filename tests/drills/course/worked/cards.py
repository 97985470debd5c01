"""The small blind and the big blind are left, so every value follows from three outcomes.

Equities of hands come from `hand_equity`, which tests/engine/cards holds to other evaluators.
"""

from dataclasses import replace

from drills.questions.question import Problem
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Seat, Table
from engine.cards.deck import HANDS
from engine.cards.ranges import Range, parse_range
from engine.cards.showdown import hand_equity, showdown_odds
from tests.drills.course.worked.spots import PRIZES, Worked, equity
from tests.ladders import ladder_of

SHOVED = "top 40%"


def blind_battle(small, big, cards=""):
    """Blinds of 5 and 10 with no ante. Four players have folded, and the small blind shoves."""
    seats = [*map(Seat, (250, 180, 150, 300, small)), Seat(big, cards=cards)]
    table = Table.posted(seats, Blinds(5, 10), hero=5, villain=4).fold_to(4).shove()
    return Situation.at_table(ladder_of("Worked", PRIZES), 6, (880 + small + big) / 6, table)


def gain(spot, hand, against, fold):
    """The gain of a showdown over `fold`."""
    hero, villain = spot.hero_stack, spot.villain_stack
    stake = min(hero, villain)
    win, tie, lose = (equity(spot, hero + by, villain - by) for by in (stake, 0, -stake))
    wins, ties = showdown_odds(parse_range(hand), parse_range(against), ())
    return wins * win + ties * tie + (1 - wins - ties) * lose - fold


def needed(spot, fold):
    """The chance of winning at which a showdown with no tie is worth as much as `fold`."""
    hero, villain, stake = spot.hero_stack, spot.villain_stack, spot.at_stake
    win, lose = (equity(spot, hero + by, villain - by) for by in (stake, -stake))
    return 100 * (fold - lose) / (win - lose)


def problem(skill, spot, given=None, **ranges):
    return Problem(skill, spot, "quick", given or {}, ranges=ranges)


FACING = blind_battle(200, 100)
FOLD = equity(FACING, 90, 210)
GAINS = {hand: gain(FACING, hand, SHOVED, FOLD) for hand in HANDS}
CALLS = Range.of_hands({hand: 1.0 * (won > 0) for hand, won in GAINS.items()})

# With 15 chips, of which 10 are posted, the big blind calls with any two cards.
# The other four are at another table, so that no folded cards change the odds.
TWO_SEATS = Table.posted([Seat(200, cards="AhKd"), Seat(15)], Blinds(5, 10), hero=0, villain=1)
PRICED_IN = Situation.at_table(
    ladder_of("Worked", PRIZES), 6, 1095 / 6, TWO_SEATS, (250, 180, 150, 300)
)
SHOVES = Range.of_hands(
    {
        hand: 1.0 * (gain(PRICED_IN, hand, "any two", equity(PRICED_IN, 195, 20)) > 0)
        for hand in HANDS
    }
)


def reshove(cards, hand, choice):
    """The small blind raises to 25, and then folds 40% of the time."""
    spot = blind_battle(200, 100, cards)
    raised = spot.table.before(4).raise_to(25)
    steals = 0.4 / 0.6 * (equity(spot, 125, 175) - FOLD)
    has = 100 * hand_equity(hand, "top 15%")
    given = {"folds": 40.0, "equity": round(has, 1)}
    asked = problem("shove-hand", replace(spot, table=raised), given, villain="top 15%")
    return Worked(asked, {"needed": needed(spot, FOLD - steals), "choice": choice}, within=1e-4)


def with_heads(spot, head=20):
    seats = tuple(replace(seat, bounty=head) for seat in spot.table.seats)
    return spot.with_table(replace(spot.table, seats=seats)).with_shown_bounties()


def for_a_bounty():
    """The hero has 200 and the shover 100. A knockout pays 10 of the 120 that the heads are worth.

    Each stack is owed its chip share of the heads, less what a knockout takes out of them.
    """
    spot = blind_battle(100, 200, "AhQd")
    fold, lose = (equity(spot, mine, 300 - mine) + 120 * mine / 1180 for mine in (190, 100))
    win = equity(spot, 300, 0) + 10 + 110 * 300 / 1180
    tie = equity(spot, 200, 100) + 120 * 200 / 1180
    odds = {hand: showdown_odds(parse_range(hand), parse_range(SHOVED), ()) for hand in HANDS}
    gains = {hand: w * win + t * tie + (1 - w - t) * lose - fold for hand, (w, t) in odds.items()}
    width = 100 * Range.of_hands({hand: 1.0 * (won > 0) for hand, won in gains.items()}).width
    exact = {"needed": 100 * (fold - lose) / (win - lose), "width": width, "choice": 0}
    return Worked(problem("bounty", with_heads(spot), villain=SHOVED), exact)


def placing(shoves, places):
    asked = problem("landmarks", FACING, {"shoves": shoves}, first="JJ", second="A5s", third="T9s")
    return Worked(asked, {}, by_method=dict(zip(asked.ranges, places, strict=True)))


CASES = [
    *(
        Worked(
            problem("call", blind_battle(200, 100, cards), villain=SHOVED),
            {"needed": needed(FACING, FOLD), "width": 100 * CALLS.width, "choice": choice},
        )
        for cards, choice in (("AhQd", 0), ("Kh9d", 1))
    ),
    for_a_bounty(),
    Worked(problem("shove", PRICED_IN), {"width": 100 * SHOVES.width, "choice": 0}, within=0.02),
    reshove("AhQd", "AQo", 0),
    reshove("7h2d", "72o", 1),
    placing(0.0, (3, 15, 30)),
    placing(1.0, (10, 10, 20)),
]
