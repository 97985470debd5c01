"""From a transcript to a played hand, by playing it through and checking it against itself."""

import re
from contextlib import suppress
from datetime import date, datetime, time
from functools import lru_cache

from drills.errors import InputError
from drills.figures import Figure, Unit
from drills.messages import message
from drills.tournament.played_hand import Finish, PlayedHand
from drills.tournament.table import Table
from engine.betting import Move
from trainer.input.amounts import parse_quantity
from trainer.input.hands.betting import Betting
from trainer.input.hands.posts import dealt_in, has_whole_big_blind, posted, seat_of
from trainer.input.hands.site import Site
from trainer.input.hands.transcript import DamagedHandError, NewStreet, Player, Transcript, cut_off
from trainer.language.characters import printable

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def replay(site: Site, hand_id: str, hand: Transcript, *, may_stop: bool = False) -> PlayedHand:
    """With `may_stop`, the text may end at a player's turn, as when a decision is looked up."""
    if not hand.dealt and not (may_stop and has_whole_big_blind(hand)):
        raise cut_off()
    players = dealt_in(site, hand)
    start = posted(site, hand, players)
    slack = max(0.5, site.rounding * sum(player.stack for player in players))
    betting = Betting(start.seats, start.big_blind_seat, start.big_blind, slack)
    seat_number = {player: seat for seat, player in enumerate(players)}
    board = ""
    for event in hand.play:
        if isinstance(event, NewStreet):
            board = event.board
            betting.next_street(board, start.button, event.line)
        else:
            betting.act(seat_number[event.player], event.statement, event.line)
    if betting.is_waiting:
        if hand.summed_up or any(player.won for player in players):
            raise DamagedHandError(message("The hand ends with a player still to act."))
        if not may_stop:
            raise cut_off()
    if betting.is_over and hand.board.startswith(board) and len(hand.board) in (6, 8, 10):
        board = hand.board
    _check_cards(players, board)
    hero = seat_number.get(hand.hero) if hand.hero else None
    facts = hand.facts
    buy_in, currency = _buy_in(facts.get("buy_in", ""))
    return PlayedHand(
        site.name,
        printable(hand_id),
        Table(
            start.seats,
            start.button,
            start.big_blind_seat,
            start.big_blind,
            hero,
            _villain(betting, hero),
            board,
            tuple(betting.actions),
        ),
        tournament_id=printable(facts.get("tournament", "")),
        tournament_name=printable(facts.get("name", "")),
        time=_time(facts),
        buy_in=buy_in,
        currency=currency,
        table_size=int(facts["size"]) if "size" in facts else None,
        waiting=tuple(seat_of(p) for p in hand.players if p.stack and p not in seat_number),
        shown=frozenset(seat for seat, player in enumerate(players) if player.shown),
        won=_winnings(hand, players, betting),
        finishes=tuple(
            Finish(seat, player.place, player.prize)
            for seat, player in enumerate(players)
            if player.place or player.prize
        ),
        complete=betting.is_over,
    )


def _check_cards(players: list[Player], board: str) -> None:
    if any(len(player.cards) not in (0, 4) for player in players):
        raise DamagedHandError(message("A player is not dealt two cards."))
    cards = re.findall("..", board + "".join([player.cards for player in players]))
    if len(set(cards)) < len(cards):
        raise DamagedHandError(message("A card is dealt twice."))


def _winnings(hand: Transcript, players: list[Player], betting: Betting) -> tuple[float, ...]:
    """Checks that the chips that went in are the stated pot, and that they all came out."""
    seats, slack = betting.seats, betting.slack
    put_in = [seat.stack - behind for seat, behind in zip(seats, betting.behind, strict=True)]
    bets = [chips - seat.ante for chips, seat in zip(put_in, seats, strict=True)]
    # With no bets at all, the part of an ante that nobody could match comes back.
    matched = bets if any(bets) else put_in
    second, top = sorted(matched)[-2:]
    everything, uncalled = sum(put_in), top - second
    pot = everything - uncalled

    def counts_uncalled(stated: float) -> bool:
        """Sites differ on whether a bet that nobody called is a part of the pot."""
        if min(abs(stated - pot), abs(stated - everything)) > slack:
            raise DamagedHandError(
                message(
                    "The bets make a pot of {pot}, but the history has {stated}.",
                    pot=Figure(pot, Unit.CHIPS, in_full=True),
                    stated=Figure(stated, Unit.CHIPS, in_full=True),
                )
            )
        return abs(stated - everything) < abs(stated - pot)

    if hand.pot is not None:
        counts_uncalled(hand.pot)
    won = [player.won for player in players]
    if not any(won):
        return ()
    if counts_uncalled(sum(won)):
        won[matched.index(top)] -= uncalled
    antes = everything - sum(bets)
    for seat, chips in enumerate(won):
        if chips:
            most = antes + sum(min(bet, bets[seat]) for bet in bets) if seat in betting.live else 0
            if not -slack <= chips <= most + slack:
                raise DamagedHandError(message("A player collects chips that they cannot win."))
    return tuple(max(chips, 0.0) for chips in won)


def _villain(betting: Betting, hero: int | None) -> int:
    """The last to bet, raise or go all in, or else to call, of those who stayed with the hero."""
    actions = betting.actions
    for turn, action in enumerate(actions):
        if action.seat == hero and action.move is Move.FOLD:
            if any(a.chips and a.seat != hero for a in actions[:turn]):
                actions = actions[:turn]
            break
    others = set(range(len(betting.seats))) - {hero}
    stayed = others - {action.seat for action in actions if action.move is Move.FOLD} or others
    paid = [action for action in actions if action.chips and action.seat in stayed]
    bold = [a for a in paid if a.move is not Move.CALL or not betting.behind[a.seat]]
    if paid:
        return (bold or paid)[-1].seat
    return max(stayed, key=lambda seat: (not betting.behind[seat], betting.seats[seat].blind))


def _time(facts: dict[str, str]) -> datetime | None:
    # The hand is as good without its time, so one that is missing or impossible is left out.
    with suppress(KeyError, ValueError):
        month = facts["month"].lower()
        number = int(month) if month.isdigit() else _MONTHS.index(month) + 1
        day = date(int(facts["year"]), number, int(facts["day"]))
        return datetime.combine(day, time.fromisoformat(facts["clock"].zfill(8)))
    return None


@lru_cache(maxsize=256)
def _buy_in(text: str) -> tuple[float | None, str]:
    try:
        parts = [parse_quantity(part.strip(" ₮"), dot_groups=True) for part in text.split("+")]
    except InputError:
        return None, ""
    return round(sum(part.value for part in parts), 2), "₮" if "₮" in text else parts[0].unit
