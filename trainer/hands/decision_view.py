"""One decision in full: the verdict, what it rests on, and how the hand really ended."""

import math

from drills.errors import InputError
from drills.figures import Figure, Unit, Units, big_blinds, percent
from drills.hands.judge import Judgement, Ruling
from drills.hands.lesson import Lesson
from drills.hands.notes import Play
from drills.hands.played_tournament import AllIn
from drills.hands.scenarios import Unknown
from drills.messages import Message, message
from drills.pricing.equilibrium import NOT_CONVERGED
from drills.pricing.villains import Source
from drills.questions.working import joined
from drills.tournament.situation import Situation
from drills.tournament.titles import ladder_title
from trainer.app.views.felt import draw_table
from trainer.app.views.reveal import worked_steps
from trainer.app.views.table import STREET_NAMES, action_words, cards_row, story
from trainer.app.views.text import Cell, Row, columns, dim, strong
from trainer.hands.listing import (
    action_name,
    cost_name,
    money_name,
    players_left_name,
    verdict_name,
)
from trainer.language.words import message_of, say, tr

_SOURCES = {
    Source.USUAL: message("The ranges are rules of thumb for these seats and stacks."),
    Source.EQUILIBRIUM: message("The normal ranges come from the push/fold equilibrium."),
    Source.TYPED: message("The villain's range is the one that you gave."),
    Source.UNSEEN: message("The villain had not acted, so their range is any two cards."),
}
_UNKNOWN_NAMES = {
    Unknown.LADDER: message("the ladder"),
    Unknown.PLAYERS_LEFT: message("the players left"),
    Unknown.BOUNTY: message("the villain's bounty"),
}


def title_row(judgement: Judgement) -> Row:
    all_in = judgement.all_in
    position = all_in.hand.table.position(all_in.hero)
    about = [action_name(all_in), players_left_name(judgement.count)]
    return [*cards_row(all_in.cards), strong(f" {position}"), " · ".join(["", *about])]


def verdict_rows(judgement: Judgement) -> list[Row]:
    sentences = [*_figures(judgement), *_reason(judgement)]
    if judgement.cost and judgement.ruling is Ruling.MISTAKE:
        sentences.append(_cost(judgement, judgement.cost))
    return [[verdict_name(judgement), "  ", " ".join(map(say, sentences))]]


def replay_rows(all_in: AllIn, turn: int, *, roomy: bool) -> list[Row]:
    """The table before action number `turn`, or as the hand ended once the actions run out."""
    table, units = all_in.hand.table, Units(all_in.hand.currency, in_big_blinds=True)
    if turn == len(table.actions):
        return draw_table(table, units, roomy=roomy, shown=True, caption=tr("How it ended"))
    if turn == all_in.turn:
        caption = tr("Your decision")
    else:
        caption = action_words(table, turn - 1) if turn else tr("The deal")
    return draw_table(table.before(turn), units, roomy=roomy, caption=caption)


def range_rows(judgement: Judgement) -> list[Row]:
    against_ranges, all_in = judgement.against_ranges, judgement.all_in
    if not against_ranges:
        return []
    names = (tr("tight"), tr("normal"), tr("loose")) if len(against_ranges) > 1 else (tr("holds"),)
    villain = all_in.hand.table.position(all_in.villain)
    going_in = tr("shove") if all_in.choice is Play.SHOVE else tr("call")
    table: list[list[Cell]] = [[*map(dim, (villain, "", tr("needed"), tr("equity"), going_in))]]
    for name, (width, equity, needed, gain) in zip(names, against_ranges, strict=True):
        shares = (say(percent(100 * share)) for share in (needed, equity))
        signed = ("+" if round(gain, 2) > 0 else "") + cost_name(gain)
        table.append([name, f"{width:.0%}", *shares, strong(signed)])
    return columns(table, "<>>>>")


def working_rows(lesson: Lesson, width: int) -> list[Row]:
    if not lesson.working:
        return []
    title = tr("Worked steps, by the {method} method", method=lesson.method.title)
    return [[strong(title)], *worked_steps(lesson.working, width)]


def story_rows(all_in: AllIn) -> list[Row]:
    table = all_in.hand.table
    return [
        [dim(say(STREET_NAMES[street]) + " "), " · ".join(actions)]
        for street, actions in story(table).items()
    ]


def result_rows(all_in: AllIn) -> list[Row]:
    """The cards shown at the end. They stand apart because the verdict does not use them."""
    table = all_in.hand.table
    row: Row = []
    for seat in table.order:
        if seat != all_in.hero and table.seats[seat].cards and not table.has_folded(seat):
            row += [f" {table.position(seat)} ", *cards_row(table.seats[seat].cards)]
    if not row:
        return []
    board = [dim(" · " + tr("Board") + " "), *cards_row(table.board)] if table.board else []
    return [[dim(tr("Shown, not judged:")), *row, *board]]


