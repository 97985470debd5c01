"""For callers that still catch ValueError and show its text. Use `drills.errors.InputError`."""

from drills import errors
from drills.messages import Message
from trainer.language.characters import printable
from trainer.language.words import say

__all__ = ["InputError", "on_line", "printable", "quote"]


class InputError(errors.InputError, ValueError):
    def __init__(self, message: Message | str) -> None:
        if isinstance(message, str):
            message = Message("{text}", {"text": message})
        super().__init__(message)

    def __str__(self) -> str:
        return say(self.message)


def on_line(line: int, cause: object) -> InputError:
    return InputError(f"Line {line:,}: {cause}")


def quote(text: str) -> str:
    from trainer.input import text as module

    return module.quote(text)
