"""Chooses the language before the command line is parsed, so that its errors are translated."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import click

from drills.errors import PlayerError
from drills.messages import Message
from trainer.cli.common import quick_imports, store_at
from trainer.language.translation import (
    LANGUAGES,
    Language,
    language,
    preferred_code,
    translated,
    translated_plural,
)

CLICK_MESSAGES = (
    Message("Error: {message}"),
    Message("Try '{command} {option}' for help."),
    Message("Aborted!"),
    Message("Error: invalid input"),
    Message("Missing command."),
    Message("Missing argument"),
    Message("Missing option"),
    Message("No such command {name!r}."),
    Message("No such option {name!r}."),
    Message("Did you mean {possibility}?", {}, "(Did you mean one of: {possibilities}?)"),
    Message(
        "Got unexpected extra argument ({args})", {}, "Got unexpected extra arguments ({args})"
    ),
    Message("Option {name!r} does not take a value."),
    Message(
        "Option {name!r} requires an argument.", {}, "Option {name!r} requires {nargs} arguments."
    ),
    Message("Invalid value for {param_hint}: {message}"),
    Message("{value!r} is not {choice}.", {}, "{value!r} is not one of {choices}."),
    Message("{value} is not in the range {range}."),
    Message("{value!r} is not a valid {number_type}."),
    Message("{name} {filename!r} is a directory."),
    Message("{name} {filename!r} is not readable."),
    Message("{name} {filename!r} does not exist."),
)
"""Click's own messages that our commands can cause, listed so that they are translated."""


def with_language_option(command: click.Command) -> click.Command:
    """Add `--lang`, only so that it is accepted and listed. `wanted_language` reads it earlier."""
    if all(parameter.name != "lang" for parameter in command.params):
        option = click.Option(
            ["--lang"],
            type=click.Choice([*LANGUAGES]),
            expose_value=False,
            help="The language. [default: ICMDRILL_LANG, else your setting or system]",
        )
        command.params.append(option)
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            with_language_option(subcommand)
    return command


def wanted_language(arguments: Sequence[str]) -> Language:
    """The language from `--lang`, or else ICMDRILL_LANG, the setting or the system's locale."""
    options = [click.Option(["--lang"]), click.Option(["--db"])]
    given = click.Command(None, params=[*options], add_help_option=False).make_context(
        None, list(arguments), resilient_parsing=True, ignore_unknown_options=True
    )
    settings = _settings(given.params["db"])
    preferences = given.params["lang"], os.environ.get("ICMDRILL_LANG"), settings.get("language")
    code = preferred_code(*(str(preference or "") for preference in preferences))
    return language(code, str(settings.get("amounts", "")))


def translate_click() -> None:
    """Make click use our translations. It has no public way to take uncompiled catalogues."""
    for module in ("core", "exceptions", "parser", "termui", "types"):
        vars(getattr(click, module)).update(_=translated, ngettext=translated_plural)


def _settings(path: str | None) -> Mapping[str, object]:
    """The stored settings, or none if the database is unreadable or from an older release.

    The command itself reports the problem or migrates the file.
    """
    with quick_imports():
        from db.file.migrations import latest_version

    with suppress(PlayerError):
        store = store_at(Path(path) if path else None)
        if store.file.version() == latest_version():
            return store.settings()
    return {}
