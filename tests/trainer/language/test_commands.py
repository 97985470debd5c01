"""The commands' help and output, in the pseudo-language."""

import shlex
from datetime import date

import click
import pytest
from rich.cells import cell_len

from drills.course.catalogue import SKILLS
from drills.questions.question import StudyCard
from drills.tournament.ladder import real_ladders
from engine.mental.lobby import Stage
from tests.answers import append_all, make_answer
from tests.trainer.cli.commands import figures, run
from tests.trainer.language.pseudo import is_clipped, missed, pseudo_language
from tests.trainer.scenes.learn import lesson_text
from trainer.cli import cli
from trainer.cli.help import split_help
from trainer.language.translation import using

LOOKUP = "lookup --payouts wsop-main-2023 --left 49 --average 12.2m --me 8.45m --villain 5.3m"
REAL_LADDERS = " ".join(
    f"{name} {each.name} {each.source}" for name, each in real_ladders().items()
)

# Each command line, and the words of its output that are the same in every language.
OUTPUTS = {
    "review": "play drill skill chain stage bubble",
    "learn": " ".join(SKILLS),
    "learn chain": lesson_text("chain"),
    f"{LOOKUP} --blinds 100k/200k/200k": REAL_LADDERS,
    "lookup --payouts 50,30,20 --stacks 5000,3000,2000,900 --me 2 --villain 1": "",
    "icm --stacks 5000,3000,2000 --payouts 50,30,20": "",
    "ladder list": REAL_LADDERS,
    "ladder show sng-9": REAL_LADDERS,
    "check": "backups",
    "drill": "",
    "drill --stage bubble --method full": " ".join(Stage),
    "icm --stacks 5000,lots --payouts 50,30": "",
    "ladder show nothing": REAL_LADDERS,
}


def every_command(command=cli, path=()):
    yield pytest.param(command, path, id=" ".join(path) or "icmdrill")
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from every_command(command.get_command(context, name), (*path, name))


@pytest.fixture
def history(store):
    card = StudyCard("chain", Stage.BUBBLE)
    loose = {"card": card, "passed": False, "miss": -3, "slip": "whole-equity"}
    append_all(store, [make_answer(day=date(2027, 1, 4), **loose) for _ in range(12)])


@pytest.mark.parametrize(("command", "path"), [*every_command()])
def test_help_is_translated_and_fits(command, path):
    with using(pseudo_language()):
        text = run(*path, "--help").stdout
    context = click.Context(command, help_option_names=["--help"])
    typed = [*path, *split_help(command.help)[1]]
    typed += command.list_commands(context) if isinstance(command, click.Group) else []
    for parameter in command.get_params(context):
        typed += [*parameter.opts, *parameter.secondary_opts, parameter.make_metavar(context)]
    assert not missed(text, " ".join(typed)), text
    assert not is_clipped(text), text
    assert all(cell_len(line) <= 80 for line in text.splitlines() if not line.isascii()), text


@pytest.mark.parametrize("line", OUTPUTS)
def test_output_is_translated(store, history, line):
    with using(pseudo_language()):
        text = run(*shlex.split(line)).output.replace(str(store.path.parent), "")
    assert not text.isascii()
    assert not missed(text, f"{line} {store.path.name} {OUTPUTS[line]}"), text
    assert not is_clipped(text), text


@pytest.mark.parametrize("line", ["review", LOOKUP, "icm --stacks 50,30,20 --payouts 65,35"])
def test_json_is_the_same_in_every_language(history, line):
    with using(pseudo_language()):
        translated = figures(*line.split())
    assert translated == figures(*line.split())
