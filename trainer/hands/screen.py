"""The page that lists played all-ins by tournament, the costliest first."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import ClassVar, NamedTuple

from textual import on, work
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input, Label, OptionList

from drills.errors import InputError
from drills.hands.judge import Judgement, Report
from drills.hands.lesson import MISTAKES_IN_A_LESSON
from drills.hands.notes import Request
from drills.messages import message
from drills.study import plans
from trainer.app.lists import Choices
from trainer.app.page import Page, TextDialog, styles
from trainer.app.services import Services
from trainer.app.themes import paint
from trainer.app.views.notices import LOADING
from trainer.app.views.text import Row, dim, warning
from trainer.app.widgets import Field, Lines
from trainer.hands import listing
from trainer.hands.dialogs import DecisionDialog, FactQuestions
from trainer.hands.judging_run import JudgingRun
from trainer.language.words import explain, say, tr, tr_plural

_LAST_PATH = "hands_path"
"""The name of the setting that holds the last path."""
_TOURNAMENTS_A_PAGE = 20
_FIRST_FEW = 6
_PROBLEMS_LISTED = 200


class Entry(NamedTuple):
    """A line of the list. Its `kind` decides what Enter does."""

    kind: str
    key: str = ""
    """The tournament's key."""
    judgement: Judgement | None = None
    first: int = 0
    """For a line that turns the page, the index of that page's first tournament."""

    @property
    def identity(self) -> object:
        return self.kind, self.key, self.first, self.judgement and self.judgement.all_in.key


