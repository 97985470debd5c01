"""How wide do you shove? The side that applies the pressure."""

from dataclasses import replace
from random import Random

from drills.course.cards.dealing import (
    against_biggest,
    deal_table,
    depth,
    folded_by,
    holding_one_of,
    seated,
    seats_after,
    turned_round,
    width_by_rule,
)
from drills.course.cards.stated import RULE_MISLEADS, Stated, whole_percent, width_step
from drills.course.chain.exact import exact_bf
from drills.course.chain.players_d import FromD, PlayersD
from drills.figures import Unit, as_printed, big_blinds, points
from drills.messages import Text, formula, message, plural
from drills.questions.question import Draw, Problem, Question, Solution
from drills.questions.scoring import method_values
from drills.questions.skill import Track
from drills.questions.steps import CHOICE, ChoiceStep, NumberStep, Values
from drills.questions.tolerances import within
from drills.questions.working import Working, joined
from drills.tournament.spot import HERO, VILLAIN, Spot
from engine.arrays import Booleans
from engine.mental.formulas import risk_premium, rp_shortcut
from engine.mental.lobby import Stage
from engine.mental.ranges import (
    ANY_TWO,
    PUSH_FOLD_LIMIT,
    SHOVING,
    entry_widths,
    landmark_of,
    nearest_landmark,
    shoving_edge,
    shoving_width,
)

_CHOICES = (message("shove"), message("fold"))
_SHOVE, _FOLD = range(2)
_CLOSE_CALL = 0.03
_SHORTEST = 5
"""Both are in big blinds."""
_ROUNDING, _REACH = 1.1, 1.5
"""A dealt hand comes in between these factors from the lesson's width, on either side."""
_TIGHTER, _WIDER = 0.8, 1.4
"""Of the width for chips. Between them, the pressure changes too little to ask about."""
_KEPT = 0.4
"""Of the tables where the hero can press, which are the commoner kind."""
_AGAINST_CHIPS = 0.7
"""How often the hand is on the side to which the pressure has moved the edge."""

_WIDTH_RULE = message("(150 + edge − 3ΔX)/seats")
_HINTS = (
    message("RP = 50ΔX/(D + X) for each of you; edge = 8 × theirs − 4 × yours"),
    message("Width = (150 + edge − 3ΔX)/seats, counting yours and those behind"),
)


