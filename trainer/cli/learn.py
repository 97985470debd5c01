"""`icmdrill learn`"""

import click

from db.store import Store
from drills.course.catalogue import SKILLS
from trainer.app.navigation import Start
from trainer.app.views.lessons import lesson, worked_example
from trainer.app.views.text import Row, plain
from trainer.cli.common import with_store
from trainer.cli.console import is_terminal
from trainer.cli.drill import SKILL_NAME
from trainer.cli.launch import launch
from trainer.language.words import say, tr
from trainer.learn.views import contents, wrap_prose
from trainer.records import load_student

_WIDTH = 76


@click.command()
@click.argument("skill", type=SKILL_NAME, required=False, metavar="[SKILL]")
@with_store
def learn(store: Store, skill: str | None) -> None:
    """Read a lesson, or list them. Piped, it prints plain text.

    \b
    Examples:
      icmdrill learn
      icmdrill learn chain
      icmdrill learn call | less
    """
    if is_terminal():
        launch(store, Start(page="learn", skill=skill))
    student = load_student(store)
    if skill is None:
        click.echo(plain(contents(student)))
        return
    rows: list[Row] = [
        [say(SKILLS[skill].title)],
        [],
        *lesson(skill, student),
        [],
        [tr("Worked example")],
        [],
    ]
    click.echo(plain(wrap_prose(rows + worked_example(skill, student), _WIDTH)))
