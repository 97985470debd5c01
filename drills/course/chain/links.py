"""The links of the chain, D to BF to RP, which several skills share."""

from collections.abc import Callable, Mapping

from drills.course.chain.quick_working import (
    QUICK_D_HINT,
    level_hint,
    level_of,
    phase_of,
    work_from_level,
    work_level,
)
from drills.course.chain.tuned_working import tuned_hint, work_tuned
from drills.figures import Unit, as_printed
from drills.messages import Message, Text, formula, message
from drills.questions.panels import lobby_panel, others_average, stacks_panel
from drills.questions.question import HintLine, Panel, Problem
from drills.questions.slips import Slip
from drills.questions.steps import NumberStep, Values
from drills.questions.tolerances import (
    bf_close,
    bf_near_exact,
    d_close,
    rp_close,
    rp_near_exact,
    within,
)
from drills.questions.working import K_RULE, Working
from drills.tournament.spot import Spot
from engine.mental import quick, tuned
from engine.mental.formulas import (
    TWENTY_RULE_LIMIT,
    bf_from_d,
    k_ratio,
    ratio,
    risk_premium,
    rp_shortcut,
    rp_twenty_rule,
)
from engine.mental.lobby import Lobby, Stage
from engine.mental.methods import Method, classic_d
from engine.mental.tuned import bubble_term, tuned_d

METHODS_WITH_A_D = (Method.QUICK, Method.CLASSIC, Method.TUNED)
_REVISIONS = {Method.QUICK: quick.REVISION, Method.TUNED: tuned.REVISION}
_ONCE_JUDGED_BY_TUNED = ("trust",)
"""Their older problems name no method, yet took the right answer from tuned."""

_SHORTCUT_RULE = "50 × ΔX/(D + X)"

K_HINT = f"k = {K_RULE}"
D_HINT = message("D = k × S, where {k} and S is the others' average", k=K_HINT)
BF_HINT = message("BF = 1 + 2ΔX/(D + X − ΔX), where ΔX is the smaller stack")
_BF_WITH_B_HINT = message("BF = 1 + 2ΔX/(D + X − ΔX) + B, where ΔX is the smaller stack")
RP_HINT = message("RP = 20 × (BF − 1) below BF 1.6, else 100 × BF/(1 + BF) − 50")
SHORTCUT_HINT = message("RP = {rule}, where ΔX is the smaller stack", rule=_SHORTCUT_RULE)

_METHOD_NAMES: Mapping[str, Message] = {
    Method.CLASSIC: message("classic"),
    Method.FULL: message("full"),
    Method.TUNED: message("tuned"),
    Method.QUICK: message("quick"),
    Method.FITTED: message("fitted"),
}


def method_name(method: str) -> Text:
    """The log may name a method that this version lacks."""
    return _METHOD_NAMES.get(method, method)


def usual_method(wanted: str = "") -> str:
    """The method that is wanted if it has a D to ask for, and quick otherwise."""
    return str(wanted if wanted in METHODS_WITH_A_D else Method.QUICK)


def rule_for(spot: Spot, method: str) -> Method:
    """Whose formulas apply. Quick has none for a satellite, and borrows that rule from tuned."""
    if method == Method.QUICK:
        return Method.TUNED if spot.stage is Stage.SATELLITE else Method.QUICK
    return Method.TUNED if method == Method.TUNED else Method.CLASSIC


def revision(problem: Problem) -> int:
    """Of the rule that the problem relies on; 0 if it relies on none that could be refitted."""
    if not problem.method and problem.skill in _ONCE_JUDGED_BY_TUNED:
        return tuned.REVISION
    return _REVISIONS.get(rule_for(problem.spot, problem.method), 0)


def method_d(spot: Spot, method: str, lobby: Lobby | None = None) -> float:
    """`lobby` stands in for the spot's, to follow through from a player's own Pavg."""
    lobby = lobby or spot.lobby
    match rule_for(spot, method):
        case Method.QUICK:
            return level_of(spot).d(spot.hero, spot.villain)
        case Method.TUNED:
            return tuned_d(lobby, spot.hero, spot.villain)
    return classic_d(lobby, spot.hero)


def method_panels(spot: Spot, method: str) -> tuple[Panel, Panel]:
    """The lobby and the stacks, with no figure that the method has no use for."""
    prizes = method != Method.QUICK
    return lobby_panel(spot, prizes=prizes), stacks_panel(spot, with_s=method == Method.CLASSIC)


def added_term(spot: Spot, method: str) -> float:
    is_tuned = rule_for(spot, method) is Method.TUNED
    return bubble_term(spot.lobby, spot.hero, spot.villain) if is_tuned else 0.0


def by_method(spot: Spot, method: str) -> Values:
    """D, BF and RP with flawless arithmetic."""
    d = method_d(spot, method)
    bf = bf_from_d(d, spot.hero, spot.at_stake) + added_term(spot, method)
    return {"d": d, "bf": bf, "rp": risk_premium(bf)}


def d_hint(spot: Spot, method: str) -> tuple[HintLine, ...]:
    match rule_for(spot, method):
        case Method.QUICK:
            return level_hint(phase_of(spot)), QUICK_D_HINT
        case Method.TUNED:
            return tuned_hint(spot)
    return (D_HINT,)


def chain_hint(spot: Spot, method: str) -> tuple[HintLine, ...]:
    return *d_hint(spot, method), _BF_WITH_B_HINT if added_term(spot, method) else BF_HINT, RP_HINT


