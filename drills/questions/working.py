"""Worked steps, as a person would do them: each follows from the numbers printed before it."""

from collections.abc import Sequence
from typing import NamedTuple

from drills.figures import (
    Figure,
    as_printed,
    bf_as_printed,
    bubble_factor,
    percent,
    points,
    points_as_printed,
    significant,
)
from drills.messages import Formula, Text, Value, formula, message
from engine.mental.formulas import (
    TWENTY_RULE_LIMIT,
    bf_from_d,
    k_ratio,
    ratio,
    risk_premium,
    rp_twenty_rule,
)
from engine.mental.lobby import Lobby

K_RULE = "(P1 − Pavg)/(Pavg − P0)"
_SMALLER_STACK = message("the smaller stack")


class WorkedStep(NamedTuple):
    """One step: `symbol` is `rule`, which here is `arithmetic`, about `result`."""

    symbol: Text
    rule: Text
    arithmetic: Text
    result: Text


class Working(list[WorkedStep]):
    """The lines so far. Each step returns its result as printed, for the next one to use."""

    def step(
        self, symbol: Text, rule: Text, arithmetic: Text, value: float, *, digits: int = 2
    ) -> float:
        return self._line(symbol, rule, arithmetic, Figure(significant(value, digits)))

    def bf_step(self, symbol: Text, rule: Text, arithmetic: Text, bf: float) -> float:
        self._line(symbol, rule, arithmetic, bubble_factor(bf))
        return bf_as_printed(bf)

    def points_step(self, symbol: Text, rule: Text, arithmetic: Text, value: float) -> float:
        self._line(symbol, rule, arithmetic, points(value))
        return points_as_printed(value)

    def percent_step(self, symbol: Text, rule: Text, arithmetic: Text, value: float) -> float:
        return self._line(symbol, rule, arithmetic, percent(round(value, 1)))

    def fact(self, symbol: Text, rule: Text, result: Text) -> None:
        """Append a line that has no arithmetic."""
        self.append(WorkedStep(symbol, rule, "", result))

    def conclude(self, reason: Text, choice: Text) -> None:
        self.fact(message("so"), reason, choice)

    def k(self, lobby: Lobby) -> float:
        prizes = lobby.first_prize, lobby.average_prize, lobby.bust_prize
        first, average, bust = map(as_printed, prizes)
        if first > average > bust:
            below = formula("({} − {})", average, bust) if bust else average
            arithmetic = formula("({} − {})/{}", first, average, below)
            return self.step("k", K_RULE, arithmetic, k_ratio(first, average, bust))
        # Three digits cannot tell the prizes apart, so the differences come ready made.
        over, under = as_printed(prizes[0] - prizes[1]), as_printed(prizes[1] - prizes[2])
        return self.step("k", K_RULE, formula("{}/{}", over, under), ratio(over, under))

    def at_stake(self, hero: float, villain: float, rule: Text = _SMALLER_STACK) -> float:
        both = formula("min({}, {})", as_printed(hero), as_printed(villain))
        return self.step("ΔX", rule, both, min(hero, villain), digits=3)

    def bf_from_d(self, d: float, hero: float, at_stake: float, added: float = 0.0) -> float:
        """`added` is the tuned method's B, as printed."""
        d, hero, at_stake = map(as_printed, (d, hero, at_stake))
        rule: Text = "1 + 2ΔX/(D + X − ΔX)"
        below = d if hero == at_stake else formula("({} + {} − {})", d, hero, at_stake)
        arithmetic = formula("1 + 2 × {}/{}", at_stake, below)
        if added:
            rule, arithmetic = message("plain BF + B"), formula("{} + {}", arithmetic, added)
        return self.bf_step("BF", rule, arithmetic, bf_from_d(d, hero, at_stake) + added)

    def rp_from_bf(self, bf: float, *, both: bool = False) -> float:
        """Append RP, by the 20× rule where it holds. `both` adds the exact formula there too."""
        shown = bubble_factor(bf)
        definition = "100 × BF/(1 + BF) − 50", formula("100 × {}/(1 + {}) − 50", shown, shown)
        if not bf < TWENTY_RULE_LIMIT:
            return self.points_step("RP", *definition, risk_premium(bf))
        arithmetic = formula("20 × ({} − 1)", shown)
        rp = self.points_step("RP", "20 × (BF − 1)", arithmetic, rp_twenty_rule(bf))
        if both:
            self.points_step(message("or"), *definition, risk_premium(bf))
        return rp

    def _line(self, symbol: Text, rule: Text, arithmetic: Text, result: Figure) -> float:
        self.append(WorkedStep(symbol, rule, arithmetic, result))
        return result.value


def joined(separator: str, values: Sequence[Value]) -> Formula:
    """The values with a separator between them, such as the terms of a sum."""
    return formula(separator.join(["{}"] * len(values)), *values)
