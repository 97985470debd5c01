"""A one-line input that leaves `?` for help, and hands on a paste of several lines."""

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

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        if event.character == "?":
            event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text.strip().splitlines()) > 1:
            event.prevent_default().stop()
            self.post_message(self.Pasted(self, event.text))
