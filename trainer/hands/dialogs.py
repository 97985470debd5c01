"""The Hands page's dialogs: they show one decision, and ask for what a history lacks."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from textual import on, work
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input, Label

from db.errors import StoreError
from drills.errors import InputError
from drills.hands.judge import Judgement, Report
from drills.hands.lesson import Lesson, lesson
from drills.hands.notes import Notes
from drills.hands.scenarios import TournamentModel
from drills.messages import message
from drills.tournament.bounties import BountyRules
from drills.tournament.played_hand import PlayedHand
from drills.tournament.titles import ladder_title
from engine.cards.ranges import format_range
from trainer.app.page import Dialog
from trainer.app.services import Services
from trainer.app.views.grid import solution_grid
from trainer.app.views.text import Span, pad
from trainer.app.widgets import MOVING_KEYS, Field, InTypingOrder, Lines
from trainer.forms.bounties import BOUNTY_TYPES
from trainer.forms.form import Form
from trainer.forms.ladder_dialog import choose_ladder
from trainer.forms.reader import check_typed
from trainer.hands import decision_view as view
from trainer.hands.judging_run import JudgingRun
from trainer.hands.listing import players_left_name, tournament_name
from trainer.hands.reader import read_count, read_entrants, read_head, with_head, with_ranges
from trainer.input.ladders.reader import find_payouts
from trainer.language.words import BAD_INPUT, explain, say, tr

_NONE = "none"
_ROOM_FOR_GAPS = 6
_WORKING_WIDTH, _WIDE_WORKING = 74, 94


class Prompt(NamedTuple):
    label: str
    example: str
    value: str = ""


class Questions(InTypingOrder, Dialog[Notes]):
    """A form whose result is the updated notes. Enter moves on, and submits in the last field."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *MOVING_KEYS,
        Binding("enter", "go_on", "Next", priority=True),
        Binding("ctrl+s", "use", "Done", priority=True),
    ]

    def __init__(self, heading: str, about: str, questions: Mapping[str, Prompt]) -> None:
        super().__init__()
        self.set_class(len(questions) > _ROOM_FOR_GAPS, "many")
        self._about = Lines([[about]], title=heading, classes="section")
        self._questions, self._error = questions, Lines(id="error")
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
        yield self._error

    def read(self, answers: Mapping[str, str]) -> Notes:
        """Add the answers to the notes. This runs in a thread."""
        raise NotImplementedError

    @on(Input.Changed)
    def clear_error(self) -> None:
        self._error.show([])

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
            self._error.show([[Span(f"✗ {explain(error)}", "bad")]])


class FactQuestions(Questions):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+b", "ladders", "Ladders", priority=True)]

    def __init__(self, services: Services, report: Report, hand: PlayedHand) -> None:
        """The players left are asked for as of `hand`."""
        self._services, self._notes, self._hand = services, report.facts, hand
        self._tournament = report.tournament
        tournament, given = report.tournament, report.facts.counts.get(hand.id)
        ladder = tournament.ladder(report.facts)
        field = next((each.count for each in report.judgements if each.all_in.hand is hand), None)
        if hand is tournament.last:
            about = tr("Give the lobby as of your last hand. Left can be your finishing place.")
        else:
            about = tr("Give the lobby as of hand {id}.", id=hand.id)
        no_ladder = tr("a name, a list like 50,30,20, a file or a paste")
        known = ladder and (say(ladder_title(ladder)) or tr("prizes from the finishes"))
        left = players_left_name(field) if field else tr("optional")
        questions = {
            "payouts": Prompt(tr("Ladder"), known or no_ladder),
            "left": Prompt(tr("Left"), left, str(given.left) if given else ""),
            "average": Prompt(
                tr("Average"),
                tr("optional; else your table's"),
                f"{given.average:.0f}" if given and given.average else "",
            ),
        }
        entrants = str(report.facts.entrants or "")
        questions["entrants"] = Prompt(tr("Entrants"), tr("if you have no ladder"), entrants)
        rules = report.model.bounty_rules
        kind = next((k for k, each in BOUNTY_TYPES.items() if rules and _alike(each, rules)), "")
        questions["kind"] = Prompt(tr("Bounties"), " / ".join([_NONE, *BOUNTY_TYPES]), kind)
        self._faced = tournament.last_all_in if hand is tournament.last else hand
        head = report.facts.heads.get(self._faced.id)
        example = tr("the villain's bounty in hand {id}", id=self._faced.id)
        questions["head"] = Prompt(tr("Head"), example, f"{head:.2f}" if head else "")
        super().__init__(tournament_name(tournament), about, questions)

    def read(self, answers: Mapping[str, str]) -> Notes:
        notes, hand = replace(self._notes, entrants=read_entrants(answers["entrants"])), self._hand
        if payouts := check_typed(Form(answers["payouts"])).payouts:
            notes = replace(notes, ladder=find_payouts(payouts, self._services.store).ladder)
        kind = answers["kind"].casefold()
        if kind not in ("", _NONE, *BOUNTY_TYPES):
            raise InputError(message("The bounties are none, ko, pko, pko-cash or mystery."))
        if kind != self._questions["kind"].value:
            notes = notes.with_bounty_rules(BOUNTY_TYPES.get(kind))
        if answers["head"] != self._questions["head"].value:
            notes = with_head(notes, self._faced, *read_head(answers["head"], kind))
        # The prefilled average is rounded, so one that was left alone keeps its exact value.
        given = notes.counts.get(hand.id)
        is_unchanged = answers["average"] == self._questions["average"].value
        average = given.average if given and given.average and is_unchanged else answers["average"]
        counts = {**notes.counts, hand.id: read_count(answers["left"], average, hand)}
        notes = replace(notes, counts={id: count for id, count in counts.items() if count})
        TournamentModel(self._tournament, notes).check()
        return notes

    @on(Field.Pasted)
    def take_paste(self, pasted: Field.Pasted) -> None:
        self.action_ladders(pasted.text)

    @work(exclusive=True, group="ladders")
    async def action_ladders(self, pasted: str = "") -> None:
        if name := await choose_ladder(self._services, pasted):
            self.fields["payouts"].value = name
            self.fields["left"].focus()


