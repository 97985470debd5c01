"""The short names that the list, a decision's page and a card share."""

from drills.figures import big_blinds, points
from drills.hands.all_ins import AllIn
from drills.hands.judge import Judgement, Ruling
from drills.hands.notes import Play
from drills.hands.played_tournament import PlayedTournament
from drills.hands.players_left import Basis, PlayersLeft
from drills.tournament.table import Street
from trainer.app.views.table import STREET_NAMES
from trainer.app.views.text import Span, dim, shorten
from trainer.language.dates import day_and_month
from trainer.language.words import say, tr


def tournament_name(tournament: PlayedTournament) -> str:
    last = tournament.last
    name = shorten(last.tournament_name, 28) or f"#{last.tournament_id}".rstrip("#")
    day = [day_and_month(last.time.date())] if last.time else []
    return " · ".join([f"{last.site} {name}".strip(), *day])


def action_name(all_in: AllIn) -> str:
    table = all_in.hand.table
    villain, street = table.position(all_in.villain), table.actions[all_in.turn].street
    if all_in.choice is Play.CALL:
        words = tr("call {villain}", villain=villain)
    elif all_in.choice is Play.FOLD:
        words = tr("fold to {villain}", villain=villain)
    elif any(act.chips and act.street is street for act in table.actions[: all_in.turn]):
        words = tr("shove on {villain}", villain=villain)
    else:
        words = tr("shove")
    if street is Street.PREFLOP:
        return words
    return tr("{street}: {action}", street=STREET_NAMES[street], action=words)


def card_name(all_in: AllIn) -> str:
    position = all_in.hand.table.position(all_in.hero)
    hand = tr("{site} hand {id}", site=all_in.hand.site, id=all_in.hand.id)
    return " · ".join([f"{all_in.hand_name} {position}", action_name(all_in), hand])


def verdict_name(judgement: Judgement) -> Span:
    match judgement.ruling:
        case Ruling.MISTAKE:
            return Span("✗ " + tr("mistake"), "bad")
        case Ruling.RIGHT:
            return Span("✓ " + tr("right"), "good")
        case Ruling.CLOSE:
            return Span("≈ " + tr("close"), "warn")
        case Ruling.NEEDS_RANGE:
            return dim("? " + tr("no range"))
        case Ruling.NEEDS_LADDER if (spare := judgement.break_even_rp) and spare > 0:
            if judgement.all_in.choice is Play.FOLD:
                return Span(tr("✓ if RP>{rp}", rp=points(spare)))
            return Span(tr("✗ if RP>{rp}", rp=points(spare)))
        case Ruling.NEEDS_LADDER:
            is_fold = judgement.all_in.choice is Play.FOLD
            return Span(tr("✓ for chips") if is_fold else tr("✗ for chips"))
    return dim("? " + tr("not judged"))


def cost_name(cost: float) -> str:
    return say(big_blinds(round(cost, 2)))


def money_name(judgement: Judgement, money: float) -> str:
    return say(judgement.situation.units.money(money))


def field_name(field: PlayersLeft | None) -> str:
    if field is None:
        return tr("players left not known")
    if field.basis is Basis.ESTIMATED:
        return tr("about {left} left", left=field.left)
    if field.basis is Basis.ASSUMED:
        return tr("{left} left, assumed", left=field.left)
    return tr("{left} left", left=field.left)
