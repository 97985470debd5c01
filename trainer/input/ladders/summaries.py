"""The sites' tournament summaries. Only PokerStars lists every place and prize."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from drills.errors import InputError
from drills.messages import Message, message
from drills.tournament.ladder import Ladder
from trainer.input.amounts import Quantity, looks_like_amount, quantity_or_none
from trainer.input.ladders.tiers import TICKET, TICKET_WORD, build_ladder, in_order
from trainer.input.text import NumberedLine, content_lines, plain_characters, quote
from trainer.language.characters import printable

POKERSTARS = "PokerStars"
_MAX_LINES_ABOVE_TITLE = 50
_COUNT = r"(\d[\d,]{0,9})"
_TITLES = {
    POKERSTARS: re.compile(r"[^!-~]*PokerStars Tournament #(\d+)"),
    "Winamax": re.compile(r"(?i)[^!-~]*Winamax Poker - Tournament summary(?:.{0,200}\((\d+)\))?"),
    "888": re.compile(r"[^!-~]*\*{3,9} ?(?:\S+ )?Tournament Summary()", re.IGNORECASE),
    "GGPoker": re.compile(r"[^!-~]*Tournament #(\d+), "),
}
_ID = re.compile(r"\s*Tournament ID ?: ?(\d+)", re.IGNORECASE)
_ENTRANTS = re.compile(
    rf"\s*(?:{_COUNT} players|Registered players ?: ?{_COUNT}|.{{0,80}} finished \d+/{_COUNT})",
    re.I,
)
_POOL = re.compile(r"\s*(?:Total )?Prize ?pool ?: ?(.{1,40})$", re.IGNORECASE)
_OWN_PLACE = re.compile(
    rf"\s*(?:You finished (?:the tournament )?in {_COUNT}|.{{0,80}} finished {_COUNT}/\d)"
)
_FINISHER = re.compile(r"\s*(\d{1,9}): (.*)")
_TARGET = re.compile(r"\s*Target Tournament #\d+ Buy-In: ([^\s/+]+)(?: [A-Z]{3})?$")
_NO_PRIZES = message(
    "The summary lists no prizes; copy the payouts from the tournament's lobby instead."
)


class Finisher(NamedTuple):
    place: int
    name: str


@dataclass(frozen=True)
class Summary:
    """One tournament's summary. A field that the file doesn't give is empty or None."""

    site: str
    tournament_id: str
    entrants: int | None
    pool: Quantity | None
    own_place: int | None
    finishes: tuple[Finisher, ...] = ()
    """The players from the best place down, without those who were still playing."""
    ladder: Ladder | Message = _NO_PRIZES
    """The whole ladder, or why the summary has none."""
    name: str = ""
    buy_in_parts: tuple[float, ...] = ()
    """The amounts that add up to the buy-in, with the part for the prizes first."""
    own_prize: float | None = None
    """The prize for the player's own place, without bounties. It is 0 if that paid nothing."""
    is_knockout: bool = False
    is_satellite: bool = False

    def whole_ladder(self) -> Ladder:
        if isinstance(self.ladder, Message):
            raise InputError(self.ladder)
        return self.ladder


def read_summaries(text: str) -> list[Summary]:
    """One summary for each tournament in the text, which may hold none."""
    return summaries_in(content_lines(text))


def summaries_in(lines: list[NumberedLine]) -> list[Summary]:
    site = _site(lines[:_MAX_LINES_ABOVE_TITLE])
    if site is None:
        return []
    blocks: list[list[NumberedLine]] = []
    for line in lines:
        if _TITLES[site].match(line.text):
            blocks.append([])
        if blocks:
            blocks[-1].append(line)
    # A client appends to the file, so a tournament's last summary is its fullest.
    summaries = (_read(site, block) for block in blocks)
    return list({summary.tournament_id: summary for summary in summaries}.values())


def choose_summary(summaries: list[Summary], wanted: str | None) -> Summary:
    by_id = {summary.tournament_id: summary for summary in summaries}
    numbers = quote(", ".join(by_id))
    if wanted is None:
        if len(summaries) == 1 or summaries[0].site != POKERSTARS:
            return summaries[0]
        raise InputError(
            message(
                "The file has several summaries; choose a structure by number: {numbers}.",
                numbers=numbers,
            )
        )
    if chosen := by_id.get(wanted.strip().lstrip("#")):
        return chosen
    raise InputError(
        message(
            "The file has no summary {wanted}; it has {numbers}.",
            wanted=quote(wanted),
            numbers=numbers,
        )
    )


