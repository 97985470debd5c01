"""Errors that are meant for the player. Any other exception is a bug, and is reported as one."""

from drills.messages import Message


class PlayerError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class InputError(PlayerError):
    """What the player typed, pasted or asked for can't be used."""


class FieldError(InputError):
    """Bad input in one field of a form, which is named as the command's option is."""

    def __init__(self, field: str, message: Message) -> None:
        super().__init__(message)
        self.field = field
