"""R: working it out between hands, and turning it into an RP in the hand."""

import math
from dataclasses import replace
from random import Random

from drills.course.chain_steps import exact_chain, miss_warnings, premium_advice
from drills.course.skill import ALL_METHODS, Skill
from drills.figures import Figure, Unit, as_printed, significant
from drills.messages import Message, Text, formula, message
from drills.methods.method import Method
from drills.methods.quick import (
    PHASES,
    QUICK,
    covered_sum,
    phase_of,
    shortest_facts,
    shortest_other,
    work_level,
)
from drills.questions.panels import lobby_panel, stacks_panel
from drills.questions.question import Fact, Panel, Problem, Question, Setup, Solution, Support
from drills.questions.scoring import only
from drills.questions.steps import (
    NumberStep,
    Step,
    Tolerance,
    Values,
    d_close,
    rp_near_exact,
    within,
)
from drills.questions.working import WorkedStep, Working
from drills.tournament.bounties import PKO_CASH_SHARE
from drills.tournament.dealer import average_head
from drills.tournament.situation import Situation
from engine.exact.pressure import bubble_factor
from engine.mental.formulas import ratio, risk_premium, rounded, rp_shortcut
from engine.mental.lobby import ONE_TABLE, Stage
from engine.mental.methods import MethodName
from engine.mental.quick import quick_coefficients
from engine.mental.ranges import PremiumRule, heads_per_stack

R = "r"
"""The key of the step that asks for R, and of the given that states it."""

_R_RULE = "50X/(D + X)"
R_HINT = message("D = A + b × X, and then R = {rule}", rule=_R_RULE)
_HEAD_HINT = message("A head is worth avg/8, or avg/6 while N is over 2.5 × paid")
_SMALLEST_R = 3
"""With less, a chart for chips does as well as the card, and any small guess would pass."""
_LARGEST_R, _STACKS = 25, (0.1, 4)
"""These bound the R that is dealt, and its stack as a share of the average."""


def _near_or_rounded(share: float) -> Tolerance:
    """A whole number may be half a point out, since that is rounding."""
    near, rounding = within(share, plus=0.1), within(share / 2, plus=0.5)
    return lambda guess, target: near(guess, target) or (guess % 1 == 0 and rounding(guess, target))


