"""A command's help, translated and wrapped to the terminal's width.

Commands are declared in English, as click expects. Each `help=` is translated, and so is each
paragraph of a docstring except the examples, which are commands to type.
"""

import inspect
from collections.abc import Sequence

import click

from trainer.language.translation import translated
from trainer.language.words import tr

_EXAMPLES = "\b\nExamples:\n"


class HelpContext(click.Context):
    def get_usage(self) -> str:
        usage = " ".join([self.command_path, *self.command.collect_usage_pieces(self)])
        return tr("Usage: {command}", command=usage)

    def get_help(self) -> str:
        command, width = self.command, self.make_formatter().width
        paragraphs, examples = split_help(command.help or "")
        blocks = [self.get_usage()]
        blocks += [_table([[translated(paragraph)]], width) for paragraph in paragraphs]
        if examples:
            blocks.append("\n".join(f"  {line}" for line in [tr("Examples:"), *examples]))
        blocks.append(f"{tr('Options:')}\n{_table(self._options(), width)}")
        if isinstance(command, click.Group):
            blocks.append(f"{tr('Commands:')}\n{_table(self._commands(command), width)}")
        return "\n\n".join(blocks)

    def _options(self) -> list[list[str]]:
        rows = []
        for option in self.command.get_params(self):
            if isinstance(option, click.Option) and (record := option.get_help_record(self)):
                extra = option.get_help_extra(self)
                notes = [f"[{extra['range']}]"] if "range" in extra else []
                notes += [tr("[required]")] if option.required else []
                rows.append([record[0], " ".join([self._purpose(option), *notes])])
        return rows

    def _purpose(self, option: click.Option) -> str:
        if option.name == "help":
            return tr("Show this message and exit.")
        return translated(option.help) if option.help else ""

    def _commands(self, group: click.Group) -> list[list[str]]:
        found = {name: group.get_command(self, name) for name in group.list_commands(self)}
        return [
            [name, translated(split_help(command.help)[0][0])]
            for name, command in found.items()
            if command and command.help
        ]


def with_translated_help(command: click.Command) -> click.Command:
    command.context_class = HelpContext
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            with_translated_help(subcommand)
    return command


def split_help(docstring: str) -> tuple[list[str], list[str]]:
    """Split a command's docstring into its paragraphs, each on one line, and its example lines."""
    prose, _, examples = inspect.cleandoc(docstring).partition(_EXAMPLES)
    paragraphs = [" ".join(paragraph.split()) for paragraph in prose.split("\n\n")]
    return [paragraph for paragraph in paragraphs if paragraph], examples.splitlines()


def _table(rows: Sequence[Sequence[str]], width: int) -> str:
    """Lay out rows, wrapping the last column. Click's own wrapping miscounts wide characters."""
    from trainer.app.views.text import wrap

    lines = []
    indent = min(max(len("".join(f"{name}  " for name in row[:-1])) for row in rows), 32) + 2
    for *names, words in rows:
        label = "  " + "".join(names)
        wrapped = wrap(words, width - indent)
        if names and len(label) + 2 > indent:
            wrapped.insert(0, "")
        for at, line in enumerate(wrapped):
            lines.append((("" if at else label).ljust(indent) + line).rstrip())
    return "\n".join(lines)
