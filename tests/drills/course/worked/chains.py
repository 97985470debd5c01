from tests.drills.course.worked.spots import COVERED, COVERING, chain, rp, spot_of, worked

SEATS = spot_of(200, 300, 250, 180, 150, 100, prizes=[10, 10, 10])

CASES = [
    worked("chain", COVERED, exact=chain(COVERED)),
    worked("chain", COVERING, method="tuned", exact=chain(COVERING)),
    worked("chain", COVERING, method="quick", exact=chain(COVERING)),
    worked("satellite", SEATS, method="quick", exact=chain(SEATS)),
    worked("level", COVERED, method="quick", exact={"r": rp(COVERED)}),
    worked("speed", COVERING, {"r": 12}, exact={"rp": rp(COVERING)}),
    worked("raw-ladder", COVERED, exact={"average-prize": 235 / 6, **chain(COVERED)}),
]
