"""What a stack is worth, read off the hyperbola."""

import numpy as np

from drills.course.skill import Skill
from drills.figures import Unit, as_printed, percent
from drills.messages import formula, message
from drills.methods.classic import CLASSIC, D_HINT, work_d
from drills.questions.panels import lobby_panel, stacks_panel
from drills.questions.question import Chart, Curve, Note, Problem, Question, Solution
from drills.questions.slips import Slip
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.exact.icm import equities
from engine.mental.formulas import hyperbola_equity, ratio
from engine.mental.lobby import Stage
from engine.mental.methods import classic_d, prize_equity

_CHART_POINTS = 13


class Equity(Skill):
    name = "equity"
    title = message("What a stack is worth")
    short_title = message("Stack's worth")
    stages = (Stage.LAST_TABLES, Stage.FINAL_TABLE, Stage.DEEP)
    par_seconds = 40
    needs = ("chain",)

    def method_for(self, spot: Situation, wanted: str) -> str:
        return CLASSIC.name

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        first, bust = spot.lobby.first_prize, spot.lobby.bust_prize

        def worth(values: Values) -> float:
            return hyperbola_equity(first, bust, values["d"], spot.hero_stack)

        equity = NumberStep(
            "equity",
            message("Equity"),
            Unit.MONEY,
            lambda values: [worth(values)],
            within(0.08),
            near_exact=within(0.04),
            slips=lambda values: {Slip.FORGOT_P0: worth(values) - bust},
        )
        return Question(
            prompt=message(
                "What is your stack worth in prize money? Work out the classic D, then equity."
            ),
            panels=(lobby_panel(spot), stacks_panel(spot)),
            steps=(CLASSIC.d_step(spot), equity),
            hint=(D_HINT, message("Equity = P0 + (P1 − P0) × X/(D + X)")),
        )

    def work(self, problem: Problem) -> Working:
        spot, working = problem.spot, Working()
        first, bust, hero = map(
            as_printed, (spot.lobby.first_prize, spot.lobby.bust_prize, spot.hero_stack)
        )
        d = work_d(working, spot, working.k(spot.lobby))
        arithmetic = formula("{}/({} + {})", hero, d, hero)
        share = working.step(message("share"), "X/(D + X)", arithmetic, hero / (d + hero))
        arithmetic = formula("{} + ({} − {}) × {}", bust, first, bust, share)
        equity = bust + (first - bust) * share
        rule = message("P0 + (P1 − P0) × share")
        working.step(message("worth"), rule, arithmetic, equity, digits=3)
        return working

    def solve(self, problem: Problem) -> Solution:
        spot, lobby = problem.spot, problem.spot.lobby
        exact = _exact_equity(spot, spot.hero_stack)
        d = spot.hero_stack * ratio(lobby.first_prize - exact, exact - lobby.bust_prize)
        error = 100 * (prize_equity(lobby, spot.hero_stack) / exact - 1)
        above = message(
            "At your stack the hyperbola is {miss} above exact ICM.", miss=percent(error)
        )
        below = message(
            "At your stack the hyperbola is {miss} below exact ICM.", miss=percent(-error)
        )
        note = Note(above if error > 0 else below)
        lead = message("In a deal, ask {money} for your stack.", money=spot.units.money(exact))
        return Solution({"d": d, "equity": exact}, [note], chart=_chart(spot), lead=lead)


def _exact_equity(spot: Situation, stack: float) -> float:
    field = spot.field().copy()
    field[spot.pair[0]] = stack
    return float(equities(field, spot.ladder.payouts)[spot.pair[0]])


def _chart(spot: Situation) -> Chart:
    """The other stacks stay as they are, so one D serves the whole curve."""
    lobby, d = spot.lobby, classic_d(spot.lobby, spot.hero_stack)
    stacks = np.linspace(
        0, max(2 * spot.hero_stack, 3 * spot.average_stack), _CHART_POINTS
    ).tolist()
    hyperbola = [hyperbola_equity(lobby.first_prize, lobby.bust_prize, d, x) for x in stacks]
    exact = [_exact_equity(spot, stack) for stack in stacks]
    curves = (
        Curve(message("hyperbola"), stacks, hyperbola),
        Curve(message("exact"), stacks, exact),
    )
    return Chart(message("Equity by stack"), curves)