class Level(Skill):
    """The villain has the hero's stack, so that exact ICM has an R too."""

    name = "level"
    title = short_title = message("R for a level")
    stages = tuple(stage for stage in Stage if stage is not Stage.SATELLITE)
    course_stages = tuple(phase.stages[0] for phase in PHASES.values())
    methods = (QUICK.name,)
    par_seconds = 20
    least_support = Support.LAST_FIGURE
    is_elective = False
    counts_bounties = True

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        """R is chosen first, since the usual stacks of a stage all have much the same."""
        lobby, r = spot.lobby, rng.uniform(0, _LARGEST_R)
        average, short = lobby.average_stack, shortest_other(spot)
        level = quick_coefficients(lobby.players_left, lobby.paid, average, short)
        stack = significant(ratio(r * level.a, 50 - r * (1 + level.b)), 2)
        least, most = (share * average for share in _STACKS)
        fits = least <= stack <= min(most, 0.4 * lobby.chips)
        return Setup(spot.with_pair(stack, stack)) if fits else None

    def ask(self, problem: Problem) -> Question:
        spot, hero, short = problem.spot, problem.spot.hero_stack, shortest_other(problem.spot)
        level = quick_coefficients(spot.players_left, spot.lobby.paid, spot.average_stack, short)

        def d(values: Values) -> list[float]:
            return [values["a"] + level.b * hero]

        def r(values: Values) -> list[float]:
            return [rp_shortcut(values["d"], hero, hero)]

        steps: list[Step] = [
            NumberStep("a", "A", Unit.CHIPS, lambda _: [level.a], within(0.12)),
            NumberStep("d", "D", Unit.CHIPS, d, d_close),
            NumberStep(R, "R", Unit.POINTS, r, _near_or_rounded(0.08), rp_near_exact),
        ]
        prompt = message("Between hands: work out R, your RP against anyone who covers you.")
        hint = [PHASES[phase_of(spot)].hint, R_HINT]
        if head := _head(spot):
            label = message("Head, chips")
            steps.insert(0, NumberStep("head", label, Unit.CHIPS, lambda _: [head], within(0.12)))
            prompt = message(
                "Between hands: what is a typical bounty (a head) worth, and what is your R?"
            )
            hint.append(_HEAD_HINT)
        lobby = lobby_panel(spot, prizes=False).with_facts(*shortest_facts(spot, short))
        you, _, average = (stacks := stacks_panel(spot, with_s=False)).facts
        if problem.support is not Support.ALL_STEPS:
            steps = only(steps, ("head", R))
        return Question(prompt, (lobby, Panel(stacks.title, [you, average])), steps, hint)

    def add_steps(self, working: Working, problem: Problem) -> None:
        spot, hero = problem.spot, as_printed(problem.spot.hero_stack)
        if head := _head(spot):
            heads = heads_per_stack(spot.lobby)
            arithmetic = formula("{}/{}", as_printed(spot.average_stack), heads)
            working.step(message("head"), formula("avg/{}", heads), arithmetic, head)
        level = work_level(working, spot, shortest_other(spot))
        d = working.step("D", "A + b × X", covered_sum(level, hero), level.d(hero, hero))
        arithmetic = formula("50 × {}/({} + {})", hero, d, hero)
        working.points_step("R", _R_RULE, arithmetic, rp_shortcut(d, hero, hero))

    def solve(self, problem: Problem) -> Solution:
        spot, exact = problem.spot, exact_chain(problem.spot)["rp"]
        r = QUICK.r(spot)
        advice = message("Keep R = {r} in mind until your stack or the lobby changes.", r=r)
        if r < _SMALLEST_R:
            advice = message("R is only {r}, so play your usual push/fold chart.", r=r)
        warnings = miss_warnings(risk_premium(QUICK.covered_bf(spot)), exact)
        return Solution({R: exact}, warnings, advice=advice)

    def premium(self, problem: Problem, values: Values) -> float:
        return values.get(R, math.nan)


def _head(spot: Situation) -> float:
    """What a typical head is worth in chips in a progressive knockout, and 0 anywhere else."""
    is_progressive = spot.ladder.cash_share == PKO_CASH_SHARE
    return spot.average_stack / heads_per_stack(spot.lobby) if is_progressive else 0.0


OPPONENTS = 5
_SIZES = ((0.15, 0.3), (0.4, 0.6), (0.65, 0.85), (1.0, 1.8), (2.0, 3.5))
"""The opponents of a rehearsal have these shares of the hero's stack."""
_THEIR_SHARES = (0.02, 1.5)
"""In a big field, the villain is dealt between these shares of the hero's stack."""
_AMPLE_R = 6
"""A smaller R is dealt less often, since it has so few whole RPs to choose from."""


