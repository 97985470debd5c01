"""The tournaments that the lookup remembers, and the dialogs for choosing one.

The dialogs are awaited in a worker, and return None if they are cancelled.
"""

from typing import NamedTuple
from uuid import uuid4

from drills.tournament.played_hand import PlayedHand
from trainer.app.lists import Picker, remover
from trainer.app.services import Services
from trainer.app.views.text import Row, accent, dim, shorten
from trainer.forms.form import Form
from trainer.forms.remembered import from_stored
from trainer.language.words import tr

_NEW = ""


class KeptTournament(NamedTuple):
    key: str
    form: Form


def new_tournament() -> KeptTournament:
    return KeptTournament(uuid4().hex, Form())


async def load_tournaments(services: Services) -> dict[str, Form]:
    """The remembered tournaments' forms by their keys, the most recently changed first."""
    kept = await services.load(services.store.tournaments) or {}
    return {key: from_stored(fields) for key, fields in kept.items()}


async def choose_tournament(services: Services) -> KeptTournament | None:
    forms = await load_tournaments(services)
    options: list[tuple[Row, str]] = [
        ([accent("+ " + tr("Another tournament"))], _NEW),
        *((_describe(form), key) for key, form in forms.items()),
    ]
    remove = remover(services, forms, services.store.remove_tournament)
    key = await services.ask(Picker(tr("Tournaments"), options, remove))
    if key is None:
        return None
    return KeptTournament(key, forms[key]) if key else new_tournament()


async def tournament_of(
    hand: PlayedHand, now_open: KeptTournament, services: Services
) -> KeptTournament | None:
    """The tournament that a hand belongs to. The player is asked unless its id matches one."""
    form = now_open.form
    if hand.tournament_id:
        for key, known in {**await load_tournaments(services), now_open.key: form}.items():
            if known.tournament == hand.tournament_id:
                return KeptTournament(key, known)
    if not (form.tournament or form.left or form.me or form.stacks or form.table):
        return now_open
    options: list[tuple[Row, KeptTournament]] = [
        ([accent("+ " + tr("Another tournament"))], new_tournament()),
        ([tr("The open one, in place of its stacks"), dim(" · "), *_describe(form)], now_open),
    ]
    return await services.ask(Picker(tr("Which tournament is this hand from?"), options))


def _describe(form: Form) -> Row:
    figures = [tr("{left} left", left=form.left)] if form.left else []
    figures += [tr("you {stack}", stack=form.me)] if form.me else []
    return [shorten(form.payouts, 40) or tr("No ladder yet"), dim(" · ".join(["", *figures]))]
