from tests.drills.course.worked.spots import COVERED, COVERING, chain, worked

CASES = [
    worked("chain", COVERED, exact=chain(COVERED)),
    worked("chain", COVERING, method="tuned", exact=chain(COVERING)),
    worked("speed", COVERING, exact=chain(COVERING)),
    worked("raw-ladder", COVERED, exact={"average-prize": 235 / 6, **chain(COVERED)}),
]