class Speed(Skill):
    name = "speed"
    title = message("RP from R")
    short_title = message("RP from R")
    stages = tuple(Stage)
    course_stages = (Stage.FINAL_TABLE, Stage.BUBBLE, Stage.SIT_AND_GO, Stage.SATELLITE)
    methods = ALL_METHODS
    par_seconds = 10
    is_elective = False
    counts_bounties = True

    def set_up(self, spot: Situation, rng: Random, method: Method) -> Setup | None:
        """Half of the spots where RP is just R are passed over."""
        if spot.modelled:
            # Every quarter comes up as often, or a small R would nearly always give the same RP.
            theirs = significant(spot.hero_stack * rng.uniform(*_THEIR_SHARES), 2)
            if theirs < (spot.big_blind or 0) or spot.hero_stack + theirs >= spot.lobby.chips:
                return None
            spot = spot.with_stacks(spot.hero_stack, theirs)
        rule = premium_rule(spot, method.r(spot))
        kept = min(rule.r / _AMPLE_R, 1) ** 5 / (1 + (rule.rp == rule.r))
        if rule.r < _SMALLEST_R or rng.random() > kept:
            return None
        return Setup(spot, {R: float(rule.r)})

    def ask(self, problem: Problem) -> Question:
        spot = problem.spot
        rule, stacks = premium_rule(spot, problem.given[R]), stacks_panel(spot, with_s=False)
        lobby = lobby_panel(spot, prizes=False).with_facts(r_fact(rule.r))
        prompt = message("Use your R. What is your RP against this villain?")
        if rule.has_bounties:
            prompt = message(
                "There are bounties. What is your RP, before counting the villain's bounty?"
            )
        return Question(
            prompt=prompt,
            panels=(lobby, Panel(stacks.title, stacks.facts[:2])),
            steps=(replace(premium_step(rule), near_exact=rp_near_exact),),
            hint=(premium_hint(rule),),
        )

    def add_steps(self, working: Working, problem: Problem) -> None:
        work_premium(working, premium_rule(problem.spot, problem.given[R]))

    def solve(self, problem: Problem) -> Solution:
        spot = problem.spot
        rule, field = premium_rule(spot, problem.given[R]), spot.field()
        # With no cash for a knockout, the heads only thin the ladder's pressure.
        heads = [average_head(spot)] * len(field) if rule.has_bounties else None
        bf = bubble_factor(field, spot.ladder.payouts, *spot.pair, bounties=heads, cash_share=0)
        warnings = miss_warnings(rule.rp, exact := risk_premium(bf))
        return Solution({"rp": exact}, warnings, advice=premium_advice(exact))


def opponents_of_a_level(spot: Situation, r: float) -> list[Problem]:
    """RP against opponents of every size, from this R."""
    assert spot.hero is not None
    hero, rng = spot.hero_stack, Random(spot.hero_stack)
    given = {R: float(rounded(r))}
    spot = replace(spot, ladder=replace(spot.ladder, cash_share=spot.cash_share))
    # Two stacks must leave chips for everyone else.
    most = 0.8 * (spot.lobby.chips - hero)
    stacks = [min(min(hero, most) * rng.uniform(*size), most) for size in _SIZES]
    spots = (spot.with_stacks(hero, significant(each, 2)) for each in rng.sample(stacks, OPPONENTS))
    return [Problem(Speed.name, each, MethodName.FITTED.value, given) for each in spots]


def r_fact(r: float) -> Fact:
    return Fact(message("Between hands"), Figure(r), "R")


def premium_rule(spot: Situation, r: float) -> PremiumRule:
    """Without a table there are no heads, and the ladder says whether there are bounties."""
    has_bounties = (spot.cash_share if spot.table else spot.ladder.cash_share) is not None
    one_table = spot.players_left <= ONE_TABLE
    return PremiumRule(r, spot.hero_stack, spot.villain_stack, one_table, has_bounties)


def premium_hint(rule: PremiumRule) -> Message:
    if rule.their_stack < rule.stack and rule.has_bounties:
        return message("RP = R × (theirs/yours to the nearest quarter, less ¼ for the bounties)")
    if rule.their_stack < rule.stack:
        return message("RP = R × their stack/yours, to the nearest quarter")
    share = "¾R" if rule.has_bounties else "R"
    if not rule.one_table:
        return message("They cover you, so RP = {share}", share=share)
    return message(
        "RP = {share}; add 2 if they have twice your stack, or 4 if three times", share=share
    )


def premium_step(rule: PremiumRule) -> NumberStep:
    """The field for RP. It also passes a player who does not round Y/X to a quarter."""
    share = min(rule.their_stack / rule.stack, 1) - rule.has_bounties / 4
    targets = [rule.rp, rule.r * max(share, 0) + rule.extra]
    return NumberStep("rp", "RP", Unit.POINTS, lambda _: targets, _near_or_rounded(0.03))


def work_premium(working: Working, rule: PremiumRule) -> None:
    share = ("0", "¼R", "½R", "¾R", "R")[rule.quarters]
    arithmetic: Text = (
        formula("{} × {}", rule.r, rule.quarters / 4) if 0 < rule.quarters < 4 else ""
    )
    if rule.extra:
        arithmetic = formula("{} + {}", arithmetic or rule.r, rule.extra)
    why = formula("{} + {}", share, rule.extra) if rule.extra else share
    working.append(WorkedStep("RP", why, arithmetic, Figure(rule.rp)))
