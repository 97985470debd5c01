"""A skill with both kinds of step, for testing the kinds themselves."""

from drills.course.skill import Skill
from drills.figures import Unit
from drills.messages import message
from drills.questions.panels import lobby_panel
from drills.questions.question import Question, Solution
from drills.questions.scoring import Cost
from drills.questions.steps import ChoiceStep, NumberStep, within
from engine.mental.lobby import Stage


class BothKinds(Skill):
    name = "both-kinds"
    title = short_title = message("Both kinds")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 30

    def ask(self, problem):
        choices = (message("call"), message("fold"), message("shove"))
        steps = (
            NumberStep("needed", "Needed %", Unit.PERCENT, lambda _: [55], within(0, plus=1)),
            ChoiceStep("Decision", choices, lambda _: 0, close_call=0.05),
        )
        return Question("Do you call?", [lobby_panel(problem.spot)], steps, ["A hint"])

    def add_steps(self, working, problem):
        working.conclude("55% is needed", "call")

    def solve(self, problem):
        costs = [Cost(0.0, 0.0), Cost(0.04, 2.0), Cost(1.5, 75.0)]
        return Solution({"choice": 0}, costs=costs)