class HandsPage(Page):
    tab = "hands"
    # The forms' stylesheet is for the dialog that makes a new ladder.
    CSS_PATH = styles("app/lists", "forms/forms", "hands/hands")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "stop", "Stop"),
        Binding("l", "facts", "Give the lobby"),
        Binding("d", "drill", "Drill it"),
        Binding("a", "drill_all", "Drill the mistakes"),
        Binding("f", "files", "Files"),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._path = Field(placeholder=tr("a file, a folder or a zip; then Enter"), compact=True)
        self._status, self._header, self._list = Lines(id="status"), Lines(), Choices()
        self._judging: JudgingRun | None = None
        self._entries: list[Entry] = []
        self._rows: list[list[Row]] = []
        self._expanded: set[str] = set()
        self._first = 0

    def body(self) -> Iterable[Widget]:
        yield Horizontal(Label(tr("Histories")), self._path, classes="question")
        yield from (self._status, self._header, self._list)

    @work
    async def on_mount(self) -> None:
        self.services.start_background_work()
        self._draw()
        if request := self.services.start.hands:
            self._path.value = request.paths[0] if len(request.paths) == 1 else ""
            self._judge(request)
            return
        last = (await self.services.load(self.services.store.settings) or {}).get(_LAST_PATH)
        if isinstance(last, str) and not self._path.value:
            self._path.value = last
            self._path.select_all()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "stop":
            return bool(self._judging and self._judging.running)
        return action not in ("facts", "drill", "drill_all", "files") or self._list.has_focus

    @on(Input.Submitted)
    def read_path(self) -> None:
        if path := self._path.value.strip():
            self._judge(Request((path,)))

    @on(Field.Pasted)
    def refuse_paste(self) -> None:
        self.services.tell(
            tr("Type a path here. To paste a hand, use the Lookup page."), warning=True
        )

    @on(OptionList.OptionSelected)
    def choose(self) -> None:
        if not (self._judging and (entry := self._chosen())):
            return
        if entry.judgement:
            judgement = self._judging.by_key[entry.key].judgement_of(entry.judgement.all_in)
            self.app.push_screen(DecisionDialog(self.services, self._judging, entry.key, judgement))
        elif entry.kind == "facts":
            self.action_facts()
        elif entry.kind == "offer":
            if notes := self._judging.offer(entry.key):
                self.app.run_worker(self._judging.revise(entry.key, notes))
        elif entry.kind == "problems":
            if rows := listing.problem_rows(self._judging.histories, _PROBLEMS_LISTED):
                self.app.push_screen(TextDialog(tr("Left out"), rows))
        elif entry.kind == "lesson":
            self.action_drill_all()
        elif entry.kind == "page":
            self._first = entry.first
        else:
            self._expanded ^= {entry.key}
        self._draw()

    def action_stop(self) -> None:
        if self._judging:
            self._judging.stopped = True

    def action_files(self) -> None:
        self._path.focus()

    @work(group="ask", exclusive=True)
    async def action_facts(self) -> None:
        if (judging := self._judging) and (entry := self._chosen()) and entry.key:
            report = judging.by_key[entry.key]
            questions = FactQuestions(self.services, report, report.tournament.last)
            if notes := await self.services.ask(questions):
                self.app.run_worker(judging.revise(entry.key, notes))

    @work(group="drill")
    async def action_drill(self) -> None:
        if self._judging and (entry := self._chosen()) and entry.judgement:
            await self._judging.drill([entry.judgement])

    @work(group="drill")
    async def action_drill_all(self) -> None:
        """Keep every mistake for the daily drill, and ask the costliest now."""
        if (judging := self._judging) is None:
            return
        mistakes = [each for report in judging.reports for each in report.mistakes]
        if (spots := await judging.drill(mistakes)) and self.is_active:
            title, costliest = message("Your mistakes"), spots[:MISTAKES_IN_A_LESSON]
            await self.services.wait_for_saves()
            self.services.practise(partial(plans.saved_spots, title=title, spots=costliest))

    @work(group="judge")
    async def _judge(self, request: Request) -> None:
        self.action_stop()
        self._judging = judging = JudgingRun(self.services, request, self._draw)
        self._first, self._expanded = 0, set()
        try:
            await judging.run()
        except InputError as error:
            self._draw()
            self.services.tell(explain(error), warning=True)
        if judging.histories.hands and len(request.paths) == 1:
            self.services.save(partial(self.services.store.set_setting, _LAST_PATH, *request.paths))

    def _chosen(self) -> Entry | None:
        return None if self._list.highlighted is None else self._entries[self._list.highlighted]

    def _draw(self) -> None:
        self._status.show(self._status_rows())
        self.refresh_bindings()
        lines = list(self._lines(self._judging)) if self._judging else []
        entries, rows = [entry for entry, _ in lines], [row for _, row in lines]
        chosen, top = self._chosen(), next((each for each in self._entries if each.judgement), None)
        # The highlight follows the first decision while later tournaments come in above it,
        # unless the player has moved it.
        if not top or (
            chosen is top and self.is_active and self._judging and self._judging.running
        ):
            chosen = None
        was_empty = not self._entries
        self._entries = entries
        self._header.show([listing.header()] if any(each.judgement for each in entries) else [])
        self._list.display = bool(rows)
        if rows == self._rows:
            return
        self._rows, line = rows, self._list.highlighted or 0
        self._list.set_options(map(paint, rows))
        same = (
            at for at, each in enumerate(entries) if chosen and each.identity == chosen.identity
        )
        first = next((at for at, each in enumerate(entries) if each.judgement), 0)
        if chosen and chosen.kind == "more":
            first = line
        self._list.highlighted = next(same, first) if rows else None
        if rows and was_empty:
            self._list.focus()

    def _status_rows(self) -> list[Row]:
        judging = self._judging
        if judging is None:
            about = tr(
                "Were your all-ins right? Type the folder where your poker site saves its hand "
                "histories. Every all-in that you called, made or folded to is judged."
            )
            return [[], [about]]
        histories = judging.histories
        if judging.running and judging.to_judge is None:
            doing = tr_plural("{count} hand read", "{count} hands read", histories.hands)
            return [listing.progress_row(doing, histories.progress.done, histories.progress.total)]
        if judging.running and not self.services.engine.ready:
            return [[dim(say(LOADING))]]
        if judging.running:
            return [listing.progress_row(tr("judged"), judging.judged, judging.to_judge or 0)]
        if not (histories.hands or judging.stopped):
            nothing = warning(tr("No hand of a no-limit hold'em tournament was found."))
            return [
                nothing,
                [dim(listing.left_out(histories))],
                *listing.problem_rows(histories, 3)[:3],
            ]
        stopped = [*warning(tr("Stopped early.")), " "] if judging.stopped else []
        return [[*stopped, listing.totals(histories, judging.reports)]]

    def _lines(self, judging: JudgingRun) -> Iterator[tuple[Entry, list[Row]]]:
        histories, reports, first = judging.histories, judging.reports, self._first
        if (judging.to_judge is None and not reports) or not histories.hands:
            return
        if left_out := listing.left_out(histories):
            row: Row = warning(left_out) if histories.problems(1) else [dim(left_out)]
            yield Entry("problems"), [row]
        if judging.lesson and not first:
            heading = listing.lesson_heading(judging.lesson)
            yield Entry("lesson"), [[*heading, dim(" · " + tr("press a to drill"))]]
            for mistake in judging.lesson:
                entry = Entry("costly", mistake.report.key, mistake.judgement)
                yield entry, [listing.decision_row(mistake.judgement), listing.card_row(mistake)]
        if first:
            later = first - _TOURNAMENTS_A_PAGE
            yield Entry("page", first=later), [[dim("↑ " + tr("Later tournaments"))]]
        end = first + _TOURNAMENTS_A_PAGE
        for report in reports[first:end]:
            yield from ((entry, [row]) for entry, row in self._tournament_lines(judging, report))
        if reports[end:]:
            yield Entry("page", first=end), [[dim("↓ " + tr("Earlier tournaments"))]]

    def _tournament_lines(self, judging: JudgingRun, report: Report) -> Iterator[tuple[Entry, Row]]:
        key, decisions = report.key, report.listed
        yield Entry("heading", key), listing.heading(report)
        for odd in listing.warnings(report):
            yield Entry("facts", key), ["  ", *warning(say(odd))]
        if assumed := listing.assumed(report):
            yield Entry("facts", key), [dim("  " + say(assumed))]
        if report.judgements and judging.offer(key):
            yield (
                Entry("offer", key),
                ["  → " + tr("Use the details that you gave for this event before")],
            )
        everything = key in self._expanded or len(judging.by_key) == 1
        for judgement in decisions[: None if everything else _FIRST_FEW]:
            yield Entry("decision", key, judgement), listing.decision_row(judgement)
        if not everything and (more := len(decisions[_FIRST_FEW:])):
            yield Entry("more", key), [dim("  + " + tr("{count} more", count=more))]
        if easy := listing.easy_folds(report):
            yield Entry("easy", key), [dim("  " + easy)]
