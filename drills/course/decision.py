"""What the decision skills share: the equity needed, the two choices and the conclusion."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Self

from drills.course.chain_steps import miss_warnings
from drills.course.skill import ALL_METHODS, Skill
from drills.figures import Unit, as_printed, percent, significant
from drills.messages import Message, formula, message
from drills.methods import method_of
from drills.methods.method import Method
from drills.questions.question import Fact, HintLine, Note, Panel, Problem, Support
from drills.questions.scoring import only
from drills.questions.steps import ChoiceStep, NumberStep, Step, Tolerance, Values, within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from drills.tournament.table import Table
from engine.mental.formulas import needed_to_call, pot_odds, ratio

if TYPE_CHECKING:
    from drills.pricing.pricer import Price

CALL_OR_FOLD = (message("call"), message("fold"))
SHOVE_OR_FOLD = (message("shove"), message("fold"))
GO_IN, FOLD = range(2)
"""The positions of the two choices."""

_RULE_MISLEADS = Note(message("The rule is wrong here, so either answer passes."), warning=True)
CALL_HINT = message("Needed = pot odds × (1 + pot/(D + X)); pot odds = call/(pot + call)")
_NEEDED_CLOSE = within(0, plus=1.5)


class DecisionSkill(Skill):
    """A skill of the course that ends in a choice, and fades to that choice alone."""

    methods: ClassVar[tuple[str, ...]] = ALL_METHODS
    par_seconds = 15
    least_support = Support.ONE_KEY
    is_elective = False
    is_decision = True

    def premium(self, problem: Problem, values: Values) -> float:
        """The equity needed less the pot odds. A good bounty takes it below zero."""
        if "needed" not in values:
            return math.nan
        pot, to_call = pot_and_call(problem.spot.hand)
        return values["needed"] - pot_odds(to_call, pot)


def needed_step(
    targets: Callable[[Values], list[float]],
    near_exact: Tolerance | None = None,
    tolerance: Tolerance = _NEEDED_CLOSE,
) -> NumberStep:
    return NumberStep("needed", message("Needed %"), Unit.PERCENT, targets, tolerance, near_exact)


@dataclass(frozen=True)
class CallEstimate:
    """The equity that a call needs, worked out in the head from one method's D."""

    spot: Situation
    method: Method
    behind: float | None = None
    """The hero's chips behind. They replace the stack as X once much of it is in the pot."""

    @classmethod
    def of(cls, problem: Problem, behind: float | None = None) -> Self:
        return cls(problem.spot, method_of(problem), behind)

    @property
    def d(self) -> float:
        return self.method.d(self.spot)

    @property
    def stack(self) -> float:
        """X in the formula."""
        return self.spot.hero_stack if self.behind is None else self.behind

    @property
    def panel(self) -> Panel:
        """Every figure that the method needs, except for the two stacks."""
        lobby, stacks = self.method.panels(self.spot)
        average = stacks.facts[-1]._replace(aside="")  # This is S for classic, and avg otherwise.
        return lobby.with_facts(average)

    @property
    def stated_d(self) -> Fact:
        d = self.spot.units.chips(significant(self.d, 2))
        return Fact(message("Between hands"), d, "D")

    @property
    def d_step(self) -> NumberStep:
        return self.method.d_step(self.spot)

    @property
    def d_hint(self) -> tuple[HintLine, ...]:
        return self.method.hint(self.spot)

    def work_d(self, working: Working) -> float:
        return self.method.work(working, self.spot)

    def needed(self, to_call: float, pot: float, d: float | None = None) -> float:
        """The percentage needed. `pot` is all that the call can win, and `d` is the player's D."""
        return needed_to_call(to_call, pot, self.d if d is None else d, self.stack)

    def work_needed(self, working: Working, to_call: float, pot: float, d: float) -> float:
        """Append two lines that start from a printed D, and return the percentage as printed."""
        to_call, pot, stack = map(as_printed, (to_call, pot, self.stack))
        rule = message("100 × call/(pot + call)")
        arithmetic = formula("100 × {}/({} + {})", to_call, pot, to_call)
        odds = working.percent_step(message("odds"), rule, arithmetic, pot_odds(to_call, pot))
        rule = message("odds × (1 + pot/(D + X))")
        arithmetic = formula("{} × (1 + {}/({} + {}))", odds, pot, d, stack)
        needed = odds * (1 + ratio(pot, d + stack))
        return working.percent_step(message("needed"), rule, arithmetic, needed)


def pot_and_call(table: Table) -> tuple[float, float]:
    """What the hero can win, and what it costs."""
    assert table.hero is not None
    return table.pot(table.hero), table.to_call(table.hero)


def decide(equity: float, needed: float) -> int:
    return GO_IN if equity > needed else FOLD


def best_choice(price: "Price") -> int:
    return GO_IN if price.gain.money > 0 else FOLD


def decision_step(
    choices: Sequence[Message], choose: Callable[[Values], int], close_call: float = 0.0
) -> ChoiceStep:
    return ChoiceStep(message("Decision"), choices, choose, close_call)


def work_decision(
    working: Working, choices: Sequence[Message], equity: float, needed: float
) -> None:
    """Append the line that compares the two."""
    reason = message("{have} against {need}", have=percent(equity), need=percent(needed))
    working.conclude(reason, choices[decide(equity, needed)])


def decision_notes(
    misleads: bool, by_rule: float = math.nan, exact: float = math.nan
) -> list[Note]:
    """A warning if the rule makes the wrong choice, or else if its equity needed is far out."""
    return [_RULE_MISLEADS] if misleads else miss_warnings(by_rule, exact)


def faded(problem: Problem, steps: Sequence[Step]) -> list[Step]:
    """The steps that the problem's support leaves to type. The last of them is the decision."""
    kept = {Support.ALL_STEPS: len(steps), Support.LAST_FIGURE: 2, Support.ONE_KEY: 1}
    return only(steps, [step.key for step in steps[-kept[problem.support] :]])
