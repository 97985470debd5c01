"""Reading the pieces of any number of texts, and counting each hand once."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from drills.errors import InputError
from drills.messages import Message, message
from drills.tournament.played_hand import PlayedHand
from trainer.input.hands import ipoker_xml
from trainer.input.hands.findings import (
    DamagedFile,
    Finding,
    OtherText,
    PassedOver,
    SkippedHand,
    Why,
)
from trainer.input.hands.lines import heading, read_facts, transcribe
from trainer.input.hands.pieces import SUMMARY, Piece, cut, single_spaced
from trainer.input.hands.replay import replay
from trainer.input.hands.site import Site
from trainer.input.hands.sites import SITES, ipoker
from trainer.input.hands.transcript import DamagedHandError, cut_off

MAX_HAND = 100_000

_CARD = "(?:(?:10|[2-9TJQKA])[cdhs]|[CDHS](?:10|[2-9TJQKA]))"
# Hole cards or a flop, as nearly every site writes them in any language.
CARDS_IN_PLAY = re.compile(rf"\[ {{0,2}}{_CARD},? {_CARD}")
_GAME = re.compile(ipoker_xml.GAME)
_FIRST_SEAT = re.compile(r"\nSeat \d+: ")


def unknown_history() -> Message:
    return message(
        "No hand was found; export the history in English, and give it from its first line. "
        "These sites are read: {sites}.",
        sites=" · ".join(sorted((site.name for site in SITES), key=str.casefold)),
    )


class Scanner:
    """A `pasted` text keeps its order, and its last hand may stop at a player's turn.

    With `any_game`, Omaha and limit tournaments are read too, without the players' cards.
    """

    def __init__(self, *, pasted: bool = False, any_game: bool = False) -> None:
        self._pasted, self._any_game = pasted, any_game
        self._seen: set[int] = set()
        self._unfinished: dict[int, PlayedHand] = {}

    def unfinished(self) -> list[PlayedHand]:
        """The hands that stop between two streets, held back in case a whole copy should come."""
        return list(self._unfinished.values())

    def scan(self, source: str, chunks: Iterable[str]) -> Iterator[Finding | None]:
        """None follows each chunk."""
        session: dict[str, str] = {}
        try:
            for piece in cut(chunks):
                if piece is None:
                    yield None
                elif title := _title(piece.text):
                    yield from self._hand(source, piece, *title)
                elif game := _GAME.match(piece.text):
                    if game["id"]:
                        yield from self._hand(source, piece, ipoker.SITE, game["id"], session)
                    else:
                        yield _stray(source, piece.line)
                elif "<gametype>" in piece.text and not _declares_type(piece):
                    session = ipoker_xml.read_session(piece.text[:MAX_HAND])
                else:
                    yield from _not_a_hand(source, piece)
        except InputError as error:
            yield DamagedFile(source, error.message)

    def _hand(
        self,
        source: str,
        piece: Piece,
        site: Site,
        hand_id: str,
        session: dict[str, str] | None = None,
    ) -> Iterator[Finding]:
        stray = None
        try:
            if len(piece.text) > MAX_HAND:
                raise InputError(
                    message("The hand is past the limit of {limit} characters.", limit=MAX_HAND)
                )
            if session is None:
                text = single_spaced(piece.text)
                if not _FIRST_SEAT.search(text):
                    raise cut_off()
                game = heading(text)
                facts = read_facts(site, game)
            elif "game" in session:
                game, facts = session["game"], session
            else:
                raise _headless()
            is_tournament = "tournament" in facts or "is_tournament" in facts
            is_holdem = re.search(site.holdem, game)
            if not is_tournament or not (is_holdem or self._any_game):
                why = Why.OTHER_GAME if is_tournament else Why.CASH_GAME
                is_new = self._is_new(hash((site.name, hand_id)))
                yield PassedOver(source, site.name, hand_id, why if is_new else Why.REPEAT)
                return
            if session is None:
                transcript = transcribe(site, text, piece.line, facts)
            else:
                transcript = ipoker_xml.transcribe_game(piece.text, piece.line, session)
            stray = transcript.stray_line
            if not is_holdem:
                transcript.forget_cards()
            hand = replay(site, hand_id, transcript, may_stop=self._pasted and piece.is_last)
            yield from self._once(source, hand if is_holdem else replace(hand, is_holdem=False))
        except InputError as error:
            line = error.line if isinstance(error, DamagedHandError) else None
            reason = message(
                "Hand {hand}, line {line}: {sentence}",
                hand=hand_id,
                line=line or piece.line,
                sentence=error.message,
            )
            yield SkippedHand(source, hand_id, reason)
        if stray:
            yield _stray(source, stray)

    def _once(self, source: str, hand: PlayedHand) -> Iterator[PlayedHand | PassedOver]:
        # Converters give every hand one id, so the stacks are a part of what a hand is known by.
        key = hash((hand.site, hand.id, *[seat.stack for seat in hand.table.seats]))
        earlier = self._unfinished.pop(key, None)
        if earlier or key in self._seen:
            yield PassedOver(source, hand.site, hand.id, Why.REPEAT)
        if key in self._seen:
            return
        if hand.complete or self._pasted:
            self._seen.add(key)
            yield hand
        else:
            self._unfinished[key] = max(hand, earlier or hand, key=_length)

    def _is_new(self, key: int) -> bool:
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new


def _length(hand: PlayedHand) -> int:
    return len(hand.table.actions)


def _title(text: str) -> tuple[Site, str] | None:
    for site in SITES:
        if title := site.title_pattern.match(text):
            return site, title["id"]
    return None


def _not_a_hand(source: str, piece: Piece) -> Iterator[Finding]:
    if _declares_type(piece):
        raise InputError(message("The XML declares a document type, as no poker site's does."))
    if CARDS_IN_PLAY.search(piece.text):
        if piece.is_last:
            raise InputError(unknown_history())
        yield _stray(source, piece.line)
    elif piece.text.strip() and (piece.is_last or re.match(SUMMARY, piece.text)):
        yield OtherText(source, piece.text)


def _declares_type(piece: Piece) -> bool:
    """A saved web page has a document type too, but no hands after it."""
    return "<!ENTITY" in piece.text or (not piece.is_last and "<!DOCTYPE" in piece.text)


def _headless() -> InputError:
    return InputError(message("A hand has lost its first lines, or is not in English."))


def _stray(source: str, line: int) -> SkippedHand:
    reason = message("Line {line}: {sentence}", line=line, sentence=_headless().message)
    return SkippedHand(source, "", reason)
