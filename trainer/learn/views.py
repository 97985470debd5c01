"""The list of lessons, and how far the player has got with each skill."""

from drills.course.catalogue import BASICS, CHAIN, FIRST_DECISIONS, SKILLS
from drills.questions.skill import Skill, Track
from drills.questions.working import joined
from drills.study.student import Student
from trainer.app.views.text import Row, Span, columns, dim, lines, strong, wrap
from trainer.language.words import say, tr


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
