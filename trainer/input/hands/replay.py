"""From a transcript to a played hand, by playing it through and checking it against itself."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time
from functools import lru_cache

from drills.figures import Figure, Unit
from drills.messages import message
from drills.tournament.played_hand import Finish, PlayedHand
from drills.tournament.table import Action, Betting, Seat, Street, Table
from engine.betting import Move
from trainer.input.amounts import buy_in_parts
from trainer.input.hands.site import Site
from trainer.input.hands.transcript import (
    DamagedHandError,
    NewStreet,
    Player,
    Transcript,
    Turn,
    Verb,
    cut_off,
    read_chips,
)
from trainer.input.text import quote
from trainer.language.characters import printable

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_HALF_A_HUNDREDTH = 0.005
"""Some sites deal in hundredths of a chip, so amounts are rounded to those."""


# The same folds and calls fill a history, and sharing them saves both time and memory.
_action = lru_cache(maxsize=4096)(Action)


def replay(
    site: Site, hand_id: str, hand: Transcript, file_name: str, *, may_stop: bool
) -> PlayedHand:
    """With `may_stop`, the text may end at a player's turn, as when a decision is looked up."""
    if not hand.dealt and not (may_stop and _has_whole_big_blind(hand)):
        raise cut_off()
    players = _dealt_in(site, hand)
    start = _posted(site, hand, players)
    tolerance = max(0.5, site.rounding * sum(player.stack for player in players))
    betting, actions, board = Betting(start), [], ""
    seat_number = {player: seat for seat, player in enumerate(players)}
    early_folds: dict[int, Turn] = {}
    for event in hand.play:
        if isinstance(event, NewStreet):
            board, street = event.board, Street.of_board(event.board)
            if betting.to_act is not None or street.number != betting.street.number + 1:
                too_soon = message("The next card comes too soon; is a line lost?")
                raise DamagedHandError(too_soon, event.line)
            betting.go_to(street)
        elif site.folds_early and _is_early_fold(betting, seat_number[event.player], event):
            early_folds[seat_number[event.player]] = event
        else:
            actions.append(_read_action(betting, seat_number[event.player], event, tolerance))
            betting.apply(actions[-1])
        while betting.to_act in early_folds:
            seat = betting.to_act
            actions.append(_read_action(betting, seat, early_folds.pop(seat), tolerance))
            betting.apply(actions[-1])
    if betting.to_act is not None:
        if hand.summed_up or any(player.won for player in players):
            raise DamagedHandError(message("The hand ends with a player still to act."))
        if not may_stop:
            raise cut_off()
    if betting.is_over and hand.board.startswith(board) and len(hand.board) in (6, 8, 10):
        board = hand.board
    _check_cards(players, board)
    hero = seat_number.get(hand.hero) if hand.hero else None
    facts = hand.facts
    buy_in, currency = buy_in_parts(facts.get("buy_in", ""))
    return PlayedHand(
        site.name,
        printable(hand_id),
        replace(
            start,
            hero=hero,
            villain=_villain(start, betting, actions, hero),
            board=board,
            actions=tuple(actions),
        ),
        tournament_id=printable(facts.get("tournament", "")),
        tournament_name=printable(facts.get("name", "")),
        time=_time(facts),
        buy_in=round(sum(buy_in), 2) if buy_in else None,
        buy_in_parts=buy_in,
        currency=currency,
        table_size=int(facts["size"]) if "size" in facts else None,
        waiting=tuple(_seat_of(p) for p in hand.players if p.stack and p not in seat_number),
        shown=frozenset(seat for seat, player in enumerate(players) if player.shown),
        won=_winnings(hand, players, start, betting, tolerance),
        finishes=tuple(
            Finish(seat, player.place, player.prize)
            for seat, player in enumerate(players)
            if player.place or player.prize
        ),
        bounty_paid=min((said.prize for said in hand.bounties if said.prize), default=None),
        bounty_grew=any(said.bounty_grew for said in hand.bounties),
        file_name=file_name,
        complete=betting.is_over,
    )


def _is_early_fold(betting: Betting, seat: int, turn: Turn) -> bool:
    can_act = seat in betting.live and betting.behind[seat] > 0
    return turn.statement.verb is Verb.FOLD and can_act and betting.to_act not in (seat, None)


def _read_action(betting: Betting, seat: int, turn: Turn, tolerance: float) -> Action:
    """What the site's line means, if the rules allow it."""
    verb, player = turn.statement.verb, turn.player.name
    # A player who is away is folded even when the blind has put them all in.
    folds_all_in = verb is Verb.FOLD and not betting.behind[seat] and seat in betting.live
    if not (betting.is_next(seat) or folds_all_in):
        out_of_turn = message("{player} acts out of turn; is a line lost?", player=_named(player))
        raise DamagedHandError(out_of_turn, turn.line)
    if verb is Verb.FOLD:
        return _action(seat, Move.FOLD, 0.0, betting.street)
    chips = _chips_added(betting, seat, turn, tolerance)
    move = betting.move_for(seat, chips)
    if move in (Move.BET, Move.RAISE):
        is_legal = verb not in (Verb.CALL, Verb.CHECK) and betting.is_near_a_raise(seat, chips)
        move = move if is_legal else None
    if move is None:
        illegal = message("{player} puts in an amount that is not legal.", player=_named(player))
        raise DamagedHandError(illegal, turn.line)
    return _action(seat, move, chips, betting.street)


