"""Made-up multi-table tournaments, with every table played from the first hand to the last.

They share nothing with the judge's model of a field. Nobody registers late or enters again, and
the pool is what the entries paid.
"""

import math
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from phevaluator import evaluate_cards

from drills.tournament.ladder import Ladder, Tier, real_ladders
from drills.tournament.table import Action, Blinds, Seat, Street, Table
from engine.betting import Move, post_blinds
from engine.cards.deck import HAND_OF_COMBO, parse_combo
from engine.mental.landmarks import CALLING, entry_widths
from tests.trainer.input.hands.made_up import DECK

FREEZEOUT, FLAT, PROGRESSIVE, SATELLITE = "freezeout", "flat knockout", "progressive", "satellite"
KINDS = (FREEZEOUT, FREEZEOUT, PROGRESSIVE, PROGRESSIVE, FLAT, SATELLITE)
FEWEST_ENTRIES, MOST_ENTRIES = 18, 2000
STARTING_STACKS = (1500, 3000, 5000, 7500, 10_000, 20_000, 25_000, 40_000, 50_000, 100_000)
SHORT = 15
"""With this many big blinds or fewer, a player goes all in or folds."""
WHIMS = 0.08
"""The share of decisions in which a player is far too tight or far too loose."""

_WIDTHS = entry_widths(CALLING) / 100
STRENGTH = {
    (one, other): float(_WIDTHS[HAND_OF_COMBO[parse_combo(DECK[one] + DECK[other])]])
    for one in range(52)
    for other in range(52)
    if one != other
}
"""The width of the tightest range that holds two cards."""


class Event(NamedTuple):
    kind: str
    ladder: Ladder
    entries: int
    to_prizes: float
    to_bounty: float
    fee: float
    seats: int
    starting_stack: int
    starting_depth: int
    hands_a_level: int

    @property
    def cash_share(self):
        return {FLAT: 1.0, PROGRESSIVE: 0.5}.get(self.kind, 0.0)


@dataclass(eq=False)
class Player:
    chips: float
    head: float
    looseness: float
    place: int = 0


class Deal(NamedTuple):
    """One hand at one table. Its players are in order of action, with the big blind last."""

    turn: int
    left: int
    all_heads: float
    blinds: Blinds
    players: list[Player]
    stacks: list[float]
    heads: list[float]
    cards: list[int]
    actions: list[tuple]
    won: list[float]
    busted: list[int]

    def table(self, player, *, with_heads):
        hero, cards = self.players.index(player), [DECK[card] for card in self.cards]
        seats = [
            Seat(stack, bounty=head if with_heads else None)
            for stack, head in zip(self.stacks, self.heads, strict=True)
        ]
        posted = Table.posted(seats, self.blinds, hero)
        actions = tuple(Action(*action) for action in self.actions)
        is_shown = len(seats) - sum(action.move is Move.FOLD for action in actions) > 1
        board = "".join(cards[-5:]) * is_shown
        start = posted.seats, posted.button, posted.big_blind_seat, posted.big_blind
        table = Table(*start, hero, None, board, actions)
        return table.with_cards(hero, "".join(cards[2 * hero : 2 * hero + 2]))


