"""Worked steps, as a person would do them: each follows from the numbers printed before it."""

from typing import NamedTuple

from drills.notation import as_printed, bf_as_printed, bubble_factor, number, points, significant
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


class WorkedStep(NamedTuple):
    """One step: `symbol` is `rule`, which here is `arithmetic`, about `result`."""

    symbol: str
    rule: str
    arithmetic: str
    result: str


class Working(list[WorkedStep]):
    """The lines so far. Each step returns the value it printed, for the next one to use."""

    def step(
        self, symbol: str, rule: str, arithmetic: str, value: float, *, digits: int = 2
    ) -> float:
        rounded = significant(value, digits)
        self.append(WorkedStep(symbol, rule, arithmetic, number(rounded)))
        return rounded

    def bf_step(self, symbol: str, rule: str, arithmetic: str, bf: float) -> float:
        self.append(WorkedStep(symbol, rule, arithmetic, bubble_factor(bf)))
        return bf_as_printed(bf)

    def k(self, lobby: Lobby) -> float:
        prizes = lobby.first_prize, lobby.average_prize, lobby.bust_prize
        first, average, bust = map(as_printed, prizes)
        if first > average > bust:
            below = f"({number(average)} − {number(bust)})" if bust else number(average)
            arithmetic = f"({number(first)} − {number(average)})/{below}"
            return self.step("k", K_RULE, arithmetic, k_ratio(first, average, bust))
        # Three digits cannot tell the prizes apart, so the differences come ready made.
        over, under = as_printed(prizes[0] - prizes[1]), as_printed(prizes[1] - prizes[2])
        return self.step("k", K_RULE, f"{number(over)}/{number(under)}", ratio(over, under))

    def at_stake(self, hero: float, villain: float) -> float:
        both = f"min({number(hero)}, {number(villain)})"
        return self.step("ΔX", "the smaller stack", both, min(hero, villain), digits=3)

    def bf_from_d(self, d: float, hero: float, at_stake: float, added: float = 0.0) -> float:
        """`added` is the tuned method's B, as printed."""
        rule = "1 + 2ΔX/(D + X − ΔX)"
        below = number(d)
        if hero != at_stake:
            below = f"({below} + {number(hero)} − {number(at_stake)})"
        arithmetic = f"1 + 2 × {number(at_stake)}/{below}"
        if added:
            rule, arithmetic = "plain BF + B", f"{arithmetic} + {number(added)}"
        bf = bf_from_d(d, as_printed(hero), as_printed(at_stake)) + added
        return self.bf_step("BF", rule, arithmetic, bf)

    def rp_from_bf(self, bf: float, *, both: bool = False) -> None:
        """By the 20× rule where it holds; `both` adds the definition there, as a second route."""
        text, quick = bubble_factor(bf), bf < TWENTY_RULE_LIMIT
        if quick:
            self.append(
                WorkedStep("RP", "20 × (BF − 1)", f"20 × ({text} − 1)", points(rp_twenty_rule(bf)))
            )
        if both or not quick:
            symbol, arithmetic = "or" if quick else "RP", f"100 × {text}/(1 + {text}) − 50"
            self.append(
                WorkedStep(symbol, "100 × BF/(1 + BF) − 50", arithmetic, points(risk_premium(bf)))
            )
