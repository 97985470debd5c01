"""A tournament between two hands: who sits where, and what changes from one hand to the next.

The player's table is played hand by hand. The other tables are only a count of players, with their
chips and their heads. docs/maintainers/algorithms.md states the model.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from typing import NamedTuple, Self

from drills.figures import significant
from drills.messages import message
from drills.tournament.bounties import MYSTERY
from drills.tournament.dealer import (
    MOST_SEATS,
    NoSuchSpotError,
    deal,
    deal_short_stacks,
    entries_of,
)
from drills.tournament.formats import Format
from drills.tournament.ladder import Ladder
from drills.tournament.situation import Situation
from drills.tournament.table import Blinds, Seat, Table
from engine.exact.field import USUAL_SHAPE
from engine.exact.outcomes import Settled
from engine.mental.lobby import Stage
from engine.mental.ranges import PUSH_FOLD_LIMIT

MOST_HANDS = 60
"""A table ends after this many hands, since a big field would take hours to reach heads-up."""
HANDS_A_LEVEL, BLIND_RISE = 6, 1.25
BUST_CHANCE = 0.15
"""The chance that each of the other tables loses a player during a hand."""

USUAL_STAGES = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.SATELLITE, Stage.SIT_AND_GO)
_PLAYERS_LEFT = {
    Stage.FINAL_TABLE: range(7, 10),
    Stage.BUBBLE: range(11, 19),
    Stage.SATELLITE: range(6, 19),
    Stage.SIT_AND_GO: range(5, 10),
}
"""These fields are small enough to play out, and large enough to last."""
_AVERAGES = (12, 18)
"""The average stack at the start, in big blinds."""
_FIRST_BLIND = 1_000.0
_MOVED_STACKS = (0.3, 1.7)
"""A player who is moved to the table has between these shares of the other tables' average."""
_TRIES = 2_000


class Player(NamedTuple):
    chips: float
    head: float = 0.0


class Elsewhere(NamedTuple):
    """The other tables, taken together."""

    players: int
    chips: float
    heads: float

    def with_player(self, player: Player, sign: int) -> "Elsewhere":
        """With this player added, or with a `sign` of −1 taken away."""
        chips, heads = self.chips + sign * player.chips, self.heads + sign * player.head
        return (
            Elsewhere(self.players + sign, chips, max(heads, 0)) if self.players + sign else NOBODY
        )


NOBODY = Elsewhere(0, 0.0, 0.0)


