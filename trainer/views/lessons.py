"""Lessons: the text from trainer/lessons, and a worked example from the skill itself."""

from importlib.resources import files
from random import Random

from drills.course.catalogue import BASICS, SKILLS, UNITS
from drills.course.problems import deal_problem
from drills.questions.steps import ChoiceStep
from drills.questions.study_card import StudyCard
from drills.questions.working import joined
from drills.study.student import Student
from trainer.language.words import say, tr
from trainer.views.question import choices_row, panel_rows, tuned_card
from trainer.views.reveal import worked_steps
from trainer.views.text import Row, Span, accent, columns, dim, lines, strong, wrap

_FORMULA_INDENT = "    "


def lesson(skill: str) -> list[Row]:
    """A row for each paragraph, to be wrapped where it is shown.

    In the file, indented lines are formulas, and the line `{tuned_card}` stands for that card.
    """
    text = files("trainer").joinpath("lessons", "en", f"{skill}.md").read_text(encoding="utf-8")
    rows: list[Row] = []
    for line in text.splitlines():
        if line == "{tuned_card}":
            rows += [[accent("  " + each)] for each in tuned_card()]
        elif line.startswith(_FORMULA_INDENT):
            rows.append([accent("  " + line.removeprefix(_FORMULA_INDENT))])
        else:
            rows.append([line])
    return rows


def worked_example(name: str) -> list[Row]:
    skill = SKILLS[name]
    problem = deal_problem(StudyCard(name, skill.stages[0]), Random(name), classic_first=True)
    question = skill.ask(problem)
    rows: list[Row] = []
    for panel in question.panels:
        rows += [[strong(say(panel.title))], *(["  ", *row] for row in panel_rows(panel))]
    choices = [choices_row(step) for step in question.steps if isinstance(step, ChoiceStep)]
    return [*rows, [], [say(question.prompt)], *choices, [], *worked_steps(skill.work(problem))]


def wrap_prose(rows: list[Row], width: int) -> list[Row]:
    """For printing. A paragraph is a row of one plain string; formulas and tables stay whole."""
    wrapped: list[Row] = []
    for row in rows:
        match row:
            case [str(paragraph)]:
                wrapped += lines(wrap(paragraph, width), "")
            case _:
                wrapped.append(row)
    return wrapped


def standing(student: Student, skill: str) -> Span:
    if skill in student.history.known:
        return Span("✓ " + tr("known"), "good")
    if skill in student.history.runs:
        return Span(tr("begun"), "warn")
    return dim(tr("open") if student.is_open(skill) else tr("later"))


def how_it_opens(student: Student, skill: str) -> str:
    if skill in BASICS:
        return tr("The daily drill brings this in if you stumble on it.")
    waiting = [SKILLS[name] for name in SKILLS[skill].needs if name not in student.history.known]
    if waiting:
        names = joined(" · ", [each.short_title for each in waiting])
        return tr("It joins the daily drill once you know: {skills}", skills=names)
    return tr("It is open in the daily drill.")


def contents(student: Student) -> list[Row]:
    skills = [skill for unit in UNITS for skill in unit.skills]
    cells = [("", s.name, say(s.title), standing(student, s.name)) for s in skills]
    listed = iter(columns(cells, "<<<<"))
    rows: list[Row] = []
    for title, unit in UNITS:
        rows += [[strong(say(title))], *(["  ", *next(listed)] for _ in unit)]
    return rows
