"""The rooms' tournament summaries. Only PokerStars lists every prize."""

import re
from dataclasses import replace

from drills.tournament.ladder import Ladder
from trainer.input.amounts import parse_count
from trainer.input.errors import InputError, quote
from trainer.input.ladders.tiers import TICKET, build_ladder, in_order
from trainer.input.text import NumberedLine

_LOBBY = "copy the payouts from the tournament's lobby instead."
_DEPTH = 50
_TITLE = re.compile(r"\s*PokerStars Tournament #(\d+)")
_FINISHER = re.compile(r"\s*(\d{1,9}): (.*)")
_ENTRIES = re.compile(r"\s*(\d[\d,]{0,9}) players")
_TARGET = re.compile(r"\s*Target Tournament #\d+ Buy-In: ([^\s/+]+)(?: [A-Z]{3})?$")
_OWN_PRIZE_ONLY = {
    "Winamax": re.compile(r"\s*Winamax Poker - Tournament summary", re.IGNORECASE),
    "888": re.compile(r"\s*\*{3,9} ?(?:\S+ )?Tournament Summary", re.IGNORECASE),
    "GGPoker": re.compile(r"\s*Tournament #\d+, "),
}


def read_summary(lines: list[NumberedLine], wanted: str | None) -> Ladder | None:
    """The ladder of a finished PokerStars tournament; None if this is no room's summary."""
    if any(_TITLE.match(line.text) for line in lines[:_DEPTH]):
        return _read_pokerstars(_choose(lines, wanted))
    for room, title in _OWN_PRIZE_ONLY.items():
        if any(title.match(line.text) for line in lines[:3]) and _is_personal(room, lines):
            raise InputError(f"A summary from {room} gives only your own prize; {_LOBBY}")
    return None


def _is_personal(room: str, lines: list[NumberedLine]) -> bool:
    # GGPoker's title could also head a ladder that a player has typed.
    signs = ("Buy-in:", "You finished", "You received")
    return room != "GGPoker" or any(line.text.strip().startswith(signs) for line in lines[:_DEPTH])


def _choose(lines: list[NumberedLine], wanted: str | None) -> list[NumberedLine]:
    summaries: dict[str, list[NumberedLine]] = {}
    current: list[NumberedLine] = []
    for line in lines:
        if title := _TITLE.match(line.text):
            current = summaries[title[1]] = []
        current.append(line)
    if len(summaries) == 1:
        return current
    if wanted and (chosen := summaries.get(wanted.strip().lstrip("#"))):
        return chosen
    numbers = quote(", ".join(summaries))
    raise InputError(f"The file has several summaries; choose a structure by number: {numbers}.")


def _read_pokerstars(lines: list[NumberedLine]) -> Ladder:
    entries, ticket, previous = None, TICKET, 0
    prizes: list[NumberedLine] = []
    for line in lines:
        if finisher := _FINISHER.match(line.text):
            # Players who bust in one hand with equal stacks share a place.
            if int(finisher[1]) not in (len(prizes) + 1, previous):
                raise line.error(f"stands where place {len(prizes) + 1:,} should; {_LOBBY}")
            previous = int(finisher[1])
            prizes.append(NumberedLine(line.number, _prize(line, ticket)))
        elif count := _ENTRIES.match(line.text):
            entries = parse_count(count[1])
        elif target := _TARGET.match(line.text):
            ticket = target[1]
    paid = list(prizes)
    while paid and paid[-1].text == "0":
        paid.pop()
    if not paid:
        raise InputError(f"The summary lists no prizes; {_LOBBY}")
    if len(paid) == len(prizes) < (entries or 0):
        raise paid[-1].error(f"ends the summary while places are still paid; {_LOBBY}")
    name = lines[0].text.strip().partition(",")[0]
    return replace(build_ladder(in_order(paid)), name=name[:40], entries=entries)


def _prize(line: NumberedLine, ticket: str) -> str:
    # A name may hold anything, so read from the right: the country ends at the last "),".
    _, country, award = line.text.rpartition("),")
    award = award.strip()
    if line.text.rstrip().endswith("still playing"):
        raise line.error(f"shows that the tournament was not over, so prizes are missing; {_LOBBY}")
    if not country:
        raise line.error(f"is cut short; {_LOBBY}")
    if "qualified" in award:
        return ticket
    return award.partition("(")[0].strip() or "0"
