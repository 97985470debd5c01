"""Dealing the next question, and the pages that the daily drill shows before one that is new."""

import asyncio
from typing import Any, NamedTuple

from textual.app import App

from drills.course.basics.quick_d import QuickD
from drills.questions.question import Problem
from drills.study.daily import needs_introducing
from drills.study.session import Session
from trainer.app.services import Services
from trainer.app.text_dialog import TextDialog
from trainer.app.views import introductions
from trainer.app.views.introductions import Introduction
from trainer.drill.offer import QuickOffer


class Deal(NamedTuple):
    problem: Problem
    example: Introduction | None


async def deal(session: Session, *, roomy: bool) -> Deal:
    """Off the event loop, since a skill may turn down hundreds of spots before it takes one."""

    def dealt() -> Deal:
        problem, student = session.next_problem(), session.student_now
        if not needs_introducing(student, session.plan, problem.card):
            return Deal(problem, None)
        return Deal(problem, introductions.before(problem.card, student, roomy=roomy))

    return await asyncio.to_thread(dealt)


def welcome(app: App[Any], services: Services) -> None:
    page = introductions.welcome()
    app.push_screen(TextDialog(*page), lambda _: services.choose("seen_welcome", True))


def introduce(app: App[Any], services: Services, session: Session, dealt: Deal) -> None:
    """If the player turns quick down, the drill page sees the new setting and plans again."""
    (problem, example), student = dealt, session.student_now
    if example is None:
        return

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
