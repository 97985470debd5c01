"""A player who knows the tuned card by heart and keeps two digits of every result.

It shares no arithmetic and no constant with the product.
"""

from decimal import ROUND_HALF_UP, Context


def keep(value, digits=2):
    return float(Context(prec=digits, rounding=ROUND_HALF_UP).create_decimal(f"{value:.12g}"))


def two_digit_tuned(spot):
    """D and B. Stacks and prizes are read as shown, to three digits."""
    lobby = spot.lobby
    x, y, avg = (
        keep(chips, 3) for chips in (spot.hero_stack, spot.villain_stack, spot.average_stack)
    )
    p1, pavg, p0, m = (
        keep(prize, 3)
        for prize in (lobby.first_prize, lobby.average_prize, lobby.bust_prize, lobby.min_cash)
    )
    left, paid = spot.players_left, lobby.paid
    if spot.stage == "satellite":
        seats = lobby.top_places
        d = keep(keep(2 * (left - seats + 1) / seats) * avg)
        return d, keep(keep(min(x, y) / d) ** 2)
    if left > paid:
        c = keep(5 * (left - paid) / paid)
        w = min(max(keep(keep(pavg / m) - 1), 0), 5)
        kept = keep(x - min(x, y))
        return keep(keep(keep(c * avg) + keep(w * x)) + keep(4 * kept)), 0.0
    k = keep(keep(p1 - pavg) / keep(pavg - p0))
    v = keep(max(keep(keep(3 * avg) - y), 0) / min(left / 2 - 1, 10))
    return keep(min(k, 10) * keep(keep(0.8 * x) + v)), 0.0