def made_up_event(rng):
    kind, buy_in = rng.choice(KINDS), rng.choice((1, 3, 5, 10, 20, 50, 100))
    in_bounties = {FLAT: rng.choice((0.2, 0.25, 0.5)), PROGRESSIVE: 0.5}.get(kind, 0.0)
    to_prizes = buy_in * (1 - in_bounties)
    entries = round(FEWEST_ENTRIES * (MOST_ENTRIES / FEWEST_ENTRIES) ** rng.random())
    if kind == SATELLITE:
        seats = max(entries // rng.choice((5, 10, 10, 20)), 2)
        tiers = [Tier(1, seats, 1.0)]
    elif rng.random() < 1 / 3:
        real = real_ladders().values()
        chosen = rng.choice(
            [each for each in real if FEWEST_ENTRIES <= each.entries <= MOST_ENTRIES]
        )
        entries, tiers = chosen.entries, chosen.tiers
    else:
        tiers = made_up_tiers(rng, entries)
    scale = entries * to_prizes / Ladder("", tuple(tiers)).total
    tiers = tuple(tier._replace(prize=round(tier.prize * scale, 2)) for tier in tiers)
    return Event(
        kind,
        Ladder("made up", tiers, entries, "$"),
        entries,
        to_prizes,
        to_bounty=buy_in * in_bounties,
        fee=buy_in / 10,
        seats=rng.choice((6, 8, 9, 9)),
        starting_stack=rng.choice(STARTING_STACKS),
        starting_depth=rng.choice((50, 75, 100, 150, 250)),
        hands_a_level=rng.choice((3, 5, 8, 12)),
    )


def made_up_tiers(rng, entries):
    """Prizes in buy-ins. Each is a min cash, plus a part that falls as a power of the place."""
    paid = max(round(entries * rng.uniform(0.1, 0.22)), 3)
    min_cash = min(rng.uniform(1.3, 2.4), 0.6 * entries / paid)
    offset, power = rng.uniform(0.7, 2.5), rng.uniform(1.0, 1.6)
    places, first = [], 1
    while first <= paid:
        last = min(first if first <= 9 else first + first // 4, paid)
        places.append((first, last))
        first = last + 1
    extras = [
        (first + offset) ** -power - (places[-1][0] + offset) ** -power for first, _ in places
    ]
    tiers = [Tier(*at, extra) for at, extra in zip(places, extras, strict=True)]
    scale = (entries - paid * min_cash) / sum((b - a + 1) * extra for a, b, extra in tiers)
    return [tier._replace(prize=min_cash + scale * tier.prize) for tier in tiers]


def play_event(rng, event):
    """The players from the winner down, and every hand that was dealt."""
    field = [
        Player(float(event.starting_stack), event.to_bounty, rng.lognormvariate(0, 0.3))
        for _ in range(event.entries)
    ]
    number = math.ceil(event.entries / event.seats)
    tables, deals = [field[at::number] for at in range(number)], []
    left, all_heads = event.entries, event.entries * event.to_bounty
    winners = event.ladder.paid if event.kind == SATELLITE else 1
    for turn in count():
        rise = 1.22 ** (turn // event.hands_a_level)
        big = float(f"{event.starting_stack / event.starting_depth * rise:.2g}")
        blinds = Blinds(big // 2, big, ante=big // 8)
        for players in tables:
            if len(players) < 2:
                continue
            stacks, heads = [each.chips for each in players], [each.head for each in players]
            deal = Deal(turn, left, all_heads, blinds, players[:], stacks, heads, [], [], [], [])
            play_hand(rng, deal)
            deals.append(deal)
            winner = players[deal.won.index(max(deal.won))]
            for at in deal.busted:
                players[at].place, left = left, left - 1
                winner.head += (1 - event.cash_share) * players[at].head
                all_heads -= event.cash_share * players[at].head
            players[:] = [each for each in (*players[1:], players[0]) if each.chips]
            if left <= winners:
                for place, each in enumerate((each for each in field if each.chips), 1):
                    each.place = place
                return sorted(field, key=lambda each: each.place), deals
        balance(rng, tables, math.ceil(left / event.seats))
    return None


def balance(rng, tables, needed):
    """Break the tables that are not needed, and even out the others."""
    while len(tables) > needed:
        for player in tables.pop(rng.randrange(len(tables))):
            min(tables, key=len).insert(0, player)
    while len(fullest := max(tables, key=len)) > len(emptiest := min(tables, key=len)) + 1:
        emptiest.insert(0, fullest.pop(0))


def play_hand(rng, deal):
    """Fill in the deal, and move the chips. After the flop there is one bet, and it is called."""
    size, posts = len(deal.players), post_blinds(deal.stacks, *deal.blinds)
    deal.cards.extend(rng.sample(range(52), 2 * size + 5))
    paid = [post.ante + post.blind for post in posts]
    live = bet_before_the_flop(rng, deal, paid, [post.blind for post in posts])
    behind = {at: deal.stacks[at] - paid[at] for at in live if deal.stacks[at] > paid[at]}
    if len(behind) > 1:
        bet = max(round(sum(paid) * rng.expovariate(2.0)), deal.blinds.big)
        blinds_first = sorted(behind, key=lambda at: (at + 2) % size if size > 2 else -at)
        bet = min(bet, behind[blinds_first[0]])
        for at in blinds_first:
            move, chips = Move.CALL if at != blinds_first[0] else Move.BET, min(bet, behind[at])
            deal.actions.append((at, move, chips, Street.FLOP))
            paid[at] += chips
    ranks = {at: evaluate_cards(*deal.cards[2 * at : 2 * at + 2], *deal.cards[-5:]) for at in live}
    won, floor = [0.0] * size, 0.0
    for level in sorted({paid[at] for at in live}):
        is_top = level == max(paid[at] for at in live)
        pot = sum((each if is_top else min(each, level)) - min(each, floor) for each in paid)
        best = min(ranks[at] for at in live if paid[at] >= level)
        winners = [at for at in live if paid[at] >= level and ranks[at] == best]
        for at in winners:
            won[at] += pot // len(winners)
        won[winners[0]] += pot % len(winners)
        floor = level
    for at, player in enumerate(deal.players):
        player.chips += won[at] - paid[at]
    # A bet that nobody matched came back, and was not won.
    second, top = sorted(paid)[-2:]
    won[paid.index(top)] -= top - second
    deal.won.extend(won)
    busted = (at for at in live if not deal.players[at].chips)
    deal.busted.extend(sorted(busted, key=deal.stacks.__getitem__))


def bet_before_the_flop(rng, deal, paid, bets):
    """A player's range depends on their seat, or else on the raiser's range and the pot odds."""
    size, stacks, big = len(paid), deal.stacks, deal.blinds.big
    live, raised_with = list(range(size)), None
    queue = [at for at in live if stacks[at] > paid[at]]
    while queue and len(live) > 1:
        at = queue.pop(0)
        behind, price = stacks[at] - paid[at], max(bets)
        owed = min(price - bets[at], behind)
        if not owed:
            continue
        cover = max(bets[other] + stacks[other] - paid[other] for other in live if other != at)
        most = min(bets[at] + behind, cover)
        if raised_with is None:
            width = 1.1 / (size - at + 0.5) * max(SHORT * big / most, 1) ** 0.6
        else:
            pot = sum(min(each, paid[at] + owed) for each in paid)
            by_the_odds = (0.34 * (pot + owed) / owed) ** 3
            width = raised_with * by_the_odds * min(SHORT * big / most, 1) ** 0.7
        whim = rng.choice((0.3, 3.0)) if rng.random() < WHIMS else 1.0
        width = min(width * deal.players[at].looseness * whim, 1.0)
        strength = STRENGTH[deal.cards[2 * at], deal.cards[2 * at + 1]]
        if strength > max(width, 0.01):
            live.remove(at)
            deal.actions.append((at, Move.FOLD))
            continue
        target = 3 * price if raised_with else round(2.2 * big)
        is_shove = most <= SHORT * big or 3 * target > most
        move, chips = Move.CALL, owed
        raises_with = width if raised_with is None or most <= SHORT * big else width / 3
        if most > price and strength <= max(raises_with, 0.01):
            move, chips = Move.RAISE, behind if is_shove else target - bets[at]
            raised_with = raises_with
            after = (*range(at + 1, size), *range(at))
            queue = [other for other in after if other in live and stacks[other] > paid[other]]
        bets[at] += chips
        paid[at] += chips
        deal.actions.append((at, move, chips))
    return live
