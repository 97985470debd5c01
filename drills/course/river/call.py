"""Call a bet on the river, or fold: the equity needed from D, against a range to count."""

import math
from random import Random
from typing import TYPE_CHECKING

from drills.course.cards.hand_problem import HandProblem
from drills.course.decisions.shove import pot_and_call
from drills.course.method_skill import CALL_HINT, CallEstimate, MethodSkill, needed_step
from drills.course.river.lines import BettingLine, as_it_stands, play_to_river, round_bet
from drills.course.skill import Track
from drills.figures import percent
from drills.messages import Message, Text, formula, message, plural
from drills.methods import method_of
from drills.methods.method import Method
from drills.questions.question import Draw, Fact, Note, Panel, Problem, Question, Solution
from drills.questions.scoring import choice_costs
from drills.questions.steps import CHOICE, ChoiceStep, Values
from drills.questions.working import Working, joined
from drills.tournament.situation import Situation
from drills.tournament.table import Table
from engine.mental.formulas import pot_odds
from engine.mental.lobby import Stage

if TYPE_CHECKING:
    from drills.course.river.betting_range import Group

_CHOICES = (message("call"), message("fold"))
_CALL, _FOLD = range(2)
_BETS = (0.5, 0.67, 0.75, 1.0, 1.0, 1.25)
"""Shares of the pot."""
_SMALLEST_BET = 0.4
_SHOVE_FROM = 0.75
"""A bet of this much of the stack takes the rest too."""
_LEAST_PREMIUM = 4.0
"""Points over the pot odds, which leaves room for hands that only chips would call."""
_CLOSE = 0.005
"""A choice that loses less than this share of the final pot passes."""
_HANDS_LISTED, _RANGE_SHOWN = 17, 60
"""In characters."""

_COUNT_HINT = message("Equity = the combos that you beat/all of them; call if that is more")


class RiverCall(MethodSkill):
    """A saved spot may be on any street. It states its `equity`, so there is nothing to count."""

    name = "river-call"
    title = message("Call the river?")
    short_title = message("River call")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE)
    par_seconds = 50
    track = Track.CORE
    is_decision = True
    needs = ("chain",)

    def draw(self, spot: Situation, rng: Random, method: Method) -> Draw | None:
        line = rng.choice(list(BettingLine))
        river = play_to_river(spot, line, rng, hero_opens=line is BettingLine.TURN_CHECKED)
        if river is None or (table := _after_bet(river.hand, rng.choice(_BETS))) is None:
            return None
        pot, to_call = pot_and_call(table)
        odds = pot_odds(to_call, pot)
        needed = CallEstimate(as_it_stands(river.with_table(table)), method).needed(to_call, pot)
        if not needed >= odds + _LEAST_PREMIUM:
            return None
        from drills.course.river.betting_range import deal_bet

        if (dealt := deal_bet(table, line, odds, needed, rng)) is None:
            return None
        return Draw(river.with_table(dealt[0]), ranges={"villain": dealt[1]})

    def ask(self, problem: Problem) -> Question:
        table, d, equity = problem.spot.hand, _estimate(problem), _equity(problem)
        pot, to_call = pot_and_call(table)
        decision = ChoiceStep(
            message("Decision"),
            _CHOICES,
            lambda values: _decide(equity, values["needed"]),
            close_call=_CLOSE * (pot + to_call) / table.big_blind,
        )
        needed = needed_step(lambda values: [d.needed(to_call, pot, values["d"])])
        return Question(
            prompt=_prompt(problem),
            panels=(_lobby_panel(d), _hand_panel(problem)),
            steps=(d.d_step, needed, decision),
            hint=(*d.d_hint, CALL_HINT, *([_COUNT_HINT] if _groups(problem) else [])),
        )

    def work(self, problem: Problem) -> Working:
        working, d, equity = Working(), _estimate(problem), _equity(problem)
        pot, to_call = pot_and_call(problem.spot.hand)
        needed = d.work_needed(working, to_call, pot, d.work_d(working))
        if groups := _groups(problem):
            beaten = [group.combos for group in groups if group.beaten]
            total = joined(" + ", beaten) if len(beaten) < 2 else formula("({} + {})", *beaten)
            arithmetic = formula("100 × {}/{}", total, sum(group.combos for group in groups))
            working.percent_step(message("equity"), message("100 × beaten/all"), arithmetic, equity)
        reason = message("{have} against {need}", have=percent(equity), need=percent(needed))
        working.conclude(reason, _CHOICES[_decide(equity, needed)])
        return working

    def solve(self, problem: Problem) -> Solution:
        price = HandProblem(problem).pricer().price()
        equity, needed = 100 * price.equity, 100 * price.needed
        best, costs = _CALL if price.gain.money > 0 else _FOLD, choice_costs(price.gain)
        pot, to_call = pot_and_call(problem.spot.hand)
        notes = []
        if best != _decide(_equity(problem), _estimate(problem).needed(to_call, pot)):
            text = message(
                "The estimate misleads here: exact ICM needs {needed}. Either passes.",
                needed=percent(needed),
            )
            notes.append(Note(text, warning=True))
        lead = _lead(equity, needed, pot_odds(to_call, pot))
        return Solution({"needed": needed, CHOICE: best}, notes, costs=costs, lead=lead)

    def premium(self, problem: Problem, values: Values) -> float:
        pot, to_call = pot_and_call(problem.spot.hand)
        return values.get("needed", math.nan) - pot_odds(to_call, pot)


