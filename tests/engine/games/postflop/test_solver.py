import json
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from engine import equities, hand_equity, solve_postflop
from engine.errors import ArgumentError
from engine.games.postflop.node import first_node
from engine.games.postflop.solver import gigabytes_needed
from tests.engine.games.postflop.oracles import Referee
from tests.engine.test_compiler import run

# Two other solvers confirmed each game's values.
CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
POLAR, RIVER, TURN = (
    {name: value for name, value in case.items() if not name.startswith("values")} for case in CASES
)
TWO_SUITS_ALIKE = TURN | {"board": "Td9d6hQh", "oop": "TT, KJs, 87s", "ip": "QQ, AKs, JTs:0.5"}
FLOP = TURN | {"board": "Td9d6d", "oop": "TT, 87s", "ip": "AA, KQs", "bets": ["all-in"]}


@pytest.mark.parametrize(("spot", "case"), list(zip((POLAR, RIVER, TURN), CASES, strict=True)))
def test_the_values_that_other_solvers_found(spot, case):
    under_icm = solve_postflop(**spot)
    for_chips = solve_postflop(**spot | {"payouts": None})
    assert under_icm.values == pytest.approx(case["values_under_icm"], abs=0.05)
    assert for_chips.values == pytest.approx(case["values_in_chips"], abs=0.05)
    assert under_icm.converged
    assert 0 < under_icm.exploitability <= 0.001


def test_the_polar_game_has_its_closed_form():
    def worth(player, gain):
        stacks = np.array(POLAR["behind"])
        stacks[[player, 1 - player]] += gain, 100 - gain
        return equities(stacks, POLAR["payouts"])[player]

    calls = (worth(0, 100) - worth(0, 0)) / (worth(0, 100) - worth(0, -100))
    bluffs_per_nut = (worth(1, 0) - worth(1, -100)) / (worth(1, 200) - worth(1, 0))
    root = first_node(solve_postflop(**POLAR, target=5e-5))
    nuts, combos = 3, 11
    assert root.frequencies[1] == pytest.approx(nuts * (1 + bluffs_per_nut) / combos, abs=0.002)
    assert root.after(root.actions[1]).frequencies[1] == pytest.approx(calls, abs=0.002)


def test_a_small_river_has_the_value_of_its_linear_programme():
    ranges = {"oop": "99, AQs:0.5, KTs, 76s, A4s", "ip": "JJ, AQs, T8s:0.3, 65s"}
    solution = solve_postflop(**RIVER | ranges | {"payouts": None}, target=1e-4)
    exact = Referee(solution.layout.game).river_value(first_node(solution))
    assert solution.values == pytest.approx((exact, 100 - exact), abs=0.02)


@pytest.mark.parametrize(
    "spot",
    [
        RIVER | {"bounties": [10, 30, 20, 20, 5], "cash_share": 0.5},
        RIVER | {"behind": [70.1, 33.3, 90], "bounties": [10, 30, 20], "cash_share": 1},
        RIVER | {"behind": [250, 250, 90], "payouts": [50, 30, 20], "ip_bets": [0.25]},
        RIVER | {"behind": [300, 120.5, *range(50, 90)], "payouts": range(30, 0, -1)},
        TWO_SUITS_ALIKE,
        TURN | {"oop": "AdKd", "ip": "AdQd, 88"},
    ],
    ids=["bounties", "part chips", "even stacks", "a field", "two suits alike", "an emptied range"],
)
def test_a_referee_finds_the_same_values_and_exploitability(spot):
    solution = solve_postflop(**spot, target=0.02)
    referee, root = Referee(solution.layout.game), first_node(solution)
    values, best = referee.values(root), referee.values(root, best=True)
    pot = [referee.worth(player, 100) - referee.worth(player, 0) for player in (0, 1)]
    assert solution.values == pytest.approx(values, abs=1e-3)
    assert solution.exploitability == pytest.approx(((best - values) / pot).mean(), abs=1e-5)


