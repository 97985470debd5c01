"""The Play page. `_play` runs a table from start to end, and waits for the player in `_reply`."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widget import Widget

from db.errors import StoreError, UnusableFileError
from drills.course.catalogue import SKILLS
from drills.course.decision import FOLD, GO_IN
from drills.figures import Units
from drills.methods import chosen_method
from drills.play.hand import Ending, Turn
from drills.play.record import PlayedTable
from drills.play.scoring import as_study_card, score
from drills.questions.question import Problem, Solution
from drills.questions.steps import CHOICE, Guess
from drills.study.answer import Answer, Mode, calendar_day, study_day
from drills.study.saved_spot import SavedSpot
from drills.study.student import Student
from drills.tournament.table import Table
from trainer.app.navigation import TableRequest, key_name
from trainer.app.page import Page, styles
from trainer.app.services import Services
from trainer.app.themes import paint
from trainer.app.views.felt import draw_table
from trainer.app.views.question import hint_rows
from trainer.app.views.text import Row, Span, accent, dim, strong
from trainer.app.widgets import Lines
from trainer.drill.attempt import Attempt, Stopwatch
from trainer.drill.question import QuestionView, not_saved_notice, paused_notice, waiting_notice
from trainer.drill.reveal import RevealView
from trainer.language.numbers import duration
from trainer.language.words import BAD_INPUT, explain, tr
from trainer.play import opening, views
from trainer.play.lookahead import Dealt, Lookahead
from trainer.records import load_student

DECISION_SECONDS = 15.0
PASSING_SECONDS, SHOWDOWN_SECONDS = 0.8, 2.0
"""A hand that needs no decision is shown for the first, and one with a showdown for the second."""
UNSEEN_SECONDS = 0.35
"""A key that comes this soon after a hand is dealt was meant for the hand before."""
_HURRY_SECONDS = 5

_Guesses = dict[str, Guess]


class State(Enum):
    BUSY = auto()
    CHAIN = auto()
    DECIDING = auto()
    WATCHING = auto()
    """A hand's ending is on the screen for a moment."""
    READING = auto()
    """The page waits for Enter."""
    FINISHED = auto()


_STATES_FOR_ACTION = {
    "submit": (State.CHAIN,),
    "hint": (State.CHAIN,),
    "choose": (State.DECIDING,),
    "give_up": (State.CHAIN, State.DECIDING),
    "pause": (State.CHAIN, State.DECIDING, State.WATCHING),
    "next": (State.WATCHING, State.READING),
}
_BETWEEN_TABLES = ("new_table", "from_lookup")


