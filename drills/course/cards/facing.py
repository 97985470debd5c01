"""The hero faces an all-in: dealing one, and the equity that the call needs by the lesson."""

from dataclasses import dataclass, replace
from random import Random

from drills.course.cards.hand_problem import (
    VILLAIN_RANGE,
    HandProblem,
    depth,
    whole_percent,
    width_by_rule,
)
from drills.course.method_skill import CallEstimate, needed_step
from drills.figures import as_printed, significant
from drills.messages import Message, Text, formula, message, plural
from drills.questions.question import Draw, Fact, HintLine, Panel
from drills.questions.steps import NumberStep
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.dealer import deal_short_stacks
from drills.tournament.situation import Situation
from drills.tournament.table import Table
from engine.betting import Move
from engine.mental.formulas import pot_odds, ratio
from engine.mental.ranges import (
    ANY_TWO,
    POINTS_PER_PLAYER_BEHIND,
    PREMIUM_WITH_BOUNTIES,
    PUSH_FOLD_LIMIT,
    calling_share,
)

_SHORTEST_SHOVE, _SHORTEST_RESHOVE = 5, 10
_OPEN = 2.0
"""All in big blinds."""
_RESHOVES = 0.25
_RESHOVE_SHARE = 0.45
"""Of what the same seat would shove if it were first in."""
_HABITS = (0.8, 1.25)
"""No two players shove alike, so the stated width is the rule's times a figure between these."""

_NEEDED_HINT = message("Needed = call/(pot + call) × (1 + pot/(D + X)), + ½ for each player behind")
_BOUNTY_HINT = message("Needed = call/(pot + call + bounty) × (1 + 0.6 × pot/(D + X)), + ½ behind")


def draw_all_in(spot: Situation, rng: Random, *, bounties: bool = False) -> Draw | None:
    """An open shove, or a reshove over the hero's raise, with the shover's range. No cards yet."""
    if (dealt := deal_short_stacks(spot, rng)) is None:
        return None
    reshove = rng.random() < _RESHOVES
    size = len(dealt.hand.seats)
    # Most all-ins that come round to a player find them in the blinds.
    later = rng.choice((size - 1, rng.randrange(1, size)))
    earlier = max(rng.randrange(later), rng.randrange(later))
    hero, villain = (earlier, later) if reshove else (later, earlier)
    duel = dealt.between(hero, villain)
    if not (_SHORTEST_RESHOVE if reshove else _SHORTEST_SHOVE) <= depth(duel) <= PUSH_FOLD_LIMIT:
        return None
    table = duel.hand.fold_to(earlier)
    if reshove:
        table = table.raise_to(_OPEN).fold_to(villain).shove().fold_to(hero)
        usual = _RESHOVE_SHARE * width_by_rule(dealt, min(villain, size - 2))
    else:
        table = table.shove().fold_to(hero)
        usual = width_by_rule(dealt, villain)
    width = min(max(round(usual * rng.uniform(*_HABITS)), 5), ANY_TWO)
    if bounties:
        table = _with_heads(table, spot, rng)
    faced = duel.with_table(table).with_shown_bounties()
    return Draw(faced, {"width": float(width)}, {VILLAIN_RANGE: f"top {width}%"})


def _with_heads(table: Table, spot: Situation, rng: Random) -> Table:
    # Half of each head leaves the pool with its owner, so heads lag the prizes as play goes on.
    average = rng.uniform(0.2, 0.5) * spot.lobby.average_prize
    seats = [
        replace(s, bounty=significant(average * rng.uniform(0.4, 1.8), 2)) for s in table.seats
    ]
    return replace(table, seats=tuple(seats))


