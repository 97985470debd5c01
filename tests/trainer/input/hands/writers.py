"""A made-up hand as each site would write it. `WRITERS` has a function for each form."""

import re
from functools import partial
from xml.sax.saxutils import quoteattr

from drills.tournament.table import Street
from engine.betting import Move
from tests.trainer.input.hands.forms import FORMS
from tests.trainer.input.hands.made_up import uncalled


def spaced(cards, suit_first=False):
    cards = re.findall("..", cards)
    if suit_first:
        cards = [card[1].upper() + card[0].replace("T", "10") for card in cards]
    return " ".join(cards)


def streets(table):
    """Each street that was dealt, with its earlier cards, its new ones and its actions."""
    for street, start, end in zip(Street, (0, 0, 6, 8), (0, 6, 8, 10), strict=True):
        if end <= len(table.board):
            actions = [action for action in table.actions if action.street is street]
            yield street, table.board[:start], table.board[start:end], actions


def write_text(form, hand):
    table, lines = hand.table, []
    names = [seat.name for seat in table.seats]
    names[table.hero] += form.get("hero", "")
    behind = [seat.stack for seat in table.seats]
    cards = partial(spaced, suit_first=form.get("suit_first"))

    def say(kind, seat=0, who="", **values):
        if form.get(kind):
            for key, value in values.items():
                values[key] = format(value, form["number"]) if type(value) is float else value
            lines.append((who + form[kind]).format(name=names[seat], seat=seat + 1, **values))

    def pay(kind, seat, chips, if_all_in, **values):
        behind[seat] -= chips
        kind = if_all_in if not behind[seat] and if_all_in in form else kind
        all_in = "" if behind[seat] else form.get("all_in", "")
        say(kind, seat, form["who"], chips=chips, all_in=all_in, **values)

    blinds = {"small": table.big_blind / 2, "big": table.big_blind}
    facts = {"id": hand.id, "event": hand.tournament_id, "time": hand.time, "size": hand.table_size}
    say("title", button=table.button + 1, **facts, **blinds)
    for at, seat in enumerate(table.seats):
        dealer = "  DEALER" * (at == table.button)
        say("seat", at, chips=seat.stack, dealer=dealer, entrant=1000 - 7 * at)
    say("button", table.button)
    for at, seat in enumerate(table.seats):
        if seat.ante:
            pay("ante", at, seat.ante, "short_post")
    for kind, at in zip(blinds, table.order[-2:], strict=True):
        pay(kind, at, table.seats[at].blind, "short_post")
    say("deal", table.hero, cards=cards(table.seats[table.hero].cards))
    for street, earlier, new, actions in streets(table):
        bets = [0.0 if new else seat.blind for seat in table.seats]
        if new:
            earlier = f"[{cards(earlier)}] " if earlier else ""
            say(
                "street",
                STREET=street.name,
                Street=street.title(),
                earlier=earlier,
                cards=cards(new),
            )
        for action in actions:
            total = bets[action.seat] + action.chips
            pay(action.move, action.seat, action.chips, "shove", total=total, by=total - max(bets))
            bets[action.seat] = total
    refund, refunded = uncalled(table)
    if refund:
        say("refund", refunded, chips=refund)
    for at in sorted(hand.shown):
        say("show", at, cards=cards(table.seats[at].cards))
    for at, chips in enumerate(hand.won):
        if chips or (refund and at == refunded and "with_refund" in form["win"]):
            say("win", at, chips=chips, with_refund=chips + refund * (at == refunded))
    for at, place, prize in hand.finishes:
        say("finish", at, place=place, prize=f" and received ${prize:.2f}." if prize else "")
    say("summary", pot=sum(hand.won), everything=sum(hand.won) + refund)
    for at, chips in enumerate(hand.won):
        say("seat_won" if chips else "seat_summary", at, chips=chips)
    return "\n".join(lines) + "\n\n\n"


def write_xml(hand):
    """A session of one game, with its actions out of order, as the client writes them."""
    table, numbers = hand.table, iter(range(1, 1000))
    names = [quoteattr(seat.name).replace("&amp;", "&") for seat in table.seats]
    codes = {Move.FOLD: 0, Move.CALL: 3, Move.CHECK: 4, Move.BET: 5, Move.RAISE: 23}

    def action(at, code, chips):
        return f'<action no="{next(numbers)}" player={names[at]} type="{code}" sum="{chips:,.0f}"/>'

    players = "".join(
        f'<player seat="{at + 1}" name={names[at]} chips="{seat.stack:,.0f}" '
        f'dealer="{int(at == table.button)}" win="{hand.won[at]:,.0f}"/>'
        for at, seat in enumerate(table.seats)
    )
    posts = [action(at, 15, seat.ante) for at, seat in enumerate(table.seats) if seat.ante]
    posts += [
        action(at, code, table.seats[at].blind) for code, at in enumerate(table.order[-2:], 1)
    ]
    pockets = [
        f'<cards type="Pocket" player={names[at]}>{spaced(seat.cards, True) or "X X"}</cards>'
        for at, seat in enumerate(table.seats)
    ]
    rounds = [posts]
    for street, _, new, actions in streets(table):
        bets = [0.0 if new else seat.blind for seat in table.seats]
        board = f'<cards type="{street.title()}" player="">{spaced(new, True)}</cards>'
        rounds.append([board] if new else pockets)
        for act in actions:
            bets[act.seat] += act.chips
            chips = bets[act.seat] if act.move is Move.RAISE else act.chips
            rounds[-1].insert(0, action(act.seat, codes[act.move], chips))
    play = "".join(f'<round no="{no}">{"".join(parts)}</round>' for no, parts in enumerate(rounds))
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n<session sessioncode="1"><general>'
        f"<gametype>Holdem NL</gametype><tournamentcode>{hand.tournament_id}</tournamentcode>"
        f"<nickname>Hero</nickname><totalbuyin>€11</totalbuyin><tablesize>{hand.table_size}"
        f'</tablesize></general>\n<game gamecode="{hand.id}"><general><startdate>{hand.time}'
        f"</startdate><bigblind>{table.big_blind:.0f}</bigblind><players>{players}</players>"
        f"</general>{play}</game></session>\n"
    )


WRITERS = {site: partial(write_text, form) for site, form in FORMS.items()}
WRITERS["iPoker XML"] = write_xml
