"""Adding up a short ladder, for the skills that start from the raw prizes."""

from drills.figures import Unit, as_printed
from drills.messages import Value, formula, message
from drills.questions.panels import places, tiers_left
from drills.questions.steps import NumberStep
from drills.questions.tolerances import within
from drills.questions.working import Working, joined
from drills.tournament.ladder import Tier
from drills.tournament.situation import Situation

AVERAGE_PRIZE_HINT = message("Pavg = the prizes still to be paid ÷ the players left")
AVERAGE_PRIZE = "average-prize"

_MOST_TIERS = 9
_TIERS_A_LINE = 5


def fits_on_screen(spot: Situation) -> bool:
    return len(tiers_left(spot)) <= _MOST_TIERS


def average_prize_step(spot: Situation) -> NumberStep:
    average = spot.lobby.average_prize
    return NumberStep(AVERAGE_PRIZE, "Pavg", Unit.MONEY, lambda _: [average], within(0.08))


def work_average_prize(working: Working, spot: Situation) -> float:
    """A running total from the smallest prize up, then the division."""
    tiers, total = tiers_left(spot)[::-1], 0.0
    for start in range(0, len(tiers), _TIERS_A_LINE):
        batch = tiers[start : start + _TIERS_A_LINE]
        terms = [_term(tier) for tier in batch]
        rule = places(batch[-1].first, batch[0].last)
        if total:
            terms, rule = [total, *terms], message("add {places}", places=rule)
        total += sum(_size(tier) * as_printed(tier.prize) for tier in batch)
        total = working.step(message("sum"), rule, joined(" + ", terms), total, digits=3)
    left = spot.players_left
    return working.step(
        "Pavg", message("sum/N"), formula("{}/{}", total, left), total / left, digits=3
    )


def _size(tier: Tier) -> int:
    return tier.last - tier.first + 1


def _term(tier: Tier) -> Value:
    prize = as_printed(tier.prize)
    return prize if _size(tier) == 1 else formula("{} × {}", _size(tier), prize)
