"""The skill of sizing a bet on a real river, from the shape of the two ranges."""

import math
from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from drills.course.chain_steps import bf_fact, estimated_bf, has_similar_stacks
from drills.course.electives.strategy import (
    POLAR_RULE,
    RIVER_BUBBLE_FACTORS,
    stated_rp,
    work_polar_bet,
)
from drills.course.river.lines import BettingLine, play_to_river, with_stacks_behind
from drills.course.skill import Skill
from drills.figures import Figure, Unit, as_printed, bubble_factor, points, significant
from drills.messages import Message, Text, formula, message
from drills.methods.method import Method
from drills.questions.panels import left_fact
from drills.questions.question import (
    Chart,
    Curve,
    Fact,
    Note,
    Panel,
    Problem,
    Question,
    Setup,
    Solution,
)
from drills.questions.scoring import Cost
from drills.questions.steps import Guesses, NumberStep, within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from drills.tournament.titles import ladder_title
from engine.arrays import Floats
from engine.exact.icm import to_cste
from engine.mental.lobby import Stage
from engine.mental.strategy import polar_bet, similar_ranges_bet

if TYPE_CHECKING:
    from engine.games.postflop.game import PostflopGame

_DEEPEST_SPR = 6.0
_LEAST_STACK = {BettingLine.TWO_BARRELS: 38, BettingLine.TURN_CHECKED: 32}
"""Stacks in big blinds that leave about two pots behind. With less, a shove is seldom wrong."""
_LIKE_KEPT = 0.42
"""The share of spots with similar ranges that is kept, since one size suits nearly all of them."""
_CLOSE = 0.0008
"""A size that loses less than this share of the pot passes."""
_NOISE = 0.0004
"""The solver cannot tell a smaller loss from none."""
_RULE_FAILS = 0.01
_ROUNDED_UP = 1.05
"""A bet of up to this many times the stack is a shove."""


