"""Finding the hands in a text, reading each of them once, and reporting what else is there."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from drills.errors import InputError
from drills.messages import Message, message
from drills.tournament.played_hand import PlayedHand
from trainer.input.hands import ipoker_xml
from trainer.input.hands.lines import heading, read_facts, transcribe
from trainer.input.hands.replay import replay
from trainer.input.hands.site import Site
from trainer.input.hands.sites import SITES, ipoker
from trainer.input.hands.transcript import DamagedHandError, cut_off
from trainer.input.text import quote

_OPENING_LENGTH = 20_000

MAX_PIECE = 20_000_000
SUMMARY = r"PokerStars Tournament #\d"

_OPENINGS = (*(site.title for site in SITES), ipoker_xml.SESSION, ipoker_xml.GAME, SUMMARY)
# Not tied to the start of a line: a client that crashed goes on writing where it had stopped.
OPENING = re.compile("|".join(_OPENINGS).replace("?P<id>", "?:"))
_LONGEST_OPENING = 500
_UNSEEN = re.compile("[\0\x1a\u200b\u200e\u200f\u202a\u202c\u2060\ufeff]")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_ODD_SPACE = re.compile("[\u00a0\u2009\u202f]")
_ODD_BREAK = re.compile("[\x85\u2028\u2029]")
_SPACES = re.compile("  +")

MAX_HAND = 100_000

_CARD = "(?:(?:10|[2-9TJQKA])[cdhs]|[CDHS](?:10|[2-9TJQKA]))"
# Hole cards or a flop, as nearly every site writes them in any language.
CARDS_IN_PLAY = re.compile(rf"\[ {{0,2}}{_CARD},? {_CARD}")
_GAME = re.compile(ipoker_xml.GAME)
_FIRST_SEAT = re.compile(r"\nSeat \d+: ")


@dataclass(frozen=True)
class SkippedHand:
    """A hand that is cut off, or that contradicts itself or the rules."""

    source: str
    id: str
    """Empty if the hand has lost its first line."""
    reason: Message


class IgnoreReason(StrEnum):
    CASH_GAME = "cash"
    OTHER_GAME = "other-game"
    REPEAT = "repeat"


@dataclass(frozen=True)
class IgnoredHand:
    """A hand that is only counted."""

    source: str
    site: str
    id: str
    reason: IgnoreReason


@dataclass(frozen=True)
class DamagedFile:
    """Nothing more comes from this file. The hands that came before stand."""

    source: str
    reason: Message


@dataclass(frozen=True)
class OtherText:
    """Text with no hand in it, such as a tournament's summary."""

    source: str
    text: str


@dataclass(frozen=True)
class Progress:
    """In bytes, as the files are on disk."""

    done: int
    total: int


ScanResult: TypeAlias = PlayedHand | SkippedHand | IgnoredHand | DamagedFile | OtherText | Progress


class Hands(list[PlayedHand]):
    """The hands that were read, in the text's order."""

    skipped: tuple[Message, ...] = ()
    """Why each of the others was not. Show them, or the loss is silent."""


class Piece(NamedTuple):
    line: int
    text: str
    is_last: bool = False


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
        elif isinstance(finding, IgnoredHand) and finding.reason is IgnoreReason.CASH_GAME:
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


def _cash_game(hand: IgnoredHand) -> Message:
    return message("Hand {hand} is from a cash game, where ICM does not apply.", hand=hand.id)


def cut(chunks: Iterable[str]) -> Iterator[Piece | None]:
    """The pieces, and None after each chunk, so that a caller can stop or show progress."""
    text, line, searched = "", 1, 0
    for chunk in chunks:
        text += plain_breaks(chunk)
        start = 0
        for opening in OPENING.finditer(text, searched):
            at = opening.start()
            if at > start and not text.endswith('said, "', 0, at):
                yield Piece(line, text[start:at])
                line += text.count("\n", start, at)
                start = at
            searched = opening.end()
        text = text[start:]
        searched = max(searched - start, len(text) - _LONGEST_OPENING)
        if len(text) > MAX_PIECE:
            raise InputError(
                message("No hand begins in {limit} characters of the text.", limit=MAX_PIECE)
            )
        yield None
    yield Piece(line, text, is_last=True)


def plain_breaks(text: str) -> str:
    """With one kind of line break and of space, and nothing unseen."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\x1b" in text:
        text = _COLOUR.sub("", text)
    if not text.isascii():
        return _ODD_BREAK.sub("\n", _ODD_SPACE.sub(" ", _UNSEEN.sub("", text)))
    return text.replace("\0", "").replace("\x1a", "")


def single_spaced(text: str) -> str:
    """Without indents, and without the padding that sites put in."""
    text = text.replace("\t", " ")
    if "  " in text:
        text = _SPACES.sub(" ", text)
    return text.replace(" \n", "\n").replace("\n ", "\n").rstrip()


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

    def scan(self, source: str, chunks: Iterable[str]) -> Iterator[ScanResult | None]:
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
    ) -> Iterator[ScanResult]:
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
                why = IgnoreReason.OTHER_GAME if is_tournament else IgnoreReason.CASH_GAME
                is_new = self._is_new(hash((site.name, hand_id)))
                yield IgnoredHand(
                    source, site.name, hand_id, why if is_new else IgnoreReason.REPEAT
                )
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

    def _once(self, source: str, hand: PlayedHand) -> Iterator[PlayedHand | IgnoredHand]:
        # Converters give every hand one id, so the stacks are a part of what a hand is known by.
        key = hash((hand.site, hand.id, *[seat.stack for seat in hand.table.seats]))
        earlier = self._unfinished.pop(key, None)
        if earlier or key in self._seen:
            yield IgnoredHand(source, hand.site, hand.id, IgnoreReason.REPEAT)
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


def _not_a_hand(source: str, piece: Piece) -> Iterator[ScanResult]:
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
