"""A line of play as it is typed, such as "check, bet 50%, call, Qh"."""

import re
from math import isclose

from drills.errors import InputError
from drills.lookup.line import Line, Step
from drills.lookup.postflop import PostflopSpot
from drills.messages import message
from engine.betting import Move
from engine.cards.deck import CARDS, parse_cards
from engine.games.postflop.betting import TreeAction
from engine.games.postflop.game import ALL_IN
from trainer.input.amounts import parse_amount
from trainer.input.text import quote
from trainer.language.words import say
from trainer.postflop.sizes import read_share, words_of

_LETTERS = {
    "f": Move.FOLD,
    "x": Move.CHECK,
    "c": Move.CALL,
    "b": Move.BET,
    "r": Move.RAISE,
}
_MOVES = _LETTERS | {move.value: move for move in Move}
_AS_PRINTED = 0.005
"""Amounts are shown to three digits, and may be typed back so."""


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
    """As `read_line` takes it, in any language."""
    if isinstance(step, int):
        return CARDS[step]
    if step.move not in (Move.BET, Move.RAISE):
        return step.move.value
    return ALL_IN if step.all_in else f"{step.move} {say(spot.chips(step.chips))}"


def share_of_pot(bet: TreeAction, line: Line) -> float:
    return bet.chips / line.pot


def _steps(text: str) -> list[str]:
    """A size stays with the bet or the raise before it."""
    steps: list[str] = []
    for word in _words(text):
        if steps and _MOVES.get(steps[-1]) in (Move.BET, Move.RAISE) and _is_size(word):
            steps[-1] += f" {word}"
        else:
            steps.append(word)
    return steps


def _words(text: str) -> list[str]:
    """The short form "b75%" is two."""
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
    if size.endswith("%") or size == "pot":
        # The solver rounds a bet to a whole chip.
        return action.move is Move.BET and isclose(
            read_share(size), share_of_pot(action, line), abs_tol=_AS_PRINTED + 0.5 / line.pot
        )
    chips = action.chips / spot.scale
    return not size or isclose(
        parse_amount(size, big_blind=spot.query.situation.big_blind), chips, rel_tol=_AS_PRINTED
    )
