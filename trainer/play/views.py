"""The Play page as text: the line above the table, what happened in a hand, and the summary."""

from collections.abc import Sequence

from drills.course.cards.hand_problem import HandProblem
from drills.figures import Units, big_blinds, place
from drills.messages import Message, message, plural
from drills.play.hand import Ending, Hand, Turn, Unasked
from drills.play.record import PlayedTable, Scored
from drills.play.tournament import Tournament
from drills.pricing.equilibrium import shovers_at
from drills.questions.question import Solution
from drills.tournament.titles import ladder_title
from trainer.app.views.progress import loss
from trainer.app.views.rating import rating_rows
from trainer.app.views.table import cards_row
from trainer.app.views.text import Cell, Row, Span, accent, columns, dim, strong, styled, tick
from trainer.language.words import say, tr, tr_plural

_DECISIONS_LISTED = 6


def heading(table: PlayedTable) -> Row:
    """The lobby, which leads with R."""
    now = table.tournament
    figures = [
        tr("{left} left, {paid} paid", left=now.players_left, paid=now.ladder.paid),
        tr(
            "average {stack}", stack=big_blinds(round(now.chips / now.players_left / now.big_blind))
        ),
        tr("hand {number}", number=now.hands + 1),
    ]
    r = [accent(f"R {table.r:.0f}"), dim(" · ")] if table.prepared else []
    return [*r, dim(" · ".join(figures))]


def prizes(now: Tournament) -> Row:
    """The blinds, and what the next places pay."""
    money, ladder = now.situation().units.money, now.ladder
    parts = [say(ladder_title(ladder, short=True)), tr("big blind {chips}", chips=now.big_blind)]
    if jump := ladder.next_jump(now.players_left):
        parts.append(tr("{place} pays {prize}", place=place(jump.last), prize=money(jump.prize)))
    if ladder.cash_share == 0:
        parts.append(tr("no bounties yet"))
    return [dim(" · ".join(parts))]


def prompt(turn: Turn) -> Row:
    problem = HandProblem(turn.problem)
    if not shovers_at(problem.table):
        asked = message("It is folded to you with {hand}. Do you shove?", hand=problem.hand)
    elif (all_in := len(shovers_at(problem.table))) > 1:
        asked = message(
            "{count} players are all in. Do you call with {hand}?", count=all_in, hand=problem.hand
        )
    else:
        who = problem.table.position(problem.villain)
        asked = message("The {who} is all in. Do you call with {hand}?", who=who, hand=problem.hand)
    return styled(asked, hand="strong")


def passing(hand: Hand, ending: Ending) -> Row:
    """Why a hand was played for the player."""
    assert hand.before.hero is not None
    seat, folded = hand.before.hero, ending.table.has_folded(hand.before.hero)
    why = {
        Unasked.NO_CHOICE: tr("nothing to decide"),
        Unasked.OBVIOUS: tr("a clear fold") if folded else tr("clearly all in"),
        Unasked.TOO_DEEP: tr("too deep for push/fold, so played for you"),
    }
    assert isinstance(hand.turn, Unasked)
    return [*cards_row(ending.table.seats[seat].cards), dim(f"  {why[hand.turn]}")]


def verdict(scored: Scored, solution: Solution, *, passed: bool, timed_out: bool) -> Row:
    """The one line that a decision gets."""
    choice = _choice(scored) if not timed_out else tr("out of time, so folded")
    row: Row = [
        dim(tr("Last decision") + "  "),
        tick(passed),
        " ",
        strong(f"{scored.hand}: {choice}"),
        dim(" · "),
    ]
    if loss(scored.lost).value:
        return [*row, tr("it costs {lost}", lost=loss(scored.lost))]
    gained = max(cost.big_blinds for cost in solution.costs)
    return [*row, dim(tr("better by {gain}", gain=loss(gained)))]


def result(before: Tournament, ending: Ending) -> Row:
    """What the hand changed, which is no part of the score."""
    after, won = ending.after, big_blinds(round(abs(ending.won), 1))
    parts = []
    if won.value:
        parts.append(
            tr("you win {chips}", chips=won)
            if ending.won > 0
            else tr("you lose {chips}", chips=won)
        )
    if bounty := after.bounties_won - before.bounties_won:
        parts.append(tr("a bounty of {money}", money=before.situation().units.money(bounty)))
    if busted := before.players_left - after.players_left:
        parts.append(tr_plural("{count} player is out", "{count} players are out", busted))
    if after.big_blind > before.big_blind:
        parts.append(tr("the blinds go up"))
    return [dim(tr("Last hand") + "  " + " · ".join(parts))] if parts else []


def summary(table: PlayedTable, tables: Sequence[PlayedTable]) -> list[Row]:
    """The finish, and apart from it the decisions. `tables` are all that have been played."""
    rows: list[Row] = [[strong(say(_finish(table.tournament)))], *_bounties(table.tournament)]
    rows += [[dim(tr("The result depends on luck, so only your decisions are scored."))], []]
    nothing: list[Row] = [[tr("You had no decisions at this table.")]]
    return [*rows, *(decision_table(table.decisions) or nothing), [], *rating_rows(tables)]


def _finish(end: Tournament) -> Message:
    money = Units(end.ladder.currency).money
    if end.hero is None and (prize := end.ladder.prize(end.place)):
        return message(
            "You finished {place}, for {prize}.", place=place(end.place), prize=money(prize)
        )
    if end.hero is None:
        return message("You finished {place}, out of the money.", place=place(end.place))
    if end.has_won:
        return message("You won {prize}.", prize=money(end.ladder.prize(1)))
    if end.players_left == 2:
        return message(
            "You reached heads-up, with {prize} or more.", prize=money(end.ladder.prize(2))
        )
    return message(
        "After {hands} hands you are still in, with {left} left.",
        hands=end.hands,
        left=end.players_left,
    )


def _bounties(end: Tournament) -> list[Row]:
    won = Units(end.ladder.currency).money(end.bounties_won)
    return [[tr("You won {money} in bounties.", money=won)]] if end.bounties_won else []


def decision_table(decisions: Sequence[Scored]) -> list[Row]:
    """The costliest decisions, and the totals, beside what the card and a chart would have lost."""
    if not decisions:
        return []
    header: list[Cell] = ["", "", "", *map(dim, (tr("you lost"), tr("the card"), tr("chip chart")))]
    costliest = sorted(decisions, key=lambda each: (-each.lost, -each.chips_lost))
    table: list[list[Cell]] = [header]
    for each in costliest[:_DECISIONS_LISTED]:
        table.append([strong(each.hand), each.position, _choice(each), *_losses([each])])
    total = say(plural("{count} decision", "{count} decisions", len(decisions)))
    return columns([*table, ["", "", strong(total), *_losses(decisions)]], "<<<>>>", gap=3)


def _losses(decisions: Sequence[Scored]) -> list[Cell]:
    by_player = zip(
        *((each.lost, each.card_lost, each.chips_lost) for each in decisions), strict=True
    )
    own, *others = (loss(sum(column)) for column in by_player)
    first = Span(say(own), "bad") if own.value else dim("–")
    return [first, *(say(each) if each.value else dim("–") for each in others)]


def _choice(scored: Scored) -> str:
    if not scored.went_in:
        return tr("fold")
    return tr("call") if scored.faced_all_in else tr("shove")
