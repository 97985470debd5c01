"""k, which says how top-heavy the prizes left are."""

from drills.chain_steps import K_HINT, tenfold
from drills.notation import Unit
from drills.panels import lobby_panel
from drills.question import Problem, Question, Step, Values
from drills.skill import Skill
from drills.slips import Slip
from drills.spot import Spot
from drills.tolerances import within
from drills.working import Working
from engine.formulas import k_ratio
from engine.stages import Stage


def k_step(spot: Spot) -> Step:
    lobby = spot.lobby

    def slips(values: Values) -> dict[Slip, float]:
        return {
            Slip.FORGOT_P0: k_ratio(lobby.first_prize, lobby.average_prize, 0.0),
            Slip.FACTOR_OF_TEN: tenfold(lobby.k, values["k"]),
        }

    return Step("k", "k", Unit.NUMBER, lambda _: [lobby.k], within(0.08), slips=slips)


class K(Skill):
    name = "k"
    title = "k from the prizes"
    stages = (Stage.DEEP, Stage.LAST_TABLES)
    par_seconds = 15

    def ask(self, problem: Problem) -> Question:
        return Question(
            prompt="How top-heavy are the prizes left? Work out k.",
            panels=(lobby_panel(problem.spot),),
            steps=(k_step(problem.spot),),
            hint=(K_HINT,),
        )

    def work(self, problem: Problem) -> Working:
        working = Working()
        working.k(problem.spot.lobby)
        return working
