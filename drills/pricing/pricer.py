"""The equity needed, the gain and the range for going in, in any situation.

Pricing runs the exact engine, so a skill imports this module only inside `solve`.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from drills.pricing.equilibrium import (
    decision_of,
    icm_model,
    is_deep,
    is_push_fold,
    shovers_at,
    solve,
)
from drills.pricing.villains import (
    Villain,
    as_people_play,
    final_bet,
    find_villains,
    opposing_seats,
    with_stated,
)
from drills.questions.scoring import Cost
from drills.tournament.situation import Situation
from engine.arrays import Floats
from engine.cards.preflop import matchups
from engine.cards.ranges import Range
from engine.exact.calls import required_equity
from engine.games.all_in import AllInGame, AllInValue
from engine.games.push_fold.solver import FINE_PRECISION, PushFold

_FEW_DIGITS_LEFT = 1e-5
"""A swing below this share of the hero's value has lost too many digits to subtraction."""
_NO_DIGITS_LEFT = 1e-7
"""Below this share, even the sign of a gain is lost, and each hand goes by its equity instead."""


@dataclass(frozen=True)
class Price:
    """What going in is worth against one set of ranges. Equities run from 0 to 1."""

    value: AllInValue
    big_blinds_per_money: float
    """This turns the tournament's money into big blinds of CSTE."""

    @property
    def equity(self) -> float:
        return self.value.equity

    @property
    def needed(self) -> float:
        return self.value.needed

    @property
    def gain(self) -> Cost:
        """The value of going in less that of folding."""
        return self._in_both_units(self.value.gain)

    @property
    def cost_of_a_point(self) -> Cost:
        """What a wrong call or fold costs for each point of equity by which it is wrong."""
        return self._in_both_units(self.value.swing / 100)

    def gain_with(self, equity: float) -> Cost:
        """The gain of a call that has this equity, and never splits the pot."""
        return self._in_both_units((equity - self.needed) * self.value.swing)

    def with_equity(self, equity: float) -> "Price":
        """The price of a call whose equity is stated, since its ranges are not all known."""
        gain = float(np.nan_to_num(self.gain_with(equity).money))
        return Price(self.value._replace(equity=equity, gain=gain), self.big_blinds_per_money)

    @property
    def range(self) -> Range | None:
        """The hands that gain by going in. None after the flop, and with four or more players."""
        gains = self.value.gains
        return None if gains is None else Range.of_hands(1.0 * (gains > 0))

    def _in_both_units(self, money: float) -> Cost:
        return Cost(money * self.big_blinds_per_money, money)


