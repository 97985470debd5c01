"""Selecting, copying and pasting in any field or editor, including Textual's own."""

import asyncio
from typing import TYPE_CHECKING, TypeGuard

from textual.widget import Widget
from textual.widgets import Input

if TYPE_CHECKING:
    from textual.widgets import TextArea


def is_editable(widget: Widget | None) -> "TypeGuard[Input | TextArea]":
    """This asks for no class, because importing TextArea would delay the first question."""
    return hasattr(widget, "selected_text")


async def wait_for_keys(widget: Widget) -> None:
    """Wait until the keys queued for this widget are handled.

    Textual runs a priority binding at once, ahead of keys that were typed before it.
    """
    done = asyncio.Event()
    if widget.call_later(done.set):
        await done.wait()


async def take_selection(field: "Input | TextArea") -> str:
    """Return the selected text, and deselect it."""
    await wait_for_keys(field)
    text = field.selected_text
    if isinstance(field, Input):
        field.cursor_position = field.selection.end
    else:
        field.move_cursor(field.selection.end)
    return text
