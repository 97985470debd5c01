"""The river bet when the two ranges are alike."""

from random import Random

from drills.course.strategy.river_hand import chip_strategy_note, draw_river, river_of, river_panel
from drills.messages import message
from drills.notation import Unit, bubble_factor, number
from drills.questions.question import Note, Problem, Question, Solution, Step, Values
from drills.questions.scoring import method_values
from drills.questions.skill import Skill
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.spot import Spot
from engine.games.toy_rivers import solve_linear
from engine.mental.stages import Stage
from engine.mental.strategy import SHORT_STACK_SPR, like_ranges_bet, short_stack_bet

_SPRS = (1, 2, 2.5, 3, 4, 5)
_rule_holds = within(0.15)
_RULE = "pot/BF"
_SHORT_RULE = "stack × (BF + 1)/(6BF − 4)"


class RiverBet(Skill):
    name = "river-bet"
    title = message("The river bet with like ranges")
    short_title = message("River bet")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 15
    needs = ("adjustments", "cste")

    def draw(self, spot: Spot, rng: Random) -> Values | None:
        return draw_river(spot, rng.choice(_SPRS))

    def ask(self, problem: Problem) -> Question:
        given = problem.given
        routes = [like_ranges_bet(given["bf"], given["pot"])]
        if _is_short(given):
            routes.insert(0, short_stack_bet(given["bf"], given["stack"]))
        return Question(
            prompt="The ranges are alike, and for chips you would bet the pot. What do you bet?",
            panels=(river_panel(problem),),
            steps=(Step("bet", "Bet", Unit.CHIPS, lambda _: routes, within(0.09), within(0.07)),),
            hint=(f"Bet = {_RULE}", f"With only about one pot behind: {_SHORT_RULE}"),
        )

    def work(self, problem: Problem) -> Working:
        bf, pot, stack = (problem.given[key] for key in ("bf", "pot", "stack"))
        working, text = Working(), bubble_factor(bf)
        working.step("SPR", "stack/pot", f"{number(stack)}/{number(pot)}", stack / pot)
        if _is_short(problem.given):
            arithmetic = f"{number(stack)} × ({text} + 1)/(6 × {text} − 4)"
            working.step("bet", _SHORT_RULE, arithmetic, short_stack_bet(bf, stack))
        else:
            working.step("bet", _RULE, f"{number(pot)}/{text}", like_ranges_bet(bf, pot))
        return working

    def solve(self, problem: Problem) -> Solution:
        solved = solve_linear(river_of(problem.given))
        exact = solved.bet * problem.given["pot"]
        far = not _rule_holds(method_values(self.ask(problem).steps)["bet"], exact)
        caveat = Note(
            f"A rule of thumb{', and well out here' if far else ''}. "
            f"Exact is a solved game with no raises, which bets {solved.bet:.2f} pots.",
            warning=far,
        )
        return Solution({"bet": exact}, [caveat, chip_strategy_note(problem, solved, "bet")])


def _is_short(given: Values) -> bool:
    return river_of(given).spr <= SHORT_STACK_SPR
