"""Finding the hands in a text, reading each of them once, and reporting what else is there."""

import os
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
from trainer.input.text import clean_text, quote

MAX_HAND = 100_000
MAX_SECTION = 20_000_000

_SNIFF_LENGTH = 20_000
"""`looks_like_hands` reads only this many characters."""
_SUMMARY_TITLE = r"PokerStars Tournament #\d"

_SECTION_STARTS = (
    *(site.title for site in SITES),
    ipoker_xml.SESSION,
    ipoker_xml.GAME,
    _SUMMARY_TITLE,
)
# A section may start in the middle of a line, because a client that crashed resumes writing there.
_SECTION_START = re.compile("|".join(_SECTION_STARTS).replace("?P<id>", "?:"))
_LONGEST_TITLE = 500
_SPECIAL_SPACE = re.compile("[\u00a0\u2009\u202f]")
_SPACES = re.compile("  +")

_CARD = "(?:(?:10|[2-9TJQKA])[cdhs]|[CDHS](?:10|[2-9TJQKA]))"
# This matches hole cards or a flop, as nearly every site writes them in any language.
_CARDS_IN_PLAY = re.compile(rf"\[ {{0,2}}{_CARD},? {_CARD}")
_GAME = re.compile(ipoker_xml.GAME)
_NO_TITLE = message("A hand has lost its first lines, or is not in English.")
_FIRST_SEAT = re.compile(r"\nSeat \d+: ")


@dataclass(frozen=True)
class SkippedHand:
    """A hand that is cut off, or that contradicts itself or the rules."""

    source: str
    id: str
    """This is empty if the hand has lost its first line."""
    reason: Message


class IgnoreReason(StrEnum):
    CASH_GAME = "cash"
    OTHER_GAME = "other-game"
    REPEAT = "repeat"


@dataclass(frozen=True)
class IgnoredHand:
    """A hand that is counted but not read: a cash game, another kind of poker, or a repeat."""

    source: str
    site: str
    id: str
    reason: IgnoreReason


@dataclass(frozen=True)
class DamagedFile:
    """A file that cannot be read any further. The hands already read from it are kept."""

    source: str
    reason: Message


@dataclass(frozen=True)
class OtherText:
    """Text with no hand in it, such as a tournament's summary."""

    source: str
    text: str


@dataclass(frozen=True)
class Progress:
    """How much of the files has been read, in bytes on disk."""

    done: int
    total: int


ScanResult: TypeAlias = PlayedHand | SkippedHand | IgnoredHand | DamagedFile | OtherText | Progress
"""Anything that a scan can yield. A result's `source` is the name of the file it came from."""


class Hands(list[PlayedHand]):
    """The hands that were read, in the text's order."""

    skipped: tuple[Message, ...] = ()
    """Why each of the other hands was skipped. Callers should show these to the player."""


class _Section(NamedTuple):
    """A part of the text that holds one hand, one summary, the head of an XML file, or none."""

    line: int
    text: str
    is_last: bool = False


def looks_like_hands(text: str) -> bool:
    """Whether the text is a hand history, even a damaged one that `read_hands` will refuse."""
    text = _clean(text[:_SNIFF_LENGTH])
    has_title = any(not re.match(_SUMMARY_TITLE, title) for title in _SECTION_START.findall(text))
    return has_title or bool("\n**" in text and _CARDS_IN_PLAY.search(text))


def read_hands(text: str) -> Hands:
    """Every valid tournament hand, of any game. The text is refused only if it has none."""
    hands, skipped = Hands(), []
    for result in Scanner(pasted=True, any_game=True).scan("", [text]):
        if isinstance(result, PlayedHand):
            hands.append(result)
        elif isinstance(result, SkippedHand | DamagedFile):
            skipped.append(result.reason)
        elif isinstance(result, IgnoredHand) and result.reason is IgnoreReason.CASH_GAME:
            skipped.append(
                message(
                    "Hand {hand} is from a cash game, where ICM does not apply.", hand=result.id
                )
            )
    if not hands:
        raise InputError(skipped[0] if skipped else _no_hand_found())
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


def _split_sections(chunks: Iterable[str]) -> Iterator[_Section | None]:
    """Splits the text wherever a section starts, and yields None after each chunk."""
    text, line, searched = "", 1, 0
    chunks = iter(chunks)
    while True:
        try:
            text += _clean(next(chunks))
        except StopIteration:
            break
        except InputError:
            # The hand before the damage may be whole.
            yield _Section(line, text)
            raise
        start = 0
        for title in _SECTION_START.finditer(text, searched):
            at = title.start()
            # A title that a player has quoted in the chat starts no section.
            if at > start and not text.endswith('said, "', 0, at):
                yield _Section(line, text[start:at])
                line += text.count("\n", start, at)
                start = at
            searched = title.end()
        text = text[start:]
        searched = max(searched - start, len(text) - _LONGEST_TITLE)
        if len(text) > MAX_SECTION:
            raise InputError(
                message("No hand begins in {limit} characters of the text.", limit=MAX_SECTION)
            )
        yield None
    yield _Section(line, text, is_last=True)


def _clean(text: str) -> str:
    """The text as `clean_text` gives it, with no zero bytes and no word processor's marks."""
    text = clean_text(text.replace("\0", ""))
    return text if text.isascii() else _SPECIAL_SPACE.sub(" ", text).replace("Hold’", "Hold'")


