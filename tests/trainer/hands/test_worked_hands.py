"""What `icmdrill hands` says of hands that are simple enough to work out without it."""

import pytest

from engine import hand_equity
from tests.engine.oracles import by_permutations
from tests.trainer.cli.commands import figures

PRIZES = [50, 30, 20]
BUBBLE = "--payouts", "$50 $30 $20", "--left", 4
HISTORY = """\
PokerStars Hand #1: Tournament #77, $10+$1 USD Hold'em No Limit - Level V (50/100)
Table '77 1' 6-max Seat #2 is the button
Seat 1: Cy ({} in chips)
Seat 2: Hero ({} in chips)
Seat 3: Sam ({} in chips)
Seat 4: Bea ({} in chips)
Sam: posts small blind 50
Bea: posts big blind 100
*** HOLE CARDS ***
Dealt to Hero [{cards}]
{actions}
Sam: folds
Bea: folds
*** SUMMARY ***
"""


@pytest.fixture
def judge(tmp_path):
    def decision(stacks, cards, actions, *options):
        history = HISTORY.format(*stacks, cards=cards, actions="\n".join(actions))
        (tmp_path / "hand.txt").write_text(history, "utf-8")
        printed = figures("hands", tmp_path / "hand.txt", "--db", tmp_path / "player.db", *options)
        (only,) = printed["decisions"]
        return only

    return decision


def test_a_deep_stack_that_calls_a_short_one_risks_only_the_call(judge):
    stacks = [600, 6000, 6500, 7000]
    actions = ["Cy: raises 500 to 600 and is all-in", "Hero: folds"]
    found = judge(stacks, "7h 7d", actions, *BUBBLE, "--hand", 1, "--range", "top 30%")

    win = 20 + by_permutations([6750, 6450, 6900], [30, 10])[0]
    lose = by_permutations([1350, 5400, 6450, 6900], PRIZES)[1]
    fold = by_permutations([750, 6000, 6450, 6900], PRIZES)[1]
    share, big_blind = hand_equity("77", "top 30%"), sum(PRIZES) * 100 / sum(stacks)
    gain = share * win + (1 - share) * lose - fold
    # The sum leaves out ties, and the rare hands with which the blinds come in.
    assert found["cost"] == pytest.approx(gain, abs=0.2 * big_blind)
    assert found["verdict"] == "mistake"


def test_with_no_ladder_the_worst_hand_is_still_a_mistake_and_the_best_is_right(judge):
    shove = ["Cy: folds", "Hero: raises 1400 to 1500 and is all-in"]
    call = ["Cy: raises 1400 to 1500 and is all-in", "Hero: calls 1500 and is all-in"]
    for cards, verdict in ("7h 2d", "mistake"), ("Ah Ad", "right"):
        found = [judge([1500] * 4, cards, actions)["verdict"] for actions in (shove, call)]
        assert found == [verdict] * 2


def test_tight_is_two_thirds_of_the_normal_range_and_loose_half_as_wide_again(judge):
    actions = ["Cy: raises 900 to 1000 and is all-in", "Hero: folds"]
    found = judge([1000, 1500, 1500, 1500], "Ah Td", actions, *BUBBLE)
    tight, normal, loose = (each["width"] for each in found["ranges"])
    assert (tight, loose) == pytest.approx((normal * 2 / 3, normal * 3 / 2), abs=0.01)