@dataclass(frozen=True)
class Facing(HandProblem):
    @property
    def estimate(self) -> CallEstimate:
        behind = self.table.behind(self.hero) if self.table.board else None
        return CallEstimate.of(self.problem, behind)

    @property
    def pot(self) -> float:
        return self.table.pot(self.hero)

    @property
    def to_call(self) -> float:
        return self.table.to_call(self.hero)

    @property
    def odds(self) -> float:
        return pot_odds(self.to_call, self.pot)

    @property
    def bounty(self) -> float | None:
        """In chips, as the lesson on bounties works it out; None if there are no bounties."""
        table, heads, lobby = self.table, self.spot.heads, self.spot.lobby
        if heads is None or self.spot.cash_share is None:
            return None
        reach = table.bet(self.hero) + self.to_call
        covered = [
            seat for seat in self.ranges if table.is_all_in(seat) and table.bet(seat) <= reach
        ]
        prizes = lobby.average_prize - lobby.bust_prize + heads.mean()
        cash = self.spot.cash_share * heads[covered].sum()
        return significant(float(cash * lobby.average_stack / prizes), 2)

    def needed(self, d: float | None = None) -> float:
        """By the lesson; `d` is the player's own."""
        needed = self.estimate.needed(self.to_call, self.pot, d)
        if (bounty := self.bounty) is not None:
            scale = (self.estimate.d if d is None else d) + self.estimate.stack
            premium = PREMIUM_WITH_BOUNTIES * ratio(self.pot, scale)
            needed = pot_odds(self.to_call, self.pot + bounty) * (1 + premium)
        return needed + POINTS_PER_PLAYER_BEHIND * len(self.behind)

    @property
    def needed_step(self) -> NumberStep:
        near = within(0, plus=2)
        return needed_step(lambda values: [self.needed(values.get("d"))], near, tolerance=near)

    def panels(self, *facts: Fact) -> tuple[Panel, Panel]:
        lobby, more = self.estimate.panel, list(facts)
        if (bounty := self.bounty) is not None:
            why = "" if bounty else message("covered")
            more.append(Fact(message("Bounty you can win"), self.chips(bounty), aside=why))
        title = message(
            "Pot {pot} · {call} to call", pot=self.chips(self.pot), call=self.chips(self.to_call)
        )
        return lobby._replace(facts=[*lobby.facts, *more]), self.table_panel(title)

    @property
    def range_fact(self) -> Fact:
        return Fact(message("Their range"), whole_percent(self.shoved))

    @property
    def story(self) -> Message:
        table = self.table
        who, width = table.position(self.villain), whole_percent(self.shoved)
        stack = self.chips(table.seats[self.villain].stack)
        if any(act.seat == self.hero and act.move is Move.RAISE for act in table.actions):
            return message(
                "You raise, and the {who} reshoves {stack}, about {width} of hands.",
                who=who,
                stack=stack,
                width=width,
            )
        if self.shoved >= ANY_TWO:
            return message("The {who} shoves {stack} with any two cards.", who=who, stack=stack)
        return message(
            "The {who} shoves {stack}, about {width} of hands.", who=who, stack=stack, width=width
        )

    def hint(self, last: Text) -> tuple[HintLine, ...]:
        needed = _NEEDED_HINT if self.bounty is None else _BOUNTY_HINT
        return *self.estimate.d_hint, needed, last

    def work_needed(self, working: Working) -> float:
        d = self.estimate.work_d(working)
        if (bounty := self.bounty) is None:
            needed = self.estimate.work_needed(working, self.to_call, self.pot, d)
        else:
            needed = self._work_with_bounty(working, d, bounty)
        if not (behind := len(self.behind)):
            return needed
        rule = plural("with {count} player behind", "with {count} players behind", behind)
        more = POINTS_PER_PLAYER_BEHIND * behind
        arithmetic = formula("{} + {}/{}", needed, behind, round(1 / POINTS_PER_PLAYER_BEHIND))
        return working.percent_step(message("needed"), rule, arithmetic, needed + more)

    def work_width(self, working: Working, needed: float) -> float:
        share = significant(calling_share(needed), 2)
        rule = message("their range × {share}", share=share)
        arithmetic = formula("{} × {}", self.shoved, share)
        if self.shoved * share > ANY_TWO:
            arithmetic = formula("min({}, {})", arithmetic, ANY_TWO)
        width = min(self.shoved * share, ANY_TWO)
        return working.percent_step(message("width"), rule, arithmetic, width)

    def _work_with_bounty(self, working: Working, d: float, bounty: float) -> float:
        call, pot = as_printed(self.to_call), as_printed(self.pot)
        stack = as_printed(self.estimate.stack)
        arithmetic = formula("100 × {}/({} + {} + {})", call, pot, call, bounty)
        odds = pot_odds(call, pot + bounty)
        odds = working.percent_step(message("odds"), message("with the bounty"), arithmetic, odds)
        thinned = PREMIUM_WITH_BOUNTIES
        rule = message("{share} of the premium", share=thinned)
        arithmetic = formula("{} × (1 + {} × {}/({} + {}))", odds, thinned, pot, d, stack)
        needed = odds * (1 + thinned * pot / (d + stack))
        return working.percent_step(message("needed"), rule, arithmetic, needed)
