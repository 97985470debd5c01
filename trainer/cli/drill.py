"""`icmdrill drill`"""

from datetime import date

import click

from db.store import Store
from drills.course.catalogue import CHAIN, SKILLS
from drills.errors import InputError
from drills.messages import message
from drills.questions.question import current_name
from drills.study import plans
from drills.study.daily import daily
from drills.study.plans import rehearsal
from drills.study.settings import SESSION_SIZES
from drills.study.student import Student
from drills.tournament.formats import Format
from drills.tournament.ladder import Ladder
from engine.mental.lobby import Stage
from engine.mental.methods import MethodName
from trainer.app.navigation import Start
from trainer.cli.common import with_store
from trainer.cli.launch import launch


class _SkillName(click.Choice[str]):
    """A skill's name. That of a merged skill stands for its successor, and is not listed."""

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(current_name(value), param, ctx)


SKILL_NAME = _SkillName(list(SKILLS))


@click.command()
@click.option("--skill", type=SKILL_NAME, metavar="SKILL", help="One skill only.")
@click.option("--stage", type=click.Choice([*map(str, Stage)]), help="One stage only.")
@click.option(
    "--format", "format_", type=click.Choice([*map(str, Format)]), help="One format only."
)
@click.option(
    "--method", type=click.Choice(["quick", "classic", "full", "tuned"]), help="The method to use."
)
@click.option("--count", type=click.IntRange(1, SESSION_SIZES[-1]), help="How many spots.")
@click.option("--seed", type=int, help="Deal the same spots again.")
@click.option("--ladder", metavar="P", help="Rehearse one ladder, from the bubble down.")
@click.option("--test-out", is_flag=True, help="Five questions, to show that you know --skill.")
@click.option("--sprint", is_flag=True, help="As many as you can in two minutes.")
@with_store
def drill(
    store: Store,
    skill: str | None,
    stage: str | None,
    format_: str | None,
    method: str | None,
    count: int | None,
    seed: int | None,
    ladder: str | None,
    test_out: bool,
    sprint: bool,
) -> None:
    """Go straight to a question: today's drill, or practice of your choice.

    `icmdrill learn` lists the skills.

    \b
    Examples:
      icmdrill drill
      icmdrill drill --stage bubble --method quick --count 5
      icmdrill drill --ladder wsop-main-2023
      icmdrill drill --format pko
      icmdrill drill --skill call --test-out
      icmdrill drill --sprint
    """
    if method == MethodName.FULL:
        # The full method has no D to ask for, so it is a skill of its own.
        if sprint or skill not in (None, CHAIN, "full"):
            raise InputError(message("--method full goes only with the chain."))
        skill, method = "full", None
    if sprint and (skill or stage or count or ladder or test_out):
        raise InputError(message("--sprint goes only with --method and --seed."))
    if test_out and (stage or count or ladder):
        raise InputError(message("--test-out sets its own stages and count."))
    if format_ and (sprint or test_out or ladder):
        raise InputError(message("--format does not go with --sprint, --test-out or --ladder."))
    at = Stage(stage) if stage else None
    rehearsed = _find(ladder, store) if ladder else None

    def plan(student: Student) -> plans.Plan:
        if sprint:
            return plans.sprint(student, method)
        if test_out:
            return plans.placement(student, skill or CHAIN, method)
        if rehearsed:
            return rehearsal(student, rehearsed, skill or CHAIN, at, count, method)
        if format_:
            return plans.in_format(student, Format(format_), skill, at, count, method)
        if skill or at:
            return plans.practice(student, skill or CHAIN, at, count, method)
        return daily(student, count, method)

    # A request that can't be met is refused before the screen opens.
    plan(Student(date.min))
    launch(store, Start(planner=plan, seed=seed))


def _find(ladder: str, store: Store) -> Ladder:
    # The ladder readers are slow to import, and the daily drill has no use for them.
    from trainer.cli.ladder_options import warn
    from trainer.input.ladders.reader import find_payouts

    found, warnings = find_payouts(ladder, store)
    warn(warnings)
    return found
