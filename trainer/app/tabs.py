"""The tabs inside a page.

The bar of pages does not use this widget, because mounting it would delay the first question.
"""

from collections.abc import Mapping

from textual.content import Content
from textual.widgets import Tab, Tabs

from trainer.app.themes import paint
from trainer.app.views.text import accent, strong


class TabBar(Tabs, can_focus=False):
    """Textual's tabs on one row. The active tab is in brackets, so that it shows without colour.

    It never takes the focus: its page binds the keys, and a click works too.
    """

    DEFAULT_CSS = """
    TabBar {
        width: auto;
        height: 1;

        #tabs-scroll, #tabs-list-bar, #tabs-list {
            width: auto;
            min-width: 0;
        }

        Tab {
            color: $foreground;
        }

        Underline {
            display: none;
        }
    }
    """

    def __init__(self, labels: Mapping[str, tuple[str, str]]) -> None:
        """`labels` maps each tab's id to its key, which may be empty, and its name."""
        self._labels = labels
        tabs = (Tab(self._label(id, active=False), id=id) for id in labels)
        super().__init__(*tabs)

    @property
    def labels_width(self) -> int:
        """The width of all the labels in cells, without the padding between them."""
        return sum(self._label(id, active=True).cell_length for id in self._labels)

    def watch_active(self, previously_active: str, active: str) -> None:
        super().watch_active(previously_active, active)
        for id in (previously_active, active):
            if id and (tab := self.get_tab(id)):
                tab.label = self._label(id, active=id == active)

    def _label(self, id: str, *, active: bool) -> Content:
        key, name = self._labels[id]
        inactive = f" {name} " if key else name
        return paint([[accent(key), strong(f"[{name}]") if active else inactive]])
