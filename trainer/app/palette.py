"""The command palette and its commands."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Any

from textual.app import App, SystemCommand
from textual.await_complete import AwaitComplete
from textual.command import CommandPalette, Hit, Hits
from textual.content import Content
from textual.system_commands import SystemCommandsProvider
from textual.widgets import OptionList

from drills.course.catalogue import CHAIN, SKILLS
from drills.study import plans
from drills.study.daily import daily
from drills.study.plans import rehearsal
from drills.tournament.formats import FORMAT_NAMES
from drills.tournament.ladder import real_ladders
from drills.tournament.titles import STAGE_NAMES
from trainer.app.lists import Picker, can_page, ladder_options, remover
from trainer.app.navigation import PAGES, key_name
from trainer.app.services import Services
from trainer.app.themes import DARK, LIGHT
from trainer.app.views.text import Row
from trainer.language.words import say, tr


class _Commands(SystemCommandsProvider):
    async def search(self, query: str) -> Hits:
        hits = [hit async for hit in super().search(query)]
        # With no hits, Textual would show its own notice, which is always in English.
        for hit in hits or [Hit(0, Content(tr("No matches found")), lambda: None)]:
            yield hit


class Palette(CommandPalette):
    def __init__(self) -> None:
        super().__init__([_Commands], placeholder=tr("A page, a skill or a stage…"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        paging = parameters in (("page_up",), ("page_down",))
        return not paging or all(map(can_page, self.query(OptionList)))

    def dismiss(self, result: None = None) -> AwaitComplete:
        # If Enter repeats, Textual's own method would also close the screen below.
        return super().dismiss() if self.is_active else AwaitComplete()


def commands(app: App[Any], services: Services) -> Iterator[SystemCommand]:
    def drill(title: str, about: str, planner: plans.Planner, listed: bool = True) -> SystemCommand:
        return SystemCommand(title, about, partial(services.practise, planner), listed)

    def action(title: str, about: str, name: str) -> SystemCommand:
        return SystemCommand(title, about, partial(app.run_action, name))

    def choose(dialog: Callable[[Services], Awaitable[None]]) -> None:
        app.run_worker(dialog(services))

    def switch_theme() -> None:
        app.theme = LIGHT.name if app.current_theme.dark else DARK.name

    for name, page in PAGES.items():
        yield action(tr("Go to {page}", page=page.label), key_name(page.keys[0]), f"go('{name}')")
    yield drill(tr("Today's drill"), tr("The reviews that are due, and a few new topics"), daily)
    for format_, format_name in FORMAT_NAMES.items():
        title = tr("Practise format: {format}", format=format_name)
        planner = partial(plans.in_format, format_=format_)
        yield drill(title, tr("Calls and shoves"), planner, listed=False)
    yield drill(tr("Sprint"), tr("Answer as many as you can in two minutes"), plans.sprint)
    for stage, stage_name in STAGE_NAMES.items():
        title = tr("Practise stage: {stage}", stage=stage_name)
        planner = partial(plans.practice, skill=CHAIN, stage=stage)
        yield drill(title, say(SKILLS[CHAIN].title), planner, listed=False)
    for name, skill in SKILLS.items():
        title = tr("Practise skill: {skill}", skill=skill.short_title)
        yield drill(title, say(skill.title), partial(plans.practice, skill=name), listed=False)
    yield SystemCommand(
        tr("Rehearse a ladder"),
        tr("Practise one tournament's payouts, from the bubble on"),
        partial(choose, _rehearse_ladder),
    )
    yield SystemCommand(
        tr("Saved spots"), tr("Drill or remove one"), partial(choose, _choose_saved_spot)
    )
    yield SystemCommand(tr("Switch theme"), tr("Dark or light"), switch_theme)
    yield action(tr("Help"), tr("Keys and glossary"), "help")
    yield action(tr("Quit"), tr("Every answer is saved already"), "quit")


async def _rehearse_ladder(services: Services) -> None:
    ladders = {**(await services.load(services.store.ladders) or {}), **real_ladders()}
    if name := await services.ask(Picker(tr("Rehearse a ladder"), ladder_options(ladders))):
        services.practise(partial(rehearsal, ladder=ladders[name]))


async def _choose_saved_spot(services: Services) -> None:
    spots = await services.load(services.store.saved_spots) or {}
    if not spots:
        services.tell(tr("No spots are saved yet; ctrl+s in a lookup saves one."))
        return
    options: list[tuple[Row, str]] = [([saved.name], id) for id, saved in spots.items()]
    remove = remover(services, spots, services.store.remove_spot)
    if id := await services.ask(Picker(tr("Saved spots"), options, remove)):
        services.practise(partial(plans.saved_spot, saved=spots[id]))