def _alike(one: BountyRules, other: BountyRules) -> bool:
    return (one.paid_at_once, one.is_mystery) == (other.paid_at_once, other.is_mystery)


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


class DecisionDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "Replay", key_display="←→", priority=True),
        Binding("right", "step(1)", show=False, priority=True),
        Binding("r", "ranges", "Range"),
        Binding("l", "facts", "Lobby"),
        Binding("d", "drill", "Drill it"),
        Binding("enter", "close", show=False),
    ]

    def __init__(
        self, services: Services, judging: JudgingRun, key: str, judgement: Judgement
    ) -> None:
        """`key` is the key of the decision's tournament."""
        super().__init__()
        self._services, self._judging, self._key = services, judging, key
        self._judgement, self._turn = judgement, judgement.all_in.turn
        self._lesson: Lesson | None = None
        self._verdict, self._replay = Lines(id="verdict"), Lines(id="replay")
        self._ranges, self._grid = Lines(id="hands-ranges"), Lines(id="hands-grid")
        self._below = Lines()

    def body(self) -> Iterable[Widget]:
        columns = Horizontal(self._ranges, self._grid, id="columns")
        yield VerticalScroll(self._verdict, self._replay, columns, self._below)

    def on_mount(self) -> None:
        self._draw()
        self._open()

    def on_resize(self) -> None:
        self._draw()

    def action_step(self, by: int) -> None:
        self._turn = (self._turn + by) % (len(self._judgement.all_in.hand.table.actions) + 1)
        self._draw()

    @work(exclusive=True, group="ask")
    async def action_ranges(self) -> None:
        if self._lesson and self._lesson.villains:
            await self._ask(RangeQuestions(self._judging.by_key[self._key].facts, self._lesson))

    @work(exclusive=True, group="ask")
    async def action_facts(self) -> None:
        report, hand = self._judging.by_key[self._key], self._judgement.all_in.hand
        await self._ask(FactQuestions(self._services, report, hand))

    @work(group="drill")
    async def action_drill(self) -> None:
        await self._judging.drill([self._judgement])

    async def _ask(self, questions: FactQuestions | RangeQuestions) -> None:
        if notes := await self._services.ask(questions):
            # The app runs this worker, so that it finishes even if this dialog is closed.
            self.app.run_worker(self._revise(notes))

    async def _revise(self, notes: Notes) -> None:
        await self._judging.revise(self._key, notes)
        if self in self.app.screen_stack:
            self._judgement = self._judging.by_key[self._key].judgement_of(self._judgement.all_in)
            self.query_one(VerticalScroll).scroll_home(animate=False)
            self._open()

    @work(exclusive=True)
    async def _open(self) -> None:
        job = partial(lesson, self._judgement, self._judging.method)
        self._lesson = await self._services.engine.run(job)
        self._draw()

    def _draw(self) -> None:
        judgement, opened = self._judgement, self._lesson
        self._verdict.show([view.title_row(judgement), *view.verdict_rows(judgement)])
        roomy = self.has_class("-wide") and self.has_class("-tall")
        self._replay.show(view.replay_rows(judgement.all_in, self._turn, roomy=roomy))
        self._ranges.show(view.range_rows(judgement))
        grid = opened and opened.grid
        self._grid.show(solution_grid(grid, roomy=self.has_class("-wide")) if grid else [])
        width = _WIDE_WORKING if self.has_class("-wide") else _WORKING_WIDTH
        below = [view.working_rows(opened, width)] if opened else []
        below.append(view.story_rows(judgement.all_in) + view.result_rows(judgement.all_in))
        below += [view.basis_rows(opened)] if opened else []
        self._below.show([row for block in below if block for row in ([], *block)][1:])
