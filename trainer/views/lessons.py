"""Lessons: the text from trainer/lessons, and a worked example from the skill itself."""

from importlib.resources import files
from random import Random
from textwrap import indent, wrap

from drills.course.catalogue import BASICS, SKILLS, UNITS
from drills.course.chain.tuned_working import CARD
from drills.course.problems import deal_problem
from drills.questions.study_card import StudyCard
from drills.study.student import Student
from trainer.language.words import say
from trainer.views.question import choices_row, panel_rows
from trainer.views.reveal import worked_steps
from trainer.views.text import Row, Span, accent, columns, dim, lines, strong

_WIDTH = 76


def lesson(skill: str) -> list[Row]:
    """A row for each line. Indented lines are formulas, and `{tuned_card}` stands for the card."""
    text = files("trainer").joinpath("lessons", "en", f"{skill}.md").read_text(encoding="utf-8")
    text = text.replace("{tuned_card}", indent(CARD, "    "))
    return [[accent(line[2:]) if line.startswith("    ") else line] for line in text.splitlines()]


def worked_example(name: str) -> list[Row]:
    skill = SKILLS[name]
    problem = deal_problem(StudyCard(name, skill.stages[0]), Random(name), classic_first=True)
    question = skill.ask(problem)
    rows: list[Row] = []
    for panel in question.panels:
        rows += [[strong(panel.title)], *(["  ", *row] for row in panel_rows(panel))]
    choices = [choices_row(step) for step in question.steps if step.choices]
    return [
        *rows,
        [],
        *lines(wrap(question.prompt, _WIDTH), ""),
        *choices,
        [],
        *worked_steps(skill.work(problem)),
    ]


def standing(student: Student, skill: str) -> Span:
    if skill in student.history.known:
        return Span("✓ known", "good")
    if skill in student.history.runs:
        return Span("begun", "warn")
    return dim("open" if student.is_open(skill) else "later")


def how_it_opens(student: Student, skill: str) -> str:
    if skill in BASICS:
        return "The daily drill brings this piece in if you stumble on it."
    if waiting := [name for name in SKILLS[skill].needs if name not in student.history.known]:
        return f"It joins the daily drill once you know {' and '.join(waiting)}."
    return "It is open in the daily drill."


def contents(student: Student) -> list[Row]:
    skills = [skill for unit in UNITS for skill in unit.skills]
    cells = [("", s.name, say(s.title), standing(student, s.name)) for s in skills]
    listed = iter(columns(cells, "<<<<"))
    rows: list[Row] = []
    for title, unit in UNITS:
        rows += [[strong(say(title))], *(["  ", *next(listed)] for _ in unit)]
    return rows
