"""The pages that the daily drill shows before a question that is new."""

from typing import Any

from textual.app import App

from drills.course.basics.quick_d import QuickD
from drills.questions.question import Problem
from drills.study.first_evenings import needs_introducing
from drills.study.session import Session
from trainer.tui.drill.offer import QuickOffer
from trainer.tui.services import Services
from trainer.tui.text_dialog import TextDialog
from trainer.views import introductions


def welcome(app: App[Any], services: Services) -> None:
    page = introductions.welcome()
    app.push_screen(TextDialog(*page), lambda _: services.choose("seen_welcome", True))


def introduce(app: App[Any], services: Services, session: Session, problem: Problem) -> None:
    """If the player turns quick down, the drill page sees the new setting and plans again."""
    student = session.student_now
    if not needs_introducing(student, session.plan, problem.card):
        return
    example = introductions.before(problem.card, student)

    def answered(keep: bool | None) -> None:
        services.choose("seen_quick", True)
        if keep:
            services.choose("method", student.method)
        else:
            app.push_screen(TextDialog(*example))

    if problem.skill == QuickD.name and not (
        services.settings.seen_quick or student.method_is_chosen
    ):
        last = session.answers[-1] if session.answers else None
        app.push_screen(QuickOffer(introductions.why_quick(student.method, last)), answered)
    else:
        app.push_screen(TextDialog(*example))
