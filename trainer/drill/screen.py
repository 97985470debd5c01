"""The Drill page. An answer goes from `action_enter` to `_mark_and_reveal`, which saves it."""

import asyncio
from collections.abc import Iterable
from enum import Enum, auto
from functools import partial
from secrets import randbits
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget

from db.errors import StoreError, UnusableFileError
from drills.course.catalogue import SKILLS
from drills.questions.question import Problem, Solution
from drills.questions.steps import Guess
from drills.study.answer import Answer, Mode
from drills.study.daily import daily
from drills.study.plans import Plan, Planner
from drills.study.session import Session
from drills.tournament.dealer import NoSuchSpotError
from trainer.app.navigation import Start
from trainer.app.page import Page
from trainer.app.services import Services
from trainer.app.views.question import hint_rows
from trainer.app.views.text import Row
from trainer.app.widgets import Lines
from trainer.drill.attempt import Attempt
from trainer.drill.fields import Fields
from trainer.drill.introductions import ask_formats, deal_next, show_introduction, show_welcome
from trainer.drill.question import (
    QuestionView,
    Status,
    new_skill_notice,
    not_saved_notice,
    paused_notice,
    previous_rp_notice,
    undone_notice,
    waiting_notice,
)
from trainer.drill.reveal import RevealView
from trainer.language.words import explain
from trainer.records import load_student, open_session


class State(Enum):
    """What the page is doing. `UNSAVED` means that saving the answer failed."""

    BUSY = auto()
    ASKING = auto()
    PAUSED = auto()
    UNSAVED = auto()
    REVEALED = auto()
    FINISHED = auto()


STATES_FOR_ACTION = {
    "enter": (State.ASKING, State.UNSAVED),
    "unpause": (State.PAUSED,),
    "next": (State.REVEALED,),
    "again": (State.FINISHED,),
    "table": (State.FINISHED,),
    "hint": (State.ASKING,),
    "give_up": (State.ASKING,),
    "pause": (State.ASKING,),
    "undo": (State.ASKING, State.REVEALED, State.FINISHED),
}
"""The states in which each action's key works."""


