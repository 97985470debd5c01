"""D by the player's own method: the one call for any skill that starts from the lobby."""

from dataclasses import dataclass
from typing import Self

from drills.course.chain.links import (
    d_hint,
    d_step,
    method_d,
    method_panels,
    usual_method,
    work_to_d,
)
from drills.figures import as_printed
from drills.messages import formula, message
from drills.questions.question import Fact, HintLine, Panel, Problem
from drills.questions.skill import Skill
from drills.questions.steps import NumberStep
from drills.questions.working import Working
from drills.tournament.spot import Spot
from engine.mental.formulas import needed_to_call, pot_odds
from engine.mental.methods import Method

CALL_HINT = message("Needed = pot odds × (1 + pot/(D + X)); pot odds = call/(pot + call)")


class FromD(Skill):
    """A skill that is asked by the player's method, which `Problem.method` then names."""

    def method_for(self, spot: Spot, wanted: str) -> str:
        return usual_method(wanted)


def stated_d_panels(problem: Problem) -> tuple[Panel, Panel]:
    """For a question that gives D away, as the given "d". It has no use for prizes."""
    spot = problem.spot
    lobby, stacks = method_panels(spot, Method.QUICK)
    d = Fact(message("Worked out for you"), spot.units.chips(problem.given["d"]), "D")
    return lobby, Panel(stacks.title, [*stacks.facts[:2], d])


@dataclass(frozen=True)
class PlayersD:
    spot: Spot
    method: str
    behind: float | None = None
    """The X of a call, where much of the stack is in the pot already, as on a river."""

    @classmethod
    def of(cls, problem: Problem, behind: float | None = None) -> Self:
        return cls(problem.spot, problem.method, behind)

    @property
    def value(self) -> float:
        """In chips; infinite where there is no pressure."""
        return method_d(self.spot, self.method)

    @property
    def panel(self) -> Panel:
        """Every figure that the method needs but the two stacks."""
        lobby, stacks = method_panels(self.spot, self.method)
        average = stacks.facts[-1]._replace(aside="")  # S where classic needs it, else avg.
        return lobby._replace(facts=[*lobby.facts, average])

    @property
    def step(self) -> NumberStep:
        """The field for D, whose key is "d"."""
        return d_step(self.spot, self.method)

    @property
    def hint(self) -> tuple[HintLine, ...]:
        """At most two lines."""
        return d_hint(self.spot, self.method)

    def work(self, working: Working) -> float:
        """Appends at most four lines, and gives D as printed."""
        return work_to_d(working, self.spot, self.method)[0]

    def needed(self, to_call: float, pot: float, d: float | None = None) -> float:
        """The percentage that a call needs. `pot` is all that it can win; `d` the player's own."""
        return needed_to_call(to_call, pot, self.value if d is None else d, self._stack)

    def work_needed(self, working: Working, to_call: float, pot: float, d: float) -> float:
        """Appends two lines, from a printed D, and gives the percentage as printed."""
        to_call, pot, hero = map(as_printed, (to_call, pot, self._stack))
        rule = message("100 × call/(pot + call)")
        arithmetic = formula("100 × {}/({} + {})", to_call, pot, to_call)
        odds = working.percent_step(message("odds"), rule, arithmetic, pot_odds(to_call, pot))
        rule = message("odds × (1 + pot/(D + X))")
        arithmetic = formula("{} × (1 + {}/({} + {}))", odds, pot, d, hero)
        needed = needed_to_call(to_call, pot, d, hero) * odds / pot_odds(to_call, pot)
        return working.percent_step(message("needed"), rule, arithmetic, needed)

    @property
    def _stack(self) -> float:
        return self.spot.hero if self.behind is None else self.behind
