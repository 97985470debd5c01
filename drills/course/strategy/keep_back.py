"""How much of the stack to keep back on the river with a polar range."""

from random import Random

from drills.course.skill import Skill
from drills.course.strategy.river_hand import chip_strategy_note, draw_river, river_of, river_panel
from drills.figures import Unit, points, points_as_printed
from drills.messages import formula, message
from drills.methods.method import Method
from drills.questions.question import Draw, Fact, Note, Problem, Question, Solution
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.games.toy_rivers import solve_polar
from engine.mental.formulas import risk_premium
from engine.mental.lobby import Stage
from engine.mental.strategy import polar_bet

_SPRS = (1.5, 2, 2.5, 3, 4, 5, 6)
POLAR_RULE = "5 × √(SPR/RP) − 0.5"
_SHOVES_KEPT = 0.3
_WORTH_KEEPING = 0.1
"""Of the stack. Between this and a shove, the answer hangs on rounding."""


class KeepBack(Skill):
    name = "keep-back"
    title = message("Keeping chips back with a polar range")
    short_title = message("Keeping back")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 35
    needs = ("river-bet",)

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        if (given := draw_river(spot, method, rng.choice(_SPRS))) is None:
            return None
        spr = river_of(given).spr
        kept = 1 - polar_bet(stated_rp(given), spr) / spr
        worth_asking = kept >= _WORTH_KEEPING or (kept < 0 and rng.random() < _SHOVES_KEPT)
        return Draw(spot, given) if worth_asking else None

    def ask(self, problem: Problem) -> Question:
        given = problem.given
        spr, rp = river_of(given).spr, stated_rp(given)
        near_in_chips = within(0, plus=0.05 * given["stack"])

        def bet(values: Values) -> list[float]:
            return [min(polar_bet(rp, max(values["spr"], 0)), values["spr"])]

        def kept(values: Values) -> list[float]:
            return [max(given["stack"] - values["bet"] * given["pot"], 0)]

        return Question(
            prompt=message(
                "You have the nuts or air against a bluff-catcher. How much do you keep back?"
            ),
            panels=(river_panel(problem, [Fact(message("Its risk premium"), points(rp), "RP")]),),
            steps=(
                NumberStep("spr", "SPR", Unit.NUMBER, lambda _: [spr], within(0.06)),
                NumberStep(
                    "bet", message("Bet in pots"), Unit.NUMBER, bet, within(0.08), within(0.05)
                ),
                NumberStep(
                    "kept", message("Keep back"), Unit.CHIPS, kept, near_in_chips, near_in_chips
                ),
            ),
            hint=(
                message("SPR = stack/pot"),
                message("Bet = {rule} pots, or the stack if that is less", rule=POLAR_RULE),
                message("Keep back = stack − bet × pot"),
            ),
        )

    def work(self, problem: Problem) -> Working:
        pot, stack, rp = problem.given["pot"], problem.given["stack"], stated_rp(problem.given)
        working = Working()
        spr = working.step("SPR", message("stack/pot"), formula("{}/{}", stack, pot), stack / pot)
        arithmetic = formula("5 × √({}/{}) − 0.5", spr, points(rp))
        bet = working.step(message("bet"), POLAR_RULE, arithmetic, polar_bet(rp, spr))
        if bet >= spr:
            working.step(message("keep"), message("the bet takes the stack"), "", 0)
        else:
            arithmetic = formula("{} − {} × {}", stack, bet, pot)
            rule = message("stack − bet × pot")
            working.step(message("keep"), rule, arithmetic, stack - bet * pot)
        return working

    def solve(self, problem: Problem) -> Solution:
        river = river_of(problem.given)
        solved = solve_polar(river)
        kept = river.spr - solved.bet
        exact = {"spr": river.spr, "bet": solved.bet, "kept": kept * problem.given["pot"]}
        if kept == 0:
            return Solution(
                exact,
                [
                    Note(
                        message("The solved game shoves too, so chip EV loses nothing by its size.")
                    )
                ],
            )
        share = solved.bet / river.spr
        caveat = message(
            "A rule of thumb. Exact is the solved game, which bets {share:.0%} of the stack.",
            share=share,
        )
        return Solution(exact, [Note(caveat), chip_strategy_note(problem, solved)])


def stated_rp(given: Values) -> float:
    return points_as_printed(risk_premium(given["bf"]))
