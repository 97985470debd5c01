"""The small blind and the big blind are left, so every value follows from three outcomes.

Equities of hands come from `hand_equity`, which tests/engine/cards holds to other evaluators.
"""

from dataclasses import replace

from drills.questions.question import Problem
from drills.tournament.spot import Spot
from drills.tournament.table import Blinds, Seat, Table
from engine.betting import Move
from engine.cards.deck import HANDS
from engine.cards.ranges import Range, format_range, parse_range
from engine.cards.showdown import hand_equity, showdown_odds
from tests.drills.course.worked.spots import PRIZES, Worked, chain, equity, rp, spot_of
from tests.ladders import ladder_of

SHOVED = "top 40%"


def blind_battle(small, big, cards="", *, hero_calls=True):
    """Blinds of 5 and 10 with no ante, and four players who have folded."""
    held = ("", cards) if hero_calls else (cards, "")
    seats = [*map(Seat, (250, 180, 150, 300)), Seat(small, cards=held[0]), Seat(big, cards=held[1])]
    table = Table.posted(seats, Blinds(5, 10), *((5, 4) if hero_calls else (4, 5)))
    for seat in range(4):
        table = table.after(seat, Move.FOLD)
    table = table.after_shove(4) if hero_calls else table
    return Spot.at_table(ladder_of("Worked", PRIZES), 6, (880 + small + big) / 6, table)


def gain(spot, hand, against, fold):
    """Of a showdown over `fold`, and the gap between winning and losing it."""
    hero, villain = spot.stacks[:2]
    stake = min(hero, villain)
    win, tie, lose = (equity(spot, hero + by, villain - by) for by in (stake, 0, -stake))
    wins, ties = showdown_odds(parse_range(hand), parse_range(against), ())
    return wins * win + ties * tie + (1 - wins - ties) * lose - fold, win - lose


def needed(spot, hand):
    won, swing = gain(spot, hand, SHOVED, FOLD)
    return 100 * (showdown_odds(parse_range(hand), parse_range(SHOVED), ()).equity - won / swing)


def problem(skill, spot, given=None, **ranges):
    return Problem(skill, spot, "quick", given or {}, ranges=ranges)


FACING = blind_battle(200, 100)
FOLD = equity(FACING, 90, 210)
GAINS = {hand: gain(FACING, hand, SHOVED, FOLD)[0] for hand in HANDS}
CALLS = Range.of_hands({hand: 1.0 * (won > 0) for hand, won in GAINS.items()})
CLOSEST = min(GAINS, key=lambda hand: abs(GAINS[hand]))

# With 15 chips, of which 10 are posted, the big blind calls with any two cards.
PRICED_IN = blind_battle(200, 15, "AhKd", hero_calls=False)
SHOVES = Range.of_hands(
    {
        hand: 1.0 * (gain(PRICED_IN, hand, "any two", equity(PRICED_IN, 195, 20))[0] > 0)
        for hand in HANDS
    }
)


def reshove(cards, hand, choice):
    """The small blind raises to 25, and then folds 40% of the time."""
    spot = blind_battle(200, 100, cards)
    raised = spot.table.before(4).after(4, Move.RAISE, 20)
    called, swing = gain(spot, hand, "top 15%", FOLD)
    won = 0.4 * (equity(spot, 125, 175) - FOLD) + 0.6 * called
    has = 100 * hand_equity(hand, "top 15%")
    given = {"folds": 40.0, "equity": round(has, 1)}
    asked = problem("shove-hand", replace(spot, table=raised), given, villain="top 15%")
    return Worked(asked, {"needed": has - 100 * won / (0.6 * swing), "choice": choice}, within=1e-4)


# Against any two cards, the figure is the published one.
JACKS = {
    "tight": 100 * hand_equity("JJ", "66+, A8s+, A9o+"),
    "normal": 100 * hand_equity("JJ", "22+, A2+, K5s+, Q9s+, J9s+, T9s, K9o+, QTo+"),
    "any-two": 77.47,
}

CASES = [
    *(
        Worked(
            problem("call-hand", blind_battle(200, 100, cards), villain=SHOVED),
            {"needed": needed(FACING, hand), "choice": choice},
        )
        for cards, hand, choice in (("AhQd", "AQo", 0), ("Kh9d", "K9o", 1))
    ),
    Worked(
        problem("call-width", FACING, villain=SHOVED),
        {
            "d": chain(FACING)["d"],
            "needed": needed(FACING, CLOSEST),
            "width": 100 * CALLS.width,
            "hands": format_range(CALLS),
        },
    ),
    Worked(
        problem("shove-width", PRICED_IN),
        {
            "rp": rp(PRICED_IN),
            "their-rp": rp(spot_of(15, 200, *PRICED_IN.stacks[2:])),
            "width": 100 * SHOVES.width,
            "choice": 0,
        },
        within=0.02,
    ),
    reshove("AhQd", "AQo", 0),
    reshove("7h2d", "72o", 1),
    Worked(
        problem("landmarks", FACING, hand="JJ"),
        JACKS,
        within=1e-4,
    ),
]