def _site(lines: list[NumberedLine]) -> str | None:
    # GGPoker's title could also head a ladder that a player has typed.
    prefixes = ("Buy-in:", "You finished", "You received")
    has_own_result = any(line.text.strip().startswith(prefixes) for line in lines)
    for site, title in _TITLES.items():
        if any(title.match(line.text) for line in lines) and (site != "GGPoker" or has_own_result):
            return site
    return None


def _read(site: str, lines: list[NumberedLine]) -> Summary:
    facts = [line for line in lines if not _FINISHER.match(line.text)]
    summary = Summary(
        site,
        tournament_id=_first_match(_TITLES[site], lines[:1]) or _first_match(_ID, facts),
        entrants=_count(_first_match(_ENTRANTS, facts)),
        pool=quantity_or_none(_first_match(_POOL, facts)),
        own_place=_count(_first_match(_OWN_PLACE, facts)),
    )
    if site != POKERSTARS:
        return replace(
            summary,
            ladder=message(
                "A summary from {site} gives only your own prize; "
                "copy the payouts from the tournament's lobby instead.",
                site=site,
            ),
        )
    rows = [(line, row) for line in lines if (row := _FINISHER.match(line.text))]
    out = (row for _, row in rows if not row[2].rstrip().endswith("still playing"))
    summary = replace(summary, finishes=tuple(Finisher(int(row[1]), _name(row[2])) for row in out))
    try:
        ladder = _ladder(rows, summary.entrants, _first_match(_TARGET, facts) or TICKET)
    except InputError as error:
        return replace(summary, ladder=error.message)
    if ladder is None:
        return summary
    name = f"{POKERSTARS} Tournament #{summary.tournament_id}"[:40]
    return replace(summary, ladder=replace(ladder, name=name, entries=summary.entrants))


def _first_match(pattern: re.Pattern[str], lines: list[NumberedLine]) -> str:
    matches = (pattern.match(plain_characters(line.text[:300])) for line in lines)
    return next((group for match in matches if match for group in match.groups() if group), "")


def _count(digits: str) -> int | None:
    return int(digits.replace(",", "") or 0) or None


def _name(row: str) -> str:
    """The name in a row like "Ann [2] (Ireland), $5", where [2] marks a second entry."""
    name = (row.rpartition("),")[0] or row).rpartition(" (")[0]
    return printable(re.sub(r" \[\d+\]$", "", name))


def _ladder(
    rows: list[tuple[NumberedLine, re.Match[str]]], entrants: int | None, ticket: str
) -> Ladder | None:
    awards: list[NumberedLine] = []
    previous = 0
    for line, row in rows:
        # Players who bust in one hand with equal stacks share a place.
        if int(row[1]) not in (len(awards) + 1, previous):
            raise line.error(
                message(
                    "{text} stands where place {place} should; "
                    "copy the payouts from the tournament's lobby instead.",
                    place=len(awards) + 1,
                )
            )
        previous = int(row[1])
        awards.append(NumberedLine(line.number, _award(line)))
    while awards and not awards[-1].text:
        awards.pop()
    if not awards:
        return None
    if len(awards) == len(rows) < (entrants or 0):
        raise awards[-1].error(
            message(
                "{text} ends the summary while places are still paid; "
                "copy the payouts from the tournament's lobby instead."
            )
        )
    return build_ladder(in_order(_prizes(awards, ticket)))


def _award(line: NumberedLine) -> str:
    # A name may hold anything, so read from the right: the country ends at the last "),".
    _, country, award = line.text.rpartition("),")
    if line.text.rstrip().endswith("still playing"):
        raise line.error(
            message(
                "{text} shows that the tournament was not over, so prizes are missing; "
                "copy the payouts from the tournament's lobby instead."
            )
        )
    if not country:
        raise line.error(
            message("{text} is cut short; copy the payouts from the tournament's lobby instead.")
        )
    return TICKET if "qualified" in award else award.partition("(")[0].strip()


def _prizes(awards: list[NumberedLine], ticket: str) -> list[NumberedLine]:
    """The awards as prizes. An amount in a ticket's name, as in "$1M ticket", is not its value."""
    named = [award for award in awards if _is_ticket(award.text)]
    if other := next((award for award in named if award.text != named[0].text), None):
        raise other.error(
            message(
                "{text} and {other} are different tickets; type the ladder with their values.",
                other=quote(named[0].text),
            )
        )
    return [
        award._replace(text=ticket if _is_ticket(award.text) else award.text or "0")
        for award in awards
    ]


def _is_ticket(award: str) -> bool:
    return bool(TICKET_WORD.search(award)) and "+" not in award and not looks_like_amount(award)
