"""The list of lessons, and how far the player has got with each skill."""

from drills.course.catalogue import SKILLS
from drills.course.skill import Skill
from drills.questions.working import joined
from drills.study.student import Student
from trainer.app.views.text import Row, Span, columns, dim, lines, strong, wrap
from trainer.language.words import say, tr


def wrap_prose(rows: list[Row], width: int) -> list[Row]:
    """Wrap the paragraphs, which are rows of one plain string, and leave other rows alone."""
    wrapped: list[Row] = []
    for row in rows:
        match row:
            case [str(paragraph)]:
                wrapped += lines(wrap(paragraph, width), "")
            case _:
                wrapped.append(row)
    return wrapped


def standing(student: Student, skill: str) -> Span:
    """One word for how far the player has got with the skill."""
    if not (student.studies(skill) and student.cards_of(skill)):
        return dim(tr("off"))
    if skill in student.history.known:
        return Span("✓ " + tr("known"), "good")
    if skill in student.history.accurate:
        return Span(tr("right"), "warn")
    if skill in student.history.runs:
        return Span(tr("begun"), "warn")
    return dim(tr("later") if student.missing_prerequisites(skill) else tr("open"))


def how_it_opens(student: Student, skill: str) -> str:
    """A sentence that says when the skill joins the daily drill, or else when it is known."""
    if not student.studies(skill) and SKILLS[skill].is_elective:
        return tr("This skill is optional. Press e to add it to the daily drill.")
    if not (student.studies(skill) and student.cards_of(skill)):
        return tr(
            "The daily drill skips this skill, because of your formats or method in Settings."
        )
    if waiting := student.missing_prerequisites(skill):
        names = joined(" · ", [SKILLS[name].short_title for name in waiting])
        return tr("This skill joins the daily drill once you know: {skills}", skills=names)
    if not student.settings.timer:
        return tr("This skill is part of the daily drill.")
    seconds = round(SKILLS[skill].par_seconds)
    return tr(
        "This skill counts as known once you get it right in {seconds} seconds.", seconds=seconds
    )


def sections() -> list[tuple[str, list[Skill]]]:
    """The course and the electives, each with its heading."""
    return [
        (tr("The course"), [skill for skill in SKILLS.values() if not skill.is_elective]),
        (tr("Electives"), [skill for skill in SKILLS.values() if skill.is_elective]),
    ]


def contents(student: Student) -> list[Row]:
    """The list of lessons, for printing."""
    cells = [("", name, say(s.title), standing(student, name)) for name, s in SKILLS.items()]
    listed = dict(zip(SKILLS, columns(cells, "<<<<"), strict=True))
    rows: list[Row] = []
    for title, skills in sections():
        rows += [[strong(title)], *(["  ", *listed[skill.name]] for skill in skills)]
    return rows
