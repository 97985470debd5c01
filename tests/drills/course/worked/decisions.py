"""The button shoves 100 at blinds of 5 and 10. The hero has 200, and posts a big-blind ante."""

from tests.drills.course.worked.spots import COVERING, equity, worked

SHOVE = {"big-blind": 10, "dead-blind": 0.5, "ante": 1, "bf": 1.25}
FOLD = equity(COVERING, 180, 125, 295)
WIN = equity(COVERING, 305, 0, 295)
LOSE = equity(COVERING, 90, 215, 295)
ODDS = 100 * 90 / 215
NEEDED = 100 * (FOLD - LOSE) / (WIN - LOSE)


def needed_with_bounties(heads, cash):
    """Each stack is owed its chip share of the heads, less what a knockout takes out of them."""
    fold, lose = FOLD + heads * 180 / 1180, LOSE + heads * 90 / 1180
    win = WIN + cash + (heads - cash) * 305 / 1180
    return 100 * (fold - lose) / (win - lose)


CASES = [
    worked("needed", COVERING, SHOVE, exact={"odds": ODDS, "rp": NEEDED - ODDS, "needed": NEEDED}),
    *(
        worked(
            "call-or-fold",
            COVERING,
            {**SHOVE, "equity": NEEDED + edge},
            exact={"needed": NEEDED, "choice": choice},
        )
        for edge, choice in ((0.1, 0), (-0.1, 1))
    ),
    worked("cste", COVERING, {"cost": 4.7, "pot": 200}, exact={"cste": 23.6, "share": 11.8}),
    worked(
        "bounty",
        COVERING,
        {**SHOVE, "rp": 5.6, "average-head": 20, "cash": 12},
        exact={"needed": needed_with_bounties(heads=6 * 20, cash=12)},
    ),
]
