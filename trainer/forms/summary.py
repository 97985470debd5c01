"""Summarises what was read from a form, as rows for the screen and as JSON."""

from collections.abc import Iterable, Iterator

from drills.figures import big_blinds
from drills.lookup.query import Query
from drills.messages import Message
from drills.tournament.titles import ladder_title
from trainer.app.views.text import Row, dim, shorten, warning
from trainer.language.numbers import number
from trainer.language.translation import ENGLISH, using
from trainer.language.words import say, tr, tr_plural


def summary_rows(query: Query) -> list[Row]:
    read: list[Row] = [
        [dim(" · ".join(items))] for items in (tournament_items(query), _stacks(query))
    ]
    if query.bounties_read:
        read.append([dim(tr("Bounties: {understood}", understood=query.bounties_read))])
    return [*read, *(warning(say(text)) for text in query.warnings)]


def tournament_items(query: Query) -> Iterator[str]:
    spot = query.situation
    ladder = spot.ladder
    yield (
        tr("modelled ladder")
        if ladder.modelled
        else shorten(say(ladder_title(ladder, short=True)), 22)
    )
    yield tr("1st {prize}", prize=spot.units.money(ladder.prize(1)))
    yield tr("{left} left, {paid} paid", left=spot.players_left, paid=ladder.paid)
    yield tr("modelled field") if spot.unseen else tr("the whole field")


def _stacks(query: Query) -> Iterator[str]:
    spot = query.situation
    chips, blinds = spot.units.chips, query.blinds
    if spot.hero is not None:
        stack = spot.stacks[spot.hero]
        if spot.big_blind and spot.big_blind != 1:
            depth = big_blinds(stack / spot.big_blind)
            yield tr("you {stack} ({depth})", stack=chips(stack), depth=depth)
        else:
            yield tr("you {stack}", stack=chips(stack))
    yield tr("average {stack}", stack=chips(spot.average_stack))
    if len(spot.live) > len({spot.hero, spot.villain} - {None}):
        yield tr_plural("{count} stack", "{count} stacks", len(spot.live))
    if blinds:
        posts = filter(None, (blinds.small, blinds.big, blinds.ante or blinds.big_blind_ante))
        yield tr("blinds {blinds}", blinds="/".join(map(number, posts)))


def tournament_json(query: Query, more_warnings: Iterable[Message]) -> dict[str, object]:
    spot = query.situation
    with using(ENGLISH):
        warnings = [say(warning) for warning in (*query.warnings, *more_warnings)]
    return {
        "left": spot.players_left,
        "average": spot.average_stack,
        "stage": spot.stage,
        "modelled_field": spot.modelled,
        "modelled_ladder": spot.ladder.modelled,
        "warnings": warnings,
    }
