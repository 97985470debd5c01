"""What the command palette offers."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from textual.app import SystemCommand
from textual.await_complete import AwaitComplete
from textual.command import CommandPalette
from textual.widgets import OptionList

from drills.course.catalogue import CHAIN, SKILLS
from drills.study import plans
from engine.mental.stages import Stage
from trainer.language.words import say
from trainer.tui.page import TABS
from trainer.tui.themes import DARK, LIGHT
from trainer.tui.widgets.choices import can_page
from trainer.views.words import WHEN

if TYPE_CHECKING:
    from trainer.tui.app import TrainerApp


class Palette(CommandPalette):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        paging = parameters in (("page_up",), ("page_down",))
        return not paging or all(map(can_page, self.query(OptionList)))

    def dismiss(self, result: None = None) -> AwaitComplete:
        # Textual's own closes a second screen if Enter repeats.
        return super().dismiss() if self.is_active else AwaitComplete()


def commands(app: "TrainerApp") -> Iterator[SystemCommand]:
    def drill(title: str, about: str, planner: plans.Planner, listed: bool = True) -> SystemCommand:
        return SystemCommand(title, about, partial(app.practise, planner), listed)

    def choose(chooser: str) -> None:
        from trainer.tui.lookup import choosers

        app.run_worker(getattr(choosers, chooser)(app))

    def switch_theme() -> None:
        app.theme = LIGHT.name if app.current_theme.dark else DARK.name

    for name, tab in TABS.items():
        yield SystemCommand(
            f"Go to {tab.label}", f"ctrl+{tab.letter}", partial(app.action_go, name)
        )
    yield drill("Today's drill", "The cards that are due, and a few new ones", plans.daily)
    yield drill("Sprint", "As many as you can in two minutes", plans.sprint)
    for stage in Stage:
        planner = partial(plans.practice, skill=CHAIN, stage=stage)
        yield drill(f"Practise stage: {stage}", f"D, BF and RP {WHEN[stage]}", planner, False)
    for name, skill in SKILLS.items():
        planner = partial(plans.practice, skill=name)
        yield drill(f"Practise skill: {name}", say(skill.title), planner, False)
    yield SystemCommand("Rehearse a ladder", "From the bubble down", partial(choose, "rehearse"))
    yield SystemCommand("Saved spots", "Drill or remove one", partial(choose, "saved_spots"))
    yield SystemCommand("Switch theme", "Dark or light", switch_theme)
    yield SystemCommand("Help", "Keys and glossary", app.action_help)
    yield SystemCommand("Quit", "Every answer is saved already", app.action_quit)
