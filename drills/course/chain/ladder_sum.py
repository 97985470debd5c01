"""Adding up a short ladder, for the skills that start from the raw prizes."""

from drills.notation import Unit, as_printed, number, places
from drills.questions.panels import tiers_left
from drills.questions.question import Step
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.ladder import Tier
from drills.tournament.spot import Spot

AVERAGE_PRIZE_HINT = "Pavg = the prizes still to be paid ÷ the players left"
AVERAGE_PRIZE = "average-prize"

_MOST_TIERS = 9
_TIERS_A_LINE = 5


def fits_on_screen(spot: Spot) -> bool:
    return len(tiers_left(spot)) <= _MOST_TIERS


def average_prize_step(spot: Spot) -> Step:
    average = spot.lobby.average_prize
    return Step(AVERAGE_PRIZE, "Pavg", Unit.MONEY, lambda _: [average], within(0.08))


def work_average_prize(working: Working, spot: Spot) -> float:
    """A running total from the smallest prize up, then the division."""
    tiers, total = tiers_left(spot)[::-1], 0.0
    for start in range(0, len(tiers), _TIERS_A_LINE):
        batch = tiers[start : start + _TIERS_A_LINE]
        terms = ([number(total)] if total else []) + [_term(tier) for tier in batch]
        rule = ("add " if total else "") + places(batch[-1].first, batch[0].last)
        total += sum(_size(tier) * as_printed(tier.prize) for tier in batch)
        total = working.step("sum", rule, " + ".join(terms), total, digits=3)
    left = spot.players_left
    return working.step("Pavg", "sum/N", f"{number(total)}/{left:,}", total / left, digits=3)


def _size(tier: Tier) -> int:
    return tier.last - tier.first + 1


def _term(tier: Tier) -> str:
    return number(tier.prize) if _size(tier) == 1 else f"{_size(tier)} × {number(tier.prize)}"
