"""The skills in which the hero faces a shove in the big blind, and no cards are shown."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from drills.course.chain_steps import (
    RP_HINT,
    estimated_bf,
    exact_bf,
    lobby_with_bf,
    miss_warnings,
    needed_advice,
    rp_step,
    rp_targets,
    stated_d_panels,
)
from drills.course.decision import (
    CALL_HINT,
    CALL_OR_FOLD,
    GO_IN,
    CallEstimate,
    CallSkill,
    call_odds,
    decide,
    decision_step,
    estimate_misleads,
    needed_step,
    pot_and_call,
    work_bounty_odds,
    work_decision,
)
from drills.course.skill import Track
from drills.figures import (
    Unit,
    as_printed,
    bubble_factor,
    percent,
    points,
    points_as_printed,
    significant,
)
from drills.messages import Message, Text, formula, message
from drills.methods.method import Method
from drills.questions.panels import lobby_panel, stacks_panel
from drills.questions.question import Fact, Note, Panel, Problem, Question, Setup, Solution
from drills.questions.scoring import choice_costs
from drills.questions.slips import Slip
from drills.questions.steps import CHOICE, NumberStep, Tolerance, Values, within
from drills.questions.working import Working, joined
from drills.tournament.dealer import folded_to_opener, with_neighbours
from drills.tournament.situation import PKO_CASH_SHARE, Bounties, Situation
from drills.tournament.table import Blinds, Table
from engine.mental.formulas import pot_odds, risk_premium, rp_shortcut
from engine.mental.lobby import Stage

if TYPE_CHECKING:
    from drills.pricing.pricer import Price

_SHOVING_BIG_BLINDS = (4, 25)

# The keys say whether the shove comes from the button, and whether there is an ante.
_STORIES = {
    (True, True): message(
        "The button shoves, the small blind folds. You posted the big blind and ante."
    ),
    (True, False): message("The button shoves, the small blind folds. You posted the big blind."),
    (False, True): message("The small blind shoves. You posted the big blind and ante."),
    (False, False): message("The small blind shoves. You posted the big blind."),
}


def set_up_shove(spot: Situation, rng: Random) -> Setup | None:
    """Seat a table and play the shove. It is None if the stacks are too deep or too short."""
    fewest, most = _SHOVING_BIG_BLINDS
    if spot.big_blind is None or not fewest <= spot.at_stake / spot.big_blind <= most:
        return None
    given = {
        "big-blind": spot.big_blind,
        "dead-blind": rng.choice((0.0, 0.5)),
        "ante": float(rng.random() < 0.75),
    }
    seated = _seated(with_neighbours(spot, bool(given["dead-blind"])), given)
    # A deep stack with another deep stack behind it would raise small, however short the hero is.
    if seated.hand.effective_stack(seated.pair[1]) > most:
        return None
    return Setup(_after_the_shove(seated), given)


def shove_spot(problem: Problem) -> Situation:
    """The earliest answers in a log have no table, only the givens that describe it."""
    spot = problem.spot
    return spot if spot.table else _after_the_shove(_seated(spot, problem.given))


def shove_table(problem: Problem) -> Table:
    return shove_spot(problem).hand


def _seated(spot: Situation, given: Values) -> Situation:
    """A dead blind is a small blind that folds to the button's shove. The ante is the hero's."""
    blinds = Blinds.of(given["big-blind"], with_ante=bool(given["ante"]))
    return folded_to_opener(spot, blinds, bool(given["dead-blind"]), hero_opens=False)


def _after_the_shove(seated: Situation) -> Situation:
    return seated.with_table(seated.hand.shove().fold_to(seated.pair[0]))


def shove_prompt(table: Table, question: Message) -> Text:
    from_button = table.villain == table.button and len(table.seats) > 2
    story = _STORIES[from_button, table.seats[table.big_blind_seat].ante > 0]
    return joined(" ", (story, question))


def shove_panel(problem: Problem, *, with_average: bool = True) -> Panel:
    spot = problem.spot
    # In a big field the small blind's stack would pass for a list of all the others.
    stacks = stacks_panel(
        spot.with_stacks(spot.hero_stack, spot.villain_stack) if spot.modelled else spot,
        with_s=False,
    )
    pot, to_call = map(spot.units.chips, pot_and_call(shove_table(problem)))
    hand = Fact(message("Pot you can win"), pot), Fact(message("To call"), to_call)
    return stacks._replace(facts=[*stacks.facts[: 2 + with_average], *hand])


def exact_call(spot: Situation) -> "Price":
    from drills.pricing.pricer import Pricer

    return Pricer(spot).break_even()


class _AgainstAShove(CallSkill):
    def table(self, problem: Problem) -> Table:
        return shove_table(problem)


SUM_HINTS = (
    message("Pot odds = 50 − 50 × (pot − call)/(pot + call)"),
    RP_HINT,
    message("Needed = pot odds + RP"),
)


def states_bf(problem: Problem) -> bool:
    """New questions start from D. An old one in the log states a BF, and adds RP to the odds."""
    return "bf" in problem.given


def needed_from_d(problem: Problem, d: float) -> list[float]:
    """The equity needed by the product rule, and as pot odds + RP, which is as good here."""
    spot, table = problem.spot, shove_table(problem)
    pot, to_call = pot_and_call(table)
    by_sum = call_odds(table) + rp_shortcut(d, spot.hero_stack, spot.at_stake)
    return [CallEstimate.of(problem).needed(to_call, pot, d), by_sum]


def needed_from_bf(problem: Problem) -> list[float]:
    return [call_odds(shove_table(problem)) + rp for rp in rp_targets(problem.given["bf"])]


def work_product(working: Working, problem: Problem, d: float) -> float:
    pot, to_call = pot_and_call(shove_table(problem))
    return CallEstimate.of(problem).work_needed(working, to_call, pot, d)


def work_sum(working: Working, problem: Problem) -> float:
    pot, call = map(as_printed, pot_and_call(shove_table(problem)))
    arithmetic = formula("{} − {}", pot, call)
    extra = working.step(message("extra"), message("pot − call"), arithmetic, pot - call, digits=3)
    arithmetic = formula("{} + {}", pot, call)
    total = working.step(message("total"), message("pot + call"), arithmetic, pot + call, digits=3)
    rule, arithmetic = message("50 − 50 × extra/total"), formula("50 − 50 × {}/{}", extra, total)
    odds = working.percent_step(message("odds"), rule, arithmetic, 50 - 50 * extra / total)
    rp = working.rp_from_bf(problem.given["bf"])
    arithmetic = formula("{} + {}", odds, points(rp))
    return working.percent_step(message("needed"), message("odds + RP"), arithmetic, odds + rp)


def _odds_step(targets: Callable[[Values], list[float]], tolerance: Tolerance) -> NumberStep:
    return NumberStep("odds", message("Pot odds %"), Unit.PERCENT, targets, tolerance)


_MARGINS = (2.5, 7.0)
"""Points between the hand's equity and the equity needed."""


