from tests.drills.course.worked.spots import COVERED, COVERING, chain, spot_of, worked

FIVE_PAID = spot_of(100, 400, 200, 200, 100)

CASES = [
    worked("average-prize", COVERED, exact={}, by_method={"average-prize": 235 / 6}),
    worked("k", FIVE_PAID, exact={}, by_method={"k": (100 - 47) / (47 - 10)}),
    worked("at-stake", COVERING, exact={}, by_method={"at-stake": 100, "kept": 100}),
    worked("d", COVERING, exact={"d": chain(COVERING)["d"]}),
    worked("quick-d", COVERING, exact={"d": chain(COVERING)["d"]}),
    worked("a-and-b", COVERING, exact={"d": chain(COVERING)["d"]}),
    worked("tuned-d", COVERING, exact={"d": chain(COVERING)["d"]}),
    worked("bf", COVERING, {"d": 300}, exact=chain(COVERING)),
    worked("shortcut", COVERED, {"d": 300}, exact=chain(COVERED)),
    worked("rp", COVERED, {"bf": 1.5}, exact={"rp": 10}),
]
