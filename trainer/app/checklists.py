"""The settings that are ticked from a list, and the dialog that first asks for the formats."""

from collections.abc import Collection, Iterable, Mapping
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList

from drills.messages import Message
from drills.tournament.formats import FORMAT_NAMES
from drills.tournament.titles import STAGE_NAMES
from trainer.app.lists import Choices
from trainer.app.page import Dialog, styles
from trainer.app.services import Services
from trainer.app.themes import paint
from trainer.app.views.text import Row, dim, strong
from trainer.app.widgets import Lines
from trainer.language.words import say, tr


class Checklist(Choices):
    """A list of checkboxes. Textual's SelectionList shows which are ticked only by colour."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "select", "On/off")]

    def __init__(
        self,
        services: Services,
        setting: str,
        labels: Mapping[str, Message],
        ticked: Collection[str],
    ) -> None:
        self.services, self._labels, self._ticked = services, labels, set(ticked)
        super().__init__(*map(self._row, labels), id=setting)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        value = list(self._labels)[event.option_index]
        if self._ticked == {value}:
            self.services.tell(tr("Keep at least one ticked."), warning=True)
            return
        self._ticked ^= {value}
        self.replace_option_prompt_at_index(event.option_index, self._row(value))
        self.save()

    def save(self) -> None:
        assert self.id
        self.services.change_setting(self.id, [v for v in self._labels if v in self._ticked])

    def _row(self, value: str) -> Content:
        box = strong("[x] ") if value in self._ticked else "[ ] "
        return paint([[box, say(self._labels[value])]])


def format_list(services: Services) -> Checklist:
    labels = {each.value: name for each, name in FORMAT_NAMES.items()}
    return Checklist(services, "formats", labels, services.settings.played)


def stage_list(services: Services) -> Checklist:
    labels = {each.value: name for each, name in STAGE_NAMES.items()}
    return Checklist(services, "stages", labels, services.settings.stages)


class FormatsDialog(Dialog[None]):
    CSS_PATH = styles("app/lists")
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "close", "Go on", priority=True)]

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._formats = format_list(services)

    def body(self) -> Iterable[Widget]:
        rows: list[Row] = [
            [tr("The drill deals spots from these. You can change them later in Settings.")],
            [dim(tr("Move with up and down, tick with space, and press enter to go on."))],
            [],
        ]
        yield Lines(rows, title=tr("What do you play?"), classes="section")
        yield self._formats

    def action_close(self) -> None:
        self._formats.save()
        self.close()
