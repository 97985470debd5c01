"""Reads a postflop spot and a line of play. Each error names its option, and nothing is solved."""

import re
from dataclasses import dataclass, replace
from math import isclose
from statistics import fmean
from typing import NamedTuple

import numpy as np

from db.store import Store
from drills.errors import FieldError, InputError
from drills.lookup.query import Query
from drills.messages import message
from drills.postflop import Line, PostflopSpot, Step
from drills.tournament.table import Blinds
from engine.arrays import Floats
from engine.betting import Move
from engine.cards.deck import CARDS, parse_cards
from engine.cards.ranges import Range, parse_range
from engine.cards.showdown import live_combos
from engine.games.postflop.betting import TreeAction
from engine.games.postflop.game import (
    ALL_IN,
    PLAYERS,
    PostflopGame,
    checked_raises,
    checked_sizes,
    postflop_game,
)
from engine.games.postflop.solver import MEMORY_LIMIT, gigabytes_needed
from trainer.forms.bounties import read_bounties
from trainer.forms.form import Form, errors_in, from_stored
from trainer.forms.reader import query_of, read_seats, read_values
from trainer.forms.values import read_chips
from trainer.input.amounts import is_in_big_blinds, normalise, parse_amount, parse_decimal
from trainer.input.ladders.reader import Payouts
from trainer.input.text import quote
from trainer.language.words import say

_FINE_POT = 100
"""A smaller pot, or one in big blinds, is solved in hundredths to keep the bets exact."""
LATEST = "last"
_LEAST_PERCENTAGE = 10
"""A bare figure this large is a percentage: nobody means 33 pots by "33"."""
_LETTERS = {
    "f": Move.FOLD,
    "x": Move.CHECK,
    "c": Move.CALL,
    "b": Move.BET,
    "r": Move.RAISE,
}
_MOVES = _LETTERS | {move.value: move for move in Move}
# Any other comma between digits parts two sizes, as in "33,75%".
_DECIMAL_COMMA = re.compile(r"(?<![\d.])(0(?=,\d)|\d+(?=,\d%)|(?<!\d,)\d+(?=,\d\d?(?:x|pot))),")
_ONE_SIZE_OR_TWO = re.compile(r"(?<![\d.])(?<!\d,)(\d+),(\d)(?![\d.]|,\d)")
_SIZE_OR_UNIT = re.compile(r"[\d%] [\d.]+%? pot")
_SPACE_BEFORE_UNIT = re.compile(r"(?<=\d) (?=%)|(?<=[\d%])(?: ?x)? ?(?:of (?:the )?)?(?=pot)")
_AS_PRINTED = 0.005
"""Amounts are shown to three digits, and may be typed back so."""


class Defaults(NamedTuple):
    bets: str
    raises: str
    target: str


DEFAULTS = {
    3: Defaults("50%", "all-in", "0.5%"),
    4: Defaults("33%, 75%, all-in", "all-in", "0.1%"),
    5: Defaults("33%, 75%, all-in", "3x, all-in", "0.01%"),
}
"""The key is the number of cards on the board. An earlier street has a far larger tree."""


@dataclass(frozen=True)
class PostflopForm:
    """The texts as they were typed. They are named as the command's options are."""

    board: str
    oop: str
    ip: str
    pot: str
    bets: str | None = None
    raises: str | None = None
    target: str | None = None
    memory: str | None = None


class SavedLobby(NamedTuple):
    """What a tournament that the lookup remembers gives to a spot. Its stacks are not used."""

    form: Form = Form()
    """The texts that the player typed there, which options may replace."""
    blinds: Blinds | None = None
    left: int | None = None
    """This and `average` come from the lookup's table, and are used where no text gives them."""
    average: float | None = None


def read_spot(typed: PostflopForm, lobby: SavedLobby, payouts: Payouts) -> PostflopSpot:
    with errors_in("board"):
        board = parse_cards(typed.board)
        if len(board) not in DEFAULTS:
            raise InputError(message("A board has 3, 4 or 5 cards, not {count}.", count=len(board)))
    usual = DEFAULTS[len(board)]
    oop, ip = _read_range("oop", typed.oop, board), _read_range("ip", typed.ip, board)
    with errors_in("bets"):
        bets = read_bets(typed.bets or usual.bets)
        checked_sizes(bets, "bets")
    with errors_in("raises"):
        raises = read_raises(typed.raises or usual.raises)
        checked_raises(raises, "raises")
    with errors_in("target"):
        target = read_positive(typed.target or usual.target) / 100
    with errors_in("memory"):
        memory = read_positive(typed.memory) if typed.memory else MEMORY_LIMIT
    query, pot, behind = _read_field(typed.pot, lobby, payouts)
    scale = 100 if pot < _FINE_POT or query.situation.big_blind == 1 else 1
    with errors_in("ip"):
        game = postflop_game(
            typed.board,
            oop,
            ip,
            round(pot * scale, 6),
            (behind * scale).round(6),
            query.situation.ladder.payouts,
            bets=bets,
            raises=raises,
            **query.situation.bounty_arguments(),
        )
    with errors_in("bets"):
        _check_memory(game, memory)
    return PostflopSpot(query, game, target, memory, scale)


