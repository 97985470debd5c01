"""A choice hides a small error, so these spots lie just either side of each border."""

from tests.drills.course.worked.spots import COVERED, rp, spot_of, worked

HIGH, LOW, ABOUT_RIGHT = range(3)
VILLAIN, RIVAL, THE_SAME = range(3)


def against(villain, rival):
    spot = spot_of(200, villain, rival, 250, 180, 150)
    ratio = rp(spot) / rp(spot_of(200, rival, villain, 250, 180, 150))
    assert 1.2 < max(ratio, 1 / ratio) < 1.3
    choice = VILLAIN if ratio > 1.25 else RIVAL if ratio < 0.8 else THE_SAME
    return worked("pressure", spot, {"rival": rival}, exact={"choice": choice})


CASES = [
    *(
        worked("trust", COVERED, {"classic": rp(COVERED) + gap}, exact={"choice": choice})
        for gap, choice in ((1.05, HIGH), (0.95, ABOUT_RIGHT), (-0.95, ABOUT_RIGHT), (-1.05, LOW))
    ),
    against(116, 100),
    against(120, 100),
    against(100, 120),
]