def d_step(spot: Spot, method: str) -> NumberStep:
    d, lobby = method_d(spot, method), spot.lobby

    def slips(values: Values) -> Mapping[Slip, float]:
        found = {Slip.FACTOR_OF_TEN: with_wrong_zeros(d, values["d"])}
        match rule_for(spot, method):
            case Method.QUICK:
                found[Slip.FORGOT_L] = level_of(spot).d(spot.hero, spot.hero)
            case Method.TUNED:
                found[Slip.OTHER_METHOD] = classic_d(lobby, spot.hero)
            case _:
                k = k_ratio(lobby.first_prize, lobby.average_prize, 0.0)
                found[Slip.FORGOT_P0] = k * lobby.others_average(spot.hero)
        return found

    return NumberStep("d", "D", Unit.CHIPS, lambda _: [d], d_close, slips=slips)


def with_wrong_zeros(target: float, guess: float) -> float:
    """The target, moved towards the guess by the likeliest lost or extra zeros."""
    return min(
        (target * 10.0**zeros for zeros in (-3, -2, -1, 1, 2, 3)), key=lambda t: abs(t - guess)
    )


def bf_step(spot: Spot, d_of: Callable[[Values], float], added: float = 0.0) -> NumberStep:
    hero, at_stake = spot.hero, spot.at_stake

    def routes(values: Values) -> list[float]:
        return [bf_from_d(d_of(values), hero, at_stake) + added]

    def slips(values: Values) -> Mapping[Slip, float]:
        plain = bf_from_d(d_of(values), hero, at_stake)
        return {
            Slip.BIGGER_STACK: bf_from_d(d_of(values), hero, max(hero, spot.villain)) + added,
            Slip.FORGOT_THE_TWO: (1 + plain) / 2 + added,
            Slip.FORGOT_B: plain,
            Slip.UPSIDE_DOWN: ratio(1, plain),
        }

    return NumberStep("bf", "BF", Unit.BF, routes, bf_close, bf_near_exact, slips)


def rp_routes(bf: float) -> list[float]:
    return [risk_premium(bf), *([rp_twenty_rule(bf)] if bf < TWENTY_RULE_LIMIT else [])]


def rp_step(
    bf_of: Callable[[Values], float], shortcut: Callable[[Values], float] | None = None
) -> NumberStep:
    def routes(values: Values) -> list[float]:
        return rp_routes(bf_of(values)) + ([shortcut(values)] if shortcut else [])

    def slips(values: Values) -> Mapping[Slip, float]:
        bf = bf_of(values)
        return {Slip.PAST_THE_LIMIT: rp_twenty_rule(bf), Slip.WHOLE_EQUITY: 50 + risk_premium(bf)}

    return NumberStep("rp", "RP", Unit.POINTS, routes, rp_close, rp_near_exact, slips)


def fast_rp_step(spot: Spot, d: float, added: float = 0.0) -> NumberStep:
    """RP alone. With no earlier step to follow on from, it carries every rounding on the way."""
    routes = rp_routes(bf_from_d(d, spot.hero, spot.at_stake) + added)
    slips = {Slip.WHOLE_EQUITY: 50 + routes[0]}
    if not added:
        slips[Slip.BIGGER_STACK] = rp_shortcut(d, spot.hero, max(spot.hero, spot.villain))
    close = within(0.09, plus=0.05)
    return NumberStep(
        "rp", "RP", Unit.POINTS, lambda _: routes, close, rp_near_exact, lambda _: slips
    )


def steps_after_d(spot: Spot, added: float = 0.0) -> tuple[NumberStep, NumberStep]:
    """BF and RP, following on from the step whose key is "d"."""

    def shortcut(values: Values) -> float:
        return rp_shortcut(values["d"], spot.hero, spot.at_stake)

    return (
        bf_step(spot, lambda values: values["d"], added),
        rp_step(lambda values: values["bf"], None if added else shortcut),
    )


def work_d(working: Working, spot: Spot, k: float) -> float:
    others = others_average(spot)
    return working.step("D", "k × S", formula("{} × {}", k, others), k * others)


def work_to_d(
    working: Working, spot: Spot, method: str, lobby: Lobby | None = None
) -> tuple[float, float]:
    """Every step from the lobby to D; gives D and the added term, as printed."""
    match rule_for(spot, method):
        case Method.QUICK:
            return work_from_level(working, spot, work_level(working, spot)), 0.0
        case Method.TUNED:
            return work_tuned(working, spot, lobby)
    return work_d(working, spot, working.k(lobby or spot.lobby)), 0.0


def work_bf(working: Working, spot: Spot, method: str) -> float:
    """Every step from the lobby to BF."""
    at_stake = working.at_stake(spot.hero, spot.villain)
    d, added = work_to_d(working, spot, method)
    return working.bf_from_d(d, spot.hero, at_stake, added)


def work_shortcut(working: Working, spot: Spot, d: float) -> float:
    """ΔX, then RP straight from D."""
    hero, at_stake = as_printed(spot.hero), working.at_stake(spot.hero, spot.villain)
    arithmetic = formula("50 × {}/({} + {})", at_stake, as_printed(d), hero)
    return working.points_step("RP", _SHORTCUT_RULE, arithmetic, rp_shortcut(d, hero, at_stake))