@pytest.mark.parametrize("board", ["Td9d6d", "TdTh6c", "Td9h6cQs"])
def test_with_no_betting_a_range_makes_its_equity(board):
    oop, ip = "99+, AJs+, KQo:0.5", "JJ-77, T9s, AQ"
    solution = solve_postflop(board, oop, ip, 100, [50, 50], None, bets=[], raises=[])
    assert solution.values[0] == pytest.approx(100 * hand_equity(oop, ip, board), abs=1e-3)


def test_suit_symmetry_does_not_change_a_flop():
    alike = solve_postflop(**FLOP, target=0.02)
    apart = solve_postflop(**FLOP | {"ip": "AA, KQs, KcQc:0.999, KhQh:0.998"}, target=0.02)
    assert [len(s.layout.first_board.next_boards) for s in (alike, apart)] == [23, 49]
    assert alike.iterations == apart.iterations
    assert alike.values == pytest.approx(apart.values, abs=0.05)


@pytest.mark.parametrize("spot", [TURN, FLOP], ids=["turn", "flop"])
def test_any_number_of_threads_gives_the_very_same_result(spot):
    one, three = (solve_postflop(**spot, target=1, threads=threads) for threads in (1, 3))
    assert (one.values, one.exploitability) == (three.values, three.exploitability)


def test_a_player_who_is_already_all_in_just_shows_down():
    solution = solve_postflop(**POLAR | {"behind": [0, 500], "payouts": None})
    assert solution.values == pytest.approx((300 / 11, 800 / 11))


def test_it_says_so_when_it_does_not_converge():
    with pytest.warns(RuntimeWarning, match="did not converge"):
        solution = solve_postflop(**RIVER, target=1e-12)
    assert not solution.converged
    assert solution.exploitability > 1e-12


def test_it_reports_progress():
    reports = []
    solution = solve_postflop(**RIVER, progress=reports.append)
    assert [report.iterations for report in reports] == list(range(1, solution.iterations + 1))
    assert all(report.iterations <= report.expected for report in reports)
    assert reports[-1] == (solution.iterations, solution.iterations, solution.exploitability)


def test_raising_from_progress_cancels_it():
    def cancel(report):
        raise InterruptedError(report.iterations)

    with pytest.raises(InterruptedError, match="1"):
        solve_postflop(**TURN, progress=cancel)


def test_the_estimate_of_memory_is_near_what_a_solve_takes():
    tracemalloc.start()
    solution = solve_postflop(**TURN | {"oop": "top 60%", "ip": "top 50%"}, target=1, threads=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert gigabytes_needed(solution.layout.game) * 1e9 == pytest.approx(peak, rel=0.2)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"board": ""}, "3, 4 or 5 cards, not 0"),
        ({"oop": "QsQh"}, "the board QsJd4c4h9s holds"),
        ({"oop": "AhAd", "ip": "AhKh"}, "share a card"),
        ({"pot": 0}, "pot must be a number above zero"),
        ({"behind": [100]}, "each of the two players"),
        ({"behind": [100, -1]}, "negative"),
        ({"bets": 0.5}, "bets must be a list"),
        ({"bets": ["half"]}, "a number or “all-in”"),
        ({"ip_bets": [0]}, "ip_bets must be a number above zero"),
        ({"raises": [1.5]}, "at least 2 times"),
        ({"target": 0}, "target must be"),
        ({"payouts": [10] * 5}, "worth nothing"),
        ({"payouts": [0]}, "worth nothing"),
        ({"payouts": None, "bounties": [1] * 5}, "bounties need payouts"),
        ({"bounties": [1] * 5}, "need a cash_share"),
        ({"bets": [0.01], "raises": [2, 3, 4], "behind": [1e9, 1e9]}, "more than 20,000 actions"),
        ({"board": "QsJd4c", "oop": "any two", "ip": "any two"}, "limit is 4 GB: use fewer sizes"),
    ],
)
def test_a_bad_game_is_refused_with_its_cause(change, complaint):
    with pytest.raises(ArgumentError, match=complaint):
        solve_postflop(**RIVER | change)


def test_the_solver_loads_numba_only_when_it_solves():
    script = "import sys; from engine import solve_postflop; print('numba' in sys.modules)"
    assert run(script) == "False"