@dataclass(frozen=True)
class Tournament:
    ladder: Ladder
    """Its cash share is None without bounties, and 0 until mystery bounties are paid."""
    seed: str
    big_blind: float
    players: tuple[Player, ...]
    """The player's table, in the next hand's order of action."""
    hero: int | None
    """None once the player is out."""
    elsewhere: Elsewhere = NOBODY
    hands: int = 0
    """How many hands have been played."""
    place: int = 0
    """Where the player finished, if they are out."""
    prizes_paid: float = 0.0
    bounties_paid: float = 0.0
    """These two count what anyone has been paid since the table began."""
    bounties_won: float = 0.0

    @classmethod
    def dealt(cls, stage: Stage, format_: Format, seed: int) -> Self:
        rng, (lowest, highest) = Random(seed), _AVERAGES
        for _ in range(_TRIES):
            spot = deal(stage, rng, format_=format_)
            if stage in _PLAYERS_LEFT and spot.players_left not in _PLAYERS_LEFT[stage]:
                continue
            if (
                seated := deal_short_stacks(spot, rng)
            ) and lowest <= seated.average_stack <= highest:
                hero = rng.randrange(len(seated.stacks))
                return cls.at(replace(seated, table=None, hero=hero), seed, unit=_FIRST_BLIND)
        raise NoSuchSpotError(message("No table could be dealt at that stage."))

    @classmethod
    def at(cls, spot: Situation, seed: int, unit: float = 1.0) -> Self:
        """Start from a situation, whose known stacks sit first. Its chips are times `unit`."""
        if spot.players_left < 3 or math.isnan(spot.lobby.k):
            raise NoSuchSpotError(message("There is nothing left to play for in that tournament."))
        rng, field = Random(seed), (spot.field() * unit).tolist()
        heads = [0.0] * len(field) if spot.heads is None else spot.heads.tolist()
        unseen = range(len(spot.stacks), len(field))
        order = [*spot.live, *rng.sample(unseen, min(len(unseen), MOST_SEATS))]
        hero = order[0] if spot.hero is None else spot.hero
        others = [player for player in order if player != hero]
        seated = sorted([hero, *others[: _seats_at(spot.players_left) - 1]], key=order.index)
        players = tuple(Player(field[player], heads[player]) for player in seated)
        elsewhere = Elsewhere(spot.players_left, sum(field), sum(heads))
        for player in players:
            elsewhere = elsewhere.with_player(player, -1)
        blind = unit * (spot.big_blind or significant(spot.average_stack / fmean(_AVERAGES), 2))
        ladder = replace(spot.ladder, cash_share=spot.cash_share)
        return cls(
            ladder, str(seed), blind, players, seated.index(hero), elsewhere
        )._with_blinds_up()

    @property
    def players_left(self) -> int:
        return len(self.players) + self.elsewhere.players

    @property
    def chips(self) -> float:
        return sum(player.chips for player in self.players) + self.elsewhere.chips

    @property
    def heads(self) -> float:
        return sum(player.head for player in self.players) + self.elsewhere.heads

    @property
    def buy_in(self) -> float:
        """What one entry put into the prizes. Bounties are taken to have been as much again."""
        return (
            self.ladder.total
            / entries_of(self.ladder)
            * (1 if self.ladder.cash_share is None else 2)
        )

    @property
    def has_won(self) -> bool:
        """Whether the player is in, and every prize left is the same, as in a satellite."""
        return self.hero is not None and self.ladder.prize(self.players_left) == self.ladder.prize(
            1
        )

    @property
    def is_over(self) -> bool:
        is_finished = self.hero is None or self.has_won or self.players_left <= 2
        return is_finished or self.hands >= MOST_HANDS

    def situation(self) -> Situation:
        """The next hand with its blinds posted, counted in big blinds."""
        has_bounties = self.ladder.cash_share is not None
        seats = [
            Seat(player.chips / self.big_blind, bounty=player.head if has_bounties else None)
            for player in self.players
        ]
        average = self.chips / self.players_left / self.big_blind
        table = Table.posted(seats, Blinds.of(1.0), self.hero)
        return Situation.at_table(
            self.ladder, self.players_left, average, table
        ).with_shown_bounties()

    def after(self, settled: Settled, rng: Random) -> Self:
        """The tournament once this hand's pots, prizes and bounties have been paid."""
        assert self.hero is not None
        share, heads = self.ladder.cash_share or 0.0, [player.head for player in self.players]
        taken = (heads @ settled.knockouts).tolist()
        players = [
            Player(stack * self.big_blind, head + (1 - share) * won)
            for stack, head, won in zip(settled.stacks.tolist(), heads, taken, strict=True)
        ]
        # Of two who bust in one hand, the one who began with more finishes higher.
        busted = [seat for seat, player in enumerate(players) if not player.chips]
        busted.sort(key=lambda seat: self.players[seat].chips)
        places = {seat: self.players_left - turn for turn, seat in enumerate(busted)}
        # As online, the button moves to the next player who is still in, and the blinds follow.
        staying = [seat for seat in range(len(players)) if seat not in places]
        button = sum(seat < len(players) - 2 for seat in staying)
        first = (button + 3) % len(staying)
        staying = staying[first:] + staying[:first]
        moved_on = replace(
            self,
            players=tuple(players[seat] for seat in staying),
            hero=staying.index(self.hero) if self.hero in staying else None,
            hands=self.hands + 1,
            place=places.get(self.hero, 0),
            prizes_paid=self.prizes_paid + sum(map(self.ladder.prize, places.values())),
            bounties_paid=self.bounties_paid + share * sum(taken),
            bounties_won=self.bounties_won + share * taken[self.hero],
        )
        if moved_on.is_over:
            return moved_on
        return (
            moved_on._with_busts_elsewhere(rng)._balanced(rng)._with_envelopes()._with_blinds_up()
        )

    def _with_busts_elsewhere(self, rng: Random) -> Self:
        now, share = self, self.ladder.cash_share or 0.0
        for _ in range(math.ceil(self.elsewhere.players / MOST_SEATS)):
            players, chips, heads = now.elsewhere
            if players > 1 and not now.has_won and rng.random() < BUST_CHANCE:
                cash = share * heads / players
                now = replace(
                    now,
                    elsewhere=Elsewhere(players - 1, chips, heads - cash),
                    prizes_paid=now.prizes_paid + now.ladder.prize(now.players_left),
                    bounties_paid=now.bounties_paid + cash,
                )
        return now

    def _balanced(self, rng: Random) -> Self:
        """Players come and go in the first seat to act, so the button and the blinds stay put."""
        assert self.hero is not None
        players, elsewhere, hero = list(self.players), self.elsewhere, self.hero
        most = _seats_at(self.players_left)
        fewest = self.players_left // math.ceil(self.players_left / MOST_SEATS)
        while len(players) < fewest:
            low, high = _MOVED_STACKS
            luck = min(max(rng.gammavariate(USUAL_SHAPE, 1 / USUAL_SHAPE), low), high)
            share = 1 if elsewhere.players == 1 else luck / elsewhere.players
            players.insert(0, Player(elsewhere.chips * share, elsewhere.heads / elsewhere.players))
            elsewhere, hero = elsewhere.with_player(players[0], -1), hero + 1
        while len(players) > most:
            leaving = 1 if hero == 0 else 0
            elsewhere = elsewhere.with_player(players.pop(leaving), 1)
            hero -= leaving < hero
        return replace(self, players=tuple(players), hero=hero, elsewhere=elsewhere)

    def _with_envelopes(self) -> Self:
        """Mystery bounties start with the money. Until then, every head is an equal share."""
        if self.ladder.cash_share != 0:
            return self
        each = self.heads / self.players_left
        share = MYSTERY.cash_share(self.ladder, self.players_left)
        return replace(
            self,
            ladder=replace(self.ladder, cash_share=share),
            players=tuple(player._replace(head=each) for player in self.players),
            elsewhere=self.elsewhere._replace(heads=each * self.elsewhere.players),
        )

    def _with_blinds_up(self) -> Self:
        """The blinds rise with each level, and sooner if the average stack is too deep to shove."""
        blind, is_new_level = self.big_blind, self.hands and not self.hands % HANDS_A_LEVEL
        while is_new_level or self.chips / self.players_left > PUSH_FOLD_LIMIT * blind:
            blind, is_new_level = significant(blind * BLIND_RISE, 2), False
        return replace(self, big_blind=blind)


def choose_table(
    played: Sequence[Format], seed: int, stage: Stage | None = None, format_: Format | None = None
) -> tuple[Stage, Format]:
    """A stage and a format that go together. What is not given comes from the formats played."""

    def choices(formats: Sequence[Format]) -> list[tuple[Stage, Format]]:
        stages = [stage] if stage else USUAL_STAGES
        return [(at, each) for each in formats for at in stages if at in each.stages]

    found = choices([format_]) if format_ else choices(played) or choices(list(Format))[:1]
    if not found:
        raise NoSuchSpotError(message("That format has no such stage."))
    return Random(seed).choice(found)


def _seats_at(players_left: int) -> int:
    """The most players that a table has when the tables are even."""
    return math.ceil(players_left / math.ceil(players_left / MOST_SEATS))