def _single_spaced(text: str) -> str:
    """The text without indents, and without the extra spaces that sites pad it with."""
    text = text.replace("\t", " ")
    if "  " in text:
        text = _SPACES.sub(" ", text)
    return text.replace(" \n", "\n").replace("\n ", "\n").rstrip()


def _no_hand_found() -> Message:
    return message(
        "No hand was found; export the history in English, and give it from its first line. "
        "These sites are read: {sites}.",
        sites=" · ".join(sorted((site.name for site in SITES), key=str.casefold)),
    )


class Scanner:
    """Reads the hands in any number of texts, and gives each hand only once.

    A `pasted` text keeps its order, and its last hand may stop at a player's turn. With
    `any_game`, Omaha and limit tournaments are read too, without the players' cards.
    """

    def __init__(self, *, pasted: bool = False, any_game: bool = False) -> None:
        self._pasted, self._any_game = pasted, any_game
        self._seen: set[int] = set()
        self._unfinished: dict[int, PlayedHand] = {}

    def unfinished(self) -> list[PlayedHand]:
        """The hands that stop between streets, which were held back in case a whole copy came."""
        return list(self._unfinished.values())

    def scan(self, source: str, chunks: Iterable[str]) -> Iterator[ScanResult | None]:
        """Yields what the text holds, and None after each chunk for showing progress."""
        session: dict[str, str] = {}
        try:
            for section in _split_sections(chunks):
                if section is None:
                    yield None
                elif title := _title(section.text):
                    yield from self._read(source, section, *title)
                elif game := _GAME.match(section.text):
                    if game["id"]:
                        yield from self._read(source, section, ipoker.SITE, game["id"], session)
                    else:
                        yield _untitled_hand(source, section.line)
                elif "<gametype>" in section.text and not _has_doctype(section):
                    session = ipoker_xml.read_session(section.text[:MAX_HAND])
                else:
                    yield from _read_other_text(source, section)
        except InputError as error:
            yield DamagedFile(source, error.message)

    def _read(
        self,
        source: str,
        section: _Section,
        site: Site,
        hand_id: str,
        session: dict[str, str] | None = None,
    ) -> Iterator[ScanResult]:
        next_hand_line, file_name = None, os.path.basename(source)  # noqa: PTH119
        try:
            if len(section.text) > MAX_HAND:
                raise InputError(
                    message("The hand is past the limit of {limit} characters.", limit=MAX_HAND)
                )
            if session is None:
                text = _single_spaced(section.text)
                if not _FIRST_SEAT.search(text):
                    raise cut_off()
                game = heading(text)
                facts = read_facts(site, game, file_name)
            elif "game" in session:
                game, facts = session["game"], session
            else:
                raise InputError(_NO_TITLE)
            is_tournament = "tournament" in facts or "is_tournament" in facts
            is_holdem = re.search(site.holdem, game)
            if not is_tournament or not (is_holdem or self._any_game):
                reason = IgnoreReason.OTHER_GAME if is_tournament else IgnoreReason.CASH_GAME
                key = hash((site.name, hand_id))
                reason = IgnoreReason.REPEAT if key in self._seen else reason
                self._seen.add(key)
                yield IgnoredHand(source, site.name, hand_id, reason)
                return
            if session is None:
                transcript = transcribe(site, text, section.line, facts)
            else:
                transcript = ipoker_xml.transcribe_game(section.text, section.line, session)
            next_hand_line = transcript.stray_line
            if not is_holdem:
                transcript.forget_cards()
            may_stop = self._pasted and section.is_last
            hand = replay(site, hand_id, transcript, file_name, may_stop=may_stop)
            yield from self._if_new(source, hand if is_holdem else replace(hand, is_holdem=False))
        except InputError as error:
            line = error.line if isinstance(error, DamagedHandError) else None
            problem = message(
                "Hand {hand}, line {line}: {sentence}",
                hand=hand_id,
                line=line or section.line,
                sentence=error.message,
            )
            yield SkippedHand(source, hand_id, problem)
        if next_hand_line:
            yield _untitled_hand(source, next_hand_line)

    def _if_new(self, source: str, hand: PlayedHand) -> Iterator[PlayedHand | IgnoredHand]:
        # Some converters give every hand the same id, so the stacks help to identify a hand.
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
            self._unfinished[key] = max(hand, earlier or hand, key=_action_count)


def _action_count(hand: PlayedHand) -> int:
    return len(hand.table.actions)


def _title(text: str) -> tuple[Site, str] | None:
    for site in SITES:
        if title := site.title_pattern.match(text):
            return site, title["id"]
    return None


def _read_other_text(source: str, section: _Section) -> Iterator[ScanResult]:
    if _has_doctype(section):
        raise InputError(message("The XML declares a document type, as no poker site's does."))
    if _CARDS_IN_PLAY.search(section.text):
        if section.is_last:
            raise InputError(_no_hand_found())
        yield _untitled_hand(source, section.line)
    elif section.is_last or re.match(_SUMMARY_TITLE, section.text):
        yield OtherText(source, section.text)


def _has_doctype(section: _Section) -> bool:
    """Whether XML declares a document type. A saved web page does too, but no hands follow it."""
    return "<!ENTITY" in section.text or (not section.is_last and "<!DOCTYPE" in section.text)


def _untitled_hand(source: str, line: int) -> SkippedHand:
    reason = message("Line {line}: {sentence}", line=line, sentence=_NO_TITLE)
    return SkippedHand(source, "", reason)
