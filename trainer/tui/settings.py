"""The settings, each saved as it is changed."""

from collections.abc import Iterable, Mapping

from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Label, Select, SelectionList

from drills.settings import Settings
from engine.mental import Method
from engine.stages import Stage
from trainer.tui.page import Page, styles
from trainer.tui.themes import DARK, LIGHT
from trainer.tui.widgets.lines import Lines
from trainer.views.text import dim
from trainer.views.words import WHEN

_SIZES = (4, 6, 8, 10, 12, 16, 20, 30, 50)

_CHOICES: Mapping[str, tuple[str, Mapping[object, str]]] = {
    "session_size": ("Session size", {size: f"{size} spots" for size in _SIZES}),
    "method": (
        "Method",
        {
            "": "classic where it holds, else tuned",
            Method.CLASSIC.value: "always classic",
            Method.TUNED.value: "always tuned",
        },
    ),
    "big_blinds": ("Stacks", {False: "in chips", True: "in big blinds"}),
    "timer": ("Timer", {True: "shown", False: "hidden"}),
    "theme": ("Theme", {DARK.name: "dark", LIGHT.name: "light"}),
    "day_turns_at": ("The day turns at", {hour: f"{hour:02}:00" for hour in range(24)}),
}


class SettingsPage(Page):
    tab = "settings"
    CSS_PATH = styles("lists", "settings")

    def body(self) -> Iterable[Widget]:
        settings = self.trainer.settings
        yield Lines(
            [[dim("Tab moves, Enter opens a list, space ticks. Changes are saved at once.")]]
        )
        for name, (label, choices) in _CHOICES.items():
            yield Horizontal(Label(label), _select(name, choices, settings), classes="setting")
        stages = (
            (f"{stage:<14}{WHEN[stage]}", str(stage), stage in settings.stages) for stage in Stage
        )
        yield Horizontal(Label("Stages"), SelectionList(*stages, compact=True), classes="setting")

    def on_mount(self) -> None:
        # The palette can switch the theme too.
        self.app.theme_changed_signal.subscribe(self, lambda _: self._show_theme())

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select.id == "theme":
            self.app.theme = str(event.value)
        elif event.select.id:
            self.trainer.choose(event.select.id, event.value)

    def on_selection_list_selected_changed(self, event: SelectionList.SelectedChanged[str]) -> None:
        ticked = event.selection_list.selected
        if ticked:
            self.trainer.choose("stages", [str(stage) for stage in Stage if stage in ticked])
        else:
            self.trainer.tell("Keep at least one stage.", warning=True)
            event.selection_list.select(self.trainer.settings.stages[0])

    def _show_theme(self) -> None:
        select = self.query_one("#theme", Select)
        with select.prevent(Select.Changed):
            select.value = self.app.theme


def _select(name: str, choices: Mapping[object, str], settings: Settings) -> Select[object]:
    current = getattr(settings, name)
    labels = {**choices} if current in choices else {**choices, current: str(current)}
    options = [(label, value) for value, label in labels.items()]
    return Select(options, value=current, allow_blank=False, compact=True, id=name)
