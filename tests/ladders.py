from itertools import groupby

from drills.tournament.ladder import Ladder, Tier


def ladder_of(name, payouts):
    """From a prize for each place."""
    tiers = []
    for prize, places in groupby(prize for prize in payouts if prize):
        first = tiers[-1].last + 1 if tiers else 1
        tiers.append(Tier(first, first + len(list(places)) - 1, float(prize)))
    return Ladder(name, tuple(tiers))
