"""The compiled loops of the push/fold solver. Importing this loads numba."""

import math

import numpy as np

from engine.arrays import Floats, Integers, Singles
from engine.compiler import kernel


@kernel("(f4[:,:,::1], i8[::1], f4[:,::1], f4[:,::1])")
def add_third_ranges(
    by_second: Singles, second_of: Integers, thirds: Singles, weights: Singles
) -> None:
    """Add to each row of `weights` its row of `thirds`, times the matrix of its second range."""
    for row in range(len(thirds)):
        total = weights[row]
        for pattern in range(thirds.shape[1]):
            amount, results = thirds[row, pattern], by_second[second_of[row], pattern]
            for result in range(len(total)):
                total[result] += amount * results[result]


@kernel(
    "(i8[:,::1], f4[::1], f4[:,::1], f4[:,::1], i8[:,::1], f4[:,::1], f4[:,::1], f8[:,:,::1],"
    " f4[::1], f4[:,::1], f8[::1])"
)
def add_up_endings(
    actions: Integers,
    chances: Singles,
    ranges: Singles,
    removal: Singles,
    shown: Integers,
    by_hand: Singles,
    overall: Singles,
    totals: Floats,
    together: Singles,
    others: Singles,
    fit: Floats,
) -> None:
    """For each action and hand, add up the chance of every ending after it, and its value.

    Each action has a probability in `chances` and a range in `ranges`. `removal` says how many
    times as likely it is when another player holds each hand. An ending is worth `overall` to a
    seat, or, if the seat's cards are shown, the row of `by_hand` that `shown` names. `totals` gets
    the chances, then the values. The last three arrays are room to work in.
    """
    seats, hands = actions.shape[1], ranges.shape[1]
    for ending in range(len(actions)):
        for hand in range(hands):
            together[hand] = 1
        for seat in range(seats):
            likelier = removal[actions[ending, seat]]
            for hand in range(hands):
                together[hand] *= likelier[hand]
        # A seat's `fit` is how much likelier the others' actions are, given the cards in its range.
        # The product of the fits counts each pair of seats twice, hence the square root.
        chance = 1.0
        for seat in range(seats):
            action, total = actions[ending, seat], np.float32(0)
            for hand in range(hands):
                others[seat, hand] = together[hand] / removal[action, hand]
                total += others[seat, hand] * ranges[action, hand]
            fit[seat] = total
            chance *= chances[action] * math.sqrt(total)
        for seat in range(seats):
            action, row = actions[ending, seat], shown[ending, seat]
            scale = chance / (chances[action] * fit[seat])
            reached, worth, flat = totals[0, action], totals[1, action], overall[ending, seat]
            for hand in range(hands):
                weight = scale * others[seat, hand]
                reached[hand] += weight
                worth[hand] += weight * (flat if row < 0 else by_hand[row, hand])


@kernel("(i8, f8[:,::1], f8[:,:,::1], f8[:,::1], f8[:,::1])")
def match_regrets(
    round_: int, gains: Floats, regrets: Floats, playing: Floats, average: Floats
) -> None:
    """Update the regrets for folding and going in with one round's gains, and choose what to play.

    The latest regret counts twice, as a guess at the next. Regrets weigh each round by its
    number, and the average by about the eighth power of that, so the wild first rounds fade.
    """
    kept, weight = round_ / (round_ + 1), 9 / (round_ + 8)
    for decision in range(gains.shape[0]):
        for hand in range(gains.shape[1]):
            gain, played = gains[decision, hand], playing[decision, hand]
            average[decision, hand] += weight * (played - average[decision, hand])
            fold = max(kept * regrets[decision, hand, 0] - played * gain, 0)
            go_in = max(kept * regrets[decision, hand, 1] + (1 - played) * gain, 0)
            regrets[decision, hand, 0], regrets[decision, hand, 1] = fold, go_in
            fold, go_in = max(fold - played * gain, 0), max(go_in + (1 - played) * gain, 0)
            if fold + go_in > 0:
                playing[decision, hand] = go_in / (fold + go_in)
