"""The `icmdrill` command."""

import sys
from pkgutil import resolve_name

import click

from engine.start import before_compiling
from trainer.cli.common import db_option, open_store, quick_imports
from trainer.cli.console import (
    explaining_errors,
    replace_closed_streams,
    report_compiling,
    reporting_crashes,
    tolerate_any_encoding,
)
from trainer.cli.help import HelpContext, with_translated_help
from trainer.cli.language import translate_click, wanted_language, with_language_option
from trainer.language.translation import use

# A command is imported only when it is run, so that one that prints never loads Textual.
_COMMANDS = {
    "drill": "drill:drill",
    "play": "play:play",
    "learn": "learn:learn",
    "review": "review:review",
    "lookup": "lookup:lookup",
    "ranges": "ranges:ranges",
    "postflop": "postflop:postflop",
    "hands": "hands:hands",
    "icm": "icm:icm",
    "ladder": "ladder:ladder",
    "export": "data:export",
    "import": "data:import_",
    "backup": "data:backup",
    "restore": "data:restore",
    "check": "data:check",
}


class Commands(click.Group):
    context_class = HelpContext

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        with quick_imports():
            command = resolve_name(f"trainer.cli.{_COMMANDS[cmd_name]}")
        return with_translated_help(with_language_option(command))

    def invoke(self, ctx: click.Context) -> object:
        with explaining_errors():
            return super().invoke(ctx)


@with_language_option
@click.group(
    "icmdrill",
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@db_option
@click.version_option(
    package_name="icmdrill", prog_name="icmdrill", help="Show the version and exit."
)
@click.pass_context
def cli(context: click.Context) -> None:
    """Learn to work out ICM pressure in your head.

    With no command, it opens today's drill.

    \b
    Examples:
      icmdrill
      icmdrill drill --stage bubble --count 5
      icmdrill icm --stacks 5000,3000,2000 --payouts 50,30,20
    """
    if context.invoked_subcommand is None:
        with quick_imports():
            from trainer.app.navigation import Start
            from trainer.cli.launch import launch

            store = open_store()
        launch(store, Start(welcome=True))


def main() -> None:
    replace_closed_streams()
    tolerate_any_encoding()
    with reporting_crashes():
        use(wanted_language(sys.argv[1:]))
        translate_click()
        before_compiling(report_compiling)
        cli(prog_name="icmdrill")
