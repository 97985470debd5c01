"""The small widgets that most screens use: rows of text, an input field and the footer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, cast

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input, Static

from drills.messages import message
from trainer.app.editing import wait_for_keys
from trainer.app.themes import paint
from trainer.app.views.text import Row, accent, printable, width_of
from trainer.language.translation import translated

TEXTUAL_MESSAGES = (message("Dismiss menu"),)
"""Textual's own key descriptions that the footer shows, listed so that they are translated."""

_GAP = "  "

MOVING_KEYS = (
    Binding("tab", "next_field", show=False, priority=True),
    Binding("shift+tab", "previous_field", show=False, priority=True),
)
"""The bindings that an `InTypingOrder` screen needs."""


class Lines(Static):
    """Shows a view's rows, with an optional title."""

    def __init__(
        self, rows: Iterable[Row] = (), *, title: str = "", id: str | None = None, classes: str = ""
    ) -> None:
        super().__init__(paint(rows), id=id, classes=classes, markup=False)
        self._set_title(title)

    def show(self, rows: Iterable[Row], title: str | None = None) -> None:
        """Replace the rows. The widget is hidden if there are none."""
        rows = list(rows)
        self.update(paint(rows))
        self.display = bool(rows)
        if title is not None:
            self._set_title(title)

    def _set_title(self, title: str) -> None:
        # A section's title sits in a horizontal line, and needs a space on each side.
        padded = f" {title} " if title and self.has_class("section") else title
        self.border_title = Content(printable(padded).text)


class KeyBar(Lines):
    """The footer, which lists the keys that work now.

    Textual's own Footer cannot be translated. It also mounts a widget for each key whenever the
    keys change, which slows the start and every reveal.
    """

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
            # Quit is dropped first, because the help screen lists it too.
            keys = [(binding, label) for binding, label in keys if binding.action != "quit"]
        if keys != self._keys:
            self._keys = keys
            self.update(paint([[cell for _, label in keys for cell in label]]), layout=False)

    def _label(self, binding: Binding) -> Row:
        key = self.app.get_key_display(binding)
        return [accent(key), " ", translated(binding.description), _GAP]


class Field(Input):
    """A one-line input. It leaves `?` to open the help, and posts `Pasted` for several lines."""

    @dataclass
    class Pasted(Message):
        field: "Field"
        text: str

    def on_mount(self) -> None:
        self.cursor_blink = False

    async def wait_for_keys(self) -> None:
        await wait_for_keys(self)

    async def accept_suggestion(self) -> None:
        if self.suggester and self.value:
            self.value = await self.suggester.get_suggestion(self.value.casefold()) or self.value

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        if event.character == "?":
            event.prevent_default()
        elif event.key == "backspace":
            # As a binding, Backspace would pass through the app, and later keys could overtake it.
            event.prevent_default().stop()
            self.action_delete_left()

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text.strip().splitlines()) > 1:
            event.prevent_default().stop()
            self.post_message(self.Pasted(self, event.text))
        else:
            # Input keeps only the first line of a paste, which could be blank.
            event.text = event.text.strip("\r\n")


class InTypingOrder:
    """A mixin for screens that moves the focus in step with typing. Bind `MOVING_KEYS` with it.

    With Textual's own Tab binding, keys typed just after it can land in the previous field.
    """

    async def finish_typing(self) -> None:
        if isinstance(field := cast("Screen[Any]", self).focused, Field):
            await field.wait_for_keys()
            await field.accept_suggestion()

    async def action_next_field(self) -> None:
        await self.finish_typing()
        cast("Screen[Any]", self).focus_next()

    async def action_previous_field(self) -> None:
        await self.finish_typing()
        cast("Screen[Any]", self).focus_previous()
