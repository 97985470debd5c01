"""What a decision at the table cost, and the study card that a mistake leaves behind."""

from dataclasses import replace

from drills.course.cards.hand_problem import HandProblem
from drills.course.decision import GO_IN
from drills.course.level import R
from drills.play.hand import Hand, Turn
from drills.play.record import Scored
from drills.pricing.equilibrium import icm_model, shovers_at
from drills.questions.question import SUPPORT, Solution
from drills.study.saved_spot import TABLE_LOSS, SavedSpot


def score(hand: Hand, turn: Turn, solution: Solution, choice: int, seconds: float | None) -> Scored:
    """Only the decision is scored. What the cards then did has no part in it."""
    spot, lost = turn.problem.spot, [cost.big_blinds for cost in solution.costs]
    big_blinds_a_buy_in = icm_model(spot, spot.hand.order).to_cste(hand.before.buy_in)
    return Scored(
        hand=HandProblem(turn.problem).hand,
        position=spot.hand.position(spot.pair[0]),
        faced_all_in=bool(shovers_at(spot.hand)),
        went_in=choice == GO_IN,
        lost=lost[choice],
        card_lost=lost[turn.by_card],
        chips_lost=lost[turn.for_chips],
        buy_ins_a_big_blind=1 / big_blinds_a_buy_in,
        seconds=seconds,
    )


def as_study_card(turn: Turn, scored: Scored) -> SavedSpot:
    """The mistake, to come back in the daily drill with other suits and stacks."""
    problem = turn.problem
    given = {key: value for key, value in problem.given.items() if key not in (R, SUPPORT)}
    name = f"{scored.hand} · {scored.position}"
    saved = SavedSpot.of(
        problem.spot, name, problem.skill, given | {TABLE_LOSS: scored.lost}, problem.ranges
    )
    return replace(saved, varies=True)