class CallOrFold(_AgainstAShove):
    name = "call-or-fold"
    title = message("Call or fold")
    short_title = message("Call or fold")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.SIT_AND_GO)
    course_stages = (Stage.FINAL_TABLE, Stage.BUBBLE)
    par_seconds = 35
    track = Track.CORE
    is_decision = True
    needs = ("chain",)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        if (setup := set_up_shove(spot, rng)) is None:
            return None
        needed = _needed_by_method(setup.problem(self.name, method.name))
        equity = round(needed + rng.choice((-1, 1)) * rng.uniform(*_MARGINS))
        return Setup(setup.spot, {**setup.given, "equity": float(equity)})

    def ask(self, problem: Problem) -> Question:
        equity, estimate = problem.given["equity"], CallEstimate.of(problem)
        prompt = shove_prompt(
            shove_table(problem), message("What equity do you need, and do you call?")
        )
        stated = Fact(message("Your equity"), formula("{}%", equity))
        decision = decision_step(CALL_OR_FOLD, lambda values: decide(equity, values["needed"]))
        if states_bf(problem):
            panels = lobby_with_bf(problem, stated), shove_panel(problem)
            steps = needed_step(lambda _: needed_from_bf(problem)), decision
            return Question(prompt, panels, steps, SUM_HINTS)
        hand = shove_panel(problem, with_average=False)
        return Question(
            prompt=prompt,
            panels=(estimate.panel, Panel(hand.title, [*hand.facts, stated])),
            steps=(
                estimate.d_step,
                needed_step(lambda values: needed_from_d(problem, values["d"])),
                decision,
            ),
            hint=(*estimate.d_hint, CALL_HINT),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        equity = problem.given["equity"]
        if states_bf(problem):
            needed = work_sum(working, problem)
        else:
            needed = work_product(working, problem, CallEstimate.of(problem).work_d(working))
        work_decision(working, CALL_OR_FOLD, equity, needed, shown=formula("{}%", equity))

    def solve(self, problem: Problem) -> Solution:
        equity, price = problem.given["equity"], exact_call(shove_spot(problem))
        needed, costs = 100 * price.needed, choice_costs(price.gain_with(equity / 100))
        decision = decide(equity, needed)
        notes = miss_warnings(by_method := _needed_by_method(problem), needed)
        if decision != decide(equity, by_method):
            notes = [estimate_misleads(needed)]
        figures = {
            "has": percent(equity),
            "needs": percent(needed),
            "odds": percent(call_odds(shove_table(problem))),
        }
        advice = message("Fold: you have {has} and need {needs}; for chips, {odds}.", **figures)
        if decision == GO_IN:
            advice = message("Call: you have {has} and need {needs}; for chips, {odds}.", **figures)
        return Solution({"needed": needed, CHOICE: decision}, notes, costs=costs, advice=advice)


def _needed_by_method(problem: Problem) -> float:
    if states_bf(problem):
        return needed_from_bf(problem)[0]
    return needed_from_d(problem, CallEstimate.of(problem).d)[0]


class Needed(_AgainstAShove):
    name = "needed"
    title = message("The equity needed to call")
    short_title = message("Equity needed")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.LAST_TABLES)
    par_seconds = 35
    track = Track.BASIC

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        d = significant(method.d(spot), 2)
        setup = set_up_shove(spot, rng)
        return setup and replace(setup, given={**setup.given, "d": d})

    def ask(self, problem: Problem) -> Question:
        table = shove_table(problem)
        prompt = shove_prompt(table, message("What equity do you need to call?"))
        odds = _odds_step(lambda _: [call_odds(table)], within(0, plus=1))
        if states_bf(problem):
            rp = replace(rp_step(lambda _: problem.given["bf"]), near_exact=None)
            total = needed_step(
                lambda values: [values["odds"] + values["rp"]], within(0, plus=0.75)
            )
            panels = lobby_with_bf(problem), shove_panel(problem)
            return Question(prompt, panels, (odds, rp, total), SUM_HINTS)
        lobby, stacks = stated_d_panels(problem)
        targets = needed_from_d(problem, problem.given["d"])
        return Question(
            prompt=prompt,
            panels=(lobby.with_facts(stacks.facts[-1]), shove_panel(problem)),
            steps=(odds, needed_step(lambda _: targets, within(0, plus=0.75))),
            hint=(CALL_HINT, message("Against a shove, pot odds + RP is as good.")),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        if states_bf(problem):
            work_sum(working, problem)
        else:
            work_product(working, problem, problem.given["d"])

    def solve(self, problem: Problem) -> Solution:
        odds = call_odds(shove_table(problem))
        needed = 100 * exact_call(shove_spot(problem)).needed
        note = Note(
            message(
                "For chips you need {odds}, and for money {needed}. The exact all-in BF is {bf}.",
                odds=percent(odds),
                needed=percent(needed),
                bf=bubble_factor(exact_bf(problem.spot)),
            )
        )
        warnings = miss_warnings(self.by_method(problem)["needed"], needed)
        values = {"odds": odds, "rp": needed - odds, "needed": needed}
        return Solution(values, [note, *warnings], advice=needed_advice(needed, odds))


class Bounty(_AgainstAShove):
    name = "bounty"
    title = message("Calling for a bounty")
    short_title = message("Bounty calls")
    stages = (Stage.LAST_TABLES, Stage.EARLY, Stage.FINAL_TABLE)
    methods = ()
    par_seconds = 60
    track = Track.CORE
    invents_bounties = True
    needs = ("call-or-fold",)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        if (setup := set_up_shove(spot, rng)) is None:
            return None
        given = dict(setup.given)
        if spot.hero_stack - given["ante"] * given["big-blind"] < spot.villain_stack:
            return None
        # Each knockout pays out half of a bounty, so bounties grow more slowly than prizes.
        share = rng.uniform(0.2, 0.5) if spot.lobby.bust_prize else rng.uniform(0.5, 0.9)
        average = significant(share * spot.lobby.average_prize, 2)
        cash = significant(PKO_CASH_SHARE * average * rng.uniform(0.4, 2.0), 2)
        rp = points_as_printed(risk_premium(estimated_bf(spot, method)))
        return Setup(setup.spot, {**given, "rp": rp, "average-head": average, "cash": cash})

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
        return Question(
            prompt=shove_prompt(
                table, message("You cover, in a progressive knockout. What equity do you need?")
            ),
            panels=(lobby_panel(spot).with_facts(*facts), shove_panel(problem)),
            steps=(
                NumberStep(
                    "bounty",
                    message("Bounty, chips"),
                    Unit.CHIPS,
                    lambda _: in_chips,
                    within(0.12),
                    slips=lambda _: forgot,
                ),
                _odds_step(odds, within(0.07)),
                needed_step(lambda values: [values["odds"] + rp], within(0, plus=1)),
            ),
            hint=(
                message("Bounty in chips = cash × avg/(Pavg − P0 + H)"),
                message("Pot odds = 100 × call/(pot + call + bounty)"),
                message("Needed = pot odds + RP × (Pavg − P0)/(Pavg − P0 + H)"),
            ),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot, given = problem.spot, problem.given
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
        odds = work_bounty_odds(working, to_call, pot, bounty)
        rule = message("odds + RP × prizes/both")
        arithmetic = formula("{} + {} × {}/{}", odds, points(rp), prizes, both)
        working.percent_step(message("needed"), rule, arithmetic, odds + rp * prizes / both)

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
        estimate = self.by_method(problem)["needed"]
        advice = message(
            "Call with {needed} equity or more; with no bounties, {without}.",
            needed=percent(needed),
            without=without,
        )
        return Solution({"needed": needed}, [note, *miss_warnings(estimate, needed)], advice=advice)
