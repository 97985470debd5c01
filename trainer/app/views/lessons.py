"""Lessons: the text from trainer/lessons, and a worked example from the skill itself."""

from random import Random

from drills.course.catalogue import BASICS, CHAIN, FIRST_DECISIONS, SKILLS
from drills.course.chain.classic_first import CLASSIC_STAGES
from drills.course.problems import deal_problem
from drills.questions.question import Fact, Problem
from drills.questions.skill import Skill, Track
from drills.questions.steps import ChoiceStep
from drills.questions.study_card import StudyCard
from drills.questions.working import joined
from drills.study.student import Student
from drills.tournament.table import Table
from trainer.app.views.question import choices_row, panel_rows, tuned_card
from trainer.app.views.reveal import worked_steps
from trainer.app.views.table import cards_row
from trainer.app.views.text import (
    Row,
    Span,
    accent,
    columns,
    dim,
    lines,
    run_together,
    strong,
    wrap,
)
from trainer.language.lessons import lesson_lines
from trainer.language.words import say, tr

_FORMULA_INDENT = "    "
_BRIEF_WIDTH = 76


def lesson(skill: str) -> list[Row]:
    """A row for each paragraph, to be wrapped where it is shown.

    In the file, indented lines are formulas, and the line `{tuned_card}` stands for that card.
    """
    rows: list[Row] = []
    for line in lesson_lines(skill):
        if line == "{tuned_card}":
            rows += [[accent("  " + each)] for each in tuned_card()]
        elif line.startswith(_FORMULA_INDENT):
            rows.append([accent("  " + line.removeprefix(_FORMULA_INDENT))])
        else:
            rows.append([line])
    return rows


def lesson_gist(skill: str) -> list[Row] | None:
    """Down to the end of its formulas; None if they come in several blocks, and are all needed."""
    rows = lesson(skill)
    formulas = [n for n, row in enumerate(rows) if isinstance(row[0], Span)]
    return rows[: formulas[-1] + 1] if formulas[-1] - formulas[0] < len(formulas) else None


def brief_example(card: StudyCard, student: Student) -> list[Row]:
    """With the figures run together, to share a screen with the gist."""
    skill = SKILLS[card.skill]
    problem = _example(card, student)
    rows = _in_brief(skill, problem)
    if follow_up := skill.follow_up(problem):
        rows += [[], *_in_brief(skill, follow_up)]
    return rows


def _in_brief(skill: Skill, problem: Problem) -> list[Row]:
    panels = skill.ask(problem).panels
    items: list[Row] = []
    for panel in panels:
        if panel.table:
            items += [*_cards_in_sight(panel.table), [say(panel.title)]]
        items += map(_in_a_word, panel.facts)
    return [*run_together(items, _BRIEF_WIDTH), [], *worked_steps(skill.work(problem))]


def _in_a_word(fact: Fact) -> Row:
    name = accent(fact.symbol) if fact.symbol else f"{say(fact.label).strip()}:"
    return [name, " ", strong(say(fact.value))]


def _cards_in_sight(table: Table) -> list[Row]:
    held = "" if table.hero is None else table.seats[table.hero].cards
    named = ((tr("You"), held), (tr("Board"), table.board))
    return [[f"{name} ", *cards_row(cards)] for name, cards in named if cards]


def _example(card: StudyCard, student: Student) -> Problem:
    classic_first = student.is_newcomer and card.stage in CLASSIC_STAGES
    method = student.method if classic_first else student.method_for_any_spot
    return deal_problem(card, Random(card.skill), method=method, classic_first=classic_first)


def worked_example(name: str, student: Student) -> list[Row]:
    skill = SKILLS[name]
    problem = _example(StudyCard(name, (skill.course_stages or skill.stages)[0]), student)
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
    if not student.studies(skill):
        return dim(tr("off"))
    if skill in student.history.known:
        return Span("✓ " + tr("known"), "good")
    if skill in student.history.runs:
        return Span(tr("begun"), "warn")
    if skill in BASICS:
        return dim("")
    return dim(tr("open") if student.is_open(skill) else tr("later"))


def how_it_opens(student: Student, skill: str) -> str:
    if skill in BASICS:
        return tr("The daily drill brings this in when you need it.")
    if not student.studies(skill):
        return tr("An elective: e switches it on for the daily drill.")
    if waiting := student.missing_prerequisites(skill):
        names = joined(" · ", [SKILLS[name].short_title for name in waiting])
        return tr("It joins the daily drill once you know: {skills}", skills=names)
    return tr("It is open in the daily drill.")


def sections() -> list[tuple[str, list[Skill]]]:
    """The skills as they are listed: the short course first, from its first evening on."""
    names = dict.fromkeys((CHAIN, *FIRST_DECISIONS, *SKILLS))
    titles = {
        Track.CORE: tr("The course"),
        Track.ELECTIVE: tr("Electives"),
        Track.BASIC: tr("Single steps"),
    }
    return [
        (title, [SKILLS[name] for name in names if SKILLS[name].track is track])
        for track, title in titles.items()
    ]


def contents(student: Student) -> list[Row]:
    cells = [("", name, say(s.title), standing(student, name)) for name, s in SKILLS.items()]
    listed = dict(zip(SKILLS, columns(cells, "<<<<"), strict=True))
    rows: list[Row] = []
    for title, skills in sections():
        rows += [[strong(title)], *(["  ", *listed[skill.name]] for skill in skills)]
    return rows
