"""The Settings page. Each setting is saved as soon as it is changed."""

from collections.abc import Iterable, Mapping

from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Label, Select

from drills.methods import METHODS
from drills.study.settings import Settings
from trainer.app.checklists import format_list, stage_list
from trainer.app.page import LanguageChanged, Page, styles
from trainer.app.themes import DARK, LIGHT
from trainer.app.views.text import dim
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
    languages: Mapping[object, str] = {"": tr("same as the system"), **dict(LANGUAGES.items())}
    amounts: Mapping[object, str] = {
        "": tr("as usual in the language"),
        "thousands": "900k, 8.45m",
        "myriads": "90万, 845万",
    }
    return {
        "session_size": (tr("Session size"), sizes),
        "method": (tr("Method"), methods),
        "big_blinds": (tr("Stacks"), {False: tr("in chips"), True: tr("in big blinds")}),
        "amounts": (tr("Amounts"), amounts),
        "timer": (tr("Clock"), {True: tr("on"), False: tr("off: speed does not count")}),
        "theme": (tr("Theme"), {DARK.name: tr("dark"), LIGHT.name: tr("light")}),
        "day_turns_at": (tr("New day starts at"), {hour: f"{hour:02}:00" for hour in range(24)}),
        "language": (tr("Language"), languages),
    }


class SettingsPage(Page):
    tab = "settings"
    CSS_PATH = styles("app/lists", "settings/settings")

    def body(self) -> Iterable[Widget]:
        settings = self.services.settings
        keys = tr("Move with tab, open a list with enter, tick with space. Changes save at once.")
        yield Lines([[dim(keys)]])
        for name, (label, choices) in _choices().items():
            yield Horizontal(Label(label), _select(name, choices, settings), classes="setting")
        formats = Label(tr("What I play")), format_list(self.services)
        stages = Label(tr("Stages"), id="stages-label"), stage_list(self.services)
        yield Horizontal(*formats, *stages, classes="setting")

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
