"""One hand, read by its site's description."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from trainer.input.amounts import parse_figure
from trainer.input.errors import InputError, on_line, printable, quote
from trainer.input.hands.hand import Hand, Seat
from trainer.input.hands.sites import CHIPS, Site
from trainer.input.text import NumberedLine, check_row_lengths

MAX_SEATS = 10

_SEAT_START = re.compile(r"Seat \d+: ")
# The name is greedy, so that one like "Ann (99)" keeps its brackets.
_SEAT = re.compile(
    rf"Seat \d+: (?P<name>.+) \( ?(?P<stack>{CHIPS})(?: in chips)?"
    rf"(?:, (?P<bounty>{CHIPS}) bounty)? ?\)(?: [a-z].*)?"
)
_ACTION = re.compile(
    r"(?P<verb>posts (?:the )?(?:(?:big blind )?ante|small blind|big blind|button blind)"
    r"|calls|bets|raises|is all-[Ii]n)"
    rf"(?: {{1,2}}[\[(]? ?(?P<chips>{CHIPS}))?(?P<rest>[\])., ].*|)"
)
_DEAL = re.compile(r"\*{2,3} ?(?:HOLE CARDS|PRE-FLOP|Dealing down)|Dealt to ")
_FLOP = re.compile(r"\*{2,3} ?(?:Dealing |FIRST )?flop", re.IGNORECASE)
_RAISED_TO = re.compile(rf" to (?P<total>{CHIPS})")
_SUMMARY = re.compile(r"\*{2,3} ?summary", re.IGNORECASE)


class _Action(NamedTuple):
    seat: int
    verb: str
    chips: float
    """What the action added to the pot; 0 where the line gives a total instead."""
    all_in: bool
    total: float | None
    """The bet that was raised to, where the line says."""


def parse_hand(site: Site, lines: list[NumberedLine]) -> Hand:
    check_row_lengths(lines)
    title = site.title.match(lines[0].text)
    hand_id = title["id"] if title else ""
    end = next((i for i, line in enumerate(lines) if _SUMMARY.match(line.text)), len(lines))
    deal = next((i for i in range(end) if _DEAL.match(lines[i].text)), end)
    first_seat = next((i for i in range(deal) if _SEAT_START.match(lines[i].text)), deal)
    header = "\n".join(line.text for line in lines[: min(first_seat, 8)])

    def fault(cause: str) -> InputError:
        return on_line(lines[0].number, f"hand {quote(hand_id)} {cause}")

    cut_off = "is cut off before the cards are dealt; copy the whole hand."
    if first_seat == len(lines):
        raise fault(cut_off)
    if not site.tournament.search(header):
        raise fault("is from a cash game, where ICM does not apply; give a tournament hand.")
    blinds = site.blinds.search(header)
    if not blinds or not (big_blind := _chips(blinds["big"], lines[0])):
        raise fault("does not give its blinds; copy it as the site wrote it.")
    seats = _read_seats(lines[first_seat:deal])
    actions = list(_read_actions(site, seats, lines[first_seat:end]))
    has_big_blind = any(
        action.verb.endswith("big blind") and (action.chips == big_blind or action.all_in)
        for action in actions
    )
    if deal == len(lines) and not has_big_blind:
        raise fault(cut_off)
    if len(seats) < 2:
        raise fault("seats fewer than two players; copy the whole hand.")
    hero = _hero(seats, lines[deal:end])
    villain = _villain(actions, hero)
    flop = next((i for i in range(deal, end) if _FLOP.match(lines[i].text)), end)
    preflop = list(_read_actions(site, seats, lines[first_seat:flop]))
    seats = [_with_posts(seat, [a for a in actions if a.seat == i]) for i, seat in enumerate(seats)]
    return Hand(
        site=site.name,
        id=hand_id,
        seats=tuple(seats),
        hero=hero,
        big_blind=big_blind,
        villain=villain,
        faced=_faced(preflop, villain, len(seats)),
    )


def _chips(text: str, line: NumberedLine, *, whole: bool = True) -> float:
    try:
        # Chips are whole, so 34.069 is a client that marks thousands with a point.
        return parse_figure(text.rstrip(".,"), dot_groups=whole).value
    except InputError as error:
        raise on_line(line.number, error) from None


def _read_seats(lines: list[NumberedLine]) -> list[Seat]:
    """The seat lines above the first post; a later one is somebody's chat."""
    seats: list[Seat] = []
    for line in lines:
        if not _SEAT_START.match(line.text):
            if " posts " in line.text:
                break
            continue
        if len(seats) == MAX_SEATS:
            raise line.error(f"is past the limit of {MAX_SEATS} seats; are two hands run together?")
        match = _SEAT.fullmatch(line.text)
        if not match:
            raise line.error("is not a seat with its chips; is the hand cut off?")
        if any(seat.name == match["name"] for seat in seats):
            raise line.error("seats a player twice; copy the hand as the site wrote it.")
        bounty = _chips(match["bounty"], line, whole=False) if match["bounty"] else None
        seats.append(Seat(match["name"], _chips(match["stack"], line), bounty))
    return seats


