"""Made-up sit and goes, played by the rules to their end. It shares no logic with the readers.

text = "".join(WRITERS["PokerStars"](hand) for hand in made_up_hands(1000, seed=1))
"""

import random
from datetime import datetime, timedelta
from itertools import count, islice

from phevaluator import evaluate_cards

from drills.tournament.played_hand import Finish, PlayedHand
from drills.tournament.table import Action, Seat, Street, Table
from engine.betting import Move

HERO = "Hero"
NAMES = ("Mira", "Teo K", "Teo", "a: b", "Fake (99)", "[bold]", "Zoë&co", "Ravi calls", "Seat")
PRIZES = (50.0, 30.0, 20.0)
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
START = datetime.fromisoformat("2026-01-01 12:00:00")


def made_up_hands(number, seed=0):
    rng, ids = random.Random(seed), count(1)
    hands = (hand for event in count(700_001) for hand in sit_and_go(rng, str(event), ids))
    return islice(hands, number)


def sit_and_go(rng, event, ids):
    """The hero's hands, until the hero has bust or won."""
    size = rng.choice((2, 3, 6, 9, 9))
    names = rng.sample([HERO, *rng.sample(NAMES, size - 1)], size)
    stacks = dict.fromkeys(names, 5000.0)
    has_antes = rng.random() < 0.7
    for turn in count():
        if HERO not in stacks or len(stacks) == 1:
            return
        big_blind = 40.0 * round(1.5 ** (turn // 6))
        ante = big_blind / 8 if has_antes else 0.0
        table, won = play(rng, stacks, turn % len(stacks), big_blind, ante)
        refund, refunded = uncalled(table)
        after = [
            table.behind(at) + won[at] + refund * (at == refunded) for at in table_seats(table)
        ]
        bust = sorted(
            (at for at in table_seats(table) if not after[at]), key=lambda at: table.seats[at].stack
        )
        places = {at: len(after) - order for order, at in enumerate(bust)}
        if len(bust) == len(after) - 1:
            places[after.index(max(after))] = 1
        live = [at for at in table_seats(table) if not table.has_folded(at)]
        number = next(ids)
        yield PlayedHand(
            "PokerStars",
            str(number),
            table,
            event,
            time=START + timedelta(minutes=number),
            buy_in=11.0,
            currency="$",
            table_size=size,
            shown=frozenset(live if len(live) > 1 else ()),
            won=tuple(won),
            finishes=tuple(
                Finish(at, place, PRIZES[place - 1] if place <= len(PRIZES) else None)
                for at, place in sorted(places.items())
            ),
        )
        stacks = {name: chips for name, chips in zip(stacks, after, strict=True) if chips}


def table_seats(table):
    return range(len(table.seats))


def uncalled(table):
    """The part of a bet that comes back, and its seat."""
    (second, _), (top, seat) = sorted((table.bet(at), at) for at in table_seats(table))[-2:]
    return top - second, seat


def play(rng, stacks, button, big_blind, ante):
    size, names = len(stacks), list(stacks)
    small = button if size == 2 else (button + 1) % size
    big = (small + 1) % size
    # Half the shortest stack at most, so that everybody has a chip left for a blind or a bet.
    ante = min(ante, min(stacks.values()) // 2)
    behind = [stacks[name] - ante for name in names]
    blinds = [0.0] * size
    for seat, blind in ((small, big_blind / 2), (big, big_blind)):
        blinds[seat] = min(blind, behind[seat])
        behind[seat] -= blinds[seat]
    cards = rng.sample(DECK, 2 * size + 5)
    live, actions, board = set(range(size)), [], []
    for street, dealt in zip(Street, (0, 3, 4, 5), strict=True):
        if len(live) > 1:
            board = cards[2 * size :][:dealt]
            bets, last = ([0.0] * size, button) if dealt else (blinds.copy(), big)
            actions += bet_round(rng, street, live, behind, bets, last, big_blind)
    holes = [cards[2 * seat : 2 * seat + 2] for seat in range(size)]
    hero = names.index(HERO)
    known = {hero} | (live if len(live) > 1 else set())
    seats = tuple(
        Seat(stacks[name], name, ante, blinds[at], "".join(holes[at]) if at in known else "")
        for at, name in enumerate(names)
    )
    table = Table(seats, button, big, big_blind, hero, None, "".join(board), tuple(actions))
    ranks = {at: evaluate_cards(*holes[at], *board) if len(live) > 1 else 0 for at in live}
    return table, share_pots(table, ranks)


def bet_round(rng, street, live, behind, bets, seat, big_blind):
    least = big_blind if street is Street.PREFLOP else 0.0
    acted, step = set(), big_blind
    while len(live) > 1:
        with_chips = {at for at in live if behind[at]}
        price = max(*bets, least) if len(with_chips) > 1 else max(bets[at] for at in live)
        owing = {at for at in with_chips if bets[at] < price}
        if not owing and (len(with_chips) < 2 or with_chips <= acted):
            return
        seat = (seat + 1) % len(bets)
        if seat not in with_chips or (seat in acted and seat not in owing):
            continue
        acted.add(seat)
        owed, whim = price - bets[seat], rng.random()
        if whim < 0.2 and behind[seat] > owed and len(with_chips) > 1:
            step *= rng.choice((1, 1, 2))
            is_shove = whim < 0.015 or behind[seat] < 10 * big_blind
            chips = behind[seat] if is_shove else min(owed + step, behind[seat])
            move = Move.RAISE if price else Move.BET
        elif not owed:
            move, chips = Move.CHECK, 0.0
        elif whim < 0.38:
            move, chips = Move.CALL, min(owed, behind[seat])
        else:
            move, chips = Move.FOLD, 0.0
            live.remove(seat)
        behind[seat] -= chips
        bets[seat] += chips
        yield Action(seat, move, chips, street)


def share_pots(table, ranks):
    """Layer by layer, to the best hand that paid into each. The lowest rank is the best."""
    bets = [table.bet(at) for at in table_seats(table)]
    refund, refunded = uncalled(table)
    bets[refunded] -= refund
    won, floor, pot = [0.0] * len(bets), 0.0, sum(seat.ante for seat in table.seats)
    for level in sorted({bets[at] for at in ranks}):
        pot += sum(min(bet, level) - min(bet, floor) for bet in bets)
        contenders = [at for at in ranks if bets[at] >= level]
        winners = [at for at in contenders if ranks[at] == min(ranks[c] for c in contenders)]
        for at in winners:
            won[at] += pot // len(winners)
        won[winners[0]] += pot % len(winners)
        floor, pot = level, 0.0
    return won
