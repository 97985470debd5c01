"""The hands of one text, such as a paste, and choosing one of them."""

import re
from collections.abc import Sequence

from drills.errors import InputError
from drills.messages import Message, message
from drills.tournament.played_hand import PlayedHand
from trainer.input.hands.findings import DamagedFile, PassedOver, SkippedHand, Why
from trainer.input.hands.pieces import OPENING, SUMMARY, plain_breaks
from trainer.input.hands.scanner import CARDS_IN_PLAY, Scanner, unknown_history
from trainer.input.text import quote

_OPENING_LENGTH = 20_000


class Hands(list[PlayedHand]):
    """The hands that were read, in the text's order."""

    skipped: tuple[Message, ...] = ()
    """Why each of the others was not. Show them, or the loss is silent."""


def looks_like_hands(text: str) -> bool:
    """Also true of a history that cannot be read, so that `read_hands` gets to say why."""
    text = plain_breaks(text[:_OPENING_LENGTH])
    has_title = any(not re.match(SUMMARY, opening) for opening in OPENING.findall(text))
    return has_title or bool("\n**" in text and CARDS_IN_PLAY.search(text))


def read_hands(text: str) -> Hands:
    """Every sound tournament hand, of any game. Only a text with none at all is refused."""
    hands, skipped = Hands(), []
    for finding in Scanner(pasted=True, any_game=True).scan("", [text]):
        if isinstance(finding, PlayedHand):
            hands.append(finding)
        elif isinstance(finding, SkippedHand | DamagedFile):
            skipped.append(finding.reason)
        elif isinstance(finding, PassedOver) and finding.why is Why.CASH_GAME:
            skipped.append(_cash_game(finding))
    if not hands:
        raise InputError(skipped[0] if skipped else unknown_history())
    hands.skipped = tuple(skipped)
    return hands


def choose_hand(hands: Sequence[PlayedHand], which: str | None = None) -> PlayedHand:
    """The latest hand, or the one with this id, or the one at this position counting from 1."""
    if not hands:
        raise InputError(message("There is no hand to choose from."))
    wanted = (which or "").strip().removeprefix("#").casefold()
    if wanted in ("", "last"):
        times = [hand.time for hand in hands if hand.time]
        latest = max(times) if len(times) == len(hands) else hands[-1].time
        return next(hand for hand in reversed(hands) if hand.time == latest)
    by_id = [hand for hand in hands if hand.id.casefold() == wanted]
    if by_id:
        return by_id[-1]
    if re.fullmatch(r"\d{1,9}", wanted) and 1 <= int(wanted) <= len(hands):
        return hands[int(wanted) - 1]
    raise InputError(
        message(
            "There is no hand {which}; give a position from 1 to {last}, or an id such as {id}.",
            which=quote(which or ""),
            last=len(hands),
            id=quote(hands[-1].id),
        )
    )


def _cash_game(hand: PassedOver) -> Message:
    return message("Hand {hand} is from a cash game, where ICM does not apply.", hand=hand.id)