def _read_range(field: str, text: str, board: tuple[int, ...]) -> Range:
    with errors_in(field):
        held = parse_range(text)
        live_combos(held, board)
    return held


def _read_field(typed_pot: str, lobby: SavedLobby, payouts: Payouts) -> tuple[Query, float, Floats]:
    """The tournament, the pot, and the chips that each player of the field has behind."""
    seating = read_seats(lobby.form, lobby.blinds)
    seats, big_blind = seating.stacks.seats, seating.big_blind
    if len(seats) < 2 or not all(seats[player].stack for player in PLAYERS):
        needed = message(
            "Give the chips behind out of position, then in position, then any others."
        )
        raise FieldError("stacks", needed)
    with errors_in("pot"):
        pot = read_chips(typed_pot, big_blind)
    # A situation's stacks include the chips in the pot, as the lobby's average does.
    whole = (*(replace(seat, stack=seat.stack + pot / 2) for seat in seats[:2]), *seats[2:])
    values = read_values(lobby.form, seating._replace(stacks=replace(seating.stacks, seats=whole)))
    left, average = values.left or lobby.left, values.average or lobby.average
    query = query_of(values._replace(left=left, average=average), payouts)
    behind = np.append([seat.stack for seat in seats[:2]], query.situation.field()[2:])
    warnings = list(query.warnings)
    if query.situation.players_left == 2:
        warnings.append(message("With two left, ICM is the same as chips. Is --left missing?"))
    if big_blind and pot < big_blind and not is_in_big_blinds(typed_pot):
        warnings.append(message("The pot is less than a big blind. Is a k or bb missing?"))
    return replace(query, warnings=tuple(warnings)), pot, behind


def _check_memory(game: PostflopGame, limit: float) -> None:
    # Two solutions are kept while a third is solved, and each keeps half of the memory it took.
    if (needed := 2 * gigabytes_needed(game)) > limit:
        advice = message(
            "This needs about {needed} GB, and the limit is {limit} GB. Use fewer --bets and "
            "--raises, narrow the ranges, start from a later street, or raise the limit.",
            needed=needed,
            limit=limit,
        )
        raise FieldError("memory", advice)


def saved_lobby(which: str, store: Store) -> SavedLobby:
    saved = _find_saved(which.strip().casefold(), store)
    try:
        seating = read_seats(saved)
    except FieldError as error:
        # The fault is in the saved form, not in the option of the same name.
        raise InputError(error.message) from error
    # A list of bounties belongs to the saved table, but a single one is everybody's.
    heads = read_bounties(saved.bounties)
    bounties = saved.bounties if heads and len(heads.stacks) == 1 else ""
    form = replace(saved, me="", villain="", stacks="", blinds="", bounties=bounties, table=None)
    stacks = [seat.stack for seat in seating.stacks.seats if seat.stack]
    if not (stacks and seating.listed):
        return SavedLobby(form, seating.blinds)
    return SavedLobby(form, seating.blinds, len(stacks), fmean(stacks))


def _find_saved(which: str, store: Store) -> Form:
    """The latest saved tournament, or the latest with this ladder or this id on its site."""
    forms = [form for form in map(from_stored, store.tournaments().values()) if form.has_ladder]
    if not forms:
        raise InputError(message("No tournament is saved yet. Enter one in the lookup."))
    for form in forms:
        if which in (LATEST, form.payouts.strip().casefold(), form.tournament.casefold() or LATEST):
            return form
    ladders = " · ".join(dict.fromkeys(quote(form.payouts or form.entrants) for form in forms[:5]))
    raise InputError(
        message(
            "No saved tournament is called {name}. Give “last”, or its ladder: {ladders}.",
            name=quote(which),
            ladders=ladders,
        )
    )


def words_of(text: str) -> list[str]:
    """Split into lower-case words, with one spelling of all-in. 1,500 and 50% pot stay whole."""
    folded = re.sub(r"all[ -]?in|\b(?:jam|shove)\b", ALL_IN, _plain_sizes(text))
    return [word for word in re.split(r"[ ;]|,(?!\d{3}\b(?!%))|(?<!\d),", folded) if word]


def _plain_sizes(text: str) -> str:
    joined = _SPACE_BEFORE_UNIT.sub("", normalise(text).lower().replace("×", "x"))
    return _DECIMAL_COMMA.sub(r"\1.", joined.replace("%pot", "%"))


