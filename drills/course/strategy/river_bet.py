"""The river bet when the two ranges are alike."""

from random import Random

from drills.course.skill import Skill
from drills.course.strategy.river_hand import chip_strategy_note, draw_river, river_of, river_panel
from drills.figures import Unit, bubble_factor
from drills.messages import formula, message
from drills.methods.method import Method
from drills.questions.question import Draw, Note, Problem, Question, Solution
from drills.questions.scoring import method_values
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.games.toy_rivers import solve_linear
from engine.mental.lobby import Stage
from engine.mental.strategy import SHORT_STACK_SPR, short_stack_bet, similar_ranges_bet

_SPRS = (1, 2, 2.5, 3, 4, 5)
_rule_holds = within(0.15)
_RULE = message("pot/BF")
_SHORT_RULE = message("stack × (BF + 1)/(6BF − 4)")


class RiverBet(Skill):
    name = "river-bet"
    title = message("The river bet with like ranges")
    short_title = message("River bet")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 15
    needs = ("adjustments", "cste")

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        given = draw_river(spot, method, rng.choice(_SPRS))
        return None if given is None else Draw(spot, given)

    def ask(self, problem: Problem) -> Question:
        given = problem.given
        routes = [similar_ranges_bet(given["bf"], given["pot"])]
        if _is_short(given):
            routes.insert(0, short_stack_bet(given["bf"], given["stack"]))
        return Question(
            prompt=message(
                "The ranges are alike, and for chips you would bet the pot. What do you bet?"
            ),
            panels=(river_panel(problem),),
            steps=(
                NumberStep(
                    "bet", message("Bet"), Unit.CHIPS, lambda _: routes, within(0.09), within(0.07)
                ),
            ),
            hint=(
                message("Bet = {rule}", rule=_RULE),
                message("With only about one pot behind: {rule}", rule=_SHORT_RULE),
            ),
        )

    def work(self, problem: Problem) -> Working:
        bf, pot, stack = (problem.given[key] for key in ("bf", "pot", "stack"))
        working, shown = Working(), bubble_factor(bf)
        working.step("SPR", message("stack/pot"), formula("{}/{}", stack, pot), stack / pot)
        if _is_short(problem.given):
            arithmetic = formula("{} × ({} + 1)/(6 × {} − 4)", stack, shown, shown)
            working.step(message("bet"), _SHORT_RULE, arithmetic, short_stack_bet(bf, stack))
        else:
            working.step(
                message("bet"), _RULE, formula("{}/{}", pot, shown), similar_ranges_bet(bf, pot)
            )
        return working

    def solve(self, problem: Problem) -> Solution:
        solved = solve_linear(river_of(problem.given))
        exact = solved.bet * problem.given["pot"]
        far = not _rule_holds(method_values(self.ask(problem).steps)["bet"], exact)
        caveat = message(
            "A rule of thumb. Exact is a solved game with no raises, which bets {pots:.2f} pots.",
            pots=solved.bet,
        )
        if far:
            caveat = message(
                "A rule of thumb, and well out here. "
                "Exact is a solved game with no raises, which bets {pots:.2f} pots.",
                pots=solved.bet,
            )
        notes = [Note(caveat, warning=far), chip_strategy_note(problem, solved)]
        return Solution({"bet": exact}, notes)


def _is_short(given: Values) -> bool:
    return river_of(given).spr <= SHORT_STACK_SPR
