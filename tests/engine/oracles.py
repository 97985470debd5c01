"""Slow ways to the right answer that share nothing with the engine."""

from collections import Counter, defaultdict
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import permutations

import numpy as np


def by_permutations(stacks, payouts):
    """Every finishing order, in exact fractions."""
    stacks = [Fraction(stack) for stack in stacks]
    equities = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance, chips_left = Fraction(1), sum(stacks)
        for seat in order:
            chance *= stacks[seat] / chips_left
            chips_left -= stacks[seat]
        for seat, prize in zip(order, payouts, strict=False):
            equities[seat] += chance * Fraction(prize)
    return equities


def linear_ladder(players):
    return np.arange(players, 0, -1)


def on_linear_ladder(stacks, seats):
    """With prizes N, N − 1, ..., 1, a seat wins 1 and then 1 for each player it outlasts."""
    return np.array([0.5 + np.sum(stacks[seat] / (stacks[seat] + stacks)) for seat in seats])


def places_against_two_groups(hero, first, second, places):
    """The hero's chance of each top place against two (stack, how many) groups.

    `reached[j]` is the chance that the places so far went to j of the second group, and the rest
    to the first. It is quickest when the second group is the smaller.
    """
    (stack1, size1), (stack2, size2) = first, second
    placed2 = np.arange(size2 + 1)
    chips2 = stack2 * (size2 - placed2)
    reached = np.zeros(size2 + 1)
    reached[0] = 1
    chances = np.empty(min(places, size1 + size2 + 1))
    for place in range(len(chances)):
        chips1 = stack1 * np.maximum(size1 - (place - placed2), 0)
        per_chip = reached / (hero + chips1 + chips2)
        chances[place] = hero * per_chip.sum()
        reached = per_chip * chips1
        reached[1:] += (per_chip * chips2)[:-1]
    return chances


def precise_equity(stacks, payouts, seat):
    """One seat's equity to 120 digits, for a field with few different stacks. Zeros have busted."""
    with localcontext(prec=120):
        hero = Decimal(stacks[seat])
        groups = Counter(Decimal(stack) for i, stack in enumerate(stacks) if stack and i != seat)
        prizes = [Decimal(float(prize)) for prize in payouts[: groups.total() + 1]]
        if not hero:
            return Fraction(prizes[-1]) if len(prizes) > groups.total() else Fraction(0)
        equity, reached = Decimal(0), {tuple(groups.values()): Decimal(1)}
        for prize in prizes:
            following = defaultdict(Decimal)
            for left, chance in reached.items():
                held = [stack * count for stack, count in zip(groups, left, strict=True)]
                per_chip = chance / (hero + sum(held))
                equity += per_chip * hero * prize
                for group, chips in enumerate(held):
                    if chips:
                        after = (*left[:group], left[group] - 1, *left[group + 1 :])
                        following[after] += per_chip * chips
            reached = following
        return Fraction(equity)


def precise_bubble_factor(stacks, payouts, hero, villain, at_stake=None):
    """The definition, on whole numbers of chips, with digits to spare for its subtractions."""
    stake = at_stake or min(stacks[hero], stacks[villain])

    def equity_after(won):
        after = list(stacks)
        after[hero] += won
        after[villain] -= won
        return precise_equity(after, payouts, hero)

    now = equity_after(0)
    return float((now - equity_after(-stake)) / (equity_after(stake) - now))


def after_showdown(stacks, antes, bets, ranks):
    """Whole chips, one at a time: the stacks after the hand, and who shares each seat's last pot.

    `ranks` has the seats in the showdown, and the lowest wins.
    """
    after = [Fraction(stack) for stack in stacks]
    last_pot = {}
    chips = [(0, chip) for chip in range(max(antes))] + [(1, chip) for chip in range(max(bets))]
    for live, chip in chips:
        payers = [seat for seat, paid in enumerate(bets if live else antes) if paid > chip]
        playing = [
            seat for seat in ranks if seat in payers or (not live and stacks[seat] > antes[seat])
        ]
        if playing:
            best = min(ranks[seat] for seat in playing)
            winners = [seat for seat in playing if ranks[seat] == best]
            last_pot |= dict.fromkeys(playing, winners)
            for seat in payers:
                after[seat] -= 1
            for seat in winners:
                after[seat] += Fraction(len(payers), len(winners))
    return after, last_pot


def showdown_values(stacks, antes, bets, ranks, payouts, others=(), heads=None, cash_share=0):
    """Each seat's prize and bounties after a showdown, in exact fractions."""
    after, last_pot = after_showdown(stacks, antes, bets, ranks)
    prizes = [*payouts, *[0] * (len(stacks) + len(others))][: len(stacks) + len(others)]
    living = [seat for seat, stack in enumerate(after) if stack]
    field = [after[seat] for seat in living] + list(others)
    values = dict(zip(living, by_permutations(field, prizes), strict=False))
    busted = [seat for seat, stack in enumerate(after) if not stack]
    began = sorted((stacks[seat] for seat in busted), reverse=True)
    heads = heads or [0] * len(prizes)
    pool = Fraction(sum(heads))
    for seat in busted:
        shared = [
            prizes[len(field) + at] for at, stack in enumerate(began) if stack == stacks[seat]
        ]
        values[seat] = Fraction(sum(shared), len(shared))
        cash = heads[seat] * Fraction(cash_share)
        pool -= cash
        for winner in last_pot[seat]:
            values[winner] += cash / len(last_pot[seat])
    return [float(values[seat] + pool * stack / sum(field)) for seat, stack in enumerate(after)]
