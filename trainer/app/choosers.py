"""Lists of what the player has stored. Each is awaited from a worker."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from db.errors import StoreError
from drills.study import plans
from drills.study.plans import rehearsal
from drills.tournament.ladder import Ladder
from drills.tournament.real_ladders import real_ladders
from trainer.app.picker import Picker
from trainer.app.services import Services
from trainer.app.views.ladder import ladder_summary
from trainer.app.views.text import Row, columns, dim, shorten
from trainer.language.words import tr

T = TypeVar("T")


async def rehearse(services: Services) -> None:
    ladders = {**await load(services, services.store.ladders), **real_ladders()}
    if name := await services.ask(Picker(tr("Rehearse a ladder"), ladder_options(ladders))):
        services.practise(partial(rehearsal, ladder=ladders[name]))


async def saved_spots(services: Services) -> None:
    spots = await load(services, services.store.saved_spots)
    if not spots:
        services.tell(tr("No spots are saved yet; ctrl+s in a lookup saves one."))
        return
    options: list[tuple[Row, str]] = [([saved.name], id) for id, saved in spots.items()]
    remove = remover(services, spots, services.store.remove_spot)
    if id := await services.ask(Picker(tr("Saved spots"), options, remove)):
        services.practise(partial(plans.saved_spot, saved=spots[id]))


def ladder_options(ladders: Mapping[str, Ladder]) -> list[tuple[Row, str]]:
    cells = ((shorten(name, 24), dim(ladder_summary(found))) for name, found in ladders.items())
    return list(zip(columns(cells, "<<"), ladders, strict=True))


def remover(
    services: Services, own: dict[str, T], remove: Callable[[str], None]
) -> Callable[[str], bool]:
    def remove_own(key: str) -> bool:
        if own.pop(key, None) is None:
            return False
        services.save(partial(remove, key))
        return True

    return remove_own


async def load(services: Services, read: Callable[[], dict[str, T]]) -> dict[str, T]:
    await services.saved()
    try:
        return await asyncio.to_thread(read)
    except StoreError as error:
        services.store_failed(error)
        return {}
