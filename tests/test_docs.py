"""The manual's examples run, and nothing that a user can type is missing from it."""

import doctest
import re
import shlex
from pathlib import Path

import click
import pytest

from drills.course.catalogue import SKILLS
from engine.mental.stages import Stage
from tests.trainer.cli.commands import figures, run
from trainer.cli import cli

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text("utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
MANUAL = "\n".join(PAGES.values())
EXAMPLES = re.findall(
    r"^\$ icmdrill (.*)\n((?:(?![$`]).*\n)*)", PAGES[ROOT / "README.md"], re.MULTILINE
)


@pytest.fixture(autouse=True)
def spare_database(tmp_path, monkeypatch):
    monkeypatch.setenv("ICMDRILL_DB", str(tmp_path / "docs.db"))


def commands(command=cli, path="icmdrill"):
    if path == "icmdrill" or not isinstance(command, click.Group):
        yield path, command
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from commands(command.get_command(None, name), f"{path} {name}")


def test_the_readmes_examples_print_what_it_shows():
    assert len(EXAMPLES) == 2
    for arguments, shown in EXAMPLES:
        printed = run(*shlex.split(arguments)).stdout
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize(("path", "command"), list(commands()))
def test_every_command_and_option_is_documented(path, command):
    assert f"`{path}" in MANUAL
    options = [option for param in command.params for option in param.opts if option[:2] == "--"]
    assert [option for option in options if not re.search(rf"{option}(?![\w-])", MANUAL)] == []


@pytest.mark.parametrize("name", cli.list_commands(None))
def test_every_commands_help_has_an_example(name):
    assert re.search(rf"^ +icmdrill {name}\b", run(name, "--help").stdout, re.MULTILINE)


def test_every_skill_stage_and_json_key_is_documented():
    table = "--payouts", "50,30,20", "--stacks", "5 4 3 2"
    printed = figures("icm", *table), figures("lookup", *table, "--me", 5, "--villain", 4)
    names = [*SKILLS, *Stage, *printed[0], *printed[1], *figures("review")]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", PAGES[page])
    assert [target for target in targets if not (page.parent / target).exists()] == []
