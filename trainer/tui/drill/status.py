"""The line above a question: what is being asked, how far along, and the timer."""

from textual.app import ComposeResult
from textual.containers import Horizontal

from drills.course.catalogue import CHAIN
from drills.notation import duration
from drills.questions.question import Problem
from drills.study.answer import Mode
from drills.study.session import Session
from trainer.language.words import say
from trainer.tui.themes import paint
from trainer.tui.widgets.lines import Lines
from trainer.views.text import Row, accent, dim, strong, tick

_MOST_TICKS = 14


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
        if problem:
            asked = dict.fromkeys((problem.skill, problem.method))
            words = " · ".join(word for word in asked if word not in ("", CHAIN))
            what += [dim(f" · {problem.spot.stage} · "), accent(words)]
        self._what.show([what])
        self._progress.show([_progress(session, answered)])

    def show_time(self, seconds: float | None) -> None:
        text = "" if seconds is None else duration(max(seconds, 0))
        if text != self._time_shown:
            self._time_shown = text
            self._timer.update(paint([[dim(text)]]), layout=False)


def _progress(session: Session, answered: bool) -> Row:
    answers, size = session.answers, session.plan.size
    if session.plan.mode is Mode.SPRINT:
        best = session.student.history.best_sprint
        return [strong(f"{sum(answer.clean for answer in answers)} right"), dim(f" · best {best}")]
    count = dim(f" {min(len(answers) + (not answered), size)}/{size}")
    if size > _MOST_TICKS:
        return [count]
    ticks = [tick(answer.verdict.passed) for answer in answers]
    return [*ticks, dim("·" * (size - len(answers))), count]
