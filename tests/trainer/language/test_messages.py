"""Every message in the source can be translated."""

import ast
from string import Formatter

import pytest
from rich.cells import cell_len

from tests.trainer.language.extraction import SAID_AT_ONCE, modules, name_of, uses, uses_in
from tests.trainer.language.pseudo import disguise, is_clipped, missed, pseudo_language
from trainer.language.translation import using
from trainer.language.words import tr, tr_plural


def fault(use):
    if None in use.english:
        return "the English is not a literal"
    if use.parameters is None:
        return None
    fields = (field for form in use.english for _, field, _, _ in Formatter().parse(form))
    wanted = {field for field in fields if field is not None}
    # A plural need not show its count, and a reader's line fills in its own text.
    optional = {"count"} if len(use.english) > 1 else set()
    optional |= {"text"} - use.parameters if use.path.startswith("trainer/input/") else set()
    if wanted - optional != use.parameters - optional:
        return f"it has {sorted(wanted)} and is given {sorted(use.parameters)}"
    return None


def said_at_import(node):
    if isinstance(node, ast.Call) and name_of(node) in SAID_AT_ONCE:
        yield node.lineno
    elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from said_at_import(child)


def test_every_message_is_a_literal_and_is_given_its_parameters():
    assert len(uses()) > 500
    assert not [f"{use.path}:{use.line}: {fault(use)}" for use in uses() if fault(use)]


def test_nothing_is_translated_before_the_language_is_known():
    found = [(path, line) for path, module in modules().items() for line in said_at_import(module)]
    assert not found
    assert [*said_at_import(ast.parse("class Page:\n  TITLE = tr('Help')"))] == [2]


@pytest.mark.parametrize(
    "source",
    [
        "tr(f'{n} left')",
        "message('You have ' + what)",
        "message('{left} left')",
        "ArgumentError('seat {seat}', seat=1, stack=2)",
        "plural('{count} seat', '{count} seats at {table}', 2)",
        "Binding('d', 'drill', label)",
        "click.option('--count', help=f'Up to {MOST}.')",
    ],
)
def test_a_message_that_could_not_be_translated_is_noticed(source):
    (use,) = uses_in("example.py", ast.parse(source))
    assert fault(use)


def test_the_language_can_be_switched_and_switched_back():
    with using(pseudo_language()):
        assert tr("Help") == "始終"
        assert tr_plural("{count} spot", "{count} spots", 1200) == "1,200始アア終"
    assert tr("Help") == "Help"


def test_the_pseudo_language_is_a_little_wider_and_shows_misses_and_cuts():
    english = " ".join(use.english[0] or "" for use in uses())
    assert 1.05 < cell_len(disguise(english)) / len(english) < 1.2
    text = disguise("Your answer is kept; BF is 1.2.")
    assert (missed(text), is_clipped(text)) == ([], False)
    assert (missed(f"{text} Paused"), is_clipped(text[:5])) == (["Paused"], True)
