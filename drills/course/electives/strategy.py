"""The electives on how ICM pressure changes opening hands and river bets."""

import math
from collections.abc import Sequence
from random import Random

from drills.course.chain_steps import (
    bf_fact,
    estimated_bf,
    exact_bf,
    has_similar_stacks,
    lobby_with_bf,
)
from drills.course.decision import decide, decision_step
from drills.course.skill import Skill
from drills.figures import (
    Unit,
    as_printed,
    big_blinds,
    bubble_factor,
    points,
    points_as_printed,
    significant,
)
from drills.messages import formula, message
from drills.methods.method import Method
from drills.methods.tuned import TUNED
from drills.questions.panels import stacks_panel
from drills.questions.question import Fact, Note, Panel, Problem, Question, Setup, Solution
from drills.questions.steps import CHOICE, ChoiceStep, NumberStep, Values, within
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.exact import pressure
from engine.exact.icm import to_cste
from engine.games.toy_rivers import RiverSolution, ToyRiver, solve_linear, solve_polar
from engine.mental.formulas import risk_premium
from engine.mental.lobby import Stage
from engine.mental.strategy import (
    KEEP_BACK_FROM,
    SHORT_STACK_SPR,
    SMALLER_BETS_FROM,
    TIGHTER_PREFLOP_FROM,
    adjustments_begun,
    polar_bet,
    preflop_cutoff,
    short_stack_bet,
    similar_ranges_bet,
)

_STARTS = {
    message("smaller bets"): SMALLER_BETS_FROM,
    message("tighter preflop"): TIGHTER_PREFLOP_FROM,
    message("keep chips back"): KEEP_BACK_FROM,
}
_ADJUSTMENTS = (message("none"), *_STARTS)
_TRIES = 30
_ANSWER_WEIGHTS = (1.9, 5.5, 2.5, 3)
"""The weights with which an answer is chosen, so that no fixed guess passes much more often.

A spot for "smaller bets" is hard to find, and "none" also passes where the method's BF is too high.
"""