def read_bets(text: str) -> list[float | str]:
    """
    >>> read_bets("33%, 0.75 pot,150,all in")
    [0.33, 0.75, 1.5, 'all-in']
    """
    return [size if size == ALL_IN else read_share(size) for size in _sizes(text)]


def read_raises(text: str) -> list[float | str]:
    """
    >>> read_raises("2.5x,3,allin"), read_raises("none")
    ([2.5, 3.0, 'all-in'], [])
    """
    if "%" in normalise(text):
        raise InputError(message("A raise is to a multiple of the bet faced, such as 3x."))
    sizes = _sizes(text)
    return [size if size == ALL_IN else read_positive(size.rstrip("x")) for size in sizes]


def read_share(size: str) -> float:
    """A bet's size as a share of the pot."""
    figure = 1.0 if size == "pot" else read_positive(size.removesuffix("pot"))
    return figure / 100 if size.endswith("%") or figure >= _LEAST_PERCENTAGE else figure


def read_positive(text: str) -> float:
    if (figure := parse_decimal(text)) <= 0:
        raise InputError(message("{text} must be above zero.", text=quote(text)))
    return figure


def _sizes(text: str) -> list[str]:
    if _SIZE_OR_UNIT.search(normalise(text).lower()):
        either = message(
            '{text} may end in a pot-sized bet, or "pot" may be a unit; put commas between sizes.',
            text=quote(text),
        )
        raise InputError(either)
    plain = _plain_sizes(re.sub(r"(?<=\d) (?=[xX×])", "", normalise(text)))
    for whole, digit in _ONE_SIZE_OR_TWO.findall(plain):
        if digit == "5" or float(whole) >= float(digit):
            either = message(
                "{text} may be one size or two; write {one} or {two}.",
                text=quote(f"{whole},{digit}"),
                one=quote(f"{whole}.{digit}"),
                two=quote(f"{whole}, {digit}"),
            )
            raise InputError(either)
    words = words_of(re.sub(r",|(?<=%)", ";", plain))
    return [] if words == ["none"] else words


def read_line(text: str, spot: PostflopSpot) -> Line:
    line = Line.start(spot.game)
    for typed in _steps(text):
        line = line.then(_card(typed, line) if line.needs_card else read_action(typed, line, spot))
    return line


def read_action(text: str, line: Line, spot: PostflopSpot) -> TreeAction:
    if not line.actions:
        raise InputError(message("Nobody is to act, so {text} can't come next.", text=quote(text)))
    typed = " ".join(_words(text))
    found = [action for action in line.actions if _is_meant(typed, action, line, spot)]
    if len(found) != 1:
        choices = " · ".join(typed_step(action, spot) for action in line.actions)
        raise InputError(
            message("{text} is not one choice here: {choices}.", text=quote(text), choices=choices)
        )
    return found[0]


def typed_step(step: Step, spot: PostflopSpot) -> str:
    """The step as `read_line` takes it, which is the same in every language."""
    if isinstance(step, int):
        return CARDS[step]
    if step.move not in (Move.BET, Move.RAISE):
        return step.move.value
    return ALL_IN if step.all_in else f"{step.move} {say(spot.chips(step.chips))}"


def share_of_pot(bet: TreeAction, line: Line) -> float:
    return bet.chips / line.pot


def _steps(text: str) -> list[str]:
    """Split a line into steps. A size stays with the bet or the raise before it."""
    steps: list[str] = []
    for word in _words(text):
        if steps and _MOVES.get(steps[-1]) in (Move.BET, Move.RAISE) and _is_size(word):
            steps[-1] += f" {word}"
        else:
            steps.append(word)
    return steps


def _words(text: str) -> list[str]:
    """Split into words. The short form "b75%" counts as two."""
    return [part for word in words_of(text) for part in re.split(r"(?<=^[br])(?=\d)", word)]


def _is_size(word: str) -> bool:
    return word[0].isdigit() or word == "pot"


def _card(text: str, line: Line) -> int:
    if not re.fullmatch(r"(10|[2-9tjqka])[^\d]", text):
        raise InputError(message("A card, such as Qh, must come before {text}.", text=quote(text)))
    (card,) = parse_cards(text)
    if card in line.board:
        raise InputError(message("{card} is on the board already.", card=CARDS[card]))
    return card


def _is_meant(text: str, action: TreeAction, line: Line, spot: PostflopSpot) -> bool:
    if text == ALL_IN:
        return action.all_in
    word, _, size = text.partition(" ")
    if _MOVES.get(word) is not action.move:
        return False
    if size.endswith(("%", "pot")):
        # The solver rounds a bet to a whole chip.
        return action.move is Move.BET and isclose(
            read_share(size), share_of_pot(action, line), abs_tol=_AS_PRINTED + 0.5 / line.pot
        )
    chips = action.chips / spot.scale
    return not size or isclose(
        parse_amount(size, big_blind=spot.query.situation.big_blind), chips, rel_tol=_AS_PRINTED
    )
