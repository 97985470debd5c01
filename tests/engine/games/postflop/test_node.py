import numpy as np
import pytest

from engine import solve_postflop
from engine.betting import Move
from engine.cards.deck import parse_cards
from engine.errors import ArgumentError
from engine.games.postflop.betting import TreeAction
from engine.games.postflop.comparison import loss_against, loss_when_locked
from engine.games.postflop.game import IP, OOP, postflop_game
from engine.games.postflop.node import first_node
from engine.games.postflop.solver import Lock, solve
from tests.engine.games.postflop.oracles import Referee
from tests.engine.games.postflop.test_solver import FLOP, POLAR, RIVER, TURN, TWO_SUITS_ALIKE


def follow(solution, *steps):
    """Each step is an action's number or a card."""
    node = first_node(solution)
    for step in steps:
        is_card = isinstance(step, str)
        node = node.deal(*parse_cards(step)) if is_card else node.after(node.actions[step])
    return node


def test_sizes_round_half_up_and_stop_at_the_effective_stack():
    sizes = {"bets": [1, 0.145, 9, "all-in"], "raises": [2.5], "ip_bets": [], "ip_raises": [3]}
    solution = solve_postflop(**RIVER | sizes, target=1)
    assert follow(solution).actions == (
        TreeAction(Move.CHECK),
        TreeAction(Move.BET, 15),
        TreeAction(Move.BET, 100),
        TreeAction(Move.BET, 250, all_in=True),
    )
    assert follow(solution, 0).actions == (TreeAction(Move.CHECK),)
    raised = follow(solution, 1, 2)
    assert raised.actions == (
        TreeAction(Move.FOLD),
        TreeAction(Move.CALL, 30),
        TreeAction(Move.RAISE, 113),
    )
    assert (raised.player, raised.pot, raised.behind) == (OOP, 160, (235, 655))
    folded = raised.after(raised.actions[0])
    assert (folded.player, folded.needs_card) == (None, False)


@pytest.mark.parametrize(
    ("spot", "steps"),
    [
        (RIVER, (1,)),
        (TWO_SUITS_ALIKE, ()),
        (TWO_SUITS_ALIKE, (0, 0, "Ks", 1)),
        (FLOP, (0, 0, "Ks", 0, 0, "7h", 1)),
    ],
)
def test_a_nodes_reach_is_the_product_of_the_strategies_that_lead_to_it(spot, steps):
    solution = solve_postflop(**spot, target=0.02)
    node = follow(solution, *steps)
    reach = [held.on(node.board).weights for held in solution.layout.game.ranges]
    for count, step in enumerate(steps):
        if (earlier := follow(solution, *steps[:count])).actions:
            reach[earlier.player] *= earlier.strategy[step]
    assert node.reach(OOP).weights == pytest.approx(reach[OOP], abs=1e-6)
    assert node.reach(IP).weights == pytest.approx(reach[IP], abs=1e-6)


def test_a_card_on_the_board_cannot_be_dealt():
    with pytest.raises(ArgumentError, match="Td is there twice"):
        follow(solve_postflop(**TURN, target=1), 0, 0, "Td")


def test_what_the_chip_strategy_loses_against_the_equilibrium():
    game = postflop_game(**RIVER)
    icm, chips = solve(game), solve(game.for_chips())

    class Mixed:
        """In position plays for chips, and out of position by ICM."""

        def __init__(self, *nodes):
            self.nodes = nodes

        def after(self, action):
            return Mixed(*(node.after(action) for node in self.nodes))

        def __getattr__(self, name):
            return getattr(self.nodes[self.nodes[0].player or 0], name)

    lost = icm.values[IP] - Referee(game).values(Mixed(first_node(icm), first_node(chips)))[IP]
    assert lost > 0
    money = lost * sum(RIVER["payouts"]) / (sum(RIVER["behind"]) + 100)
    assert loss_against(icm, chips, IP) == pytest.approx((lost, money, lost / 100), rel=1e-3)


def test_a_lock_holds_on_the_first_street_alone():
    game = postflop_game(**TURN)
    chips = solve(game.for_chips(), 0.005)
    locked = solve(game, 0.005, lock=Lock(OOP, chips))
    assert locked.converged

    def change(*steps):
        return np.abs(follow(locked, *steps).strategy - follow(chips, *steps).strategy).max()

    assert change() == change(0, 1) == 0
    assert min(change(1), change(0, 0, "2c", 0, 1)) > 0.3


def test_the_opponent_adapts_to_a_lock():
    # A covered caller needs more bluffs than the strategy for chips has, and so always folds.
    game = postflop_game(**POLAR | {"behind": [500, 200, 300, 100]})
    icm, chips = solve(game, 1e-4), solve(game.for_chips(), 1e-4)
    locked = solve(game, 1e-4, lock=Lock(OOP, chips))
    assert follow(locked, 1).frequencies == pytest.approx([1, 0], abs=0.001)
    pot = Referee(game).worth(OOP, 100) - Referee(game).worth(OOP, 0)
    expected = icm.values[OOP] - pot * 4.5 / 11  # three sets of kings, and half as many bluffs
    assert loss_when_locked(icm, locked, OOP).cste == pytest.approx(expected, abs=0.05)