class Pricer:
    """The hero's choice between going in and folding, at a table where it is the hero's turn.

    The hero calls, or with `shoves` goes all in. An opponent holds the range that is stated for
    its seat. Without one, it holds the push/fold equilibrium's where that applies, and else one
    from the rules of thumb. In the equilibrium the other players adjust to the stated ranges,
    except for the seats in `from_equilibrium`, whose stated ranges were taken from it.
    """

    def __init__(
        self,
        situation: Situation,
        ranges: Mapping[int, Range] | None = None,
        *,
        shoves: bool = False,
        from_equilibrium: Collection[int] = (),
        precision: float = FINE_PRECISION,
    ) -> None:
        self.situation, self.table, self.shoves = situation, situation.hand, shoves
        self._ranges, self._from_equilibrium = ranges or {}, from_equilibrium
        self._precision = precision
        self.seats = opposing_seats(self.table, shoves=shoves)
        """The seats that the hero can meet, and whether each is in already."""
        table, (hero, villain) = self.table, situation.pair
        icm = icm_model(situation, list(range(len(table.seats))))
        chips = table.contributions(up_to=final_bet(table, shoves=shoves))
        self._game = AllInGame(chips, icm, hero, villain, table.seats[hero].cards, table.board)
        self.big_blinds_per_money = icm.to_cste(1.0) / table.big_blind

    def for_chips(self) -> "Pricer":
        """The same choice against the same stated ranges, if chips were money."""
        return Pricer(Situation.for_chips(self.table), self._ranges, shoves=self.shoves)

    @cached_property
    def equilibrium(self) -> PushFold | None:
        """None where push/fold does not apply, and where the stated ranges leave it no use."""
        table, shovers = self.table, shovers_at(self.table)
        if not is_push_fold(table) or (self._closes_action and {*shovers} <= {*self._ranges}):
            return None
        fixed = {
            decision_of(table, seat, shovers[:earlier]): self._ranges[seat]
            for earlier, seat in enumerate(shovers)
            if seat in self._ranges and seat not in self._from_equilibrium
        }
        return solve(self.situation, fixed, self._precision)

    @property
    def converged(self) -> bool:
        """False if the price rests on an equilibrium that the solver could not pin down."""
        return self.equilibrium is None or self.equilibrium.converged

    @cached_property
    def villains(self) -> list[Villain]:
        """The opponents whom the hero can meet, in order of action."""
        real = [as_people_play(villain, self.table) for villain in self.solved_villains]
        return with_stated(real, self._ranges)

    @property
    def main_villain(self) -> Villain:
        return max(self.villains, key=lambda each: (each.seat == self.table.villain, each.is_in))

    @property
    def has_ranges(self) -> bool:
        return all(villain.hands for villain in self.villains)

    @property
    def pot_odds(self) -> float:
        return self._game.pot_odds(self._without_ranges)

    def price(self, villains: Sequence[Villain] | None = None) -> Price:
        """Against `villains`, which are this pricer's own with other ranges or chances of calling.

        If a range or the hero's cards are missing, it gives only the equity needed.
        """
        villains = self.villains if villains is None else villains
        hero, _ = self.table.pair
        is_tabulated = not self.table.board and sum(self.seats.values()) <= 2
        has_cards = self.table.seats[hero].cards or is_tabulated
        if not (has_cards and all(villain.hands for villain in villains)):
            return self._priced(self._game.without_ranges(villains))
        return self._priced(self._game.value(villains, self._corrections), villains[0].hands)

    def break_even(self) -> Price:
        """A price whose equity needed is that of `price`, but which may lack the hand's figures.

        Against one player who is in, no range changes the equity needed, so nothing is solved.
        """
        if self._is_heads_up:
            return self._priced(self._game.without_ranges(self._without_ranges))
        return self.price()

    def price_against(self, seat: int, held: Range) -> Price:
        """Against this range alone, where nobody else is in and nobody else can call."""
        return self._priced(self._game.value([Villain(seat, is_in=True, hands=held)]), held)

    def price_with_calls(self, chances: Mapping[int, float]) -> Price:
        """A shove that each seat calls with this chance. The rest fold, unless they are all in."""
        return self.price(
            [
                replace(each, is_in=False, call_chance=chances.get(each.seat, 0.0))
                if self.table.behind(each.seat)
                else each
                for each in self.villains
            ]
        )

    @property
    def _is_heads_up(self) -> bool:
        """Whether one opponent is in, and nobody else can call."""
        return list(self.seats.values()) == [True]

    @property
    def _without_ranges(self) -> list[Villain]:
        return [Villain(*seat) for seat in self.seats.items()]

    @cached_property
    def solved_villains(self) -> list[Villain]:
        """The opponents with the equilibrium's ranges as they are, however narrow."""
        return find_villains(self.table, self.equilibrium, shoves=self.shoves)

    @property
    def _closes_action(self) -> bool:
        later = self.table.seats_after(self.table.pair[0])
        return not any(
            self.table.behind(seat) and not self.table.has_folded(seat) for seat in later
        )

    @cached_property
    def _corrections(self) -> Floats | None:
        """What the solver's gains add to those of the showdowns, for each of the 169 hands.

        The solver also knows what follows a fold, and what two callers at once do. That part of
        each gain is carried over to any other ranges.
        """
        table, (hero, _) = self.table, self.table.pair
        # The solver puts every caller all in, which overstates the risk of a deep stack's call.
        is_deep_call = not self.shoves and is_deep(table, hero)
        if self._closes_action or self._is_heads_up or is_deep_call or self.equilibrium is None:
            return None
        own = self._game.value(self.solved_villains).gains
        solved = self.equilibrium.gains(*decision_of(table, hero, shovers_at(table)))
        return None if own is None else np.array(list(solved.values())) - own

    def _priced(self, value: AllInValue, held: Range | None = None) -> Price:
        """`held` is the first opponent's range, if it is known."""
        hero, _ = self.table.pair
        is_all_in_call = self._is_heads_up and self.table.betting.faces_all_in(hero)
        if is_all_in_call and value.swing < _FEW_DIGITS_LEFT * value.fold:
            value = value._replace(needed=self._needed_with_every_digit(*self.seats))
            if held and value.gains is not None and value.swing < _NO_DIGITS_LEFT * value.fold:
                spare = matchups().against(held.frequencies).equity - value.needed
                value = value._replace(gains=np.nan_to_num(spare) * _NO_DIGITS_LEFT * value.fold)
        return Price(value, self.big_blinds_per_money)

    def _needed_with_every_digit(self, opponent: int) -> float:
        """For a hero whose prize is all but certain, as with a big stack in a satellite."""
        situation, (hero, _) = self.situation, self.table.pair
        field, chips = situation.field(), self.table.contributions()
        bets, antes = np.zeros((2, len(field)))
        bets[: len(chips.stacks)], antes[: len(chips.stacks)] = chips.if_folded, chips.antes
        payouts, bounties = situation.ladder.payouts, situation.bounty_arguments()
        return required_equity(field, payouts, hero, opponent, bets, antes=antes, **bounties)
