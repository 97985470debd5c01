"""The Lookup page, which updates its answer as the fields are typed and remembers tournaments."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import ClassVar, NamedTuple
from uuid import uuid4

from textual import events, on, work
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Input, Select, Tabs

from db.editor import Editor
from db.errors import StoreError
from db.records.collections import TOURNAMENTS
from drills.errors import FieldError, InputError
from drills.lookup.query import Query
from drills.lookup.stacks import ParsedStacks
from drills.lookup.study import as_problem, level_rehearsal
from drills.messages import message
from drills.questions.panels import recap
from drills.questions.question import Problem
from drills.study import plans
from drills.study.saved_spot import SavedSpot
from drills.tournament.ladder import real_ladders
from drills.tournament.played_hand import PlayedHand
from trainer.app.lists import Picker, remover
from trainer.app.page import Page, TextDialog, styles
from trainer.app.services import Services
from trainer.app.views.notices import LOADING, ROOM_RULES, SAVED
from trainer.app.views.text import Row, accent, dim
from trainer.app.widgets import MOVING_KEYS, Field, InTypingOrder
from trainer.drill.screen import SingleSpot
from trainer.forms.form import Form, MissingFieldError, to_stored
from trainer.forms.ladder_dialog import choose_ladder
from trainer.forms.reader import read_screen_form
from trainer.forms.tournaments import describe, load_tournaments
from trainer.language.words import BAD_INPUT, explain, say, tr
from trainer.lookup.answer_tabs import AnswerPages
from trainer.lookup.fields import LookupFields
from trainer.lookup.table_editor import choose_table

_NEW = ""
_TYPING_PAUSE = 0.12
"""The seconds to wait after a key, so that half-typed figures don't flash errors."""


class SavedTournament(NamedTuple):
    key: str
    form: Form


def new_tournament() -> SavedTournament:
    return SavedTournament(uuid4().hex, Form())


async def choose_tournament(services: Services) -> SavedTournament | None:
    forms = await load_tournaments(services)
    options: list[tuple[Row, str]] = [
        ([accent("+ " + tr("Another tournament"))], _NEW),
        *((describe(form), key) for key, form in forms.items()),
    ]
    remove = remover(services, forms, services.store.remove_tournament)
    key = await services.ask(Picker(tr("Tournaments"), options, remove))
    if key is None:
        return None
    return SavedTournament(key, forms[key]) if key else new_tournament()


async def tournament_of(
    hand: PlayedHand, now_open: SavedTournament, services: Services
) -> SavedTournament | None:
    """The tournament that a hand belongs to. The player is asked unless its id matches one."""
    form = now_open.form
    if hand.tournament_id:
        for key, known in {**await load_tournaments(services), now_open.key: form}.items():
            if known.tournament == hand.tournament_id:
                return SavedTournament(key, known)
    if not (form.tournament or form.left or form.me or form.stacks or form.table):
        return now_open
    options: list[tuple[Row, SavedTournament]] = [
        ([accent("+ " + tr("Another tournament"))], new_tournament()),
        ([tr("The open tournament; replace its stacks"), dim(" · "), *describe(form)], now_open),
    ]
    return await services.ask(Picker(tr("Which tournament is this hand from?"), options))