class PlayPage(Page):
    tab = "play"
    AUTO_FOCUS = ""
    CSS_PATH = styles("play/play")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Submit", priority=True),
        Binding("enter", "next", "Next", priority=True),
        Binding("enter,escape", "unpause", "Go on", priority=True),
        Binding("enter", "again", "Another table", priority=True),
        Binding("f", f"choose({FOLD})", "Fold"),
        Binding("a,c,s", f"choose({GO_IN})", "All in"),
        Binding("ctrl+g", "hint", "Hint"),
        Binding("ctrl+n", "give_up", "Don't know"),
        Binding("escape", "pause", "Pause"),
        Binding("n", "new_table", "New table"),
        Binding("l", "from_lookup", "From the lookup"),
    ]

    table: PlayedTable
    attempt: Attempt

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.state, self._is_paused = State.BUSY, False
        self._request = services.start.table or TableRequest()
        self._stopwatch, self._limit = Stopwatch(), 0.0
        self._reply_to: asyncio.Future[_Guesses | None] | None = None
        self._time_shown = Span("")
        self._on_felt: tuple[Table, bool] | None = None
        self._last: list[Row] = []
        """The verdict and the result of the last hand."""
        self._prizes: Row = []
        self._heading, self._clock = Lines(id="heading"), Lines(id="clock")
        self._felt, self._lines, self._text = Lines(id="felt"), Lines(id="lines"), Lines(id="text")
        self._so_far = Lines(id="so-far", title=tr("At this table"), classes="section")
        self._hand_view = Vertical(self._felt, self._lines, self._so_far)
        self._question, self._reveal = QuestionView(), RevealView()
        self._text_view = VerticalScroll(self._text)
        self._view: Widget = self._text_view

    def body(self) -> Iterable[Widget]:
        self._hand_view.display = self._question.display = self._reveal.display = False
        status = Horizontal(self._heading, self._clock, id="status")
        return status, self._hand_view, self._question, self._reveal, self._text_view

    def on_mount(self) -> None:
        self.set_interval(0.1, self._tick)
        self._play(partial(opening.continued_or_new, self.services.store, request=self._request))

    def on_screen_suspend(self) -> None:
        if self.check_action("pause", ()):
            self.action_pause()

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw_felt)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in _STATES_FOR_ACTION:
            return self.state in _STATES_FOR_ACTION[action] and not self._is_paused
        is_finished = self.state is State.FINISHED
        allowed = {"unpause": self._is_paused, "again": is_finished}
        return allowed.get(action, action not in _BETWEEN_TABLES or self._is_paused or is_finished)

    # The player's keys

    async def action_submit(self) -> None:
        if (guesses := await self._question.fields.submit()) is not None:
            self._answer(guesses)

    def action_choose(self, choice: int) -> None:
        if self._stopwatch.seconds >= UNSEEN_SECONDS:
            self.attempt.expect_enter()
            self._answer({CHOICE: float(choice)})

    def action_give_up(self) -> None:
        self._answer(self._question.fields.so_far() if self.state is State.CHAIN else {})

    def action_next(self) -> None:
        if not (self._view is self._reveal and self.attempt.takes_enter()):
            self._answer(None)

    def action_hint(self) -> None:
        self.attempt.hinted = True
        self._question.say(*hint_rows(self.attempt.question))

    def action_pause(self) -> None:
        self._stopwatch.stop()
        self._is_paused = True
        self._text.show(paused_notice())
        self._display(self._text_view)

    def action_unpause(self) -> None:
        self._is_paused = False
        self._stopwatch.run()
        self._display(self._view)

    def action_again(self) -> None:
        self.action_new_table()

    def action_new_table(self) -> None:
        self._play(partial(opening.new_table, request=self._request._replace(seed=None)))

    @work(group="dialog")
    async def action_from_lookup(self) -> None:
        from trainer.forms.tournaments import pick_tournament

        if form := await pick_tournament(self.services):
            open_table = partial(opening.from_lookup, self.services.store, form=form)
            try:
                table = await asyncio.to_thread(open_table, self._student)
            except (*BAD_INPUT, StoreError) as error:
                self.services.tell(explain(error), warning=True)
            else:
                self._play(lambda _: table)

    # The table

    @work(exclusive=True)
    async def _play(self, open_table: Callable[[Student], PlayedTable]) -> None:
        self._is_paused, self._last = False, []
        self._text.show([waiting_notice(loaded=self.services.engine.ready)])
        self._show(State.BUSY, self._text_view)
        self.call_after_refresh(self.services.start_background_work)

        def opened() -> tuple[Student, PlayedTable]:
            student = load_student(self.services.store)
            return student, open_table(student)

        if (found := await self.services.load(opened)) is None:
            return
        self._student, self.table = found
        self._method = chosen_method(self._student.method_for_any_spot)
        ahead = Lookahead(self.services.engine, self._method)
        try:
            await self._save(self.table)
            ahead.explore({FOLD: self.table})
            while not self.table.tournament.is_over:
                if problem := self.table.chain_to_ask(self._method):
                    await self._ask_chain(problem)
                    continue
                dealt = await ahead.hand(self.table)
                self._heading.show([views.heading(self.table)])
                self._prizes = views.prizes(self.table.tournament)
                if isinstance(dealt.hand.turn, Turn):
                    await self._decide(dealt, dealt.hand.turn, ahead)
                else:
                    await self._pass(dealt)
        finally:
            ahead.keep_only(None)
        tables = await self.services.load(self.services.store.played_tables) or []
        self._heading.show([[strong(tr("The table is over"))]])
        self._text.show(views.summary(self.table, tables))
        self._show(State.FINISHED, self._text_view)

    async def _ask_chain(self, problem: Problem) -> None:
        skill = SKILLS[problem.skill]
        solution = self.services.engine.run(partial(skill.solve, problem))
        self.attempt = self._attempt(problem, solution, skill.par_seconds)
        asked = tr("Between hands: imagine a villain with your stack. That RP will be your R.")
        self._question.ask(replace(self.attempt.question, prompt=asked), problem)
        keys = {"hint": key_name("ctrl+g"), "working": key_name("ctrl+n")}
        new = tr("New to this? {hint} shows the formulas, and {working} works it out.", **keys)
        self._question.say(*self._last or [[dim(new)]])
        self._heading.show([views.heading(replace(self.table, prepared=None))])
        self.attempt.guesses = (
            await self._reply(State.CHAIN, self._question, self.attempt.stopwatch) or {}
        )
        answer = self._marked(await solution)
        await self._save(self.table.with_r(self._method), answer)
        self._heading.show([views.heading(self.table)])
        kept = tr("Use R = {r} for the next hands.", r=round(self.table.r))
        await self._reveal.show(problem, answer.verdict, solution.result(), [accent(kept)])
        await self._reply(State.READING, self._reveal)

    async def _decide(self, dealt: Dealt, turn: Turn, ahead: Lookahead) -> None:
        hand, endings, solution = dealt
        assert solution
        ahead.explore({c: replace(self.table, tournament=end.after) for c, end in endings.items()})
        ready: asyncio.Future[Solution] = asyncio.Future()
        ready.set_result(solution)
        self.attempt = attempt = self._attempt(turn.problem, ready, DECISION_SECONDS)
        self._show_hand(turn.problem.spot.hand, views.prompt(turn))
        limit = attempt.par_seconds or 0.0
        guesses = await self._reply(State.DECIDING, self._hand_view, attempt.stopwatch, limit)
        attempt.guesses = {CHOICE: float(FOLD)} if guesses is None else guesses
        choice = int(attempt.guesses.get(CHOICE, FOLD))
        ahead.keep_only(choice)

        answer, ending = self._marked(solution), endings[choice]
        scored = score(hand, turn, solution, choice, answer.seconds if limit else None)
        is_mistake = not answer.verdict.passed and scored.lost > 0
        table = replace(
            self.table, tournament=ending.after, decisions=(*self.table.decisions, scored)
        )
        await self._save(table, answer, as_study_card(turn, scored) if is_mistake else None)
        if not answer.verdict.passed:
            late: list[Row] = [[accent(tr("out of time, so folded"))]] if guesses is None else []
            await self._reveal.show(turn.problem, answer.verdict, solution, *late)
            await self._reply(State.READING, self._reveal)
        line = views.verdict(scored, solution, passed=not is_mistake, timed_out=guesses is None)
        self._last = [line, views.result(hand.before, ending)]
        if choice == GO_IN and ending.table.board:
            await self._watch(ending, [])

    async def _pass(self, dealt: Dealt) -> None:
        hand, endings, _ = dealt
        ending = endings[hand.usual_choice]
        # The last verdict stays in view while such hands go by.
        self._last = [*(self._last[:1] or [[]]), views.result(hand.before, ending)]
        await self._watch(ending, views.passing(hand, ending))
        await self._save(replace(self.table, tournament=ending.after))

    async def _watch(self, ending: Ending, line: Row) -> None:
        self._show_hand(ending.table, line, is_over=True)
        seconds = SHOWDOWN_SECONDS if ending.table.board else PASSING_SECONDS
        await self._reply(State.WATCHING, self._hand_view, limit=seconds)

    def _attempt(self, problem: Problem, solution: asyncio.Future[Solution], par: float) -> Attempt:
        question = SKILLS[problem.skill].ask(problem)
        return Attempt(problem, question, solution, par if self.services.settings.timer else None)

    def _marked(self, solution: Solution) -> Answer:
        store, settings = self.services.store, self.services.settings
        day = study_day(calendar_day(store.clock(), settings.day_turns_at), self._student.today)
        return self.attempt.marked(solution, self.table.id, Mode.PLAY, store.clock(), day)

    async def _save(
        self, table: PlayedTable, answer: Answer | None = None, mistake: SavedSpot | None = None
    ) -> None:
        """Commit before anything more is shown. If that fails, Enter tries again."""
        store = self.services.store
        while True:
            try:
                self.table = await asyncio.to_thread(store.save_table, table, answer, mistake)
            except StoreError as error:
                if isinstance(error, UnusableFileError):
                    self.services.store_failed(error)
                self._text.show(not_saved_notice(explain(error)))
                await self._reply(State.READING, self._text_view)
            else:
                return

    # The screen

    async def _reply(
        self, state: State, view: Widget, stopwatch: Stopwatch | None = None, limit: float = 0.0
    ) -> _Guesses | None:
        """Show the view and wait for the player. None means Enter, or that `limit` has run out."""
        self._stopwatch, self._limit = stopwatch or Stopwatch(), limit
        self._reply_to = asyncio.Future()
        self._show(state, view)
        self._stopwatch.run()
        if not self.is_active and self.check_action("pause", ()):
            self.action_pause()
        self._tick()
        return await self._reply_to

    def _answer(self, guesses: _Guesses | None) -> None:
        if self._reply_to and not self._reply_to.done():
            self._stopwatch.stop()
            self.state = State.BUSY
            self._reply_to.set_result(guesses)

    def _tick(self) -> None:
        left, shown = self._limit - self._stopwatch.seconds, Span("")
        if self._limit and left <= 0 and self.state is not State.BUSY:
            self._answer(None)
        elif self.state is State.DECIDING and self._limit:
            shown = Span(duration(left + 0.999), "bad" if left <= _HURRY_SECONDS else "strong")
        elif self.state is State.CHAIN and self.attempt.par_seconds:
            shown = dim(duration(self._stopwatch.seconds))
        if shown != self._time_shown:
            self._time_shown = shown
            self._clock.update(paint([[shown]]), layout=False)

    def _show_hand(self, table: Table, line: Row, *, is_over: bool = False) -> None:
        self._on_felt = table, is_over
        self._draw_felt()
        self._lines.show([line, *(self._last or [[], []]), [], self._prizes])
        self._so_far.show(views.decision_table(self.table.decisions))

    def _draw_felt(self) -> None:
        if self._on_felt:
            table, is_over = self._on_felt
            units = Units(self.table.tournament.ladder.currency, in_big_blinds=True)
            roomy = self.has_class("-wide") and self.has_class("-tall")
            self._felt.show(
                draw_table(table, units, roomy=roomy, shown=is_over and bool(table.board))
            )

    def _show(self, state: State, view: Widget) -> None:
        self.state, self._view = state, view
        self._display(view)

    def _display(self, view: Widget) -> None:
        for each in (self._hand_view, self._question, self._reveal, self._text_view):
            each.display = each is view
        if view is self._question:
            self._question.fields.resume()
        else:
            self.set_focus(view if view.can_focus else None)
        self.refresh_bindings()
