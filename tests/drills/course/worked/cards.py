"""The small blind and the big blind are left, so every value follows from three outcomes.

Equities of hands come from `hand_equity`, which tests/engine/cards holds to other evaluators.
"""

from dataclasses import replace

from drills.questions.question import Problem
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Seat, Table
from engine.cards.deck import HANDS
from engine.cards.ranges import Range, format_range, parse_range
from engine.cards.showdown import hand_equity, showdown_odds
from tests.drills.course.worked.spots import PRIZES, Worked, chain, equity, rp, spot_of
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
            {"needed": needed(FACING, FOLD), "choice": choice},
        )
        for cards, choice in (("AhQd", 0), ("Kh9d", 1))
    ),
    Worked(
        problem("call-width", FACING, villain=SHOVED),
        {
            "d": chain(FACING)["d"],
            "needed": needed(FACING, FOLD),
            "width": 100 * CALLS.width,
            "hands": format_range(CALLS),
        },
    ),
    Worked(
        problem("shove-width", PRICED_IN),
        {
            "rp": rp(PRICED_IN),
            "their-rp": rp(spot_of(15, 200, *PRICED_IN.other_stacks)),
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