class LookupPage(InTypingOrder, Page):
    tab = "lookup"
    CSS_PATH = styles("app/lists", "forms/forms", "lookup/lookup")
    BINDINGS: ClassVar[list[BindingType]] = [
        *MOVING_KEYS,
        Binding("enter", "submit", show=False, priority=True),
        Binding("ctrl+d", "next_tab", show=False, priority=True),
        Binding("up", "step(-1, 0)", show=False),
        Binding("down", "step(1, 0)", show=False),
        Binding("shift+up", "step(0, -1)", show=False),
        Binding("shift+down", "step(0, 1)", show=False),
        Binding("ctrl+b", "ladder", "Ladder"),
        Binding("ctrl+g", "table", "Table"),
        Binding("ctrl+n", "tournament", "Events"),
        Binding("ctrl+y", "guess", "Guess"),
        Binding("ctrl+s", "save", "Save"),
        Binding("ctrl+x", "rehearse", "Rehearse", priority=True),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._fields, self._answers = LookupFields(), AnswerPages(services)
        self._remembered = new_tournament()
        self._editor = Editor(services.store, TOURNAMENTS, {})
        self._query: Query | None = None
        self._hiding = False

    def body(self) -> Iterable[Widget]:
        return self._fields, self._answers

    async def on_mount(self) -> None:
        services = self.services
        kept = await load_tournaments(services)
        ladders = await services.load(services.store.ladders) or {}
        self._fields.suggest([*ladders, *real_ladders()])
        self._open(SavedTournament(*next(iter(kept.items()), self._remembered)))
        self.watch(self.app, "app_focus", self._recalculate, init=False)
        self.call_after_refresh(services.start_background_work)
        if not services.settings.seen_rules:
            notice = TextDialog(tr("Before you look anything up"), [[say(ROOM_RULES)]])
            self.app.push_screen(notice, lambda _: services.change_setting("seen_rules", True))

    @on(events.ScreenResume)
    @on(events.Resize)
    def _recalculate(self) -> None:
        """Recalculate, because a setting or a file that a field names may have changed."""
        if self.is_active:
            self.follow()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The footer can't fit both Save and Rehearse, so only the Plan tab has Rehearse."""
        if action in ("save", "rehearse"):
            return self._answers.shows_plan == (action == "rehearse")
        return action != "submit" or isinstance(self.focused, Field)

    async def action_submit(self) -> None:
        await self.action_next_field()

    async def finish_typing(self) -> None:
        """Typing may have shown or hidden the field that comes next."""
        await super().finish_typing()
        self._fields.adapt()

    @on(Select.Changed, "#bounty_type")
    def _bounty_type_chosen(self, event: Select.Changed) -> None:
        self._fields.adapt()
        if event.value and event.select.has_focus_within:
            self.call_after_refresh(self._fields.fields["buy_in"].focus)

    @on(Input.Changed)
    @on(Select.Changed)
    def _changed(self) -> None:
        self._fields.adapt()
        self.follow()

    @work(exclusive=True)
    async def follow(self, pause: float = _TYPING_PAUSE) -> None:
        self._query = None
        await asyncio.sleep(pause)
        form = self._remember().form
        try:
            self._query = await asyncio.to_thread(read_screen_form, form, self.services.store)
            self._fields.show_error(None)
            if self._hiding:
                self._answers.say(tr("The answer is hidden. Press ctrl+y to guess it."))
                return
            if not self.services.engine.ready:
                self._answers.say(LOADING)
            await self._answers.show(self._query)
        except MissingFieldError as missing:
            self._fields.show_error(None)
            self._answers.say(missing.message)
        except FieldError as error:
            self._fields.show_error(error)
            self._answers.say(tr("Correct that to see the answer."))
        except (*BAD_INPUT, StoreError) as error:
            self._answers.say(explain(error))
        finally:
            self.refresh_bindings()

    def leave(self) -> None:
        self._remember()

    def on_field_pasted(self, event: Field.Pasted) -> None:
        if event.field.id == "payouts":
            self.action_ladder(event.text)
        else:
            self.action_table(event.text)

    def on_paste(self, event: events.Paste) -> None:
        """Handle a paste that no field took, because a list or the answer had the focus."""
        if len(event.text.strip().splitlines()) > 1:
            self.action_table(event.text)

    def action_step(self, rows: int, columns: int) -> None:
        self._answers.step(rows, columns)

    def action_next_tab(self) -> None:
        self._answers.next_tab()

    @on(Tabs.TabActivated, "#answer-tabs > TabBar")
    def _tab_changed(self) -> None:
        self.follow(0)

    @work(group="dialog")
    async def action_ladder(self, pasted: str = "") -> None:
        if name := await choose_ladder(self.services, pasted):
            self._fill(replace(self._fields.read(), payouts=name), focus="left")

    @work(group="dialog")
    async def action_table(self, pasted: str = "") -> None:
        found = await choose_table(self.services, self._fields.read(), pasted)
        if isinstance(found, ParsedStacks):
            self._use_table(found)
        elif found:
            await self._use_hand(found)

    @work(group="dialog")
    async def action_tournament(self) -> None:
        self._remember()
        if chosen := await choose_tournament(self.services):
            self._open(chosen)

    def action_guess(self) -> None:
        """The first press hides the answer, so that a spot can be entered. The second asks it."""
        if self._hiding and (problem := self._problem()):
            plan = plans.single(message("Guess first"), problem, logged=False)
            guess = SingleSpot(self.services, plan, self.tab)
            self.app.push_screen(guess, lambda _: self._hide(False))
        else:
            self._hide(not self._hiding)

    def action_save(self) -> None:
        if problem := self._problem():
            saved = SavedSpot.of(problem.spot, say(recap(problem.spot)))
            self.services.save(partial(self.services.store.save_spot, saved), SAVED)

    @work(group="dialog")
    async def action_rehearse(self) -> None:
        await self.finish_typing()
        store = self.services.store
        try:
            query = await asyncio.to_thread(read_screen_form, self._remember().form, store)
            plan = await self.services.engine.run(partial(level_rehearsal, query.situation))
        except (*BAD_INPUT, StoreError) as error:
            self.services.tell(explain(error), warning=True)
        else:
            self.services.practise(lambda _: plan)

    def _problem(self) -> Problem | None:
        try:
            if self._query is None:
                raise InputError(message("Fill in a spot first."))
            return as_problem(self._query.situation, self.services.settings.method)
        except InputError as error:
            self.services.tell(error.message, warning=True)
            return None

    def _hide(self, hiding: bool) -> None:
        self._hiding = hiding
        if hiding:
            self.services.tell(tr("Answers are hidden. Enter a spot, then press ctrl+y to guess."))
        self.follow()

    def _use_table(self, parsed: ParsedStacks) -> None:
        """Use an edited table, and empty the fields that it replaces.

        The Villain field is kept if it names one of the table's players.
        """
        table = parsed if parsed.seats else None
        form = replace(self._fields.read(), stacks="", table=table, at_stake="")
        if form.villain.strip().casefold() not in [seat.name.casefold() for seat in parsed.seats]:
            form = replace(form, villain="")
        if table:
            form = replace(form, me="")
        if any(seat.bounty is not None for seat in parsed.seats):
            form = replace(form, bounties="")
        self._fill(form, focus="me" if parsed.hero is None else "villain")

    async def _use_hand(self, hand: PlayedHand) -> None:
        if tournament := await tournament_of(hand, self._remember(), self.services):
            self._open(tournament)
            lobby = replace(tournament.form, me="", villain="", stacks="", blinds="", at_stake="")
            table = ParsedStacks.of_hand(hand)
            form = replace(lobby, bounties="", table=table, tournament=hand.tournament_id)
            self._fill(form, focus="left" if form.has_ladder else "payouts")

    def _open(self, tournament: SavedTournament) -> None:
        self._fill(tournament.form, focus="left" if tournament.form.has_ladder else "payouts")
        key, form = self._remembered = tournament._replace(form=self._fields.read())
        self._editor = Editor(self.services.store, TOURNAMENTS, {key: to_stored(form)})

    def _fill(self, form: Form, *, focus: str) -> None:
        self._fields.fill(form)
        self.set_focus(self._fields.fields[focus])
        self._fields.fields[focus].select_all()
        self.follow()

    def _remember(self) -> SavedTournament:
        key, form = now = self._remembered._replace(form=self._fields.read())
        if now != self._remembered:
            self._remembered = now
            self.services.save(partial(self._editor.save, key, to_stored(form)))
        return now
