"""The two river sizes are published ones, to two digits."""

from tests.drills.course.worked.spots import COVERED, bf, spot_of, worked


def just_past(border, gap, begun):
    """Three equal stacks, and the second prize that gives them this BF."""
    target = border + gap
    spot = spot_of(100, 100, 100, prizes=[1, target - 1])
    assert abs(bf(spot) - target) < 1e-9
    return worked("adjustments", spot, {"bf": target}, exact={"choice": begun})


DEEP = spot_of(250, 300, 200, 180, 150, 100)
# 25 big blinds, so a hand is taken to win or lose 5.
CUT_OFF = 5 * (bf(DEEP, 50) - 1) / (bf(DEEP, 50) + 1)

CASES = [
    *(
        just_past(border, gap, begun + (gap > 0))
        for begun, border in enumerate((1.25, 1.33, 1.5))
        for gap in (-0.01, 0.01)
    ),
    *(
        worked(
            "preflop",
            DEEP,
            {"bf": 2, "big-blind": 10, "ev": CUT_OFF * times},
            exact={"cut-off": CUT_OFF, "choice": choice},
        )
        for times, choice in ((1.02, 0), (0.98, 1))
    ),
    worked(
        "river-bet", COVERED, {"bf": 1.25, "pot": 100, "stack": 250}, exact={"bet": 77}, within=0.01
    ),
    worked(
        "keep-back",
        COVERED,
        {"bf": 1.526, "pot": 100, "stack": 250},
        exact={"spr": 2.5, "bet": 2, "kept": 50},
        within=0.01,
    ),
]
