"""Call a bet on the river, or fold: the equity needed from D, against a range to count."""

from random import Random
from typing import TYPE_CHECKING

from drills.course.cards.hand_problem import HandProblem
from drills.course.decision import (
    CALL_HINT,
    CALL_OR_FOLD,
    CallEstimate,
    DecisionSkill,
    best_choice,
    decide,
    decision_notes,
    decision_step,
    faded,
    needed_step,
    pot_and_call,
    work_decision,
)
from drills.course.river.lines import BettingLine, play_to_river, round_bet, with_stacks_behind
from drills.figures import percent, significant
from drills.messages import Message, Text, formula, message, plural
from drills.methods import method_of
from drills.methods.method import Method
from drills.questions.panels import lobby_panel
from drills.questions.question import Fact, Panel, Problem, Question, Setup, Solution, Support
from drills.questions.scoring import choice_costs
from drills.questions.steps import CHOICE
from drills.questions.working import Working, joined
from drills.tournament.situation import Situation
from drills.tournament.table import Table
from engine.mental.formulas import pot_odds
from engine.mental.lobby import Stage

if TYPE_CHECKING:
    from drills.course.river.ranges import Group

_BETS = (0.5, 0.67, 0.75, 1.0, 1.0, 1.25)
"""The villain's bets, as shares of the pot."""
_SMALLEST_BET = 0.4
_SHOVE_FROM = 0.75
"""A bet of this much of the stack takes the rest too."""
_LEAST_PREMIUM = 4.0
"""The least premium over the pot odds. It leaves room for hands that only chip EV would call."""
_CLOSE = 0.005
"""A choice that loses less than this share of the final pot passes."""
_HANDS_LISTED, _RANGE_SHOWN = 17, 60
"""The room for each list of hands, in characters."""

_COUNT_HINT = message("Equity = the combos that you beat/all of them; call if that is more")


class RiverCall(DecisionSkill):
    """A saved spot may be on any street. It states its `equity`, so there is nothing to count."""

    name = "river-call"
    title = message("Call the river?")
    short_title = message("River call")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        line = rng.choice(list(BettingLine))
        river = play_to_river(spot, line, rng, hero_opens=line is BettingLine.TURN_CHECKED)
        if river is None or (table := _after_bet(river.hand, rng.choice(_BETS))) is None:
            return None
        pot, to_call = pot_and_call(table)
        odds = pot_odds(to_call, pot)
        needed = CallEstimate(with_stacks_behind(river.with_table(table)), method).needed(
            to_call, pot
        )
        if not needed >= odds + _LEAST_PREMIUM:
            return None
        from drills.course.river.ranges import deal_bet

        if (dealt := deal_bet(table, line, odds, needed, rng)) is None:
            return None
        return Setup(river.with_table(dealt[0]), ranges={"villain": dealt[1]})

    def ask(self, problem: Problem) -> Question:
        table, estimate, equity = problem.spot.hand, _estimate(problem), _equity(problem)
        pot, to_call = pot_and_call(table)
        decision = decision_step(
            CALL_OR_FOLD,
            lambda values: decide(equity, values["needed"]),
            close_call=_CLOSE * (pot + to_call) / table.big_blind,
        )
        needed = needed_step(lambda values: [estimate.needed(to_call, pot, values["d"])])
        asks_d = problem.support is Support.ALL_STEPS
        asked = message("What equity do you need, and do you call?")
        if problem.support is Support.ONE_KEY:
            asked = message("Do you call?")
        return Question(
            prompt=joined(" ", (_story(problem), asked)),
            panels=(_lobby_panel(estimate, asks_d=asks_d), _hand_panel(problem)),
            steps=faded(problem, (estimate.d_step, needed, decision)),
            hint=(
                *(estimate.d_hint if asks_d else ()),
                CALL_HINT,
                *([_COUNT_HINT] if _groups(problem) else []),
            ),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        estimate, equity = _estimate(problem), _equity(problem)
        pot, to_call = pot_and_call(problem.spot.hand)
        is_stated = problem.support is not Support.ALL_STEPS
        d = significant(estimate.d, 2) if is_stated else estimate.work_d(working)
        needed = estimate.work_needed(working, to_call, pot, d)
        if groups := _groups(problem):
            beaten = [group.combos for group in groups if group.beaten]
            total = joined(" + ", beaten) if len(beaten) < 2 else formula("({} + {})", *beaten)
            arithmetic = formula("100 × {}/{}", total, sum(group.combos for group in groups))
            working.percent_step(message("equity"), message("100 × beaten/all"), arithmetic, equity)
        work_decision(working, CALL_OR_FOLD, equity, needed)

    def solve(self, problem: Problem) -> Solution:
        price = HandProblem(problem).pricer().price()
        equity, needed = 100 * price.equity, 100 * price.needed
        best, costs = best_choice(price), choice_costs(price.gain)
        pot, to_call = pot_and_call(problem.spot.hand)
        by_method = _estimate(problem).needed(to_call, pot)
        notes = decision_notes(best != decide(_equity(problem), by_method), by_method, needed)
        advice = _advice(equity, needed, pot_odds(to_call, pot))
        return Solution({"needed": needed, CHOICE: best}, notes, costs=costs, advice=advice)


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
    return CallEstimate(with_stacks_behind(problem.spot), method_of(problem))


def _groups(problem: Problem) -> "list[Group]":
    from drills.course.river.ranges import count_groups

    stated = "equity" in problem.given
    return [] if stated else count_groups(problem.spot.hand, problem.ranges["villain"])


def _equity(problem: Problem) -> float:
    if not (groups := _groups(problem)):
        return problem.given["equity"]
    return 100 * sum(g.combos for g in groups if g.beaten) / sum(g.combos for g in groups)


def _story(problem: Problem) -> Message:
    table = problem.spot.hand
    if "equity" in problem.given:
        return message("You face a bet.")
    if table.hero == table.big_blind_seat:
        return message("You called a raise, then bets on the flop and the turn. Now comes a third.")
    return message("You raised and bet the flop, and the turn was checked. Now the big blind bets.")


def _lobby_panel(estimate: CallEstimate, *, asks_d: bool) -> Panel:
    chips, lobby = estimate.spot.units.chips, estimate.panel
    hero = Fact(message("You, before calling"), chips(estimate.spot.hero_stack), "X")
    if not asks_d:
        return lobby_panel(estimate.spot, prizes=False).with_facts(estimate.stated_d, hero)
    villain = Fact(message("Villain, with the bet"), chips(estimate.spot.villain_stack), "Y")
    facts = [fact._replace(aside="") for fact in lobby.facts]  # to make room for the long labels
    return lobby._replace(facts=[*facts, hero, villain])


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
    """As many of the hands as fit in `room` characters."""
    shown = len(hands)
    while len(text := " ".join(hands[:shown]) + "…" * (shown < len(hands))) > room:
        shown -= 1
    return text


def _advice(equity: float, needed: float, odds: float) -> Message:
    have, need = percent(equity), percent(needed)
    if equity > needed:
        return message("Call: you have {have} and need {need}.", have=have, need=need)
    if equity > odds:
        return message(
            "Fold: {have} beats the pot odds, but you need {need}.", have=have, need=need
        )
    return message("Fold: {have} is short of even the pot odds.", have=have)