def _chips_added(betting: Betting, seat: int, turn: Turn, tolerance: float) -> float:
    """An amount within `tolerance` of a call or of the whole stack is taken to be that."""
    said, player, bet = turn.statement, turn.player.name, betting.street_bet(seat)
    behind, owed = round(betting.behind[seat], 2), round(betting.highest - bet, 2)
    chips = (said.chips or 0.0) if said.total is None else said.total - bet
    if said.verb is Verb.RAISE_BY:
        chips += owed
    # iPoker may give an all-in raise as the whole stack, with what earlier streets took from it.
    if said.total in (turn.player.stack, behind + betting.bets[seat]):
        return behind
    if chips > behind + tolerance:
        too_much = message("{player} bets more than their stack.", player=_named(player))
        raise DamagedHandError(too_much, turn.line)
    if said.all_in and chips < behind - tolerance:
        too_little = message("{player} is all in, yet has chips left.", player=_named(player))
        raise DamagedHandError(too_little, turn.line)
    if said.all_in or chips > behind - _HALF_A_HUNDREDTH:
        return behind
    if said.verb is Verb.CALL and abs(chips - owed) <= tolerance:
        return min(owed, behind)
    return round(chips, 2)


def _named(player: str) -> str:
    return quote(printable(player))


def _check_cards(players: list[Player], board: str) -> None:
    if any(len(player.cards) not in (0, 4) for player in players):
        raise DamagedHandError(message("A player is not dealt two cards."))
    cards = re.findall("..", board + "".join([player.cards for player in players]))
    if len(set(cards)) < len(cards):
        raise DamagedHandError(message("A card is dealt twice."))


def _winnings(
    hand: Transcript, players: list[Player], start: Table, betting: Betting, tolerance: float
) -> tuple[float, ...]:
    """Checks that the chips that went in are the stated pot, and that they all came out."""
    bets = betting.bets
    put_in = [seat.ante + bet for seat, bet in zip(start.seats, bets, strict=True)]
    # An ante that nobody could match comes back with the uncalled bet, unless it is dead money.
    matched = bets if any(bets) else put_in
    everything, uncalled = sum(put_in), _unmatched(matched)
    pot = everything - uncalled
    totals = (pot, everything - _unmatched(put_in), everything)

    def counts_uncalled(stated: float) -> bool:
        """Sites differ on whether a bet that nobody called is a part of the pot."""
        nearest = min(totals, key=lambda total: abs(stated - total))
        if abs(stated - nearest) > tolerance:
            raise DamagedHandError(
                message(
                    "The bets make a pot of {pot}, but the history has {stated}.",
                    pot=Figure(pot, Unit.CHIPS, in_full=True),
                    stated=Figure(stated, Unit.CHIPS, in_full=True),
                )
            )
        return nearest == everything

    if hand.pot is not None:
        counts_uncalled(hand.pot)
    won = [player.won for player in players]
    if not any(won):
        return ()
    if counts_uncalled(sum(won)):
        won[matched.index(max(matched))] -= uncalled
    antes = everything - sum(bets)
    for seat, chips in enumerate(won):
        if chips:
            most = antes + sum(min(bet, bets[seat]) for bet in bets) if seat in betting.live else 0
            if not -tolerance <= chips <= most + tolerance:
                raise DamagedHandError(message("A player collects chips that they cannot win."))
    return tuple(max(chips, 0.0) for chips in won)


def _unmatched(chips: list[float]) -> float:
    second, top = sorted(chips)[-2:]
    return top - second


def _villain(start: Table, betting: Betting, actions: list[Action], hero: int | None) -> int:
    """The last to bet, raise or go all in, or else to call, of those who stayed with the hero."""
    for turn, action in enumerate(actions):
        if action.seat == hero and action.move is Move.FOLD:
            if any(a.chips and a.seat != hero for a in actions[:turn]):
                actions = actions[:turn]
            break
    others = set(range(len(start.seats))) - {hero}
    stayed = others - {action.seat for action in actions if action.move is Move.FOLD} or others
    paid = [action for action in actions if action.chips and action.seat in stayed]
    aggressive = [a for a in paid if a.move is not Move.CALL or not betting.behind[a.seat]]
    if paid:
        return (aggressive or paid)[-1].seat
    return max(stayed, key=lambda seat: (not betting.behind[seat], start.seats[seat].blind))


