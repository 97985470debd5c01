"""How the price on the villain's head lowers the equity needed to call."""

from dataclasses import replace
from random import Random

from drills.course.chain.exact import formula_error_notes
from drills.course.decisions.shove import (
    draw_shove,
    exact_call,
    pot_and_call,
    premium_over_odds,
    shove_panel,
    shove_prompt,
    shove_spot,
    shove_table,
)
from drills.course.decisions.stated_bf import estimated_bf
from drills.course.method_skill import needed_step
from drills.course.skill import Skill, Track
from drills.figures import Unit, as_printed, percent, points, points_as_printed, significant
from drills.messages import formula, message
from drills.methods.method import Method
from drills.questions.panels import lobby_panel
from drills.questions.question import Draw, Fact, Note, Problem, Question, Solution
from drills.questions.scoring import method_values
from drills.questions.slips import Slip
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.situation import PKO_CASH_SHARE, Bounties, Situation
from engine.mental.formulas import pot_odds, risk_premium
from engine.mental.lobby import Stage


class Bounty(Skill):
    name = "bounty"
    title = message("Calling for a bounty")
    short_title = message("Bounty calls")
    stages = (Stage.LAST_TABLES, Stage.EARLY, Stage.FINAL_TABLE)
    par_seconds = 60
    track = Track.CORE
    invents_bounties = True
    needs = ("call-or-fold",)

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        if (drawn := draw_shove(spot, rng)) is None:
            return None
        given = dict(drawn.given)
        if spot.hero_stack - given["ante"] * given["big-blind"] < spot.villain_stack:
            return None
        # Half of each head leaves the pool with its owner, so heads lag the prizes as play goes on.
        share = rng.uniform(0.2, 0.5) if spot.lobby.bust_prize else rng.uniform(0.5, 0.9)
        average = significant(share * spot.lobby.average_prize, 2)
        cash = significant(PKO_CASH_SHARE * average * rng.uniform(0.4, 2.0), 2)
        rp = points_as_printed(risk_premium(estimated_bf(spot, method)))
        return Draw(drawn.spot, {**given, "rp": rp, "average-head": average, "cash": cash})

    def ask(self, problem: Problem) -> Question:
        spot, given = problem.spot, problem.given
        table, lobby, money = shove_table(problem), spot.lobby, spot.units.money
        pot, to_call = pot_and_call(table)
        prizes, head = lobby.average_prize - lobby.bust_prize, given["average-head"]
        cash_by_stack = given["cash"] * spot.average_stack
        forgot = {Slip.FORGOT_P0: cash_by_stack / (lobby.average_prize + head)}
        in_chips = [cash_by_stack / (prizes + head)]
        rp = given["rp"] * prizes / (prizes + head)

        def odds(values: Values) -> list[float]:
            return [pot_odds(to_call, pot + values["bounty"])]

        facts = [
            Fact(message("Average head"), money(head), "H"),
            Fact(message("Cash for this knockout"), money(given["cash"])),
            Fact(message("Without bounties"), points(given["rp"]), "RP"),
        ]
        tournament = lobby_panel(spot)
        return Question(
            prompt=shove_prompt(
                table, message("You cover, in a progressive knockout. What equity do you need?")
            ),
            panels=(tournament._replace(facts=[*tournament.facts, *facts]), shove_panel(problem)),
            steps=(
                NumberStep(
                    "bounty",
                    message("Bounty, chips"),
                    Unit.CHIPS,
                    lambda _: in_chips,
                    within(0.12),
                    slips=lambda _: forgot,
                ),
                NumberStep("odds", message("Pot odds %"), Unit.PERCENT, odds, within(0.07)),
                needed_step(lambda values: [values["odds"] + rp], within(0, plus=1)),
            ),
            hint=(
                message("Bounty in chips = cash × avg/(Pavg − P0 + H)"),
                message("Pot odds = 100 × call/(pot + call + bounty)"),
                message("Needed = pot odds + RP × (Pavg − P0)/(Pavg − P0 + H)"),
            ),
        )

    def work(self, problem: Problem) -> Working:
        spot, given, working = problem.spot, problem.given, Working()
        lobby, stack = spot.lobby, as_printed(spot.average_stack)
        average, bust = as_printed(lobby.average_prize), as_printed(lobby.bust_prize)
        pot, to_call = map(as_printed, pot_and_call(shove_table(problem)))
        head, cash, rp = given["average-head"], given["cash"], given["rp"]
        arithmetic = formula("{} − {}", average, bust)
        prizes = working.step(message("prizes"), "Pavg − P0", arithmetic, average - bust)
        rule, arithmetic = message("prizes + H"), formula("{} + {}", prizes, head)
        both = working.step(message("both"), rule, arithmetic, prizes + head)
        rule, arithmetic = message("cash × avg/both"), formula("{} × {}/{}", cash, stack, both)
        bounty = working.step(message("bounty"), rule, arithmetic, cash * stack / both)
        rule = message("with the bounty")
        arithmetic = formula("100 × {}/({} + {} + {})", to_call, pot, to_call, bounty)
        odds = working.percent_step(
            message("odds"), rule, arithmetic, pot_odds(to_call, pot + bounty)
        )
        rule = message("odds + RP × prizes/both")
        arithmetic = formula("{} + {} × {}/{}", odds, points(rp), prizes, both)
        working.percent_step(message("needed"), rule, arithmetic, odds + rp * prizes / both)
        return working

    def solve(self, problem: Problem) -> Solution:
        spot, head = shove_spot(problem), problem.given["cash"] / PKO_CASH_SHARE
        left = spot.players_left
        rest = (left * problem.given["average-head"] - head) / (left - 1)
        heads = tuple(head if at == spot.villain else rest for at in range(len(spot.stacks)))
        bounties = Bounties(heads, PKO_CASH_SHARE, spot.ladder.currency, unseen=rest)
        needed = 100 * exact_call(replace(spot, bounties=bounties)).needed
        without = percent(100 * exact_call(spot).needed)
        note = Note(
            message(
                "Exact: {without} without bounties, {needed} with them. The model gives each stack "
                "its chip share of the heads; the mental route is a rule of thumb.",
                without=without,
                needed=percent(needed),
            )
        )
        estimate = method_values(self.ask(problem).steps)["needed"]
        lead = message(
            "Call with {needed} equity or more; with no bounties, {without}.",
            needed=percent(needed),
            without=without,
        )
        return Solution(
            {"needed": needed}, [note, *formula_error_notes(estimate, needed)], lead=lead
        )

    def premium(self, problem: Problem, values: Values) -> float:
        """Over the plain pot odds, so a good bounty takes it below zero."""
        return premium_over_odds(problem, values)
