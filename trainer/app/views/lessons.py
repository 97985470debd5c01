"""A skill's lesson, which is read from trainer/lessons, and its worked example."""

from pathlib import Path
from random import Random

from drills.course.catalogue import SKILLS
from drills.course.problems import deal_problem
from drills.methods import chosen_method
from drills.questions.question import Problem, StudyCard
from drills.questions.steps import ChoiceStep
from drills.study.student import Student
from drills.tournament.table import Table
from engine.mental.ranges import SHORT_STACK, USUAL_RESHOVES, USUAL_SHOVES, WIDE_SHOVES
from trainer.app.views.question import brief_fact, choices_row, method_card, panel_rows
from trainer.app.views.reveal import worked_steps
from trainer.app.views.table import table_rows
from trainer.app.views.text import (
    Row,
    Span,
    accent,
    columns,
    plain,
    run_together,
    strong,
)
from trainer.language.translation import in_use
from trainer.language.words import say, tr

LESSONS = Path(__file__).parents[2] / "lessons"

_FORMULA_INDENT = "    "
_BRIEF_WIDTH = 76


def lesson_lines(skill: str) -> list[str]:
    """The lesson's lines in the current language, or in English if it is not translated.

    A translation starts with an HTML comment that identifies its English, which is left out.
    """
    path = LESSONS / in_use().code / f"{skill}.md"
    text = (path if path.exists() else LESSONS / "en" / path.name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("<!--")]


def lesson(skill: str, student: Student) -> list[Row]:
    """The lesson with a row for each paragraph, not yet wrapped.

    In the file, indented lines are formulas. The line `{method}` stands for the formulas of the
    player's own method, and `{guesses}` for the table of guessed widths.
    """
    rows: list[Row] = []
    for line in lesson_lines(skill):
        if line == "{method}":
            rows += method_card(chosen_method(student.method))
        elif line == "{guesses}":
            rows += guess_rows()
        elif line.startswith(_FORMULA_INDENT):
            rows.append([accent("  " + line.removeprefix(_FORMULA_INDENT))])
        else:
            rows.append([line])
    return rows


def lesson_opening(skill: str, student: Student) -> list[Row]:
    """The lesson up to the end of its first block of formulas."""
    rows = lesson(skill, student)
    are_formulas = [isinstance(row[0], Span) for row in rows] + [False]
    return rows[: are_formulas.index(False, are_formulas.index(True))]


def guess_rows() -> list[Row]:
    """The widths that the card guesses, by the seat of the first player in."""
    seats = [tr("first in"), "SB", "BTN", "CO", "HJ", tr("earlier")]
    widths = {
        tr("a shove"): USUAL_SHOVES,
        tr("a shove with {short}bb or less, or that covers all", short=SHORT_STACK): WIDE_SHOVES,
        tr("a reshove over your raise from that seat"): USUAL_RESHOVES,
    }
    table = [seats, *([name, *(f"{width}%" for width in row)] for name, row in widths.items())]
    return [[accent("  " + plain([row]))] for row in columns(table, "<>>>>>")]


def brief_example(card: StudyCard, student: Student) -> list[Row]:
    """A worked example that is short enough to share a screen with the lesson's opening."""
    skill, problem = SKILLS[card.skill], _example(card, student)
    panels = skill.ask(problem).panels
    items: list[Row] = []
    for panel in panels:
        if panel.table:
            items += [*_seats_in_hand(panel.table), [say(panel.title)]]
        items += map(brief_fact, panel.facts)
    return [*run_together(items, _BRIEF_WIDTH), *worked_steps(skill.work(problem))]


def _seats_in_hand(table: Table) -> list[Row]:
    """The table's rows without the players who have folded, the button or the padding."""
    rows = table_rows(table, folded=False)
    return [[" ".join(plain([row]).replace("●", "").split())] for row in rows]


def _example(card: StudyCard, student: Student) -> Problem:
    for_newcomer = student.asks_by_classic(card)
    method = student.method if for_newcomer else student.method_for_any_spot
    return deal_problem(card, Random(card.skill), method=method, for_newcomer=for_newcomer)


def worked_example(name: str, student: Student) -> list[Row]:
    skill = SKILLS[name]
    problem = _example(StudyCard(name, (skill.course_stages or skill.stages)[0]), student)
    question = skill.ask(problem)
    rows: list[Row] = []
    for panel in question.panels:
        rows += [[strong(say(panel.title))], *(["  ", *row] for row in panel_rows(panel))]
    choices = [choices_row(step) for step in question.steps if isinstance(step, ChoiceStep)]
    return [*rows, [], [say(question.prompt)], *choices, [], *worked_steps(skill.work(problem))]
