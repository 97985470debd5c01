"""A one-line input that leaves `?` for help, and hands on a paste of several lines."""

import asyncio
from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.widgets import Input


class Field(Input):
    @dataclass
    class Pasted(Message):
        field: "Field"
        text: str

    def on_mount(self) -> None:
        self.cursor_blink = False

    async def caught_up(self) -> None:
        """A priority binding overtakes keys still queued here; a fast typist's must land first."""
        done = asyncio.Event()
        if self.call_later(done.set):
            await done.wait()

    async def take_suggestion(self) -> None:
        if self.suggester and self.value:
            self.value = await self.suggester.get_suggestion(self.value.casefold()) or self.value

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        if event.character == "?":
            event.prevent_default()
        elif event.key == "backspace":
            # As a binding it would go round by the app, and be overtaken by the keys after it.
            event.prevent_default().stop()
            self.action_delete_left()

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text.strip().splitlines()) > 1:
            event.prevent_default().stop()
            self.post_message(self.Pasted(self, event.text))
        else:
            # Input takes only the first line, which may be a blank one.
            event.text = event.text.strip("\r\n")
