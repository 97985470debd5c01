"""How the price on the villain's head lowers the equity needed to call."""

from random import Random

import numpy as np

from drills.course.decisions.shove import (
    Shove,
    draw_shove,
    needed_step,
    percent_step,
    premium_over_odds,
)
from drills.messages import message
from drills.notation import Unit, as_printed, number, percent, points, significant
from drills.questions.formula_error import formula_error_notes
from drills.questions.panels import lobby_panel
from drills.questions.question import Fact, Note, Problem, Question, Solution, Step, Values
from drills.questions.scoring import method_values
from drills.questions.skill import Skill
from drills.questions.slips import Slip
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.spot import VILLAIN, Spot
from engine.mental.formulas import pot_odds, risk_premium
from engine.mental.stages import Stage

_CASH_SHARE = 0.5
_PLAYED_FOR = "Pavg − P0 + H"


class Bounty(Skill):
    name = "bounty"
    title = message("Calling for a bounty")
    short_title = message("Bounty calls")
    stages = (Stage.LAST_TABLES, Stage.EARLY, Stage.FINAL_TABLE)
    par_seconds = 60
    needs = ("needed", "cste")

    def draw(self, spot: Spot, rng: Random) -> Values | None:
        given = draw_shove(spot, rng)
        if given is None or Shove.of(spot, given).matched < spot.villain:
            return None
        # Half of each head leaves the pool with its owner, so heads lag the prizes as play goes on.
        share = rng.uniform(0.2, 0.5) if spot.lobby.bust_prize else rng.uniform(0.5, 0.9)
        average = significant(share * spot.lobby.average_prize, 2)
        cash = significant(_CASH_SHARE * average * rng.uniform(0.4, 2.0), 2)
        rp = float(points(risk_premium(given.pop("bf"))))
        return {**given, "rp": rp, "average-head": average, "cash": cash}

    def ask(self, problem: Problem) -> Question:
        spot, given = problem.spot, problem.given
        shove, lobby, money = Shove.of(spot, given), spot.lobby, spot.notation.money
        prizes, head = lobby.average_prize - lobby.bust_prize, given["average-head"]
        cash_by_stack = given["cash"] * spot.average_stack
        forgot = {Slip.FORGOT_P0: cash_by_stack / (lobby.average_prize + head)}
        in_chips = [cash_by_stack / (prizes + head)]
        rp = given["rp"] * prizes / (prizes + head)

        def odds(values: Values) -> list[float]:
            return [pot_odds(shove.to_call, shove.pot + values["bounty"])]

        facts = [
            Fact("Average head", money(head), "H"),
            Fact("Cash for this knockout", money(given["cash"])),
            Fact("Without bounties", points(given["rp"]), "RP"),
        ]
        tournament = lobby_panel(spot)
        return Question(
            prompt=f"{shove.story} You cover, in a progressive knockout. What equity do you need?",
            panels=(tournament._replace(facts=[*tournament.facts, *facts]), shove.panel()),
            steps=(
                Step(
                    "bounty",
                    "Bounty, chips",
                    Unit.CHIPS,
                    lambda _: in_chips,
                    within(0.12),
                    slips=lambda _: forgot,
                ),
                Step("odds", "Pot odds %", Unit.PERCENT, odds, within(0.07)),
                needed_step(lambda values: [values["odds"] + rp], within(0, plus=1)),
            ),
            hint=(
                f"Bounty in chips = cash × avg/({_PLAYED_FOR})",
                "Pot odds = 100 × call/(pot + call + bounty)",
                f"Needed = pot odds + RP × (Pavg − P0)/({_PLAYED_FOR})",
            ),
        )

    def work(self, problem: Problem) -> Working:
        spot, given, working = problem.spot, problem.given, Working()
        shove, lobby = Shove.of(spot, given), spot.lobby
        average, bust, stack, pot, to_call = map(
            as_printed,
            (lobby.average_prize, lobby.bust_prize, spot.average_stack, shove.pot, shove.to_call),
        )
        head, cash, rp = given["average-head"], given["cash"], given["rp"]
        text = f"{number(average)} − {number(bust)}"
        prizes = working.step("prizes", "Pavg − P0", text, average - bust)
        both = working.step(
            "both", "prizes + H", f"{number(prizes)} + {number(head)}", prizes + head
        )
        text = f"{number(cash)} × {number(stack)}/{number(both)}"
        bounty = working.step("bounty", "cash × avg/both", text, cash * stack / both)
        text = f"100 × {number(to_call)}/({number(pot)} + {number(to_call)} + {number(bounty)})"
        odds = percent_step(
            working, "odds", "with the bounty", text, pot_odds(to_call, pot + bounty)
        )
        text = f"{odds:.1f} + {points(rp)} × {number(prizes)}/{number(both)}"
        percent_step(working, "needed", "odds + RP × prizes/both", text, odds + rp * prizes / both)
        return working

    def solve(self, problem: Problem) -> Solution:
        spot, given = problem.spot, problem.given
        shove, left, head = Shove.of(spot, given), spot.players_left, given["cash"] / _CASH_SHARE
        heads = np.full(left, (left * given["average-head"] - head) / (left - 1))
        heads[VILLAIN] = head
        needed = 100 * shove.exact(heads, _CASH_SHARE).required_equity
        without = 100 * shove.exact().required_equity
        note = Note(
            f"Exact: {percent(without)} without bounties, {percent(needed)} with them. The model "
            "gives each stack its chip share of the heads; the mental route is a rule of thumb."
        )
        estimate = method_values(self.ask(problem).steps)["needed"]
        return Solution({"needed": needed}, [note, *formula_error_notes(estimate, needed)])

    def premium(self, problem: Problem, values: Values) -> float:
        """Over the plain pot odds, so a good bounty takes it below zero."""
        return premium_over_odds(problem, values)
