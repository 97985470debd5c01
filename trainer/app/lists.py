"""Lists to choose from, and the dialog that shows one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar, Generic, TypeVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import OptionList

from drills.tournament.ladder import Ladder
from trainer.app.page import Dialog, styles
from trainer.app.services import Services
from trainer.app.themes import paint
from trainer.app.views.ladder import ladder_summary
from trainer.app.views.text import Row, columns, dim, shorten
from trainer.app.widgets import Lines
from trainer.language.words import tr

T = TypeVar("T")


def can_page(options: OptionList) -> bool:
    """Whether Page Up and Page Down are safe.

    Textual raises KeyError for them in a list that has not been laid out yet.
    """
    return bool(options.scrollable_content_region)


class Choices(OptionList):
    """An OptionList that ignores Page Up and Page Down until it has been laid out."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("page_up", "page_down") or can_page(self)


class Picker(Dialog[T], Generic[T]):
    """A dialog whose result is the value of the chosen option."""

    CSS_PATH = styles("app/lists")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Choose", priority=True),
        Binding("delete", "remove", "Remove"),
    ]

    def __init__(
        self,
        title: str,
        options: Sequence[tuple[Row, T]],
        remove: Callable[[T], bool] | None = None,
    ) -> None:
        """`remove` is called for the delete key, and returns whether it removed the option."""
        super().__init__()
        self._heading, self._remove = title, remove
        self._confirming: int | None = None
        self._values = [value for _, value in options]
        self._list = Choices(*(paint([row]) for row, _ in options))

    def body(self) -> Iterable[Widget]:
        return Lines(title=self._heading, classes="section rule"), self._list

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "remove" or self._remove is not None

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        if self._list.highlighted is not None:
            self.close(self._values[self._list.highlighted])

    def action_remove(self) -> None:
        at = self._list.highlighted
        if at is None or self._remove is None:
            return
        again, self._confirming = self._confirming == at, at
        if not again:
            self.tell(tr("Press delete again to remove it."))
        elif not self._remove(self._values[at]):
            self.tell(tr("Only your own can be removed."), warning=True)
        else:
            self._confirming = None
            self.app.clear_notifications()
            del self._values[at]
            self._list.remove_option_at_index(at)


def ladder_options(ladders: Mapping[str, Ladder]) -> list[tuple[Row, str]]:
    """A Picker's options for these ladders. Each value is a ladder's name."""
    cells = ((shorten(name, 24), dim(ladder_summary(found))) for name, found in ladders.items())
    return list(zip(columns(cells, "<<"), ladders, strict=True))


def remover(
    services: Services, own: dict[str, T], remove: Callable[[str], None]
) -> Callable[[str], bool]:
    """Make a Picker's `remove`, which deletes only the player's `own` records from the store."""

    def remove_own(key: str) -> bool:
        if own.pop(key, None) is None:
            return False
        services.save(partial(remove, key))
        return True

    return remove_own
