"""The footer: the keys that work now, in the language in use.

Textual's own Footer mounts a widget for each key whenever they change, which slows the start and
every reveal, and it can't translate.
"""

from textual import events
from textual.binding import Binding

from drills.messages import message
from trainer.app.themes import paint
from trainer.app.views.text import Row, accent, width_of
from trainer.app.widgets.lines import Lines
from trainer.language.translation import translated

TEXTUALS_OWN = (message("Dismiss menu"),)
"""Descriptions of Textual's bindings that show here, listed so that they are translated."""

_GAP = "  "


class KeyBar(Lines):
    def __init__(self) -> None:
        super().__init__()
        self._keys: list[tuple[Binding, Row]] = []

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self._draw())

    def on_resize(self) -> None:
        self._draw()

    def on_click(self, event: events.Click) -> None:
        edge = self.styles.padding.left
        for binding, label in self._keys:
            edge += width_of(label)
            if event.x < edge:
                self.app.simulate_key(binding.key)
                return

    def _draw(self) -> None:
        bindings: dict[str, Binding] = {}
        for active in self.screen.active_bindings.values():
            if active.binding.show:
                bindings.setdefault(active.binding.action, active.binding)
        keys = [(binding, self._label(binding)) for binding in bindings.values()]
        if sum(width_of(label) for _, label in keys) - len(_GAP) > self.size.width:
            # The help lists it.
            keys = [(binding, label) for binding, label in keys if binding.action != "quit"]
        if keys != self._keys:
            self._keys = keys
            self.update(paint([[cell for _, label in keys for cell in label]]), layout=False)

    def _label(self, binding: Binding) -> Row:
        key = self.app.get_key_display(binding)
        return [accent(key), " ", translated(binding.description), _GAP]