class Adjustments(Skill):
    name = "adjustments"
    title = message("When strategy changes")
    short_title = message("Adjustments")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 8
    needs = ("chain",)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        """The answer is chosen first, since real stacks nearly always give the last."""
        (begun,) = rng.choices(range(len(_ADJUSTMENTS)), _ANSWER_WEIGHTS)
        for _ in range(_TRIES):
            short = _with_a_short_pair(spot, rng)
            bf = estimated_bf(short, method)
            clear = all(abs(bf - start) > 0.015 for start in _STARTS.values())
            # Tuned stands in for exact ICM, to leave out spots where two answers would pass.
            check = adjustments_begun(estimated_bf(short, TUNED))
            if clear and adjustments_begun(bf) == begun == check:
                return Setup(short, {"bf": bf})
        return None

    def ask(self, problem: Problem) -> Question:
        begun = adjustments_begun(problem.given["bf"])
        return Question(
            prompt=message(
                "These adjustments start in order as BF rises. Which is the last that applies?"
            ),
            panels=(lobby_with_bf(problem), stacks_panel(problem.spot)),
            steps=(ChoiceStep(message("Adjustment"), _ADJUSTMENTS, lambda _: begun),),
            hint=[
                message("From about BF {bf}: {change}", bf=start, change=name)
                for name, start in _STARTS.items()
            ],
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        bf, begun, not_yet = problem.given["bf"], message("applies"), message("not yet")
        for name, start in _STARTS.items():
            working.fact(bubble_factor(start), name, begun if bf >= start else not_yet)

    def solve(self, problem: Problem) -> Solution:
        bf = exact_bf(problem.spot)
        begun = adjustments_begun(bf)
        notes = [
            Note(message("Rules of thumb for similar stacks: each change comes on gradually."))
        ]
        if begun != adjustments_begun(problem.given["bf"]):
            text = message(
                "The exact BF is {bf}, which says “{choice}”. Either passes.",
                bf=bubble_factor(bf),
                choice=_ADJUSTMENTS[begun],
            )
            notes.append(Note(text, warning=True))
        return Solution({CHOICE: begun}, notes)


def _with_a_short_pair(spot: Situation, rng: Random) -> Situation:
    """The spot with new, similar stacks for the hero and the villain."""
    hero = spot.average_stack * 10 ** rng.uniform(-1, 0)
    return spot.with_pair(significant(hero, 2), significant(hero * rng.uniform(0.8, 1.3), 2))


_PLAY_OR_FOLD = (message("play"), message("fold"))
_EXACT_ICM_WOULD = (
    message("Exact ICM would play. Either passes."),
    message("Exact ICM would fold. Either passes."),
)
_CUTOFF_RULE = "(BF − 1)/(BF + 1)"
_SHORTEST_STACK = 15
"""The stack in big blinds below which hands are shoved, not opened."""


class Preflop(Skill):
    name = "preflop"
    title = message("The preflop cut-off")
    short_title = message("Preflop hands")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 15
    needs = ("adjustments",)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        blind, bf = spot.big_blind, estimated_bf(spot, method)
        if blind is None or spot.at_stake < _SHORTEST_STACK * blind or not has_similar_stacks(spot):
            return None
        margin = rng.uniform(1.3, 2.5) ** rng.choice((-1, 1))
        return Setup(
            spot, {"bf": bf, "big-blind": blind, "ev": significant(preflop_cutoff(bf) * margin, 2)}
        )

    def ask(self, problem: Problem) -> Question:
        ev, cutoff = problem.given["ev"], preflop_cutoff(problem.given["bf"])
        hand = Fact(message("The hand's chip EV"), big_blinds(ev))
        return Question(
            prompt=message(
                "What chip EV, in big blinds, does a hand need here? Do you play this one?"
            ),
            panels=(lobby_with_bf(problem, hand), stacks_panel(problem.spot)),
            steps=(
                NumberStep(
                    "cut-off",
                    message("Cut-off in bb"),
                    Unit.NUMBER,
                    lambda _: [cutoff],
                    within(0.1),
                ),
                decision_step(_PLAY_OR_FOLD, lambda values: decide(ev, values["cut-off"])),
            ),
            hint=(
                message(
                    "Cut-off = {rule} big blinds; fold hands worth less than that",
                    rule=_CUTOFF_RULE,
                ),
            ),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        bf, ev = problem.given["bf"], problem.given["ev"]
        arithmetic = formula("({} − 1)/({} + 1)", bubble_factor(bf), bubble_factor(bf))
        cutoff = working.step(message("cut"), _CUTOFF_RULE, arithmetic, preflop_cutoff(bf))
        reason = message("{have} against {need}", have=big_blinds(ev), need=big_blinds(cutoff))
        working.conclude(reason, _PLAY_OR_FOLD[decide(ev, cutoff)])

    def solve(self, problem: Problem) -> Solution:
        spot, ev, blind = problem.spot, problem.given["ev"], problem.given["big-blind"]
        swing = math.sqrt(spot.at_stake / blind)
        bf = pressure.bubble_factor(
            spot.field(), spot.ladder.payouts, *spot.pair, at_stake=swing * blind
        )
        cutoff = preflop_cutoff(bf, swing)
        decision = decide(ev, cutoff)
        caveat = message(
            "This is a rule of thumb. Both cut-offs assume that a hand wins or loses √stack, here "
            "{swing:.1f}bb. Hands that play bigger pots need more.",
            swing=swing,
        )
        notes = [Note(caveat)]
        if decision != decide(ev, preflop_cutoff(problem.given["bf"])):
            notes.append(Note(_EXACT_ICM_WOULD[decision], warning=True))
        return Solution({"cut-off": cutoff, CHOICE: decision}, notes)


RIVER_BUBBLE_FACTORS = (1.2, 2.2)


def set_up_river(spot: Situation, method: Method, spr: float) -> Values | None:
    """A pot that leaves about `spr` pots behind, where there is pressure enough to matter."""
    bf = estimated_bf(spot, method)
    if not (has_similar_stacks(spot) and RIVER_BUBBLE_FACTORS[0] <= bf <= RIVER_BUBBLE_FACTORS[1]):
        return None
    pot = significant(spot.at_stake / (spr + 0.5), 2)
    return {"bf": bf, "pot": pot, "stack": as_printed(spot.at_stake - pot / 2)}


def river_of(given: Values) -> ToyRiver:
    return ToyRiver(given["bf"], given["stack"] / given["pot"])


def river_panel(problem: Problem, more: Sequence[Fact] = ()) -> Panel:
    chips, given = problem.spot.units.chips, problem.given
    facts = [
        Fact(message("Pot"), chips(given["pot"])),
        Fact(message("Stack behind"), chips(given["stack"])),
    ]
    return Panel(message("The river"), [*facts, bf_fact(problem), *more])


def chip_strategy_note(problem: Problem, solved: RiverSolution) -> Note:
    """What ignoring ICM costs in the solved game, in CSTE as a share of the pot."""
    lobby, river = problem.spot.lobby, river_of(problem.given)
    average = lobby.average_stack / problem.given["pot"]
    # The curve is scaled as the hyperbola is: an average stack is worth Pavg − P0 more than none.
    money = (lobby.average_prize - lobby.bust_prize) / river.worth(average)
    pots = to_cste(solved.chip_strategy_loss * money, average, lobby.average_prize)
    return Note(
        message(
            "Against a caller who defends by ICM, the chip-EV size loses {loss}% of the pot in "
            "CSTE compared with the best response.",
            loss=significant(100 * pots, 2),
        )
    )


_BET_SPRS = (1, 2, 2.5, 3, 4, 5)
_rule_holds = within(0.15)
_BET_RULE = message("pot/BF")
_SHORT_RULE = message("stack × (BF + 1)/(6BF − 4)")


class RiverBet(Skill):
    name = "river-bet"
    title = message("The river bet with even ranges")
    short_title = message("River bet")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 15
    needs = ("adjustments", "cste")

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        given = set_up_river(spot, method, rng.choice(_BET_SPRS))
        return None if given is None else Setup(spot, given)

    def ask(self, problem: Problem) -> Question:
        given = problem.given
        targets = [similar_ranges_bet(given["bf"], given["pot"])]
        if _is_short(given):
            targets.insert(0, short_stack_bet(given["bf"], given["stack"]))
        return Question(
            prompt=message(
                "The ranges are even, and without ICM you would bet the pot. What do you bet?"
            ),
            panels=(river_panel(problem),),
            steps=(
                NumberStep(
                    "bet", message("Bet"), Unit.CHIPS, lambda _: targets, within(0.09), within(0.07)
                ),
            ),
            hint=(
                message("Bet = {rule}", rule=_BET_RULE),
                message("With only about one pot behind: {rule}", rule=_SHORT_RULE),
            ),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        bf, pot, stack = (problem.given[key] for key in ("bf", "pot", "stack"))
        shown = bubble_factor(bf)
        _work_spr(working, problem.given)
        if _is_short(problem.given):
            arithmetic = formula("{} × ({} + 1)/(6 × {} − 4)", stack, shown, shown)
            working.step(message("bet"), _SHORT_RULE, arithmetic, short_stack_bet(bf, stack))
        else:
            working.step(
                message("bet"), _BET_RULE, formula("{}/{}", pot, shown), similar_ranges_bet(bf, pot)
            )

    def solve(self, problem: Problem) -> Solution:
        solved = solve_linear(river_of(problem.given))
        exact = solved.bet * problem.given["pot"]
        far = not _rule_holds(self.by_method(problem)["bet"], exact)
        caveat = message(
            "This is a rule of thumb. A solved game with no raises bets {pots:.2f} pots.",
            pots=solved.bet,
        )
        if far:
            caveat = message(
                "The rule of thumb is far off here. A solved game with no raises bets {pots:.2f} "
                "pots.",
                pots=solved.bet,
            )
        notes = [Note(caveat, warning=far), chip_strategy_note(problem, solved)]
        return Solution({"bet": exact}, notes)


def _is_short(given: Values) -> bool:
    return river_of(given).spr <= SHORT_STACK_SPR


_POLAR_SPRS = (1.5, 2, 2.5, 3, 4, 5, 6)
POLAR_RULE = "5 × √(SPR/RP) − 0.5"
_SHOVES_KEPT = 0.3
_WORTH_KEEPING = 0.1
"""A share of the stack. If less is kept back, the answer depends on rounding."""


class KeepBack(Skill):
    name = "keep-back"
    title = message("Keeping chips back with a polar range")
    short_title = message("Keeping back")
    stages = (Stage.FINAL_TABLE,)
    par_seconds = 35
    needs = ("river-bet",)

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        if (given := set_up_river(spot, method, rng.choice(_POLAR_SPRS))) is None:
            return None
        spr = river_of(given).spr
        kept = 1 - polar_bet(stated_rp(given), spr) / spr
        worth_asking = kept >= _WORTH_KEEPING or (kept < 0 and rng.random() < _SHOVES_KEPT)
        return Setup(spot, given) if worth_asking else None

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

    def add_steps(self, working: Working, problem: Problem) -> None:
        pot, stack = problem.given["pot"], problem.given["stack"]
        spr, bet = work_polar_bet(working, problem.given)
        if bet >= spr:
            working.step(message("keep"), message("the bet takes the stack"), "", 0)
        else:
            arithmetic = formula("{} − {} × {}", stack, bet, pot)
            rule = message("stack − bet × pot")
            working.step(message("keep"), rule, arithmetic, stack - bet * pot)

    def solve(self, problem: Problem) -> Solution:
        river = river_of(problem.given)
        solved = solve_polar(river)
        kept = river.spr - solved.bet
        exact = {"spr": river.spr, "bet": solved.bet, "kept": kept * problem.given["pot"]}
        if kept == 0:
            text = message("The solved game shoves too, so the chip-EV size loses nothing here.")
            return Solution(exact, [Note(text)])
        share = solved.bet / river.spr
        caveat = message(
            "This is a rule of thumb. The solved game bets {share:.0%} of the stack.",
            share=share,
        )
        return Solution(exact, [Note(caveat), chip_strategy_note(problem, solved)])


def stated_rp(given: Values) -> float:
    return points_as_printed(risk_premium(given["bf"]))


def work_polar_bet(working: Working, given: Values) -> tuple[float, float]:
    """Append two lines, and return the SPR and the bet in pots, as printed."""
    spr, rp = _work_spr(working, given), stated_rp(given)
    arithmetic = formula("5 × √({}/{}) − 0.5", spr, points(rp))
    return spr, working.step(message("bet"), POLAR_RULE, arithmetic, polar_bet(rp, spr))


def _work_spr(working: Working, given: Values) -> float:
    stack, pot = given["stack"], given["pot"]
    return working.step("SPR", message("stack/pot"), formula("{}/{}", stack, pot), stack / pot)
