"""The lookup page: results follow the fields as they are typed."""

import asyncio
from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import partial
from typing import ClassVar
from uuid import uuid4

from textual import on, work
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Input, Select

from db.errors import StoreError
from drills.lookup.query import Query
from drills.lookup.result import look_up
from drills.lookup.study import as_problem
from drills.questions.panels import recap
from drills.questions.question import Problem
from drills.study import plans
from drills.study.saved_spot import SavedSpot
from trainer.input.ladders.finding import all_ladders
from trainer.language.words import say
from trainer.lookup.form import PASTED, FieldError, Form, MissingFieldError
from trainer.lookup.reader import read_screen_form
from trainer.lookup.seating import Seating
from trainer.tui.drill.single import SingleSpot
from trainer.tui.lookup import choosers
from trainer.tui.lookup.form import LookupForm
from trainer.tui.lookup.results import Results
from trainer.tui.page import Page, styles
from trainer.tui.services import Services
from trainer.tui.text_dialog import TextDialog
from trainer.tui.widgets.field import Field
from trainer.views.introductions import ROOM_RULES
from trainer.views.matrix import MOST_SEATS
from trainer.views.notices import LOADING, SAVED
from trainer.views.words import sentence

_TYPING_PAUSE = 0.12
"""Seconds. Half-typed figures would otherwise flash errors."""


class LookupPage(Page):
    tab = "lookup"
    CSS_PATH = styles("lists", "lookup")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", show=False, priority=True),
        Binding("tab", "next_field", show=False, priority=True),
        Binding("ctrl+b", "ladder", "Ladder"),
        Binding("ctrl+g", "table", "Paste"),
        Binding("ctrl+d", "matrix", "Matrix", priority=True),
        Binding("ctrl+n", "tournament", "Switch"),
        Binding("ctrl+y", "guess", "Guess"),
        Binding("ctrl+s", "save", "Save"),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._form, self._results = LookupForm(), Results()
        self._tournament, self._remembered = uuid4().hex, Form()
        self._query: Query | None = None
        self._hiding = False

    def body(self) -> Iterable[Widget]:
        return self._form, self._results

    async def on_mount(self) -> None:
        try:
            kept = await asyncio.to_thread(self.services.store.tournaments)
            self._form.suggest(await asyncio.to_thread(all_ladders, self.services.store))
        except StoreError as error:
            self.services.store_failed(error)
            kept = {}
        name, fields = next(iter(kept.items()), (self._tournament, {}))
        self._open(name, Form.read(fields))
        self.call_after_refresh(self.services.start_background_work)
        if not self.services.settings.seen_rules:
            notice = TextDialog("Before you look anything up", [[ROOM_RULES]])
            self.app.push_screen(notice, lambda _: self.services.choose("seen_rules", True))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "submit" or isinstance(self.focused, Field)

    async def action_submit(self) -> None:
        await self.action_next_field()

    async def action_next_field(self) -> None:
        if isinstance(field := self.focused, Field):
            await field.caught_up()
            await field.take_suggestion()
        self.focus_next()

    @on(Input.Changed)
    @on(Select.Changed)
    @work(exclusive=True)
    async def follow(self) -> None:
        self._query = None
        await asyncio.sleep(_TYPING_PAUSE)
        form = self._remember()
        try:
            self._query = query = await asyncio.to_thread(
                read_screen_form, form, self.services.store
            )
            self._form.blame(None)
            if self._hiding:
                self._results.say("The answer is hidden. Press ctrl+y to guess it.")
                return
            if not self.services.engine.ready:
                self._results.say(say(LOADING))
            self._results.show(await self.services.engine.run(partial(look_up, query, MOST_SEATS)))
        except MissingFieldError as missing:
            self._form.blame(None)
            self._results.say(str(missing))
        except FieldError as error:
            self._form.blame(error)
            self._results.say("No answer until that is put right.")
        except (ValueError, StoreError) as error:
            self._results.say(sentence(str(error)))

    def leave(self) -> None:
        self._remember()

    def on_field_pasted(self, event: Field.Pasted) -> None:
        if event.field.id == "payouts":
            self.action_ladder(event.text)
        else:
            self.action_table(event.text)

    def action_matrix(self) -> None:
        self._results.turn()

    @work(group="dialog")
    async def action_ladder(self, pasted: str = "") -> None:
        if name := await choosers.ladder(self.services, pasted):
            self._fill(replace(self._form.read(), payouts=name), focus="left")

    @work(group="dialog")
    async def action_table(self, pasted: str = "") -> None:
        if seating := await choosers.table(self.services, pasted):
            self._seat(seating)

    @work(group="dialog")
    async def action_tournament(self) -> None:
        self._remember()
        if chosen := await choosers.tournament(self.services):
            self._open(*chosen)

    def action_guess(self) -> None:
        """The first press hides the answer, so that a spot can be typed or pasted unseen."""
        if self._hiding and (problem := self._problem()):
            plan = plans.single("Guess first", problem, logged=False)
            self.app.push_screen(
                SingleSpot(self.services, plan, self.tab), lambda _: self._hide(False)
            )
        else:
            self._hide(not self._hiding)

    def action_save(self) -> None:
        if problem := self._problem():
            saved = SavedSpot.of(problem.spot, recap(problem.spot))
            self.services.save(partial(self.services.store.save_spot, saved), SAVED)

    def _problem(self) -> Problem | None:
        try:
            if self._query is None:
                raise ValueError("fill in a spot first")
            return as_problem(self._query, self.services.settings.method)
        except ValueError as error:
            self.services.tell(sentence(str(error)), warning=True)
            return None

    def _hide(self, hiding: bool) -> None:
        self._hiding = hiding
        if hiding:
            self.services.tell("Answers are hidden. Enter a spot, then press ctrl+y to guess.")
        self.follow()

    def _seat(self, seating: Seating) -> None:
        form = replace(
            self._form.read(), stacks=PASTED, pasted=seating.to_json(), me="", villain=""
        )
        if seating.hand:
            form = replace(form, blinds="", bounties="", at_stake="")
        self._fill(form, focus="left" if seating.hand else "me")

    def _open(self, tournament: str, form: Form) -> None:
        self._tournament = tournament
        self._fill(form, focus="left" if form.payouts else "payouts")
        self._remembered = self._form.read()

    def _fill(self, form: Form, *, focus: str) -> None:
        self._form.fill(form)
        self.set_focus(self._form.fields[focus])
        self._form.fields[focus].select_all()
        self.follow()

    def _remember(self) -> Form:
        form = self._form.read()
        if form != self._remembered:
            self._remembered = form
            save = partial(self.services.store.save_tournament, self._tournament, asdict(form))
            self.services.save(save)
        return form