class RiverSize(Skill):
    name = "river-size"
    title = message("Size the river bet")
    short_title = message("River size")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 30
    is_decision = True
    needs = ("keep-back",)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        line = rng.choice(list(BettingLine))
        polar = line is BettingLine.TWO_BARRELS
        deep = spot.at_stake >= _LEAST_STACK[line] * (spot.big_blind or math.inf)
        if not (deep and has_similar_stacks(spot)) or not (polar or rng.random() < _LIKE_KEPT):
            return None
        if (river := play_to_river(spot, line, rng, hero_opens=True)) is None:
            return None
        table, now, (hero, _) = river.hand.check_or_call(), with_stacks_behind(river), river.pair
        bf, pot = estimated_bf(now, method), as_printed(table.pot(hero))
        lowest, highest = RIVER_BUBBLE_FACTORS
        if not (lowest <= bf <= highest and now.at_stake <= _DEEPEST_SPR * pot):
            return None
        from drills.course.river.ranges import deal_ranges

        if (dealt := deal_ranges(table, line, rng)) is None:
            return None
        given = {"bf": bf, "pot": pot, "stack": now.at_stake, "polar": float(polar)}
        return Setup(river.with_table(dealt[0]), given, dealt[1])

    def ask(self, problem: Problem) -> Question:
        bet = NumberStep(
            "bet",
            message("Bet in pots"),
            Unit.NUMBER,
            lambda _: [_by_the_rule(problem)],
            within(0.1),
            within(0.05),
            close_call=_CLOSE * _pot_in_blinds(problem),
        )
        return Question(
            prompt=_prompt(problem),
            panels=(_stakes_panel(problem), _ranges_panel(problem)),
            steps=(bet,),
            hint=(
                message("Even ranges: 1/BF pots"),
                message("Polar: {rule} pots, or the stack if that is less", rule=POLAR_RULE),
                message("SPR = stack/pot"),
            ),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        given = problem.given
        if not given["polar"]:
            arithmetic = formula("1/{}", bubble_factor(given["bf"]))
            rule = message("1/BF, for even ranges")
            working.step(message("bet"), rule, arithmetic, _by_the_rule(problem))
            return
        spr, bet = work_polar_bet(working, given)
        if bet > spr:
            working.step(message("so"), message("the bet takes the stack"), "", spr)

    def solve(self, problem: Problem) -> Solution:
        rule, blinds = _by_the_rule(problem), _pot_in_blinds(problem)
        sizes, losses = losses_by_size(river_game(problem.spot, problem.ranges), [rule])
        best, rule_loses = float(sizes[losses.argmin()]), float(np.interp(rule, sizes, losses))
        advice = _advice(rule if rule_loses < _CLOSE else best, shove=float(sizes[-1]))
        note = message("The rule's size loses {share:.2%} of the pot in CSTE.", share=rule_loses)
        if rule_loses > _RULE_FAILS:
            note = message(
                "The rule is wrong here, and loses {share:.1%} of the pot. Either size passes.",
                share=rule_loses,
            )
        curves = (
            Curve(message("the solver"), sizes.tolist(), (blinds * losses).tolist()),
            Curve(message("the rule"), [rule], [blinds * rule_loses]),
        )
        chart = Chart(message("Big blinds lost, by the bet in pots"), curves)
        notes = [Note(note, warning=rule_loses > _RULE_FAILS)]
        return Solution({"bet": best}, notes, chart=chart, advice=advice)

    def cost(self, problem: Problem, guesses: Guesses, solution: Solution) -> Cost | None:
        """The loss is interpolated between the sizes that were solved."""
        if solution.chart is None or "bet" not in guesses:
            return None
        _, sizes, losses = solution.chart.curves[0]
        if not 0 <= (bet := float(guesses["bet"])) <= _ROUNDED_UP * sizes[-1]:
            return None
        blinds, lobby = float(np.interp(bet, sizes, losses)), problem.spot.lobby
        if blinds < _NOISE * _pot_in_blinds(problem):
            return Cost(0.0, 0.0)
        chips = blinds * problem.spot.hand.big_blind
        return Cost(blinds, chips / to_cste(1, lobby.average_stack, lobby.average_prize))


def _by_the_rule(problem: Problem) -> float:
    given = problem.given
    spr = given["stack"] / given["pot"]
    if given["polar"]:
        return min(polar_bet(stated_rp(given), spr), spr)
    return similar_ranges_bet(given["bf"], pot=1)


def _advice(pots: float, shove: float) -> Message:
    size = Figure(significant(pots, 2))
    if pots * _ROUNDED_UP >= shove:
        return message("Go all in, for {size} times the pot.", size=size)
    return message("Bet about {size} times the pot; no size does much better.", size=size)


def _pot_in_blinds(problem: Problem) -> float:
    table = problem.spot.hand
    return table.pot(table.pair[0]) / table.big_blind


def _prompt(problem: Problem) -> Message:
    if problem.given["polar"]:
        return message(
            "You raised, then bet the flop and the turn. The big blind would have raised or led "
            "with a strong hand. What size does your range bet?"
        )
    return message(
        "You raised and bet the flop, and the turn was checked. The big blind checks again. "
        "What size does your range bet?"
    )


def _stakes_panel(problem: Problem) -> Panel:
    spot, given = problem.spot, problem.given
    facts = [
        left_fact(spot),
        Fact(message("Pot"), spot.units.chips(given["pot"])),
        Fact(message("Smaller stack"), spot.units.chips(given["stack"])),
        bf_fact(problem),
        Fact(message("Its risk premium"), points(stated_rp(given)), "RP"),
    ]
    return Panel(ladder_title(spot.ladder, short=True), facts)


def _ranges_panel(problem: Problem) -> Panel:
    from drills.course.river.ranges import count_kinds

    table = problem.spot.hand
    facts = [Fact(message("Ranges"), message("you"), aside=message("villain"))]
    facts += [
        Fact(name, _share(hero), aside=_share(villain))
        for name, hero, villain in count_kinds(table, **problem.ranges)
    ]
    return Panel(message("The river"), facts, "", table, problem.spot.units)


def _share(share: float) -> Text:
    return formula("{}%", round(100 * share))


POT = 10_000
"""The solver bets whole chips, so every stack is scaled to a pot of this many."""

_SIZES = (0.0, 0.25, 0.4, 0.55, 0.75, 1.0, 1.3, 1.6, 2.0, 2.5, 3.0, 4.0)
"""The sizes that are solved, in pots."""


def river_game(spot: Situation, ranges: Mapping[str, str]) -> "PostflopGame":
    """The villain has checked to the hero, and may fold, call or raise all in."""
    from engine.games.postflop.game import ALL_IN, postflop_game

    table = spot.hand
    hero, villain = table.pair
    folded = [seat for seat in range(len(table.seats)) if seat not in (hero, villain)]
    behind = np.append(
        [table.behind(s) for s in (villain, hero, *folded)], spot.field()[len(table.seats) :]
    )
    return postflop_game(
        table.board,
        ranges["villain"],
        ranges["hero"],
        POT,
        behind * POT / table.pot(hero),
        spot.ladder.payouts,
        bets=[],
        raises=[ALL_IN],
    )


def losses_by_size(game: "PostflopGame", also: Sequence[float]) -> tuple[Floats, Floats]:
    """Sizes from a check to a shove, and each one's loss in CSTE. Both are in pots."""
    from engine.games.postflop.comparison import values_by_size

    shove = game.effective_stack / game.pot
    sizes = np.unique(np.minimum([*_SIZES, *also, shove], shove))
    values = values_by_size(game, sizes.tolist())
    return sizes, (values.max() - values) / game.pot