def _time(facts: dict[str, str]) -> datetime | None:
    # A hand can be used without its time, so one that is missing or impossible is left out.
    with suppress(KeyError, ValueError):
        month = facts["month"].lower()
        number = int(month) if month.isdigit() else _MONTHS.index(month) + 1
        day = date(int(facts["year"]), number, int(facts["day"]))
        return datetime.combine(day, time.fromisoformat(facts["clock"].zfill(8)))
    return None


def _dealt_in(site: Site, hand: Transcript) -> list[Player]:
    """The players in the hand, clockwise. A site also lists those who wait for the next one."""
    acted = {turn.player for turn in (*hand.posts, *hand.play) if isinstance(turn, Turn)}
    antes = sum(post.statement.verb is Verb.ANTE for post in hand.posts)
    everyone_acted = antes > 1 or (site.lists_absent and any(player.won for player in hand.players))
    players = [
        player
        for player in hand.players
        if player in acted
        or (player.stack and (player.cards or player.won or not (player.away or everyone_acted)))
    ]
    if len(players) < 2:
        raise DamagedHandError(message("Fewer than two players are dealt in."))
    return sorted(players, key=lambda player: player.number) if site.numbers_seats else players


def _posted(site: Site, hand: Transcript, players: list[Player]) -> Table:
    antes, blinds = dict.fromkeys(players, 0.0), dict.fromkeys(players, 0.0)
    posters: dict[Verb, int] = {}
    has_antes = any(post.statement.verb is Verb.ANTE for post in hand.posts)
    for line, player, said in hand.posts:
        is_ante = said.verb is Verb.ANTE or (
            said.verb is Verb.ALL_IN and has_antes and not antes[player]
        )
        paid = antes if is_ante else blinds
        left = player.stack - antes[player] - blinds[player]
        if paid[player] or (said.all_in and (said.chips or 0.0) < left - 0.005):
            raise DamagedHandError(message("A blind or an ante does not fit the stack."), line)
        # Some sites print the full amount for a player who cannot cover it.
        paid[player] = min(said.chips or 0.0, left)
        if not is_ante:
            posters.setdefault(said.verb, players.index(player))

    def can_pay_more(seat: int) -> bool:
        player = players[seat]
        return player.stack - antes[player] - blinds[player] > 0.005

    button, small, big = _positions(site, hand, players, posters)
    stated = {size: read_chips(hand.facts.get(size, "0")) for size in ("small", "big")}
    if site.omits_blinds and not posters:
        for seat, size in ((small, "small"), (big, "big")):
            if seat is not None:
                player = players[seat]
                blinds[player] = min(stated[size], player.stack - antes[player])
    # The title may already have the next level's blinds, so a full post is trusted over it.
    big_blind = blinds[players[big]]
    if not can_pay_more(big):
        twice_the_small = 2 * blinds[players[small]] if small is not None else 0.0
        big_blind = max(big_blind, stated["big"] or twice_the_small or max(antes.values()))
    if not big_blind:
        raise DamagedHandError(message("Nobody posts the big blind."))
    seats = tuple(_seat_of(player, antes[player], blinds[player]) for player in players)
    return Table(seats, button, big, big_blind)


def _has_whole_big_blind(hand: Transcript) -> bool:
    """Whether a text that stops before the deal has the big blind, to its last digit."""
    stated = read_chips(hand.facts.get("big", "0"))
    return any(
        said.verb is Verb.BIG_BLIND and (said.all_in or said.chips == stated)
        for _, _, said in hand.posts
    )


def _seat_of(player: Player, ante: float = 0.0, blind: float = 0.0) -> Seat:
    return Seat(player.stack, printable(player.name), ante, blind, player.cards, player.bounty)


def _positions(
    site: Site, hand: Transcript, players: list[Player], posters: dict[Verb, int]
) -> tuple[int, int | None, int]:
    """The button, the small blind if there is one, and the big blind."""
    size = len(players)
    small, big = posters.get(Verb.SMALL_BLIND), posters.get(Verb.BIG_BLIND)
    numbers = [player.number for player in players]
    stated = int(hand.facts["button"]) if "button" in hand.facts else None
    if stated in numbers:
        button = numbers.index(stated)
    elif stated is not None and site.numbers_seats:
        # A dead button: the player before the empty seat acts last.
        button = (sum(number < stated for number in numbers) - 1) % size
    elif small is not None:
        button = small if size == 2 else (small - 1) % size
    elif big is not None:
        button = (big - 1) % size
    else:
        raise DamagedHandError(message("Nobody posts the big blind."))
    if big is None:
        if "no_small_blind" in hand.facts:
            return button, None, (button + 1) % size
        if small is None:
            small = button if size == 2 else (button + 1) % size
        big = (small + 1) % size
    if size > 2 and (big - button) % size not in (1, 2):
        raise DamagedHandError(message("The blinds do not follow the button."))
    return button, small, big
