"""Which exceptions are the player's to read, and their messages. Any other is a bug."""

from drills.errors import InputError, PlayerError
from drills.messages import Message
from engine.errors import ArgumentError
from trainer.language.words import say

BAD_INPUT = (InputError, ArgumentError)


def message_of(error: PlayerError | ArgumentError) -> Message:
    if isinstance(error, PlayerError):
        return error.message
    return Message(error.template, error.values)


def explain(error: PlayerError | ArgumentError) -> str:
    return say(message_of(error))
