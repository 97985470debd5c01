"""The dialogs behind the lookup's keys. Each is awaited from a worker; None means cancelled."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar
from uuid import uuid4

from db.errors import StoreError
from drills.study import plans
from drills.study.rehearsal import rehearsal
from drills.tournament.ladder import Ladder
from drills.tournament.real_ladders import real_ladders
from trainer.lookup.form import Form
from trainer.lookup.seating import Seating
from trainer.tui.lookup.new_ladder import NewLadder
from trainer.tui.lookup.new_table import NewTable, hand_row
from trainer.tui.picker import Picker
from trainer.tui.services import Services
from trainer.views.ladder import ladder_summary
from trainer.views.text import Row, accent, columns, dim, shorten

T = TypeVar("T")
_NEW = ""
_HANDS_LISTED = 1_000


async def ladder(services: Services, pasted: str = "") -> str | None:
    """A ladder's name: one from the list, or a new one, which is saved."""
    own = await _load(services, services.store.ladders)
    if not pasted:
        ladders = {**own, **real_ladders()}
        options: list[tuple[Row, str]] = [
            ([accent("+ Paste a new ladder, or model one")], _NEW),
            *_ladder_options(ladders),
        ]
        picker = Picker("Ladders", options, _remover(services, own, services.store.remove_ladder))
        if (name := await services.ask(picker)) != _NEW:
            return name
    new = await services.ask(NewLadder(own, pasted))
    if new is None:
        return None
    await services.save(partial(services.store.save_ladder, new), "Ladder saved.").wait()
    return new.name


async def table(services: Services, pasted: str = "") -> Seating | None:
    seatings = await services.ask(NewTable(pasted))
    if not seatings or len(seatings) == 1:
        return seatings[0] if seatings else None
    options = [(hand_row(seating), seating) for seating in seatings[::-1][:_HANDS_LISTED]]
    return await services.ask(Picker("Hands, the last first", options))


async def tournament(services: Services) -> tuple[str, Form] | None:
    kept = await _load(services, services.store.tournaments)
    forms = {name: Form.read(fields) for name, fields in kept.items()}
    options: list[tuple[Row, str]] = [([accent("+ Another tournament")], uuid4().hex)]
    for name, form in forms.items():
        figures = [f"{form.left} left" if form.left else "", f"you {form.me}" if form.me else ""]
        about = "".join(f" · {figure}" for figure in figures if figure)
        options.append(([shorten(form.payouts, 40) or "No ladder yet", dim(about)], name))
    picker = Picker(
        "Tournaments", options, _remover(services, kept, services.store.remove_tournament)
    )
    chosen = await services.ask(picker)
    return (chosen, forms.get(chosen, Form())) if chosen else None


async def rehearse(services: Services) -> None:
    ladders = {**await _load(services, services.store.ladders), **real_ladders()}
    if name := await services.ask(Picker("Rehearse a ladder", _ladder_options(ladders))):
        services.practise(partial(rehearsal, ladder=ladders[name]))


async def saved_spots(services: Services) -> None:
    spots = await _load(services, services.store.saved_spots)
    if not spots:
        services.tell("No spots are saved yet; ctrl+s in a lookup saves one.")
        return
    options: list[tuple[Row, str]] = [([saved.name], id) for id, saved in spots.items()]
    picker = Picker("Saved spots", options, _remover(services, spots, services.store.remove_spot))
    if id := await services.ask(picker):
        services.practise(partial(plans.saved_spot, saved=spots[id]))


def _ladder_options(ladders: Mapping[str, Ladder]) -> list[tuple[Row, str]]:
    cells = ((shorten(name, 24), dim(ladder_summary(found))) for name, found in ladders.items())
    return list(zip(columns(cells, "<<"), ladders, strict=True))


def _remover(
    services: Services, own: dict[str, T], remove: Callable[[str], None]
) -> Callable[[str], bool]:
    def remove_own(key: str) -> bool:
        if own.pop(key, None) is None:
            return False
        services.save(partial(remove, key))
        return True

    return remove_own


async def _load(services: Services, read: Callable[[], dict[str, T]]) -> dict[str, T]:
    await services.saved()
    try:
        return await asyncio.to_thread(read)
    except StoreError as error:
        services.store_failed(error)
        return {}