def _after_bet(table: Table, share: float) -> Table | None:
    hero, villain = table.pair
    pot, stack = table.pot(hero), min(table.behind(hero), table.behind(villain))
    if stack < _SMALLEST_BET * pot:
        return None
    if hero == table.big_blind_seat:
        table = table.check_or_call()
    bet = round_bet(share * pot)
    return table.raise_to(stack if bet >= _SHOVE_FROM * stack else bet)


def _estimate(problem: Problem) -> CallEstimate:
    return CallEstimate(as_it_stands(problem.spot), method_of(problem))


def _groups(problem: Problem) -> "list[Group]":
    from drills.course.river.betting_range import count_groups

    stated = "equity" in problem.given
    return [] if stated else count_groups(problem.spot.hand, problem.ranges["villain"])


def _equity(problem: Problem) -> float:
    if not (groups := _groups(problem)):
        return problem.given["equity"]
    return 100 * sum(g.combos for g in groups if g.beaten) / sum(g.combos for g in groups)


def _decide(equity: float, needed: float) -> int:
    return _CALL if equity > needed else _FOLD


def _prompt(problem: Problem) -> Message:
    table = problem.spot.hand
    if "equity" in problem.given:
        return message("You face a bet. What equity do you need, and do you call?")
    if table.hero == table.big_blind_seat:
        return message(
            "You called a raise, then bets on the flop and the turn. Now comes a third. "
            "What equity do you need, and do you call?"
        )
    return message(
        "You raised and bet the flop, and the turn was checked. Now the big blind bets. "
        "What equity do you need, and do you call?"
    )


def _lobby_panel(d: CallEstimate) -> Panel:
    chips, lobby = d.spot.units.chips, d.panel
    stacks = (
        Fact(message("You, before calling"), chips(d.spot.hero_stack), "X"),
        Fact(message("Villain, with the bet"), chips(d.spot.villain_stack), "Y"),
    )
    facts = [fact._replace(aside="") for fact in lobby.facts]  # to make room for the long labels
    return lobby._replace(facts=[*facts, *stacks])


def _hand_panel(problem: Problem) -> Panel:
    table, units = problem.spot.hand, problem.spot.units
    pot, to_call = map(units.chips, pot_and_call(table))
    title = message("{call} to call, to win {pot}", call=to_call, pot=pot)
    if not (groups := _groups(problem)):
        stated = Fact(message("Your equity"), percent(problem.given["equity"]))
        hands = _listed(problem.ranges["villain"].split(), _RANGE_SHOWN)
        return Panel(title, [stated], message("Against {hands}", hands=hands), table, units)
    total = plural("{count} combo", "{count} combos", sum(group.combos for group in groups))
    facts = [
        Fact(formula("  {} {}", g.name, _listed(g.hands, _HANDS_LISTED)), formula("{}", g.combos))
        for g in groups
    ]
    return Panel(title, [Fact(message("Villain bets with"), total), *facts], "", table, units)


def _listed(hands: list[str], room: int) -> Text:
    """As many as fit."""
    shown = len(hands)
    while len(text := " ".join(hands[:shown]) + "…" * (shown < len(hands))) > room:
        shown -= 1
    return text


def _lead(equity: float, needed: float, odds: float) -> Message:
    have, need = percent(equity), percent(needed)
    if equity > needed:
        return message("Call: you have {have} and need {need}.", have=have, need=need)
    if equity > odds:
        return message(
            "Fold: {have} beats the pot odds, but you need {need}.", have=have, need=need
        )
    return message("Fold: {have} is short of even the pot odds.", have=have)
