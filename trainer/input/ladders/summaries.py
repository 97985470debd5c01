"""The sites' tournament summaries. Only PokerStars and WPN list every place and prize."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from drills.errors import InputError
from drills.figures import SEATS
from drills.messages import Message, message
from drills.tournament.ladder import Ladder
from trainer.input.amounts import Quantity, buy_in_parts, looks_like_amount, quantity_or_none
from trainer.input.ladders.tiers import TICKET, TICKET_WORD, build_ladder, in_order
from trainer.input.text import NumberedLine, content_lines, plain_characters, quote
from trainer.language.characters import printable

POKERSTARS = "PokerStars"
WPN = "WPN"
_MAX_LINES_ABOVE_TITLE = 50
_STILL_PLAYING = "still playing"
_COUNT = r"(\d[\d,]{0,9})"
_TITLES = {
    POKERSTARS: re.compile(r"[^!-~]*PokerStars Tournament #(\d+)"),
    "Winamax": re.compile(r"(?i)[^!-~]*Winamax Poker . Tournament summary(?:.{0,200}\((\d+)\))?"),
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
_NAME = re.compile(
    r"[^!-~]*(?:Winamax Poker . Tournament summary : (.*)\(\d+\)|Tournament #\d+, (.*), )"
)
_BUY_IN = re.compile(r"\s*Buy-In ?: ?(.{1,60})$", re.IGNORECASE)
_OWN_AWARD = re.compile(
    r"\s*(?:\d+\w\w : Hero, |You won |You received a total of |.{0,80} finished \d+/\d+ and won )"
    r"(.*?)\.?$"
)
_BOUNTIES_WON = re.compile(r"(?:^|\+ ?)Bounty.*")
_KNOCKOUT = re.compile(
    r"\W*(?:Type ?:|You |Tournament #\d).*?(bount|knockout|mystery)", re.IGNORECASE
)
_SATELLITE = re.compile(r"\s*((?:Super )?Satellite$|Target Tournament #)")
_FINISHER = re.compile(r"\s*(\d{1,9}): (.*)")
_TARGET = re.compile(r"\s*Target Tournament #\d+ Buy-In: ([^\s/+]+)(?: [A-Z]{3})?$")
_WPN_FINISHES = "tournament_finishes_and_winnings"
_WPN_BUY_IN = re.compile(
    r"(\d[\d,]*\.\d\d)(?:[ _+$]+(\d[\d,]*\.\d\d))?[ _+$]+(\d[\d,]*\.\d\d)\.ots$"
)
_NO_PRIZES = message(
    "The summary lists no prizes; copy the payouts from the tournament's lobby instead."
)


class Finisher(NamedTuple):
    place: int
    name: str
    prize: float | None
    """This is 0 for a place that paid nothing, and None for a ticket of no stated value."""


class _Row(NamedTuple):
    """One place in a summary's list. The award is None if the row does not show it."""

    line: NumberedLine
    place: int
    name: str
    award: str | None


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

    def for_player(self, name: str) -> Self:
        """The summary with this player's last finish as its own, unless it already has one."""
        own = next((finish for finish in self.finishes if finish.name == name), None)
        if own is None or self.own_place:
            return self
        return replace(self, own_place=own.place, own_prize=own.prize)

    def whole_ladder(self) -> Ladder:
        if isinstance(self.ladder, Message):
            raise InputError(self.ladder)
        return self.ladder


def read_summaries(text: str, file_name: str = "") -> list[Summary]:
    """One summary for each tournament in the text, which was found among hand histories."""
    if summaries := summaries_in(content_lines(text), file_name):
        return summaries
    raise InputError(message("The file holds no hand history and no tournament summary."))


def summaries_in(lines: list[NumberedLine], file_name: str = "") -> list[Summary]:
    if lines and lines[0].text.lstrip().startswith("{"):
        text = "\n".join(line.text for line in lines)
        return [_read_wpn(text, file_name)] if _WPN_FINISHES in text else []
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
    parts, _ = buy_in_parts(_first_match(_BUY_IN, facts))
    summary = Summary(
        site,
        tournament_id=_first_match(_TITLES[site], lines[:1]) or _first_match(_ID, facts),
        entrants=_count(_first_match(_ENTRANTS, facts)),
        pool=quantity_or_none(_first_match(_POOL, facts)),
        own_place=_count(_first_match(_OWN_PLACE, facts)),
        name=printable(_first_match(_NAME, lines[:1]).strip()),
        buy_in_parts=parts,
        is_knockout=(len(parts) > 2 and all(parts)) or bool(_first_match(_KNOCKOUT, facts)),
        is_satellite=bool(_first_match(_SATELLITE, facts)),
    )
    if site == POKERSTARS:
        found = ((line, _FINISHER.match(line.text)) for line in lines)
        rows = [
            _Row(line, int(row[1]), _name(row[2]), _award(row[2])) for line, row in found if row
        ]
        return _with_rows(summary, rows, _first_match(_TARGET, facts) or TICKET)
    award = _BOUNTIES_WON.sub("", _first_match(_OWN_AWARD, facts)).strip()
    prize = _value(award) if summary.own_place else None
    # Only Winamax prints the bounties that were won apart from the prize.
    includes_bounties = prize and summary.is_knockout and site != "Winamax"
    return replace(
        summary,
        own_prize=None if includes_bounties else prize,
        is_satellite=summary.is_satellite or _is_ticket(award),
        ladder=message(
            "A summary from {site} gives only your own prize; "
            "copy the payouts from the tournament's lobby instead.",
            site=site,
        ),
    )