class ShoveWidth(FromD):
    """The hero is first in. Whoever the table names as the villain, it is the biggest behind."""

    name = "shove-width"
    title = message("How wide do you shove?")
    short_title = message("Shoving range")
    stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.SHORT_HANDED)
    course_stages = (Stage.FINAL_TABLE, Stage.BUBBLE)
    par_seconds = 70
    needs = ("call-hand",)
    builds_on = ("landmarks",)
    track = Track.CORE
    is_decision = True

    def draw(self, spot: Spot, rng: Random, method: str) -> Draw | None:
        """A hand near the edge, and often one that chips alone would play the other way."""
        if (dealt := deal_table(spot, rng)) is None:
            return None
        assert dealt.table
        size = len(dealt.table.seats)
        hero = max(rng.randrange(size - 1), rng.randrange(size - 1))
        duel = against_biggest(dealt, hero)
        width, for_chips = width_by_rule(dealt, hero), shoving_width(depth(duel), size - 1 - hero)
        presses = width >= _WIDER * for_chips
        if not (presses or width <= _TIGHTER * for_chips):
            return None
        if not _SHORTEST <= depth(duel) <= PUSH_FOLD_LIMIT or (presses and rng.random() > _KEPT):
            return None
        shoves, folds = _near_the_edge(width_by_rule(dealt, hero, method))
        if not (shoves.any() and folds.any()):
            return None
        hands = shoves if presses == (rng.random() < _AGAINST_CHIPS) else folds
        assert duel.table
        return Draw(holding_one_of(seated(duel, folded_by(duel.table, range(hero))), hands, rng))

    def ask(self, problem: Problem) -> Question:
        stated = _stated(problem)
        table, spot = stated.table, stated.spot
        yours, theirs = (PlayersD(side, problem.method) for side in (spot, turned_round(spot)))
        story = message(
            "It is folded to you, and you hold {hand} as the {seat}.",
            hand=stated.hand,
            seat=table.position(stated.hero),
        )
        asked = message(
            "The biggest stack behind is the {seat}. How wide do you shove, and is this hand in?",
            seat=table.position(stated.villain),
        )
        title = plural(
            "{stake} at stake · {count} behind",
            "{stake} at stake · {count} behind",
            _behind(stated),
            stake=big_blinds(depth(spot)),
        )

        def width(values: Values) -> float:
            edge = shoving_edge(values["their-rp"], values["rp"])
            return shoving_width(depth(spot), _behind(stated), edge)

        steps = (
            _rp_step("rp", message("Your RP"), yours),
            _rp_step("their-rp", message("Their RP"), theirs),
            width_step(width),
            ChoiceStep(
                message("Decision"),
                _CHOICES,
                lambda values: _decide(stated.hand, values["width"]),
                _CLOSE_CALL,
            ),
        )
        panels = yours.panel, stated.table_panel(title)
        return Question(joined(" ", (story, asked)), panels, steps, (*yours.hint, *_HINTS))

    def work(self, problem: Problem) -> Working:
        stated, working = _stated(problem), Working()
        spot, other = stated.spot, turned_round(stated.spot)
        d = PlayersD(spot, problem.method).work(working)
        yours = _work_rp(working, message("yours"), "50 × ΔX/(D + X)", spot, d)
        d = PlayersD(other, problem.method).work(Working())
        theirs = _work_rp(working, message("theirs"), message("their D is {d}", d=d), other, d)
        arithmetic = formula("8 × {} − 4 × {}", points(theirs), points(yours))
        rule = message("8 × theirs − 4 × yours")
        edge = working.step(message("edge"), rule, arithmetic, shoving_edge(theirs, yours))
        stake, behind = depth(spot), _behind(stated)
        sum_of = "(150 + {} − 3 × {})/{}" if edge >= 0 else "(150 − {} − 3 × {})/{}"
        arithmetic = formula(sum_of, abs(edge), stake, behind + 1)
        width = shoving_width(stake, behind, edge)
        if width in (min(SHOVING), ANY_TWO):
            bound = "min({}, {})" if width == ANY_TWO else "max({}, {})"
            arithmetic = formula(bound, arithmetic, width)
        width = working.percent_step(message("width"), _WIDTH_RULE, arithmetic, width)
        landmark = whole_percent(landmark_of(stated.hand, SHOVING))
        reason = message("{hand} comes in at {landmark}", hand=stated.hand, landmark=landmark)
        working.conclude(reason, _CHOICES[_decide(stated.hand, width)])
        return working

    def solve(self, problem: Problem) -> Solution:
        from drills.course.cards.exact import choice_costs, exact_shove
        from drills.course.cards.other_side import other_side

        stated = _stated(problem)
        hands, spot = exact_shove(stated), stated.spot
        width, gain = 100 * hands.range.width, hands.gain(stated.hand)
        exact = {
            "rp": risk_premium(exact_bf(spot)),
            "their-rp": risk_premium(exact_bf(spot, VILLAIN, HERO)),
            "width": width,
            CHOICE: _SHOVE if gain.money > 0 else _FOLD,
        }
        text = message(
            "Shove {width} of hands, where chips alone would shove {chips}.",
            width=whole_percent(width),
            chips=whole_percent(100 * hands.chip_range.width),
        )
        notes = stated.depth_notes(spot.at_stake)
        if exact[CHOICE] != method_values(self.ask(problem).steps)[CHOICE]:
            notes.append(RULE_MISLEADS)
        grid = hands.grid(message("Shove {width}", width=whole_percent(width)), stated.hand)
        costs, contrast = choice_costs(gain), other_side(stated)
        return Solution(exact, notes, costs=costs, grid=grid, lead=text, contrast=contrast)


def _stated(problem: Problem) -> Stated:
    return Stated(replace(problem, spot=against_biggest(problem.spot, Stated(problem).hero)))


def _behind(stated: Stated) -> int:
    return len(seats_after(stated.table, stated.hero))


def _near_the_edge(width: float) -> tuple[Booleans, Booleans]:
    """The hands that the lesson only just shoves, and those that it only just folds."""
    entries = entry_widths(SHOVING)
    lowest, inside, outside, highest = (
        nearest_landmark(width * by, SHOVING)
        for by in (1 / _REACH, 1 / _ROUNDING, _ROUNDING, _REACH)
    )
    return (lowest < entries) & (entries <= inside), (outside < entries) & (entries <= highest)


def _decide(hand: str, width: float) -> int:
    return _SHOVE if landmark_of(hand, SHOVING) <= nearest_landmark(width, SHOVING) else _FOLD


def _rp_step(key: str, label: Text, d: PlayersD) -> NumberStep:
    rp = rp_shortcut(d.value, d.spot.hero, d.spot.at_stake)
    return NumberStep(key, label, Unit.POINTS, lambda _: [rp], within(0.1, plus=0.6))


def _work_rp(working: Working, symbol: Text, rule: Text, spot: Spot, d: float) -> float:
    stack, stake = as_printed(spot.hero), as_printed(spot.at_stake)
    arithmetic = formula("50 × {}/({} + {})", stake, d, stack)
    return working.points_step(symbol, rule, arithmetic, rp_shortcut(d, stack, stake))
