"""`icmdrill lookup`"""

from contextlib import suppress
from dataclasses import replace
from textwrap import fill

import click

from db.errors import StoreError
from db.store import Store
from drills.lookup.blinds import POSITIONS
from drills.lookup.query import Query
from drills.lookup.result import LookupResult, look_up
from drills.lookup.study import as_problem
from drills.study import plans
from drills.study.saved_spot import SavedSpot
from drills.study.settings import Settings
from engine.exact.pressure import MAX_SEATS
from engine.mental.formulas import equity_needed, risk_premium
from trainer.cli.common import echo_json, json_option, with_store
from trainer.cli.ladder_options import LadderOptions, one_standard_input, with_ladder_options
from trainer.cli.launch import launch, run_app
from trainer.input.files import read_source
from trainer.language.words import say
from trainer.lookup.form import BOUNTY_TERMS, PASTED, Form, blaming
from trainer.lookup.reader import read_form
from trainer.lookup.seating import read_history
from trainer.tui.start import Start
from trainer.views import lookup as view
from trainer.views.introductions import ROOM_RULES
from trainer.views.matrix import MOST_SEATS, heat_map
from trainer.views.notices import SAVED
from trainer.views.text import plain


@click.command()
@with_ladder_options
@click.option("--left", metavar="N", help="Players left. [default: the table is the whole field]")
@click.option("--average", metavar="CHIPS", help="The lobby's average stack.")
@click.option("--me", metavar="CHIPS", help="Your stack, or your name at the table.")
@click.option("--villain", metavar="CHIPS", help="The villain's stack, or their name.")
@click.option("--stacks", metavar="L", help="The table: a list, a file, or - for stdin.")
@click.option("--hand", metavar="FILE", help="The table from a hand history, or - for stdin.")
@click.option("--which", metavar="HAND", help="A hand's position or id. [default: the last]")
@click.option("--blinds", metavar="SB/BB/ANTE", help="Adds the real call; allows stacks in bb.")
@click.option("--position", type=click.Choice(list(POSITIONS)), help="Yours. [default: bb]")
@click.option("--at-stake", metavar="CHIPS", help="Adds the BF of a pot smaller than all-in.")
@click.option("--bounties", metavar="L", help="One for all, or one for each stack.")
@click.option("--bounty-type", type=click.Choice(list(BOUNTY_TERMS), case_sensitive=False))
@click.option("--rp", "in_rp", is_flag=True, help="Print the matrix in RP, not BF.")
@click.option("--guess", is_flag=True, help="Guess first, then see the answer.")
@click.option("--save", metavar="NAME", help="Also keep the spot as a drill card.")
@json_option
@with_store
def lookup(
    store: Store,
    /,
    prizes: LadderOptions,
    hand: str | None,
    which: str | None,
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
      icmdrill lookup --payouts wsop-main-2023 --left 49 --average 12.2m \\
          --me 8.45m --villain 5.3m
      icmdrill lookup --payouts 50,30,20 --stacks 5000,3000,2000,1500
      icmdrill lookup --payouts sunday --hand history.txt --left 40 --guess
    """
    if not (prizes.given or hand or as_json or any(typed.values())):
        launch(store, Start(page="lookup"))
    one_standard_input(prizes.payouts, hand, typed["stacks"], typed["bounties"])
    form = Form(**{name: text or "" for name, text in typed.items()})
    query = read_form(_with_hand(form, hand, which), prizes.ladder(store))
    _give_notice(store)
    if save:
        store.save_spot(SavedSpot.of(as_problem(query, "").spot, save))
        click.echo(say(SAVED), err=True)
    if guess:
        problem = as_problem(query, Settings.read(store.settings()).method)
        run_app(store, Start(planner=lambda _: plans.single("Guess first", problem, logged=False)))
    if as_json:
        echo_json(_figures(look_up(query, MAX_SEATS)))
        for warning in query.warnings:
            click.echo(warning, err=True)
    else:
        _print(query, in_rp)


def _with_hand(form: Form, hand: str | None, which: str | None) -> Form:
    if hand is None:
        if which:
            raise click.UsageError("--which goes with --hand.")
        return form
    if form.stacks:
        raise click.UsageError("Give --stacks or --hand, not both.")
    with blaming("hand"):
        _, seating, skipped = read_history(read_source(hand), which)
    click.echo(plain([[f"Read {seating.hand}. {skipped}"]]), err=True)
    return replace(form, stacks=PASTED, pasted=seating.to_json())


def _give_notice(store: Store) -> None:
    # A lookup works whatever state the database is in; then the notice is simply repeated.
    with suppress(StoreError):
        if Settings.read(store.settings()).seen_rules:
            return
    click.echo(fill(ROOM_RULES, 78) + "\n", err=True)
    with suppress(StoreError):
        store.set_setting("seen_rules", True)


def _print(query: Query, in_rp: bool) -> None:
    reading = look_up(query, MOST_SEATS)
    rows = view.context(query) + view.answer(reading)
    if len(query.stacks) > 2 or reading.duel is None:
        rows += [[], *heat_map(reading, in_rp=in_rp)]
    click.echo(plain(rows))


def _figures(reading: LookupResult) -> dict[str, object]:
    query, duel, spot = reading.query, reading.duel, reading.query.spot()
    figures: dict[str, object] = {
        "left": query.players_left,
        "average": query.average_stack,
        "stage": spot.stage,
        "modelled_field": spot.modelled,
        "modelled_ladder": query.ladder.modelled,
        "warnings": [*query.warnings, *filter(None, [duel and duel.why_no_call])],
        "stacks": query.stacks,
        "names": query.names,
        "seats": reading.seats,
        "bubble_factors": reading.matrix.tolist(),
    }
    if duel is None or query.pair is None:
        return figures
    jump, call = query.ladder.next_jump(query.players_left), duel.call
    return figures | {
        "hero": query.pair[0],
        "villain": query.pair[1],
        "exact": _pressure(duel.bf)
        | {"equity_needed": equity_needed(duel.bf), "bf_range": duel.bf_range},
        **{method.value: _pressure(bf) for method, bf in duel.methods.items()},
        "equity": duel.equity,
        "cste": duel.cste,
        "next_jump": jump and {"place": jump.last, "prize": jump.prize},
        "call": call and {"equity_needed": call.required_equity, "pot_odds": call.pot_odds},
        "smaller_pot": _pressure(duel.smaller_pot_bf) if query.at_stake else None,
        "without_bounties": _pressure(duel.plain_bf) if query.bounties else None,
    }


def _pressure(bf: float) -> dict[str, object]:
    return {"bf": bf, "rp": risk_premium(bf)}