def _read_wpn(text: str, file_name: str) -> Summary:
    """Reads an `.ots` file. It is JSON, and only its name gives the buy-in."""
    try:
        data = json.loads(text)
        currency = str(data.get("currency") or "")
        rows = [_wpn_row(finish, currency) for finish in data[_WPN_FINISHES]]
        buy_in = _WPN_BUY_IN.search(file_name)
        parts, _ = buy_in_parts("+".join(filter(None, buy_in.groups())) if buy_in else "")
        summary = Summary(
            WPN,
            tournament_id=printable(str(data["tournament_number"]).removeprefix("T#")),
            entrants=_count(str(data.get("player_count") or "")[:9].lstrip("-")),
            pool=quantity_or_none(f"{data.get('prize_pool') or 0:.2f} {currency}"),
            own_place=None,
            buy_in_parts=parts,
            is_knockout=len(parts) > 2 and all(parts),
            is_satellite=sum(bool(each.get("ticket_value")) for each in data[_WPN_FINISHES])
            > sum(bool(each.get("prize")) for each in data[_WPN_FINISHES]) / 2,
        )
    except (AttributeError, LookupError, OverflowError, RecursionError, TypeError, ValueError):
        raise InputError(message("The summary is damaged; export it again.")) from None
    return _with_rows(summary, sorted(rows, key=lambda row: row.place), TICKET)


def _wpn_row(finish: dict[str, Any], currency: str) -> _Row:
    place, name = int(finish.get("finish_position") or 0), printable(str(finish["player_name"]))
    prize = (finish.get("prize") or 0) + (finish.get("ticket_value") or 0)
    award = f"{prize:.2f} {currency}" if prize else ""
    if place < 1 or finish.get("still_playing"):
        return _Row(NumberedLine(1, f"{name}, {_STILL_PLAYING}"), place, name, None)
    return _Row(NumberedLine(1, f"{place}: {name}"), place, name, award)


def _with_rows(summary: Summary, rows: list[_Row], ticket: str) -> Summary:
    """The summary with the finishes and the ladder that its list of places gives."""
    finishes = tuple(
        Finisher(row.place, row.name, None if row.award is None else _value(row.award))
        for row in rows
        if not row.line.text.endswith(_STILL_PLAYING)
    )
    own_prize = next((each.prize for each in finishes if each.place == summary.own_place), None)
    summary = replace(summary, finishes=finishes, own_prize=own_prize)
    try:
        ladder = _ladder(rows, summary.entrants, ticket)
    except InputError as error:
        return replace(summary, ladder=error.message)
    if ladder is None:
        return summary
    name = f"{summary.site} Tournament #{summary.tournament_id}"[:40]
    return replace(
        summary,
        ladder=replace(ladder, name=name, entries=summary.entrants),
        is_satellite=summary.is_satellite or ladder.currency == SEATS,
    )


def _value(award: str) -> float | None:
    amount = quantity_or_none(award or "0")
    return amount.value if amount and amount.value >= 0 else None


def _first_match(pattern: re.Pattern[str], lines: list[NumberedLine]) -> str:
    matches = (pattern.match(plain_characters(line.text[:300])) for line in lines)
    return next((group for match in matches if match for group in match.groups() if group), "")


def _count(digits: str) -> int | None:
    return int(digits.replace(",", "") or 0) or None


def _name(row: str) -> str:
    """The name in a row like "Ann [2] (Ireland), $5", where [2] marks a second entry."""
    name = (row.rpartition("),")[0] or row).rpartition(" (")[0]
    return printable(re.sub(r" \[\d+\]$", "", name))


def _ladder(rows: list[_Row], entrants: int | None, ticket: str) -> Ladder | None:
    awards: list[NumberedLine] = []
    previous = 0
    for line, place, _, award in rows:
        if award is None:
            raise line.error(_why_no_award(line.text))
        # Players who bust in one hand with equal stacks share a place.
        if place not in (len(awards) + 1, previous):
            raise line.error(
                message(
                    "{text} stands where place {place} should; "
                    "copy the payouts from the tournament's lobby instead.",
                    place=len(awards) + 1,
                )
            )
        previous = place
        awards.append(NumberedLine(line.number, award))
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


def _award(row: str) -> str | None:
    # A name may hold anything, so read from the right: the country ends at the last "),".
    _, country, award = row.rpartition("),")
    if not country or row.endswith(_STILL_PLAYING):
        return None
    return TICKET if "qualified" in award else award.partition("(")[0].strip()


def _why_no_award(row: str) -> Message:
    if row.endswith(_STILL_PLAYING):
        return message(
            "{text} shows that the tournament was not over, so prizes are missing; "
            "copy the payouts from the tournament's lobby instead."
        )
    return message("{text} is cut short; copy the payouts from the tournament's lobby instead.")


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
