"""The Settings page. Each setting is saved as soon as it is changed."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Label, OptionList, Select

from drills.methods import METHODS
from drills.study.settings import Settings
from engine.mental.lobby import Stage
from trainer.app.lists import Choices
from trainer.app.page import LanguageChanged, Page, styles
from trainer.app.services import Services
from trainer.app.themes import DARK, LIGHT, paint
from trainer.app.views.question import stage_name
from trainer.app.views.text import Row, dim, strong
from trainer.app.widgets import Lines
from trainer.language.translation import LANGUAGES, in_use, language, preferred_code, use
from trainer.language.words import tr, tr_plural

_SIZES = (4, 6, 8, 10, 12, 16, 20, 30, 50)


def _choices() -> Mapping[str, tuple[str, Mapping[object, str]]]:
    """Each setting's label, and the label of each of its values."""
    methods: Mapping[object, str] = {
        "": tr("classic at first, then quick"),
        **{name: tr("always {method}", method=each.title) for name, each in METHODS.items()},
    }
    sizes: Mapping[object, str] = {n: tr_plural("{count} spot", "{count} spots", n) for n in _SIZES}
    languages: Mapping[object, str] = {"": tr("as the system"), **dict(LANGUAGES.items())}
    amounts: Mapping[object, str] = {
        "": tr("as the language writes them"),
        "thousands": "900k, 8.45m",
        "myriads": "90万, 845万",
    }
    return {
        "session_size": (tr("Session size"), sizes),
        "method": (tr("Method"), methods),
        "big_blinds": (tr("Stacks"), {False: tr("in chips"), True: tr("in big blinds")}),
        "amounts": (tr("Amounts"), amounts),
        "timer": (tr("Timer"), {True: tr("shown"), False: tr("hidden")}),
        "theme": (tr("Theme"), {DARK.name: tr("dark"), LIGHT.name: tr("light")}),
        "day_turns_at": (tr("The day turns at"), {hour: f"{hour:02}:00" for hour in range(24)}),
        "language": (tr("Language"), languages),
    }


class StageList(Choices):
    """A list of checkboxes. Textual's SelectionList shows which are ticked only by colour."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "select", "On/off")]

    def __init__(self, services: Services) -> None:
        self.services, chosen = services, services.settings.stages
        super().__init__(*(paint([_stage_row(stage, stage in chosen)]) for stage in Stage))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        stage = list(Stage)[event.option_index]
        chosen = set(self.services.settings.stages) ^ {stage}
        if not chosen:
            self.services.tell(tr("Keep at least one stage."), warning=True)
            return
        self.services.change_setting("stages", [each.value for each in Stage if each in chosen])
        row = _stage_row(stage, stage in chosen)
        self.replace_option_prompt_at_index(event.option_index, paint([row]))


def _stage_row(stage: Stage, chosen: bool) -> Row:
    return [strong("[x] ") if chosen else "[ ] ", stage_name(stage)]


class SettingsPage(Page):
    tab = "settings"
    CSS_PATH = styles("app/lists", "settings/settings")

    def body(self) -> Iterable[Widget]:
        settings = self.services.settings
        yield Lines(
            [[dim(tr("Tab moves, Enter opens a list, space ticks. Changes are saved at once."))]]
        )
        for name, (label, choices) in _choices().items():
            yield Horizontal(Label(label), _select(name, choices, settings), classes="setting")
        yield Horizontal(Label(tr("Stages")), StageList(self.services), classes="setting")

    def on_mount(self) -> None:
        # The palette can switch the theme too.
        self.app.theme_changed_signal.subscribe(self, lambda _: self._show_theme())

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select.id == "theme":
            self.app.theme = str(event.value)
        elif (name := event.select.id) and event.value != getattr(self.services.settings, name):
            self.services.change_setting(name, event.value)
            if name in ("language", "amounts"):
                self._apply_language(name)

    def _apply_language(self, changed: str) -> None:
        """Apply a new language or notation. A language chosen here overrides `--lang`."""
        settings = self.services.settings
        code = preferred_code(settings.language) if changed == "language" else in_use().code
        use(language(code, settings.amounts))
        self.post_message(LanguageChanged(focus=f"#{changed}"))

    def _show_theme(self) -> None:
        select = self.query_one("#theme", Select)
        with select.prevent(Select.Changed):
            select.value = self.app.theme


def _select(name: str, choices: Mapping[object, str], settings: Settings) -> Select[object]:
    current = getattr(settings, name)
    labels = {**choices} if current in choices else {**choices, current: str(current)}
    options = [(label, value) for value, label in labels.items()]
    return Select(options, value=current, allow_blank=False, compact=True, id=name)
