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
from trainer.app.views.question import (
    Picture,
    method_name,
    panel_rows,
    picture,
    skill_name,
    stage_name,
)
from trainer.app.views.text import (
    PAGE_WIDTH,
    Row,
    accent,
    dim,
    strong,
    tick,
    warning,
    width_of,
    wrap,
)
from trainer.app.widgets import Lines
from trainer.drill.fields import Fields
from trainer.language.numbers import duration
from trainer.language.words import say, tr

_MAX_EARLIER_ANSWERS = 11

_ROOMY_HEIGHT = 40
"""The screen's height from which the large table leaves room for the fields and a hint."""
_OTHER_ROWS, _OTHER_ROWS_IF_TALL = 7, 12
"""The rows of the tabs, the status, the fields with their guide, the footer and the margins."""

_MAX_TICKS = 14
_MARGINS_AND_TIMER = 19


class QuestionView(Vertical):
    def __init__(self) -> None:
        super().__init__(id="question")
        self.fields = Fields()
        self._panels = (Lines(classes="panel"), Lines(classes="panel"))
        self._felt, self._facts = Lines(id="felt"), Lines(id="facts")
        self._ranges = Lines(classes="panel")
        self._prompt = Lines(id="prompt")
        self._aside = Lines(id="aside")
        self._earlier = Lines(id="earlier", classes="section")
        self._question: Question | None = None
        self._picture: Picture | None = None
        self._roomy = False
        self._aside_height = 0

    def compose(self) -> ComposeResult:
        yield Grid(*self._panels, id="panels")
        yield Vertical(Horizontal(self._felt, self._ranges), self._facts, id="picture")
        yield self._prompt
        yield self.fields
        yield self._aside
        yield self._earlier

    def on_resize(self) -> None:
        if self._question and self._picture:
            if self._has_room != self._roomy:
                self._draw(self._question)
            self._fit()

    def ask(self, question: Question, problem: Problem) -> None:
        self._question = question
        self._draw(question)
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
        self._aside_height = len(rows)
        self._fit()

    @property
    def _has_room(self) -> bool:
        return self.screen.has_class("-wide") and self.app.size.height >= _ROOMY_HEIGHT

    def _draw(self, question: Question) -> None:
        self._roomy = self._has_room
        self._picture = drawn = picture(question, roomy=self._roomy)
        self.set_class(bool(drawn), "-pictured")
        self.set_class(bool(drawn) and self._roomy, "-roomy")
        if drawn:
            self._felt.show(drawn.table)
            beside = drawn.beside
            self._ranges.show(panel_rows(beside) if beside else [], beside and say(beside.title))
            return
        shown = [(panel_rows(panel), say(panel.title)) for panel in question.panels]
        for lines, (rows, title) in zip(self._panels, [*shown, ([], "")], strict=False):
            lines.show(rows, title)

    def _fit(self) -> None:
        """Under a table, a hint that has no room takes the place of the prompt and the notes."""
        is_tight = False
        if self._question and (drawn := self._picture):
            others = _OTHER_ROWS_IF_TALL if self.screen.has_class("-tall") else _OTHER_ROWS
            prompt = wrap(say(self._question.prompt), PAGE_WIDTH - 1)
            rows = len(drawn.table) + len(drawn.below(roomy=self._roomy)) + len(prompt)
            spare = self.app.size.height - others - rows
            is_tight = self._aside_height > max(spare, 1)
            self._facts.show(drawn.below(roomy=self._roomy, brief=is_tight))
        self._prompt.display = not is_tight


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
    return [[strong(tr("Paused"))], [dim(tr("Press enter or escape to go on."))]]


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
        [tr("Your answer is kept. Press enter to try again.")],
    ]


def previous_rp_notice(passed: bool, exact_rp: float) -> Row:
    return [
        tick(passed),
        " ",
        dim(tr("The exact RP of the last one was {rp}.", rp=points(exact_rp))),
    ]
