"""`icmdrill lookup`"""

import click

from db.store import Store
from drills.errors import FieldError
from drills.lookup.calls import CallingRanges
from drills.lookup.matchup import Matchup, matchup, matrix
from drills.lookup.plan import LevelPlan, Outlook, level_plan
from drills.lookup.query import Position, Query
from drills.lookup.study import as_problem
from drills.messages import message
from drills.methods import chosen_method
from drills.study import plans
from drills.study.saved_spot import SavedSpot
from engine.cards.ranges import format_range
from engine.exact.pressure import MAX_SEATS
from engine.mental.formulas import equity_needed, risk_premium
from trainer.app.navigation import Start
from trainer.app.views.notices import SAVED
from trainer.app.views.text import Row, plain
from trainer.cli import table_options as table
from trainer.cli.common import echo_json, json_option, with_store
from trainer.cli.ladder_options import LadderOptions, one_standard_input, with_ladder_options
from trainer.cli.launch import launch, run_app
from trainer.cli.table_options import give_rules_notice
from trainer.forms.reader import read_form
from trainer.forms.summary import summary_rows, tournament_json
from trainer.language.words import say
from trainer.lookup.matchup_view import has_matrix, matchup_rows, matrix_rows, more_rows
from trainer.lookup.plan_view import plan_rows

_WIDTH = 78
_ONE_SCREEN, _NO_LIMIT = 20, 100
"""The most lines that a plan takes, without --more and with it."""


@click.command()
@with_ladder_options
@table.left_option
@table.average_option
@click.option("--me", metavar="CHIPS", help="Your stack, or your name at the table.")
@click.option(
    "--villain", metavar="CHIPS", help="The villain's stack or name. Without it, you get a plan."
)
@click.option("--stacks", metavar="L", help="The table: a list, a file, or - for stdin.")
@table.hand_option
@table.which_option
@click.option("--blinds", metavar="SB/BB/ANTE", help="Adds the real call; allows stacks in bb.")
@click.option("--position", type=click.Choice([*map(str, Position)]), help="Yours. [default: bb]")
@click.option("--at-stake", metavar="CHIPS", help="Adds the BF of a pot smaller than all-in.")
@table.bounty_options
@click.option("--more", is_flag=True, help="Also print other methods and rules, or the whole plan.")
@click.option("--rp", "in_rp", is_flag=True, help="Print the matrix in RP, not BF.")
@click.option("--guess", is_flag=True, help="Guess first, then see the answer.")
@click.option("--save", metavar="NAME", help="Also save the spot for the daily drill.")
@json_option
@with_store
def lookup(
    store: Store,
    /,
    prizes: LadderOptions,
    hand: str | None,
    which: str | None,
    more: bool,
    in_rp: bool,
    guess: bool,
    save: str | None,
    as_json: bool,
    **typed: str | None,
) -> None:
    """Look up the pressure in a real spot. With no figures, it opens the lookup screen.

    \b
    Examples:
      icmdrill lookup
      icmdrill lookup --payouts online-236 --left 44 --average 54k --me 38k
      icmdrill lookup --payouts wsop-main-2023 --left 49 --average 12.2m \\
          --me 8.45m --villain 5.3m
      icmdrill lookup --payouts 50,30,20 --stacks 5000,3000,2000,1500
      icmdrill lookup --payouts sunday --hand history.txt --left 40 --guess
    """
    if not (prizes.given or hand or as_json or any(typed.values())):
        launch(store, Start(page="lookup"))
    one_standard_input(prizes.payouts, hand, typed["stacks"], typed["bounties"])
    if save is not None and not save.strip():
        raise FieldError("save", message("Give the spot a name."))
    query = read_form(table.read_options(typed, hand, which), prizes.read(store))
    settings = give_rules_notice(store)
    if save:
        store.save_spot(SavedSpot.of(as_problem(query.situation, "").spot, save))
        click.echo(say(SAVED), err=True)
    if guess:
        plan = plans.single(
            message("Guess first"), as_problem(query.situation, settings.method), logged=False
        )
        run_app(store, Start(planner=lambda _: plan))
    if as_json:
        echo_json(_json(query))
        for warning in query.warnings:
            click.echo(say(warning), err=True)
    else:
        click.echo(plain(_rows(query, settings.method, more=more, in_rp=in_rp)))


def _rows(query: Query, method: str, *, more: bool, in_rp: bool) -> list[Row]:
    blocks = [summary_rows(query)]
    if query.situation.has_pair:
        found = matchup(query)
        blocks += [
            matchup_rows(found, chosen_method(method), _WIDTH, _NO_LIMIT),
            more_rows(found) if more else [],
        ]
    elif query.situation.hero is not None:
        blocks.append(plan_rows(level_plan(query), _WIDTH, _NO_LIMIT if more else _ONE_SCREEN))
    if has_matrix(query):
        blocks.append(matrix_rows(query, in_rp=in_rp))
    return [row for block in blocks if block for row in ([], *block)][1:]


def _json(query: Query) -> dict[str, object]:
    spot = query.situation
    seats, factors = matrix(spot, range(len(query.names)), MAX_SEATS)
    found = matchup(query) if spot.has_pair else None
    no_call = [found.why_no_call] if found and found.why_no_call else []
    figures = tournament_json(query, no_call) | {
        "stacks": spot.stacks,
        "names": query.names,
        "seats": seats,
        "bubble_factors": factors.tolist(),
    }
    if found:
        return figures | _matchup_json(found)
    if spot.hero is None:
        return figures
    return figures | {"hero": spot.hero, "plan": _plan_json(level_plan(query))}


def _matchup_json(found: Matchup) -> dict[str, object]:
    query, call = found.query, found.call
    jump = query.situation.ladder.next_jump(query.situation.players_left)
    return {
        "hero": query.situation.hero,
        "villain": query.situation.villain,
        "exact": _pressure_json(found.bf)
        | {"equity_needed": equity_needed(found.bf), "bf_range": found.bf_range},
        **{method: _pressure_json(bf) for method, bf in found.methods.items()},
        "equity": found.equity,
        "cste": found.cste,
        "next_jump": jump and {"place": jump.last, "prize": jump.prize},
        "call": call and {"equity_needed": call.price.needed, "pot_odds": call.pot_odds},
        "smaller_pot": _pressure_json(found.smaller_pot_bf) if query.at_stake else None,
        "without_bounties": _pressure_json(found.plain_bf)
        if query.situation.heads is not None
        else None,
    }


def _pressure_json(bf: float) -> dict[str, object]:
    return {"bf": bf, "rp": risk_premium(bf)}


def _plan_json(plan: LevelPlan) -> dict[str, object]:
    chance = plan.chance
    return _outlook_json(plan.now) | {
        "r": plan.now.r,
        "bounty_big_blinds": plan.head_in_big_blinds,
        "rp_range": plan.ranges or None,
        "rp_with_bounties": plan.with_bounties or None,
        "landmarks": [{"name": later.milestone} | _outlook_json(later) for later in plan.ahead],
        "calls": {who: _calls_json(call) for who, call in plan.calls.items()} or None,
        "chance": chance and chance.now,
        "safe_stack": chance and chance.safe_stack,
    }


def _outlook_json(outlook: Outlook) -> dict[str, object]:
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


def _calls_json(call: CallingRanges) -> dict[str, object]:
    return {"equity_needed": call.needed} | {
        shover.value: {"width": hands.width, "hands": format_range(hands)}
        for shover, hands in call.ranges.items()
    }
