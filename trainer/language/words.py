"""Turns messages, and the errors that are meant for the player, into translated text."""

from collections.abc import Iterator
from string import Formatter

from drills.errors import InputError, PlayerError
from drills.figures import Figure
from drills.messages import Formula, Message, Text, Value, message, plural
from engine.errors import ArgumentError
from trainer.language.numbers import number, write
from trainer.language.translation import translated, translated_plural

BAD_INPUT = (InputError, ArgumentError)
"""The exceptions that mean that the player's input is at fault."""


def say(text: Text) -> str:
    """Translate a message and fill in its parameters.

    >>> say(plural("{count} card at {stack}", "{count} cards at {stack}", 1200, stack=8.45e6))
    '1,200 cards at 8.45m'
    """
    match text:
        case Message():
            return "".join(words for words, _ in parts(text))
        case Formula():
            return text.template.format(*map(_written, text.values))
        case Figure():
            return write(text)
    return text


def tr(english: str, /, **values: Value) -> str:
    """Translate an English template now. For a constant, use `message`, and `say` it when shown."""
    return say(message(english, **values))


def tr_plural(one: str, many: str, count: int, /, **values: Value) -> str:
    return say(plural(one, many, count, **values))


def parts(sentence: Message) -> Iterator[tuple[str, str]]:
    """Yield the pieces of a translated sentence, each with its parameter's name or with ""."""
    count = sentence.values.get("count")
    if sentence.english_plural and isinstance(count, int):
        template = translated_plural(sentence.english, sentence.english_plural, count)
    else:
        template = translated(sentence.english)
    for words, name, spec, _ in Formatter().parse(template):
        if words:
            yield words, ""
        if name:
            value = sentence.values[name]
            yield format(value, spec) if spec else _written(value), name


def _written(value: Value) -> str:
    if isinstance(value, int):
        return f"{value:,}"
    return number(value) if isinstance(value, float) else say(value)


def message_of(error: PlayerError | ArgumentError) -> Message:
    if isinstance(error, PlayerError):
        return error.message
    return Message(error.template, error.values)


def explain(error: PlayerError | ArgumentError) -> str:
    return say(message_of(error))