def basis_rows(lesson: Lesson) -> list[Row]:
    """The assumptions behind the verdict."""
    judgement = lesson.judgement
    all_in, situation = judgement.all_in, judgement.situation
    table, notes = all_in.table(), []
    if source := _SOURCES.get(judgement.source):
        notes.append(source)
    counted = {all_in.hero, *(villain.seat for villain in lesson.villains)}
    if lesson.villains and any(s not in counted and not table.has_folded(s) for s in table.order):
        notes.append(message("This assumes that the players still to act fold."))
    calls_all_in = table.to_call(all_in.hero) >= table.behind(all_in.hero)
    is_last_bet = all_in.choice is Play.SHOVE or calls_all_in
    if not is_last_bet and any(v.is_in and table.behind(v.seat) for v in lesson.villains):
        notes.append(message("This assumes no more betting."))
    if all_in.choice is Play.SHOVE and (table.board or any(a.chips for a in table.actions)):
        notes.append(message("The shove is compared only with giving up the pot."))
    if not judgement.converged:
        notes.append(NOT_CONVERGED)
    notes += _assumed(judgement)
    if situation.cash_share == 0:
        notes.append(message("No mystery bounty could be won yet."))
    elif situation.cash_share is not None:
        share = Figure(100 * situation.cash_share, Unit.NUMBER)
        notes.append(
            message("Bounties are counted, with {share}% of each paid at once.", share=share)
        )
    elif table.shows_bounties:
        notes.append(message("Bounties are left out."))
    about = [tr("{site} hand {id}", site=all_in.hand.site, id=all_in.hand.id)]
    if judgement.count and not situation.ladder.modelled:
        about.append(say(ladder_title(situation.ladder)) or tr("prizes from the finishes"))
    if judgement.count:
        average = big_blinds(round(judgement.count.average / table.big_blind, 1))
        about.append(tr("average {stack}", stack=average))
    return [[dim(text)] for text in (" ".join(map(say, notes)), " · ".join(about)) if text]


def _assumed(judgement: Judgement) -> list[Message]:
    scenarios, spot, notes = judgement.scenarios, judgement.situation, []
    if {Unknown.LADDER, Unknown.PLAYERS_LEFT} & {*scenarios.unknown}:
        notes.append(message("The figures assume {field}.", field=_field(spot)))
        others = dict.fromkeys(_field(other) for other in scenarios.others)
        if tried := [each for each in others if each != _field(spot)]:
            notes.append(message("It was also checked with {fields}.", fields=joined("; ", tried)))
    if spot.heads is not None and not judgement.all_in.hand.table.shows_bounties:
        head = spot.units.money(float(spot.heads[judgement.all_in.villain]))
        if Unknown.BOUNTY in scenarios.unknown:
            notes.append(message("The villain's bounty is estimated at {head}.", head=head))
        else:
            notes.append(message("The villain's bounty is {head}.", head=head))
    return notes


def _field(spot: Situation) -> Message:
    return message("{left} left and {paid} paid", left=spot.players_left, paid=spot.ladder.paid)


def _figures(judgement: Judgement) -> list[Message]:
    if isinstance(judgement.error, InputError):
        return [judgement.error.message]
    if judgement.error:
        return [message("It cannot be worked out: {cause}.", cause=message_of(judgement.error))]
    if math.isnan(judgement.needed):
        return [message("No equity breaks even here.")] if judgement.cost else []
    needed, odds = percent(100 * judgement.needed), percent(100 * judgement.pot_odds)
    if judgement.all_in.choice is Play.SHOVE:
        first = message("The shove needs {needed} when it is called.", needed=needed)
    else:
        first = message("A call needs {needed}, at pot odds of {odds}.", needed=needed, odds=odds)
    if math.isnan(judgement.equity):
        return [first]
    hand, equity = judgement.all_in.hand_name, percent(100 * judgement.equity)
    return [first, message("{hand} has {equity}.", hand=hand, equity=equity)]


def _reason(judgement: Judgement) -> list[Message]:
    all_in = judgement.all_in
    if judgement.ruling is Ruling.NEEDS_RANGE:
        return [message("After the flop, you need to give the villain's range.")]
    if judgement.folds_needed == 1:
        return [message("The shove does not pay even if the villain always folds.")]
    if judgement.folds_needed is not None:
        often = percent(100 * judgement.folds_needed)
        return [message("The shove pays if the villain folds {often} of the time.", often=often)]
    if judgement.break_even is not None:
        villain = all_in.hand.table.position(all_in.villain)
        width = percent(100 * judgement.break_even)
        even = message("It breaks even if {seat} has the top {width}.", seat=villain, width=width)
        return [even]
    if (other := judgement.other_way) is None:
        return []
    reasons = []
    if _field(other) != _field(judgement.situation):
        reasons.append(message("The verdict could change with {field}.", field=_field(other)))
    if judgement.break_even_bounty:
        worth = big_blinds(round(judgement.break_even_bounty, 1))
        reasons.append(
            message("Going in pays if the bounty is worth {worth} or more.", worth=worth)
        )
    unknown = joined(" · ", [_UNKNOWN_NAMES[each] for each in judgement.scenarios.unknown])
    return [*reasons, message("For a firm verdict, give: {unknown}.", unknown=unknown)]


def _cost(judgement: Judgement, cost: float) -> Message:
    if (money := judgement.cost_in_money) is None:
        return message("It cost {cost}.", cost=cost_name(cost))
    cash = money_name(judgement, money)
    return message("It cost {cost}, or {money} in prizes.", cost=cost_name(cost), money=cash)
