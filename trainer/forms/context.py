"""What was read, and what the answer rests on."""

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


def context_rows(query: Query) -> list[Row]:
    read: list[Row] = [
        [dim(" · ".join(items))] for items in (tournament_items(query), _stacks(query))
    ]
    return [*read, *(warning(say(text)) for text in query.warnings)]


def tournament_items(query: Query) -> Iterator[str]:
    ladder = query.ladder
    yield (
        tr("modelled ladder")
        if ladder.modelled
        else shorten(say(ladder_title(ladder, short=True)), 22)
    )
    yield tr("1st {prize}", prize=query.units.money(ladder.prize(1)))
    yield tr("{left} left, {paid} paid", left=query.players_left, paid=ladder.paid)
    yield tr("modelled field") if query.unseen else tr("the whole field")


def _stacks(query: Query) -> Iterator[str]:
    chips, blinds = query.units.chips, query.blinds
    if query.hero is not None:
        stack = query.stacks[query.hero]
        if query.big_blind and query.big_blind != 1:
            depth = big_blinds(stack / query.big_blind)
            yield tr("you {stack} ({depth})", stack=chips(stack), depth=depth)
        else:
            yield tr("you {stack}", stack=chips(stack))
    yield tr("average {stack}", stack=chips(query.average_stack))
    if len(query.live) > len({query.hero, query.villain} - {None}):
        yield tr_plural("{count} stack", "{count} stacks", len(query.live))
    if blinds:
        posts = filter(None, (blinds.small, blinds.big, blinds.ante or blinds.big_blind_ante))
        yield tr("blinds {blinds}", blinds="/".join(map(number, posts)))
    if query.bounties:
        yield tr("KO pays {share:.0f}%", share=100 * query.bounties.cash_share)


def tournament_figures(query: Query, more_warnings: Iterable[Message]) -> dict[str, object]:
    with using(ENGLISH):
        warnings = [say(warning) for warning in (*query.warnings, *more_warnings)]
    return {
        "left": query.players_left,
        "average": query.average_stack,
        "stage": stage_of(query.lobby),
        "modelled_field": query.unseen > 0,
        "modelled_ladder": query.ladder.modelled,
        "warnings": warnings,
    }
