"""The question on the screen: the status line, panels, prompt and fields, and the notices."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical

from drills.course.catalogue import CHAIN
from drills.figures import points
from drills.questions.question import Problem, Question, Support
from drills.study.answer import Answer, Mode
from drills.study.session import Session
from trainer.app.navigation import key_name
from trainer.app.themes import paint
from trainer.app.views.notices import LOADING
from trainer.app.views.question import method_name, panel_rows, skill_name, stage_name
from trainer.app.views.text import Row, accent, dim, strong, tick, warning, width_of
from trainer.app.widgets import Lines
from trainer.drill.fields import Fields
from trainer.language.numbers import duration
from trainer.language.words import say, tr

_MAX_EARLIER_ANSWERS = 11

_MAX_TICKS = 14
_MARGINS_AND_TIMER = 19


class QuestionView(Vertical):
    def __init__(self) -> None:
        super().__init__(id="question")
        self.fields = Fields()
        self._panels = (Lines(classes="panel"), Lines(classes="panel"))
        self._prompt = Lines(id="prompt")
        self._aside = Lines(id="aside")
        self._earlier = Lines(id="earlier", classes="section")

    def compose(self) -> ComposeResult:
        yield Grid(*self._panels, id="panels")
        yield self._prompt
        yield self.fields
        yield self._aside
        yield self._earlier

    def ask(self, question: Question, problem: Problem) -> None:
        shown = [(panel_rows(panel), say(panel.title)) for panel in question.panels]
        for lines, (rows, title) in zip(self._panels, [*shown, ([], "")], strict=False):
            lines.show(rows, title)
        self._prompt.show([[say(question.prompt)]])
        one_key = problem.support is Support.ONE_KEY
        self.fields.ask(question.steps, problem.spot.big_blind, one_key=one_key)
        self.say()

    def show_earlier(self, answers: Sequence[Answer], *, timed: bool) -> None:
        """List the session's latest answers in the space below the question."""
        rows = []
        if answers:
            # Imported here so that the first question doesn't wait for the review's views.
            from trainer.app.views.progress import answer_table

            rows = answer_table(answers[::-1][:_MAX_EARLIER_ANSWERS], timed=timed)
        self._earlier.show(rows, tr("This round, latest first"))

    def say(self, *rows: Row) -> None:
        """Show a hint or a notice beneath the fields."""
        self._aside.show(rows)


class Status(Horizontal):
    """The line above a question, with its skill and stage, the progress and the timer."""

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
            method = method_name(problem.method) if problem.skill == CHAIN else ""
            asked = " · ".join(filter(None, (skill, method)))
            spot: Row = [dim(f"{stage_name(problem.spot.stage)} · "), accent(asked)]
            what += [dim(" · "), *spot]
            if width_of(what + progress) > self.app.size.width - _MARGINS_AND_TIMER:
                what = spot
        self._what.show([what])
        self._progress.show([progress])

    def show_time(self, seconds: float | None, par: float | None = None) -> None:
        text = "" if seconds is None else duration(max(seconds, 0))
        if text and par:
            text = tr("{time}, par {par}", time=text, par=duration(par))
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
    if size > _MAX_TICKS:
        return [count]
    ticks = [tick(answer.verdict.passed) for answer in answers]
    return [*ticks, dim("·" * (size - len(answers))), count]


def waiting_notice(*, loaded: bool) -> Row:
    """The notice for an answer that was submitted before the engine had finished."""
    return [dim(tr("Working out the exact answer…") if loaded else say(LOADING))]


def paused_notice() -> list[Row]:
    return [[strong(tr("Paused"))], [dim(tr("Enter or escape goes on."))]]


def undone_notice() -> Row:
    return [dim(tr("Undone. You have seen the answer, so this try counts as hinted."))]


def new_skill_notice() -> Row:
    lesson, hint = key_name("ctrl+e"), key_name("ctrl+g")
    return [
        dim(
            tr(
                "New to this skill? {lesson} opens the lesson, {hint} a hint.",
                lesson=lesson,
                hint=hint,
            )
        )
    ]


def not_saved_notice(reason: str) -> list[Row]:
    return [
        warning(tr("Not saved. {reason}", reason=reason)),
        [tr("Your answer is kept; Enter tries again.")],
    ]


def previous_rp_notice(passed: bool, exact_rp: float) -> Row:
    return [
        tick(passed),
        " ",
        dim(tr("The exact RP of the last one was {rp}.", rp=points(exact_rp))),
    ]
