"""Reads a form into a query, blaming each fault on its field."""

from dataclasses import replace

from db.store import Store
from drills.lookup.blinds import POSITIONS, Blinds, post_blinds
from drills.lookup.query import Pot, Query
from drills.notation import counted, number
from drills.tournament.ladder import Ladder
from engine.checks import MAX_PLAYERS
from trainer.input.amounts import is_in_big_blinds, parse_count
from trainer.input.errors import InputError
from trainer.input.files import read_source
from trainer.input.ladders.finding import find_ladder
from trainer.lookup.extras import bounty_terms, read_blinds, read_heads
from trainer.lookup.form import PASTED, FieldError, Form, MissingFieldError, blaming
from trainer.lookup.players import find_pair, read_chips, seat_players
from trainer.lookup.seating import Seating, read_tables

_ROUNDED_AVERAGE = 0.02
_SUSPICIOUSLY_SHORT = 1 / 500


def read_screen_form(form: Form, store: Store) -> Query:
    """On the screen the ladder is a field too, and standard input is the keyboard."""
    for field in ("payouts", "stacks", "bounties"):
        if getattr(form, field) == "-":
            raise FieldError(field, "type it or paste it here")
    if not form.payouts.strip():
        raise MissingFieldError("payouts", "choose a ladder: type its name, or press ctrl+b")
    with blaming("payouts"):
        return read_form(form, find_ladder(form.payouts, store))


def read_form(form: Form, ladder: Ladder) -> Query:
    with blaming("blinds"):
        blinds = read_blinds(form.blinds) if form.blinds.strip() else None
    with blaming("stacks"):
        seating, skipped = _read_seating(form, blinds)
    typed = [text for text in (form.average, form.me, form.villain) if text.strip()]
    all_in_blinds = not seating.stacks and typed and all(map(is_in_big_blinds, typed))
    big_blind = (blinds and blinds.big) or seating.big_blind or (1.0 if all_in_blinds else None)
    whole_table = bool(seating.stacks)
    with blaming("left"):
        left = _read_left(form.left, whole_table)
    with blaming("average"):
        average = read_chips(form.average, big_blind) if form.average.strip() else None
    if average is None and not whole_table and left != 2:
        raise MissingFieldError("average", "give the average stack")
    listed, seating = len(seating.stacks), seat_players(seating, form, big_blind)
    pair = find_pair(seating, form, whole_table)
    added = ""
    if left is None and len(seating.stacks) > listed:
        added = f"Your figures weren't among the {listed:,} stacks, so they joined the field."
    left, average, warnings = _size_field(seating.stacks, left, average, ladder)
    query = Query(ladder, left, average, seating.stacks, seating.names, pair, big_blind)
    with blaming("bounties"):
        seats = len(seating.stacks)
        heads = (
            read_heads(form.bounties, seats, pair) if form.bounties.strip() else seating.bounties
        )
        bounties, why_not = bounty_terms(form, query, heads)
    with blaming("at_stake"):
        at_stake = _read_at_stake(form.at_stake, query)
    return replace(
        query,
        pot=_pot(query, seating, blinds, form.position),
        at_stake=at_stake,
        bounties=bounties,
        warnings=tuple(filter(None, (why_not, skipped, added, _odd_unit(query), *warnings))),
    )


def _read_seating(form: Form, blinds: Blinds | None) -> tuple[Seating, str]:
    if form.stacks == PASTED:
        return Seating.from_json(form.pasted), ""
    if not form.stacks.strip():
        return Seating(), ""
    _, seating, skipped = read_tables(read_source(form.stacks), blinds and blinds.big)
    return seating, skipped


def _read_left(text: str, whole_table: bool) -> int | None:
    if not text.strip():
        if whole_table:
            return None
        raise MissingFieldError("left", "give the number of players left")
    left = parse_count(text)
    if not 2 <= left <= MAX_PLAYERS:
        raise InputError(f"Players left must be from 2 to {MAX_PLAYERS:,}, not {left:,}.")
    return left


def _size_field(
    stacks: tuple[float, ...], left: int | None, average: float | None, ladder: Ladder
) -> tuple[int, float, list[str]]:
    known, chips, warnings = len(stacks), sum(stacks), []
    if left is None and average and abs(average * known / chips - 1) > _ROUNDED_AVERAGE:
        raise MissingFieldError("left", "give the players left, to go with that average")
    left = left or known
    if left < known:
        raise FieldError("left", f"there are {counted(known, 'stack')}, but only {left:,} left")
    if average is not None:
        in_play = left * average
        short = left == known and abs(chips / in_play - 1) > _ROUNDED_AVERAGE
        if short or (left > known and chips >= in_play):
            raise FieldError(
                "average",
                f"these stacks hold {number(chips)}, but {left:,} players averaging "
                f"{number(average)} have {number(in_play)} in all",
            )
    elif left > known:
        warnings.append("No average stack was given, so the table's stands for the field's.")
    if ladder.entries and left > ladder.entries:
        warnings.append(f"More are left than this ladder's {ladder.entries:,} entrants.")
    return left, average if average and left > known else chips / known, warnings


def _odd_unit(query: Query) -> str:
    if query.pair and query.spot().at_stake < query.average_stack * _SUSPICIOUSLY_SHORT:
        return f"A stack of {number(query.spot().at_stake)} is tiny here. Is a k or an m missing?"
    return ""


def _read_at_stake(text: str, query: Query) -> float | None:
    if not text.strip():
        return None
    if query.pair is None:
        raise MissingFieldError("me", "a smaller pot needs your stack and the villain's")
    at_stake, most = read_chips(text, query.big_blind), query.spot().at_stake
    if at_stake > most:
        raise InputError(f"At most the smaller stack, {number(most)}, can be at stake.")
    return at_stake


def _pot(query: Query, seating: Seating, blinds: Blinds | None, position: str) -> Pot | None:
    if query.pair and blinds:
        position = position if position in POSITIONS else next(iter(POSITIONS))
        return post_blinds(blinds, position, query.pair, query.stacks, query.players_left)
    if query.pair and seating.faced:
        return Pot(seating.faced, seating.antes, "if the villain's last raise is all in")
    if query.pair and seating.posted:
        return Pot(seating.posted, seating.antes, "a shove into the blinds and antes")
    return None
