"""The question: its panels, the prompt, the fields and the hint."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Grid, Vertical

from drills.questions.question import Question
from drills.study.answer import Answer
from trainer.app.views.question import panel_rows
from trainer.app.views.text import Row
from trainer.app.widgets.lines import Lines
from trainer.drill.fields import Fields
from trainer.language.words import say, tr

_MOST_RECALLED = 11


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

    def ask(self, question: Question, big_blind: float | None) -> None:
        shown = [(panel_rows(panel), say(panel.title)) for panel in question.panels]
        for lines, (rows, title) in zip(self._panels, [*shown, ([], "")], strict=False):
            lines.show(rows, title)
        self._prompt.show([[say(question.prompt)]])
        self.fields.ask(question.steps, big_blind)
        self.say()

    def recall(self, answers: Sequence[Answer]) -> None:
        """The round so far, in as much room as the question leaves."""
        rows = []
        if answers:
            # Imported here so that the first question doesn't wait for the review's views.
            from trainer.drill.summary import answer_table

            rows = answer_table(answers[::-1][:_MOST_RECALLED])
        self._earlier.show(rows, tr("This round, latest first"))

    def say(self, *rows: Row) -> None:
        """A hint or a notice, beneath the fields."""
        self._aside.show(rows)
