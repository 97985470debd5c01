from tests.drills.course.worked.spots import COVERED, COVERING, bf, equity, worked

NOW = equity(COVERED)
A = 2 * 200 / (bf(COVERED) - 1)

CASES = [
    worked("cste", COVERING, {"cost": 4.7, "pot": 200}, exact={"cste": 23.6, "share": 11.8}),
    worked("equity", COVERED, exact={"d": 200 * (100 - NOW) / NOW, "equity": NOW}),
    worked(
        "full",
        COVERING,
        exact={
            "now": NOW,
            "win": equity(COVERING, 300, 0),
            "lose": equity(COVERING, 100, 200),
            "bf": bf(COVERING),
        },
    ),
    worked("a-from-bf", COVERED, {"bf": 2, "stake": 60}, exact={"a": A, "bf": bf(COVERED, 60)}),
    worked("bf-from-ladder", COVERED, exact={"a": A, "bf": bf(COVERED)}),
]
