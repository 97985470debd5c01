"""k, which says how top-heavy the prizes left are."""

from drills.course.skill import Skill, Track
from drills.figures import Figure, Unit, significant
from drills.messages import message
from drills.methods.classic import K_HINT
from drills.questions.panels import lobby_panel
from drills.questions.question import Problem, Question, Solution
from drills.questions.slips import Slip, with_wrong_zeros
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import k_ratio
from engine.mental.lobby import Stage


def k_step(spot: Situation) -> NumberStep:
    lobby = spot.lobby

    def slips(values: Values) -> dict[Slip, float]:
        return {
            Slip.FORGOT_P0: k_ratio(lobby.first_prize, lobby.average_prize, 0.0),
            Slip.FACTOR_OF_TEN: with_wrong_zeros(lobby.k, values["k"]),
        }

    return NumberStep("k", "k", Unit.NUMBER, lambda _: [lobby.k], within(0.08), slips=slips)


class K(Skill):
    name = "k"
    title = message("k from the prizes")
    short_title = message("k from prizes")
    stages = (Stage.DEEP, Stage.LAST_TABLES)
    par_seconds = 15
    track = Track.BASIC

    def ask(self, problem: Problem) -> Question:
        return Question(
            prompt=message("How top-heavy are the prizes left? Work out k."),
            panels=(lobby_panel(problem.spot),),
            steps=(k_step(problem.spot),),
            hint=(K_HINT,),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        working.k(problem.spot.lobby)
        return working

    def solve(self, problem: Problem) -> Solution:
        k = Figure(significant(problem.spot.lobby.k, 2))
        return Solution(lead=message("Until the next pay jump, take D as {k} average stacks.", k=k))
