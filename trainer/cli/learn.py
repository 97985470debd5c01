"""`icmdrill learn`"""

import click

from db.store import Store
from drills.course.catalogue import SKILLS
from trainer.app.navigation import Start
from trainer.app.views.lessons import lesson, worked_example
from trainer.app.views.text import Row, plain
from trainer.cli.common import with_store
from trainer.cli.console import is_terminal
from trainer.cli.launch import launch
from trainer.language.words import say, tr
from trainer.learn.views import contents, wrap_prose
from trainer.records import load_student

_WIDTH = 76


@click.command()
@click.argument("skill", type=click.Choice(list(SKILLS)), required=False, metavar="[SKILL]")
@with_store
def learn(store: Store, skill: str | None) -> None:
    """Read a lesson, or list them. Piped, it prints plain text.

    \b
    Examples:
      icmdrill learn
      icmdrill learn chain
      icmdrill learn shortcut | less
    """
    if is_terminal():
        launch(store, Start(page="learn", skill=skill))
    if skill is None:
        click.echo(plain(contents(load_student(store))))
        return
    rows: list[Row] = [
        [say(SKILLS[skill].title)],
        [],
        *lesson(skill),
        [],
        [tr("Worked example")],
        [],
    ]
    click.echo(plain(wrap_prose(rows + worked_example(skill, load_student(store)), _WIDTH)))
