"""A skill makes a question from a spot, gives the worked steps, and marks an answer."""

import math
from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar

from drills.messages import Message
from drills.methods import METHODS
from drills.methods.method import Method
from drills.questions.question import Problem, Question, Setup, Solution, Support
from drills.questions.scoring import Cost, Premiums, Verdict, mark_answer, method_values, numbers_in
from drills.questions.steps import CHOICE, Guess, Guesses, Values
from drills.questions.working import Working
from drills.tournament.formats import Format
from drills.tournament.situation import Situation
from engine.mental.formulas import risk_premium
from engine.mental.lobby import Stage

ALL_METHODS = tuple(METHODS)


class Skill(ABC):
    """Only `solve` may call the exact engine: everything else runs while the screen is drawn."""

    name: ClassVar[str]
    """It is typed on the command line and stored in the log, so it never changes."""
    title: ClassVar[Message]
    short_title: ClassVar[Message]
    """The title for narrow columns, in at most 14 cells."""
    stages: ClassVar[tuple[Stage, ...]]
    """Each stage is one study card. They are in the order that they are introduced."""
    course_stages: ClassVar[tuple[Stage, ...]] = ()
    """The stages that the daily drill brings in unasked, if that is not all of them."""
    methods: ClassVar[tuple[str, ...]] = ()
    """The mental methods that it can be asked by. The first is the default."""
    par_seconds: ClassVar[float]
    """The table's par, to which a player's own tightens once all support has faded."""
    least_support: ClassVar[Support] = Support.ALL_STEPS
    is_elective: ClassVar[bool] = True
    """An elective comes into the daily drill only once the player switches it on."""
    needs: ClassVar[tuple[str, ...]] = ()
    """The skills to get right before the daily drill opens this one."""
    is_decision: ClassVar[bool] = False
    """Whether it ends in a play at the table. Most of a daily drill does."""
    counts_bounties: ClassVar[bool] = False
    """Any other skill is plain ICM, and is never dealt in a tournament with bounties."""

    @property
    def is_all_in(self) -> bool:
        """Whether it is one of the course's calls or shoves."""
        return self.is_decision and self.counts_bounties

    def suits(self, format_: Format, stage: Stage) -> bool:
        """Whether a player of this format has any use for the skill at this stage."""
        return stage in format_.stages

    def method_for(self, wanted: str) -> str:
        """The method to ask by. `wanted` is the player's choice, or empty."""
        return wanted if wanted in self.methods else next(iter(self.methods), "")

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        """Add the question's own numbers and table, or return None if the spot is a poor one.

        `method` is the player's own, for a question that states a D or a BF.
        """
        return Setup(spot)

    @abstractmethod
    def ask(self, problem: Problem) -> Question: ...

    @abstractmethod
    def add_steps(self, working: Working, problem: Problem) -> None:
        """Append the worked steps that the reveal shows."""

    def work(self, problem: Problem) -> Working:
        working = Working()
        self.add_steps(working, problem)
        return working

    def by_method(self, problem: Problem) -> Values:
        """The numbers that following the lesson gives, with no rounding."""
        return method_values(self.ask(problem).steps)

    def solve(self, problem: Problem) -> Solution:
        return Solution()

    def premium(self, problem: Problem, values: Values) -> float:
        """The risk premium that these values amount to, in points; NaN if they give none."""
        return values.get("rp", math.nan)

    def cost(self, problem: Problem, guesses: Guesses, solution: Solution) -> Cost | None:
        """What the decision in this answer loses; None if there is none."""
        by_choice: dict[Guess | None, Cost] = dict(enumerate(solution.costs))
        return by_choice.get(guesses.get(CHOICE))

    def mark(self, problem: Problem, guesses: Guesses, solution: Solution) -> Verdict:
        steps = self.ask(problem).steps
        answers = (numbers_in(guesses), method_values(steps), solution.exact)
        premiums = Premiums(*(float(self.premium(problem, values)) for values in answers))
        cost = self.cost(problem, guesses, solution)
        return mark_answer(steps, guesses, solution.exact, premiums, cost)


class BFSkill(Skill):
    """A skill whose last step is a bubble factor."""

    def premium(self, problem: Problem, values: Values) -> float:
        return risk_premium(values.get("bf", math.nan))
