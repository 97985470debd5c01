"""Moving between fields without overtaking a fast typist's keys."""

from typing import Any, cast

from textual.binding import Binding
from textual.screen import Screen

from trainer.app.widgets.field import Field

MOVING_KEYS = (
    Binding("tab", "next_field", show=False, priority=True),
    Binding("shift+tab", "previous_field", show=False, priority=True),
)


class InTypingOrder:
    """For a screen that binds MOVING_KEYS. Textual's own move the focus after later keys land."""

    async def finish_typing(self) -> None:
        if isinstance(field := cast("Screen[Any]", self).focused, Field):
            await field.caught_up()
            await field.take_suggestion()

    async def action_next_field(self) -> None:
        await self.finish_typing()
        cast("Screen[Any]", self).focus_next()

    async def action_previous_field(self) -> None:
        await self.finish_typing()
        cast("Screen[Any]", self).focus_previous()
