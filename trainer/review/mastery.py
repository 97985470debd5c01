"""The mastery map, whose headings and key stay in sight while the skills scroll."""

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll

from drills.progress.review import Review
from trainer.app.widgets.lines import Lines
from trainer.language.words import tr
from trainer.review.mastery_view import mastery_key, skill_rows, stage_headings


class MasteryMap(Vertical):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._student = review.student
        self._skills = VerticalScroll(Lines(skill_rows(review.student)))

    def compose(self) -> ComposeResult:
        yield Lines(stage_headings(), title=tr("Mastery"), classes="section")
        yield self._skills
        yield Lines(mastery_key(self._student))

    def on_mount(self) -> None:
        self._skills.focus()
