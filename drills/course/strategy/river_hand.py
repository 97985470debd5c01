"""The river that both betting skills are played on."""

from collections.abc import Sequence

from drills.course.decisions.stated_bf import bf_fact, estimated_bf, has_similar_stacks
from drills.figures import as_printed, significant
from drills.messages import message
from drills.methods.method import Method
from drills.questions.question import Fact, Note, Panel, Problem
from drills.questions.steps import Values
from drills.tournament.situation import Situation
from engine.exact.icm import to_cste
from engine.games.toy_rivers import RiverSolution, ToyRiver

RIVER_BUBBLE_FACTORS = (1.2, 2.2)


def draw_river(spot: Situation, method: Method, spr: float) -> Values | None:
    """A pot that leaves about `spr` pots behind, where there is pressure enough to matter."""
    bf = estimated_bf(spot, method)
    if not (has_similar_stacks(spot) and RIVER_BUBBLE_FACTORS[0] <= bf <= RIVER_BUBBLE_FACTORS[1]):
        return None
    pot = significant(spot.at_stake / (spr + 0.5), 2)
    return {"bf": bf, "pot": pot, "stack": as_printed(spot.at_stake - pot / 2)}


def river_of(given: Values) -> ToyRiver:
    return ToyRiver(given["bf"], given["stack"] / given["pot"])


def river_panel(problem: Problem, more: Sequence[Fact] = ()) -> Panel:
    chips, given = problem.spot.units.chips, problem.given
    facts = [
        Fact(message("Pot"), chips(given["pot"])),
        Fact(message("Stack behind"), chips(given["stack"])),
    ]
    return Panel(message("The river"), [*facts, bf_fact(problem), *more])


def chip_strategy_note(problem: Problem, solved: RiverSolution) -> Note:
    """What ignoring ICM costs in the solved game, in CSTE as a share of the pot."""
    lobby, river = problem.spot.lobby, river_of(problem.given)
    average = lobby.average_stack / problem.given["pot"]
    # The curve is scaled as the hyperbola is: an average stack is worth Pavg − P0 more than none.
    money = (lobby.average_prize - lobby.bust_prize) / river.worth(average)
    pots = to_cste(solved.chip_strategy_loss * money, average, lobby.average_prize)
    return Note(
        message(
            "Against a caller who defends by ICM, the chip-EV size loses {loss}% of the pot in "
            "CSTE compared with the best response.",
            loss=significant(100 * pots, 2),
        )
    )
