"""What the skills that start from the player's own D have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from drills.course.skill import Skill
from drills.figures import Unit, as_printed
from drills.messages import formula, message
from drills.methods import chosen_method, method_of
from drills.methods.method import Method
from drills.questions.panels import lobby_panel, stacks_panel
from drills.questions.question import Fact, HintLine, Panel, Problem
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import Tolerance, within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import needed_to_call, pot_odds, ratio

CALL_HINT = message("Needed = pot odds × (1 + pot/(D + X)); pot odds = call/(pot + call)")
_NEEDED_CLOSE = within(0, plus=1.5)


class MethodSkill(Skill):
    """A skill that is asked by the player's method, which `Problem.method` then names."""

    def method_for(self, spot: Situation, wanted: str) -> str:
        return chosen_method(wanted).name


def stated_d_panels(problem: Problem) -> tuple[Panel, Panel]:
    """The panels of a question that states D, as the given "d", and so needs no prizes."""
    spot = problem.spot
    stacks = stacks_panel(spot, with_s=False)
    d = Fact(message("Worked out for you"), spot.units.chips(problem.given["d"]), "D")
    return lobby_panel(spot, prizes=False), Panel(stacks.title, [*stacks.facts[:2], d])


def needed_step(
    routes: Callable[[Values], list[float]],
    near_exact: Tolerance | None = None,
    tolerance: Tolerance = _NEEDED_CLOSE,
) -> NumberStep:
    return NumberStep("needed", message("Needed %"), Unit.PERCENT, routes, tolerance, near_exact)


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
        return lobby._replace(facts=[*lobby.facts, average])

    @property
    def d_step(self) -> NumberStep:
        return self.method.d_step(self.spot)

    @property
    def d_hint(self) -> tuple[HintLine, ...]:
        return self.method.hint(self.spot)

    def work_d(self, working: Working) -> float:
        return self.method.work(working, self.spot)

    def needed(self, to_call: float, pot: float, d: float | None = None) -> float:
        """A percentage. `pot` is all that the call can win, and `d` is the player's own answer."""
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
