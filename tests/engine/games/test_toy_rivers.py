import numpy as np
import pytest

from engine.games.toy_rivers import NUTS_SHARE, ToyRiver, solve_linear, solve_polar

HANDS = (np.arange(1000) + 0.5) / 1000


def utility(river):
    a = 2 * river.spr / (river.bf - 1)
    return lambda chips: a * chips / (a + chips)


def polar_value(river, bet):
    u, s = utility(river), river.spr
    calls = (u(s + 1) - u(s)) / (u(s + 1) - u(s - bet))
    return NUTS_SHARE * calls * (u(s + 1 + bet) - u(s + 1))


class HandByHand:
    """The linear game as a table of every hand against every other, solved by fictitious play."""

    def __init__(self, u, stack, bet):
        beats = (np.sign(HANDS[:, None] - HANDS) + 1) / 2
        self.nothing, self.pot = u(stack), u(stack + 1)
        self.checked = beats.mean(axis=1) * (self.pot - self.nothing) + self.nothing
        self.called = beats * u(stack + 1 + bet) + (1 - beats) * u(stack - bet)
        self.bets, self.calls = np.ones(len(HANDS)), np.ones(len(HANDS))
        for turn in range(2, 400):
            step = 2 / (turn + 1)
            self.bets += step * ((self.gains(self.calls) > 0) - self.bets)
            calling = self.called @ self.bets - self.nothing * self.bets.sum()
            self.calls += step * ((calling > 0) - self.calls)

    def gains(self, calls):
        return self.called @ calls / len(HANDS) + self.pot * (1 - calls.mean()) - self.checked


@pytest.mark.parametrize(
    ("spr", "bf", "share"),
    [(2.5, 1.464, 0.85), (2.5, 1.526, 0.80), (2, 1.495, 0.90), (1.5, 1.619, 0.90)],
)
def test_the_polar_bets(spr, bf, share):
    assert solve_polar(ToyRiver(bf, spr)).bet / spr == pytest.approx(share, abs=0.005)


@pytest.mark.parametrize(("spr", "bf"), [(1, 1.68), (2.5, 1.34), (5, 1.19)])
def test_where_keeping_back_begins(spr, bf):
    assert solve_polar(ToyRiver(bf, spr)).bet < spr
    assert solve_polar(ToyRiver(bf - 0.02, spr)).bet == spr


@pytest.mark.parametrize(
    "river", [ToyRiver(1.2, 6), ToyRiver(1.5, 2.5), ToyRiver(2.2, 1.5), ToyRiver(1.1, 1)]
)
def test_the_polar_solution_against_trying_every_bet(river):
    bets = np.linspace(0, river.spr, 20_001)
    values = polar_value(river, bets)
    solved = solve_polar(river)
    assert solved.bet == pytest.approx(bets[values.argmax()], abs=1e-3)
    assert solved.chip_strategy_loss == pytest.approx(values.max() - values[-1], abs=1e-8)


@pytest.mark.parametrize(("spr", "bet"), [(1, 0.60), (2.5, 0.77), (5, 0.86)])
def test_the_linear_bets_at_bf_125(spr, bet):
    assert solve_linear(ToyRiver(1.25, spr)).bet == pytest.approx(bet, abs=0.01)


@pytest.mark.parametrize("spr", [1, 2.5, 5])
def test_without_pressure_the_chip_strategies_are_best(spr):
    linear, polar = solve_linear(ToyRiver(1, spr)), solve_polar(ToyRiver(1, spr))
    assert (linear.bet, polar.bet) == (pytest.approx(1), spr)
    assert (linear.chip_strategy_loss, polar.chip_strategy_loss) == pytest.approx((0, 0))


def test_the_linear_loss_against_playing_it_out_hand_by_hand():
    river = ToyRiver(1.8, 2)
    solved = solve_linear(river)
    best, pot_sized = (HandByHand(utility(river), river.spr, bet) for bet in (solved.bet, 1))
    # Von Neumann's solution for a bet of the pot: bluff the worst ninth, bet the best two ninths.
    by_chips = (HANDS < 1 / 9) | (HANDS > 7 / 9)

    # Calling with the best hands only, as often as the table's solution calls, is never worse.
    def gains(game):
        return game.gains((1 - game.calls.mean() < HANDS).astype(float))

    loss = np.maximum(gains(best), 0).mean() - (gains(pot_sized) * by_chips).mean()
    assert solved.chip_strategy_loss == pytest.approx(loss, rel=0.15)