def _read_actions(site: Site, seats: list[Seat], lines: list[NumberedLine]) -> Iterator[_Action]:
    """The actions that put chips in. A line counts only if a seated player's name begins it."""
    prefixes = [(seat.name + site.after_name, index) for index, seat in enumerate(seats)]
    prefixes.sort(key=lambda entry: -len(entry[0]))
    behind = [seat.stack for seat in seats]
    for line in lines:
        for prefix, seat in prefixes:
            match = line.text.startswith(prefix) and _ACTION.fullmatch(line.text, len(prefix))
            if not match:
                continue
            if match["verb"].startswith("posts") and not match["chips"]:
                raise line.error("has no amount; is the hand cut off?")
            raised = _RAISED_TO.match(match["rest"])
            is_added = match["chips"] and not raised
            # Some sites print the full blind for a player who cannot cover it.
            chips = min(_chips(match["chips"], line), behind[seat]) if is_added else 0.0
            behind[seat] -= chips
            says_all_in = "all-in" in f"{match['verb']}{match['rest']}".lower()
            total = _chips(raised["total"], line) if raised else None
            yield _Action(seat, match["verb"], chips, says_all_in or not behind[seat], total)
            break


def _with_posts(seat: Seat, actions: list[_Action]) -> Seat:
    return replace(
        seat,
        name=printable(seat.name),
        posted=sum((action.chips for action in actions if action.verb.endswith("blind")), 0.0),
        ante=sum((action.chips for action in actions if action.verb.endswith("ante")), 0.0),
    )


def _hero(seats: list[Seat], lines: list[NumberedLine]) -> int | None:
    """The one player whose cards are shown; GGPoker also lists the others, with none."""
    names = {seat.name: index for index, seat in enumerate(seats)}
    dealt = (
        line.text.removeprefix("Dealt to ").rpartition(" [")[0].rstrip()
        for line in lines
        if line.text.startswith("Dealt to ") and line.text.removeprefix("Dealt to ") not in names
    )
    shown = {names[name] for name in dealt if name in names}
    return shown.pop() if len(shown) == 1 else None


def _villain(actions: list[_Action], hero: int | None) -> int | None:
    others = [action for action in actions if action.seat != hero]
    bold = [action for action in others if action.verb == "raises" or action.all_in]
    live = [action for action in others if not action.verb.endswith("ante")]
    candidates = bold or live or others
    return candidates[-1].seat if candidates else None


def _faced(preflop: list[_Action], villain: int | None, seats: int) -> tuple[float, ...]:
    bets = [0.0] * seats
    faced: tuple[float, ...] = ()
    for seat, verb, chips, _, total in preflop:
        if verb.endswith("ante"):
            continue
        bet = bets[seat] + chips if total is None else total
        if seat == villain and bet > max(bets) and not verb.endswith("blind"):
            faced = tuple(bets)
        bets[seat] = bet
    return faced