class DrillPage(Page):
    tab = "drill"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        # A priority binding is handled before the next key, so typing ahead is safe.
        Binding("enter", "enter", "Submit", priority=True),
        Binding("enter", "next", "Next", priority=True),
        Binding("enter", "again", "One more round", priority=True),
        Binding("enter", "table", "Play a table", priority=True),
        Binding("enter,escape", "unpause", "Go on", priority=True),
        Binding("ctrl+g", "hint", "Hint"),
        Binding("ctrl+n", "give_up", "Don't know"),
        Binding("escape", "pause", "Pause"),
        Binding("ctrl+z", "undo", "Undo"),
    ]

    session: Session
    attempt: Attempt

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.state = State.BUSY
        self._current_skill: str | None = None
        self._planner: Planner = daily
        self._planned_with = services.settings
        self._table_is_next = False
        self._status, self._question, self._reveal = Status(), QuestionView(), RevealView()
        self._notice, self._table = Lines(id="result"), Lines(classes="section")
        self._message_view = VerticalScroll(self._notice, self._table, id="interval")

    def body(self) -> Iterable[Widget]:
        self._question.display = self._reveal.display = False
        return self._status, self._question, self._reveal, self._message_view

    def choose_lesson(self) -> None:
        self.services.lesson = self._current_skill

    def practise(self, planner: Planner) -> None:
        self.begin(planner)

    def _start_options(self) -> Start:
        return self.services.start

    def on_mount(self) -> None:
        start = self._start_options()
        self.begin(start.planner, start.seed, welcome=start.welcome)
        self.set_interval(0.25, self._tick)

    def on_screen_suspend(self) -> None:
        if self.state is State.ASKING:
            self.attempt.stopwatch.stop()

    def on_screen_resume(self) -> None:
        if self.state is State.ASKING:
            self.action_unpause()
        elif self.state is State.FINISHED and self._table_is_next:
            self._restart_if_outdated()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in STATES_FOR_ACTION:
            return True
        if self.state not in STATES_FOR_ACTION[action]:
            return False
        if action in ("again", "table"):
            return self._table_is_next == (action == "table")
        if action == "hint":
            return self.session.plan.mode is not Mode.SPRINT
        return action != "undo" or self.session.can_undo

    @work(exclusive=True)
    async def begin(self, planner: Planner, seed: int | None = None, welcome: bool = False) -> None:
        self.state, self._planner = State.BUSY, planner
        self._planned_with = self.services.settings
        await self.services.wait_for_saves()
        seed = randbits(32) if seed is None else seed
        try:
            self.session = await asyncio.to_thread(open_session, self.services.store, planner, seed)
        except StoreError as error:
            self.app.exit(explain(error), return_code=1)
            return
        except NoSuchSpotError as error:
            self._fall_back_to_daily(error)
            return
        newcomer = not self.services.settings.seen_welcome and not self.session.student.history.days
        must_ask = welcome and not self.services.settings.formats
        if must_ask:
            ask_formats(self.app, self.services, then=partial(self.begin, planner, seed))
        if welcome and newcomer:
            show_welcome(self.app, self.services)
        if must_ask:
            # The answer decides what is dealt, and so which lesson comes first.
            self.call_after_refresh(self.services.start_background_work)
        elif self.session.finished:
            self._finish()
        else:
            await self._deal()

    async def action_enter(self) -> None:
        if self.state is State.UNSAVED:
            self._submit(self.attempt.guesses)
            return
        guesses = await self._question.fields.submit()
        # A key typed just before the Enter may have answered the question meanwhile.
        if guesses is not None and self.state is State.ASKING:
            self._submit(guesses)

    def on_fields_chosen(self, event: Fields.Chosen) -> None:
        if self.state is State.ASKING:
            self.attempt.expect_enter()
            self._submit(event.guesses)

    def action_give_up(self) -> None:
        self._submit(self._question.fields.so_far())

    def action_hint(self) -> None:
        self.attempt.hinted = True
        self._question.say(*hint_rows(self.attempt.question))

    def action_unpause(self) -> None:
        if not self._restart_if_outdated():
            self._show_question()

    def action_pause(self) -> None:
        self.attempt.stopwatch.stop()
        self._show_message(State.PAUSED, paused_notice())

    async def action_next(self) -> None:
        if not self.attempt.takes_enter():
            await self._go_on()

    async def _go_on(self) -> None:
        """Leave the reveal. Keys typed meanwhile wait, and reach the next question's fields."""
        if not self.session.plan.logged:
            self.app.exit()
        elif self.session.finished:
            self.state = State.BUSY
            self._finish()
        elif not self._restart_if_outdated():
            await self._deal()

    def action_again(self) -> None:
        self.state = State.BUSY
        self.begin(self._planner)

    async def action_table(self) -> None:
        if not self._restart_if_outdated():
            await self.app.run_action("go('play')")

    @work(exclusive=True)
    async def action_undo(self) -> None:
        before, self.state = self.state, State.BUSY
        answer = self.session.answers[-1]
        try:
            await asyncio.to_thread(self.services.store.retract, answer.id)
        except StoreError as error:
            self.state = before
            self.services.store_failed(error)
            return
        self.session = self.session.undone()
        self._ask(answer.problem)
        self.attempt.hinted, self.attempt.stopwatch.earlier_seconds = True, answer.seconds
        self._question.say(undone_notice())

    def _restart_if_outdated(self) -> bool:
        """Start a new session if the day or the settings have changed. Return whether it did."""
        changes = self.services.settings.changes_since(self._planned_with)
        if outdated := self.session.is_outdated(changes, self.services.store.clock()):
            self.action_again()
        return outdated

    async def _deal(self) -> None:
        self.state = State.BUSY
        try:
            dealt = await deal_next(
                self.session, self.services.settings, roomy=self.has_class("-tall")
            )
        except NoSuchSpotError as error:
            self._fall_back_to_daily(error)
            return
        show_introduction(self.app, self.services, self.session, dealt)
        self._ask(dealt.problem)

    def _ask(self, problem: Problem) -> None:
        skill = SKILLS[problem.skill]
        solution = self.services.engine.run(partial(skill.solve, problem))
        par = self.session.par_seconds(problem) if self.services.settings.timer else None
        self.attempt = Attempt(problem, skill.ask(problem), solution, par)
        self._current_skill = skill.name
        self._status.show(self.session, problem, answered=False)
        self._question.ask(self.attempt.question, problem)
        earlier = self.session.answers if self.has_class("-tall") else ()
        self._question.show_earlier(earlier, timed=self.services.settings.timer)
        if self.session.is_new(skill.name):
            self._question.say(new_skill_notice())
        self._show_question()
        self.call_after_refresh(self.services.start_background_work)

    def _show_question(self) -> None:
        self._show(State.ASKING, self._question)
        self._question.fields.resume()
        if self.is_active:
            self.attempt.stopwatch.run()
        self._tick()

    def _submit(self, guesses: dict[str, Guess]) -> None:
        self.state = State.BUSY
        self.attempt.stopwatch.stop()
        self.attempt.guesses = guesses
        self._mark_and_reveal(self.attempt)

    @work(exclusive=True)
    async def _mark_and_reveal(self, attempt: Attempt) -> None:
        """Mark the answer and save it. The reveal is drawn only once it is saved."""
        self.services.start_background_work()
        solution = await attempt.solution
        try:
            store = self.services.store
            answer = await asyncio.to_thread(attempt.mark_and_save, self.session, solution, store)
        except UnusableFileError as error:
            self.services.store_failed(error)
        except StoreError as error:
            self._question.say(*not_saved_notice(explain(error)))
            self._show(State.UNSAVED, self._question)
            self.set_focus(None)
        else:
            self.session = self.session.after(answer)
            await self._respond(answer, solution)

    async def _respond(self, answer: Answer, solution: Solution) -> None:
        if self.session.plan.mode is Mode.SPRINT:
            await self._deal()
            self._question.say(previous_rp_notice(answer.verdict.passed, solution.exact["rp"]))
            return
        self._status.show(self.session, answer.problem, answered=True)
        await self._reveal.show(answer.problem, answer.verdict, solution)
        self._show(State.REVEALED, self._reveal)

    @work(exclusive=True)
    async def _finish(self) -> None:
        from trainer.app.views.progress import answer_table
        from trainer.drill.summary import summary

        read = partial(load_student, self.services.store)
        student = await self.services.load(read) or self.session.student
        self._status.show(self.session, None, answered=True)
        self._status.show_time(None)
        is_daily = self.session.plan.mode is Mode.DAILY
        next_plan = await asyncio.to_thread(self._planner, student) if is_daily else None
        self._table_is_next = bool(next_plan and next_plan.is_reviews)
        answers = self.session.answers
        table = answer_table(answers, timed=student.settings.timer) if answers else []
        self._show_message(State.FINISHED, summary(self.session, student, next_plan), table)
        self.call_after_refresh(self.services.start_background_work)

    def _tick(self) -> None:
        if self.state is State.BUSY and self._question.display and not self.attempt.solution.done():
            self._question.say(waiting_notice(loaded=self.services.engine.ready))
        if self.state is not State.ASKING:
            return
        elapsed, par = self.attempt.stopwatch.seconds, self.attempt.par_seconds
        if (left := self.session.seconds_left(elapsed)) is None:
            self._status.show_time(elapsed if par and self.services.settings.timer else None, par)
        elif left > 0:
            self._status.show_time(left + 0.999)
        else:
            self.state = State.BUSY
            self._finish()

    def _fall_back_to_daily(self, error: NoSuchSpotError) -> None:
        self.services.tell(error.message, warning=True)
        self.begin(daily)

    def _show_message(self, state: State, rows: list[Row], table: Iterable[Row] = ()) -> None:
        self._notice.show(rows)
        self._table.show(table)
        self._show(state, self._message_view)

    def _show(self, state: State, view: Widget) -> None:
        self.state = state
        self._status.display = self.session.plan.size > 0
        for each in (self._question, self._reveal, self._message_view):
            each.display = each is view
        if view is not self._question:
            self.set_focus(view)
        self.refresh_bindings()


class SingleSpot(DrillPage):
    """Asks one question on top of another page, and then returns to that page."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    def __init__(self, services: Services, plan: Plan, tab: str) -> None:
        super().__init__(services)
        self.tab, self._plan = tab, plan

    def _start_options(self) -> Start:
        return Start(planner=lambda _: self._plan)

    async def _go_on(self) -> None:
        self.action_back()

    def action_back(self) -> None:
        if self.is_active and self.state is not State.BUSY:
            self.state = State.BUSY
            self.dismiss()
