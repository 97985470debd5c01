"""Turns messages into words."""

from collections.abc import Iterator
from string import Formatter

from drills.errors import InputError, PlayerError
from drills.figures import Figure
from drills.messages import Formula, Message, Text, Value, message, plural
from engine.errors import ArgumentError
from trainer.language.numbers import number, write
from trainer.language.translation import translated, translated_plural

BAD_INPUT = (InputError, ArgumentError)


def say(text: Text) -> str:
    """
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
    """A message, said at once. For a constant, keep the message, and say it when it is shown."""
    return say(message(english, **values))


def tr_plural(one: str, many: str, count: int, /, **values: Value) -> str:
    return say(plural(one, many, count, **values))


def parts(sentence: Message) -> Iterator[tuple[str, str]]:
    """The sentence in order: each run of words, and the name of the parameter if it is one."""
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
