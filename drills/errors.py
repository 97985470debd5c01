"""Errors that are meant for the player. Any other exception is a bug, and is reported as one."""

from drills.messages import Message


class PlayerError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class InputError(PlayerError):
    """What the player typed, pasted or asked for can't be used."""
