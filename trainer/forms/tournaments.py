"""The tournaments that the lookup remembers, as a list to choose from."""

from trainer.app.lists import Picker
from trainer.app.services import Services
from trainer.app.views.text import Row, dim, shorten
from trainer.forms.form import Form, from_stored
from trainer.language.words import tr


async def load_tournaments(services: Services) -> dict[str, Form]:
    """The remembered tournaments' forms by their keys, the most recently changed first."""
    kept = await services.load(services.store.tournaments) or {}
    return {key: from_stored(fields) for key, fields in kept.items()}


async def pick_tournament(services: Services) -> Form | None:
    if not (forms := await load_tournaments(services)):
        services.tell(tr("No tournament has been saved yet."))
        return None
    return await services.ask(Picker(tr("Tournaments"), [(describe(f), f) for f in forms.values()]))


def describe(form: Form) -> Row:
    figures = [tr("{left} left", left=form.left)] if form.left else []
    figures += [tr("you {stack}", stack=form.me)] if form.me else []
    field = form.entrants and tr("{entrants} entrants", entrants=form.entrants)
    return [
        shorten(form.payouts or field, 40) or tr("No ladder yet"),
        dim(" · ".join(["", *figures])),
    ]
