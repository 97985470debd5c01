"""The list of lessons, and how far the player has got with each skill."""

from drills.course.catalogue import BASICS, CHAIN, FIRST_DECISIONS, SKILLS
from drills.course.skill import Skill, Track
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
    """A sentence that says when the skill joins the daily drill."""
    if skill in BASICS:
        return tr("The daily drill brings this in when you need it.")
    if not student.studies(skill):
        return tr("An elective: e switches it on for the daily drill.")
    if waiting := student.missing_prerequisites(skill):
        names = joined(" · ", [SKILLS[name].short_title for name in waiting])
        return tr("It joins the daily drill once you know: {skills}", skills=names)
    return tr("It is open in the daily drill.")


def sections() -> list[tuple[str, list[Skill]]]:
    """The headings of the list, each with its skills. The first evening's skills come first."""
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
    """The list of lessons, for printing."""
    cells = [("", name, say(s.title), standing(student, name)) for name, s in SKILLS.items()]
    listed = dict(zip(SKILLS, columns(cells, "<<<<"), strict=True))
    rows: list[Row] = []
    for title, skills in sections():
        rows += [[strong(title)], *(["  ", *listed[skill.name]] for skill in skills)]
    return rows
