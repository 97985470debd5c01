"""Finds every message in the source.

Babel's own extractor reads neither keyword arguments nor docstrings, where click's help is.
"""

import ast
from functools import cache
from pathlib import Path
from typing import NamedTuple

from trainer.cli.help import split_help

ROOT = Path(__file__).parents[3]
ROOMS = "db", "drills", "engine", "trainer"
SINGULAR = {"message", "tr", "ArgumentError"}
PLURAL = {"plural", "tr_plural"}
UNFORMATTED = {"translated": 1, "translated_plural": 2}
SAID_AT_ONCE = {"tr", "tr_plural", "say", "styled", *UNFORMATTED}
# These translate English that is passed to them, and is a literal somewhere else.
FORWARDERS = {
    "drills/messages.py",
    "trainer/cli/help.py:translated",
    "trainer/language/words.py",
    "trainer/app/widgets.py:translated",
}


class Use(NamedTuple):
    path: str
    line: int
    english: tuple[str | None, ...]
    """The English, or its singular and plural. A form that is not a literal is None."""
    parameters: frozenset[str] | None = None
    """The parameters' names, or None if the call doesn't spell them out."""


@cache
def modules():
    paths = sorted(path for room in ROOMS for path in (ROOT / room).rglob("*.py"))
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes()) for path in paths}


def uses_in(path, module):
    for node in ast.walk(module):
        if isinstance(node, ast.Call) and not {path, f"{path}:{name_of(node)}"} & FORWARDERS:
            if found := _message_in(node):
                yield Use(path, node.lineno, *found)
        elif isinstance(node, ast.FunctionDef) and _is_command(node):
            for paragraph in split_help(ast.get_docstring(node) or "")[0]:
                yield Use(path, node.lineno, (paragraph,))


@cache
def uses():
    return [use for path, module in modules().items() for use in uses_in(path, module)]


def name_of(call):
    return call.func.id if isinstance(call.func, ast.Name) else ""


def _message_in(call):
    name, keywords = name_of(call), {keyword.arg: keyword.value for keyword in call.keywords}
    named = None if None in keywords else frozenset(keywords)
    if name == "Message":
        return _literals(call.args[::2]), None
    if name in SINGULAR:
        return _literals(call.args[:1]), named
    if name in PLURAL:
        return _literals(call.args[:2]), None if named is None else named | {"count"}
    if name in UNFORMATTED:
        return (_literals(call.args[: UNFORMATTED[name]]),)
    if name == "Binding" and (description := call.args[2:3] or keywords.get("description")):
        return (_literals(description if isinstance(description, list) else [description]),)
    return (_literals([keywords["help"]]),) if "help" in keywords else None


def _literals(nodes):
    return tuple(node.value if isinstance(node, ast.Constant) else None for node in nodes)


def _is_command(function):
    calls = (each.func for each in function.decorator_list if isinstance(each, ast.Call))
    return any(getattr(call, "attr", "") in ("command", "group") for call in calls)
