"""Summarises what was read from a form, as rows for the screen and as JSON."""

from collections.abc import Iterable, Iterator

from drills.figures import big_blinds
from drills.lookup.query import Query
from drills.messages import Message
from drills.tournament.titles import ladder_title
from engine.mental.lobby import stage_of
from trainer.app.views.text import Row, dim, shorten, warning
from trainer.language.numbers import number
from trainer.language.translation import ENGLISH, using
from trainer.language.words import say, tr, tr_plural


def summary_rows(query: Query) -> list[Row]:
    read: list[Row] = [
        [dim(" · ".join(items))] for items in (tournament_items(query), _stacks(query))
    ]
    return [*read, *(warning(say(text)) for text in query.warnings)]


def tournament_items(query: Query) -> Iterator[str]:
    ladder = query.situation.ladder
    yield (
        tr("modelled ladder")
        if ladder.modelled
        else shorten(say(ladder_title(ladder, short=True)), 22)
    )
    yield tr("1st {prize}", prize=query.situation.units.money(ladder.prize(1)))
    yield tr("{left} left, {paid} paid", left=query.situation.players_left, paid=ladder.paid)
    yield tr("modelled field") if query.situation.unseen else tr("the whole field")


def _stacks(query: Query) -> Iterator[str]:
    chips, blinds = query.situation.units.chips, query.blinds
    if query.situation.hero is not None:
        stack = query.situation.stacks[query.situation.hero]
        if query.situation.big_blind and query.situation.big_blind != 1:
            depth = big_blinds(stack / query.situation.big_blind)
            yield tr("you {stack} ({depth})", stack=chips(stack), depth=depth)
        else:
            yield tr("you {stack}", stack=chips(stack))
    yield tr("average {stack}", stack=chips(query.situation.average_stack))
    if len(query.situation.live) > len({query.situation.hero, query.situation.villain} - {None}):
        yield tr_plural("{count} stack", "{count} stacks", len(query.situation.live))
    if blinds:
        posts = filter(None, (blinds.small, blinds.big, blinds.ante or blinds.big_blind_ante))
        yield tr("blinds {blinds}", blinds="/".join(map(number, posts)))
    if (cash_share := query.situation.cash_share) is not None:
        yield tr("KO pays {share:.0f}%", share=100 * cash_share)


def tournament_json(query: Query, more_warnings: Iterable[Message]) -> dict[str, object]:
    with using(ENGLISH):
        warnings = [say(warning) for warning in (*query.warnings, *more_warnings)]
    return {
        "left": query.situation.players_left,
        "average": query.situation.average_stack,
        "stage": stage_of(query.situation.lobby),
        "modelled_field": query.situation.unseen > 0,
        "modelled_ladder": query.situation.ladder.modelled,
        "warnings": warnings,
    }
