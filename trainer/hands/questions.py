"""The dialogs that ask for what a history lacks: a tournament's facts, and a villain's range."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from textual import on, work
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input, Label

from db.errors import StoreError
from drills.errors import InputError
from drills.hands.lesson import Lesson
from drills.hands.notes import Notes
from drills.hands.players_left import Sitting, field_at
from drills.hands.report import Report
from drills.messages import message
from drills.tournament.played_hand import PlayedHand
from drills.tournament.titles import ladder_title
from engine.cards.ranges import format_range
from trainer.app.page import Dialog
from trainer.app.services import Services
from trainer.app.views.text import Span, pad
from trainer.app.widgets import MOVING_KEYS, Field, InTypingOrder, Lines
from trainer.forms.form import Form
from trainer.forms.ladder_dialog import choose_ladder
from trainer.forms.reading import check_typed
from trainer.hands.telling import CASH_SHARES, read_count, with_ranges
from trainer.hands.words import field_name, tournament_name
from trainer.input.ladders.reader import find_payouts
from trainer.language.words import BAD_INPUT, explain, say, tr

_ROOM_FOR_GAPS = 6


class Prompt(NamedTuple):
    label: str
    example: str
    value: str = ""


class Questions(InTypingOrder, Dialog[Notes]):
    """Enter moves on, and in the last field gives the notes with the answers in them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *MOVING_KEYS,
        Binding("enter", "go_on", "Next", priority=True),
        Binding("ctrl+s", "use", "Done", priority=True),
    ]

    def __init__(self, heading: str, about: str, questions: Mapping[str, Prompt]) -> None:
        super().__init__()
        self.set_class(len(questions) > _ROOM_FOR_GAPS, "many")
        self._about = Lines([[about]], title=heading, classes="section")
        self._questions, self._complaint = questions, Lines(id="complaint")
        self.fields = {
            name: Field(question.value, question.example, compact=True)
            for name, question in questions.items()
        }

    def body(self) -> Iterable[Widget]:
        yield self._about
        width = max((cell_len(question.label) for question in self._questions.values()), default=0)
        for name, field in self.fields.items():
            label = Label(pad(self._questions[name].label, width))
            yield Horizontal(label, field, classes="question")
        yield self._complaint

    def read(self, answers: Mapping[str, str]) -> Notes:
        """It runs in a thread."""
        raise NotImplementedError

    @on(Input.Changed)
    def forget_complaint(self) -> None:
        self._complaint.show([])

    async def action_go_on(self) -> None:
        is_last = self.focused is [*self.fields.values()][-1]
        await (self.action_use() if is_last else self.action_next_field())

    async def action_use(self) -> None:
        await self.finish_typing()
        self._use()

    @work(exclusive=True)
    async def _use(self) -> None:
        answers = {name: field.value.strip() for name, field in self.fields.items()}
        try:
            self.close(await asyncio.to_thread(self.read, answers))
        except (*BAD_INPUT, StoreError) as error:
            self._complaint.show([[Span(f"✗ {explain(error)}", "bad")]])


class FactQuestions(Questions):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+b", "ladders", "Ladders", priority=True)]

    def __init__(self, services: Services, report: Report, hand: PlayedHand) -> None:
        """The players left are asked for as of `hand`."""
        self._services, self._notes, self._hand = services, report.facts, hand
        self._tournament = report.tournament
        tournament, told = report.tournament, report.facts.counts.get(hand.id)
        ladder = tournament.ladder(report.facts)
        field = field_at(Sitting.of(hand), tournament.counts(report.facts))
        if hand is tournament.last:
            about = tr("Give the lobby as of your last hand. Left can be your finishing place.")
        else:
            about = tr("Give the lobby as of hand {id}.", id=hand.id)
        no_ladder = tr("a name, a list like 50,30,20, a file or a paste")
        known = ladder and (say(ladder_title(ladder)) or tr("prizes from the finishes"))
        questions = {
            "payouts": Prompt(tr("Ladder"), known or no_ladder),
            "left": Prompt(tr("Left"), field_name(field), str(told.left) if told else ""),
            "average": Prompt(
                tr("Average"),
                tr("optional; else your table's"),
                f"{told.average:.0f}" if told and told.average else "",
            ),
        }
        if hand.table.shows_bounties:
            kind = "ko" if report.facts.cash_share == CASH_SHARES["ko"] else "pko"
            questions["bounty"] = Prompt(tr("Bounty"), " / ".join(CASH_SHARES), kind)
        super().__init__(tournament_name(tournament), about, questions)

    def read(self, answers: Mapping[str, str]) -> Notes:
        notes, hand = replace(self._notes, asked=True), self._hand
        if payouts := check_typed(Form(answers["payouts"])).payouts:
            notes = replace(notes, ladder=find_payouts(payouts, self._services.store).ladder)
            self._tournament.check(notes)
        if kind := answers.get("bounty", "").casefold():
            if kind not in CASH_SHARES:
                raise InputError(message("The bounty is pko, which pays half a head, or ko."))
            notes = replace(notes, cash_share=CASH_SHARES[kind])
        counts = {**notes.counts, hand.id: read_count(answers["left"], answers["average"], hand)}
        return replace(notes, counts={id: count for id, count in counts.items() if count})

    @on(Field.Pasted)
    def take_paste(self, pasted: Field.Pasted) -> None:
        self.action_ladders(pasted.text)

    @work(exclusive=True, group="ladders")
    async def action_ladders(self, pasted: str = "") -> None:
        if name := await choose_ladder(self._services, pasted):
            self.fields["payouts"].value = name
            self.fields["left"].focus()


class RangeQuestions(Questions):
    def __init__(self, notes: Notes, lesson: Lesson) -> None:
        self._notes, self._all_in = notes, lesson.judgement.all_in
        table, typed = self._all_in.hand.table, lesson.judgement.typed
        villains = sorted(lesson.villains, key=lambda villain: villain.seat != self._all_in.villain)
        questions = {}
        for villain in villains:
            seat = table.position(villain.seat)
            label = tr("{seat} has", seat=seat) if villain.is_in else tr("{seat} calls", seat=seat)
            example = format_range(villain.hands) if villain.hands else ""
            questions[str(villain.seat)] = Prompt(label, example, typed.get(villain.seat, ""))
        about = tr(
            "Type a range, such as top 15% or 77+,ATs+,8h7h. An empty field goes back to normal."
        )
        super().__init__(tr("Ranges"), about, questions)

    def read(self, answers: Mapping[str, str]) -> Notes:
        typed = {int(seat): text for seat, text in answers.items()}
        return with_ranges(self._notes, self._all_in, typed)
