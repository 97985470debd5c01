"""A lookup's figures under the keys that scripts depend on."""

from drills.lookup.calls import CallingRanges
from drills.lookup.duel import Duel, duel
from drills.lookup.matrix import matrix
from drills.lookup.plan import LevelPlan, Outlook, level_plan
from drills.lookup.query import Query
from engine.cards.ranges import format_range
from engine.exact.pressure import MAX_SEATS
from engine.mental.formulas import equity_needed, risk_premium
from trainer.forms.context import tournament_figures


def json_figures(query: Query) -> dict[str, object]:
    seats, factors = matrix(query.situation, range(len(query.names)), MAX_SEATS)
    found = duel(query) if query.situation.has_pair else None
    no_call = [found.why_no_call] if found and found.why_no_call else []
    figures = tournament_figures(query, no_call) | {
        "stacks": query.situation.stacks,
        "names": query.names,
        "seats": seats,
        "bubble_factors": factors.tolist(),
    }
    if found:
        return figures | _duel(found)
    if query.situation.hero is None:
        return figures
    return figures | {"hero": query.situation.hero, "plan": _plan(level_plan(query))}


def _duel(found: Duel) -> dict[str, object]:
    query, call = found.query, found.call
    jump = query.situation.ladder.next_jump(query.situation.players_left)
    return {
        "hero": query.situation.hero,
        "villain": query.situation.villain,
        "exact": _pressure(found.bf)
        | {"equity_needed": equity_needed(found.bf), "bf_range": found.bf_range},
        **{method: _pressure(bf) for method, bf in found.methods.items()},
        "equity": found.equity,
        "cste": found.cste,
        "next_jump": jump and {"place": jump.last, "prize": jump.prize},
        "call": call and {"equity_needed": call.price.needed, "pot_odds": call.pot_odds},
        "smaller_pot": _pressure(found.smaller_pot_bf) if query.at_stake else None,
        "without_bounties": _pressure(found.plain_bf)
        if query.situation.heads is not None
        else None,
    }


def _pressure(bf: float) -> dict[str, object]:
    return {"bf": bf, "rp": risk_premium(bf)}


def _plan(plan: LevelPlan) -> dict[str, object]:
    chance = plan.chance
    return _outlook(plan.now) | {
        "rp_range": plan.ranges or None,
        "rp_with_bounties": plan.with_bounties or None,
        "landmarks": [{"name": later.landmark} | _outlook(later) for later in plan.ahead],
        "calls": {who: _calling(call) for who, call in plan.calls.items()} or None,
        "chance": chance and chance.now,
        "safe_stack": chance and chance.safe_stack,
    }


def _outlook(outlook: Outlook) -> dict[str, object]:
    return {
        "left": outlook.players_left,
        "average": outlook.average_stack,
        "a": outlook.level.a,
        "b": outlook.level.b,
        "error": outlook.error,
        "fits": outlook.fits,
        "opponents": outlook.stacks,
        "rp": outlook.premiums,
    }


def _calling(call: CallingRanges) -> dict[str, object]:
    return {"equity_needed": call.needed} | {
        shover.value: {"width": hands.width, "hands": format_range(hands)}
        for shover, hands in call.ranges.items()
    }
