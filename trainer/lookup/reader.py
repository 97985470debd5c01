"""Reads a form into a query, blaming each fault on its field."""

from dataclasses import replace

from db.store import Store
from drills.ladder import Ladder
from drills.lookup.blinds import POSITIONS, Blinds, post_blinds
from drills.lookup.query import Pot, Query
from drills.notation import counted, number
from engine.checks import MAX_PLAYERS
from trainer.formats.amounts import is_in_big_blinds, parse_amount, parse_count
from trainer.formats.errors import InputError, quote
from trainer.formats.files import read_source
from trainer.formats.hands import choose_hand, looks_like_hands, read_hands
from trainer.ladders import find_ladder
from trainer.lookup.extras import bounty_terms, read_blinds, read_heads
from trainer.lookup.form import PASTED, FieldError, Form, MissingFieldError, blaming
from trainer.lookup.seating import Seating

_ROUNDED_AVERAGE = 0.02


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
        seating = _read_seating(form, blinds)
    typed = [text for text in (form.average, form.me, form.villain) if text.strip()]
    all_in_blinds = not seating.stacks and typed and all(map(is_in_big_blinds, typed))
    big_blind = (blinds and blinds.big) or seating.big_blind or (1.0 if all_in_blinds else None)
    whole_table = bool(seating.stacks)
    with blaming("left"):
        left = _read_left(form.left, whole_table)
    with blaming("average"):
        average = _chips(form.average, big_blind) if form.average.strip() else None
    if average is None and not whole_table and left != 2:
        raise MissingFieldError("average", "give the average stack")
    seating = _with_player(seating, "me", form.me, big_blind)
    seating = _with_player(seating, "villain", form.villain, big_blind)
    pair = _pair(seating, form, whole_table)
    left, average, warnings = _size_field(seating.stacks, left, average, ladder)
    query = Query(ladder, left, average, seating.stacks, seating.names, pair, big_blind)
    with blaming("bounties"):
        seats = len(seating.stacks)
        heads = (
            read_heads(form.bounties, seats, pair) if form.bounties.strip() else seating.bounties
        )
        if 0 < len(heads) < seats:
            raise InputError("A stack was added to the hand's; give a bounty for each stack.")
        bounties, why_not = bounty_terms(form, ladder, heads, seats)
    with blaming("at_stake"):
        at_stake = _read_at_stake(form.at_stake, query)
    return replace(
        query,
        pot=_pot(query, seating, blinds, form.position),
        at_stake=at_stake,
        bounties=bounties,
        warnings=tuple(filter(None, (why_not, *warnings))),
    )


def _read_seating(form: Form, blinds: Blinds | None) -> Seating:
    if form.stacks == PASTED:
        return Seating.from_json(form.pasted)
    if not form.stacks.strip():
        return Seating()
    text = read_source(form.stacks)
    if looks_like_hands(text):
        return Seating.of_hand(choose_hand(read_hands(text)))
    return Seating.of_list(text, blinds and blinds.big)


def _read_left(text: str, whole_table: bool) -> int | None:
    if not text.strip():
        if whole_table:
            return None
        raise MissingFieldError("left", "give the number of players left")
    left = parse_count(text)
    if not 2 <= left <= MAX_PLAYERS:
        raise InputError(f"Players left must be from 2 to {MAX_PLAYERS:,}, not {left:,}.")
    return left


def _chips(text: str, big_blind: float | None) -> float:
    chips = parse_amount(text, big_blind=big_blind)
    if chips == 0:
        raise InputError(f"{quote(text)} must be above zero.")
    return chips


def _with_player(seating: Seating, field: str, text: str, big_blind: float | None) -> Seating:
    """Finds the hero or the villain by name or by stack; a stack not at the table joins it."""
    if not (text := text.strip()):
        return seating
    names = [name.casefold() for name in seating.names]
    taken = seating.hero if field == "villain" else None
    if text in seating.names or text.casefold() in names:
        seat = seating.names.index(text) if text in seating.names else names.index(text.casefold())
    else:
        try:
            stack = _chips(text, big_blind)
        except InputError as error:
            nobody = any(names) and any(map(str.isalpha, text[:1]))
            raise FieldError(
                field, f"nobody here is named {quote(text)}" if nobody else str(error)
            ) from None
        seat = next((s for s, its in enumerate(seating.stacks) if its == stack and s != taken), -1)
        if seat < 0:
            seat = len(seating.stacks)
            seating = replace(seating, stacks=(*seating.stacks, stack), names=(*seating.names, ""))
    if seat == taken or seating.stacks[seat] == 0:
        raise FieldError(field, f"{quote(text)} {'is you' if seat == taken else 'has no chips'}")
    if field == "villain":
        return replace(seating, villain=seat)
    return replace(seating, hero=seat, villain=None if seating.villain == seat else seating.villain)


def _pair(seating: Seating, form: Form, whole_table: bool) -> tuple[int, int] | None:
    if seating.hero is not None and seating.villain is not None:
        return seating.hero, seating.villain
    if seating.hero is None and (form.villain.strip() or not whole_table):
        raise MissingFieldError("me", "give your stack")
    if not whole_table:
        raise MissingFieldError("villain", "give the villain's stack")
    if sum(map(bool, seating.stacks)) < 2:
        raise FieldError("stacks", "a table needs two stacks with chips, or more")
    return None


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


def _read_at_stake(text: str, query: Query) -> float | None:
    if not text.strip():
        return None
    if query.pair is None:
        raise MissingFieldError("me", "a smaller pot needs your stack and the villain's")
    at_stake, most = _chips(text, query.big_blind), query.spot().at_stake
    if at_stake > most:
        raise InputError(f"At most the smaller stack, {number(most)}, can be at stake.")
    return at_stake


def _pot(query: Query, seating: Seating, blinds: Blinds | None, position: str) -> Pot | None:
    if query.pair and blinds:
        position = position if position in POSITIONS else next(iter(POSITIONS))
        return post_blinds(blinds, position, query.pair, len(query.stacks), query.players_left)
    if query.pair and seating.posted:
        return Pot(seating.posted, seating.antes, "over the hand's blinds and antes")
    return None
