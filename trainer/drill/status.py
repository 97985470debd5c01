"""The line above a question: what is being asked, how far along, and the timer."""

from textual.app import ComposeResult
from textual.containers import Horizontal

from drills.course.catalogue import CHAIN
from drills.questions.question import Problem
from drills.study.answer import Mode
from drills.study.session import Session
from trainer.app.themes import paint
from trainer.app.views.names import method_name, skill_name, stage_name
from trainer.app.views.text import Row, accent, dim, strong, tick, width_of
from trainer.app.widgets.lines import Lines
from trainer.language.numbers import duration
from trainer.language.words import say, tr

_MOST_TICKS = 14
_MARGINS_AND_TIMER = 9


class Status(Horizontal):
    def __init__(self) -> None:
        super().__init__()
        self._what = Lines(id="what")
        self._progress = Lines(id="progress")
        self._timer = Lines(id="timer")
        self._time_shown = ""

    def compose(self) -> ComposeResult:
        yield from (self._what, self._progress, self._timer)

    def show(self, session: Session, problem: Problem | None, *, answered: bool) -> None:
        what: Row = [strong(say(session.plan.title))]
        progress = _progress(session, answered)
        if problem:
            skill = "" if problem.skill == CHAIN else skill_name(problem.skill)
            method = "" if problem.method == problem.skill else method_name(problem.method)
            asked = " · ".join(filter(None, (skill, method)))
            spot: Row = [dim(f"{stage_name(problem.spot.stage)} · "), accent(asked)]
            what += [dim(" · "), *spot]
            if width_of(what + progress) > self.app.size.width - _MARGINS_AND_TIMER:
                what = spot
        self._what.show([what])
        self._progress.show([progress])

    def show_time(self, seconds: float | None) -> None:
        text = "" if seconds is None else duration(max(seconds, 0))
        if text != self._time_shown:
            self._time_shown = text
            self._timer.update(paint([[dim(text)]]), layout=False)


def _progress(session: Session, answered: bool) -> Row:
    answers, size = session.answers, session.plan.size
    if session.plan.mode is Mode.SPRINT:
        best = session.student.history.best_sprint
        right = tr("{right} right", right=sum(answer.passed_unaided for answer in answers))
        return [strong(right), dim(" · "), dim(tr("best {score}", score=best))]
    count = dim(f" {min(len(answers) + (not answered), size)}/{size}")
    if size > _MOST_TICKS:
        return [count]
    ticks = [tick(answer.verdict.passed) for answer in answers]
    return [*ticks, dim("·" * (size - len(answers))), count]
