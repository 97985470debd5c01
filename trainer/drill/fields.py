"""The row of answer fields."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from drills.questions.steps import Guess, Step
from trainer.app.views.text import Row, Span
from trainer.app.widgets.lines import Lines
from trainer.drill.step_fields import FIELD_FOR, NumberField, StepField
from trainer.language.errors import BAD_INPUT, explain

_READY_MADE = 3
"""Enough number fields for the chain, so that the first question mounts nothing."""


class Fields(Vertical):
    """A field is kept for the next question of its kind, since mounting one is slow."""

    def __init__(self) -> None:
        super().__init__()
        self._made: list[StepField] = [NumberField(position) for position in range(_READY_MADE)]
        self._in_use: list[StepField] = []
        self._row, self._message = Horizontal(*self._made), Lines()
        self._at = 0

    def compose(self) -> ComposeResult:
        yield from (self._row, self._message)

    def ask(self, steps: Sequence[Step], big_blind: float | None) -> None:
        self._in_use = [self._field(position, step) for position, step in enumerate(steps)]
        for field in self._made:
            field.display = field in self._in_use
        for field, step in zip(self._in_use, steps, strict=True):
            field.ask(step, big_blind)
        self._at = 0

    def resume(self) -> None:
        self.screen.set_focus(self._in_use[self._at])
        self._guide()

    async def submit(self) -> dict[str, Guess] | None:
        """Enter: move to the next field, and give the guesses once every field holds one."""
        await self._in_use[self._at].caught_up()
        if self._read(self._in_use[self._at]) is None:
            return None
        if self._at + 1 < len(self._in_use):
            self._at += 1
            self.resume()
            return None
        guesses = {}
        for field in self._in_use:
            if (guess := self._read(field)) is None:
                return None
            guesses[field.step.key] = guess
        return guesses

    def so_far(self) -> dict[str, Guess]:
        """The guesses before the field in hand, for a player who gives up there."""
        guesses = {field.step.key: field.guess_if_any() for field in self._in_use[: self._at]}
        return {key: guess for key, guess in guesses.items() if guess is not None}

    def on_descendant_focus(self) -> None:
        focused = self.screen.focused
        if (
            isinstance(focused, StepField)
            and focused in self._in_use
            and focused.position != self._at
        ):
            self._at = focused.position
            self._guide()

    def on_input_changed(self, event: Input.Changed) -> None:
        if isinstance(event.input, StepField):
            event.input.show_echo()

    def _field(self, position: int, step: Step) -> StepField:
        kind = FIELD_FOR[type(step)]
        for field in self._made:
            if field.position == position and isinstance(field, kind):
                return field
        later = next((field for field in self._made if field.position > position), None)
        field = kind(position)
        self._made.insert(self._made.index(later) if later else len(self._made), field)
        self._row.mount(field, before=later)
        return field

    def _read(self, field: StepField) -> Guess | None:
        """The field's guess; a typo is flagged there and the cursor goes back to it."""
        try:
            guess = field.guess()
        except BAD_INPUT as error:
            self._at = field.position
            self.screen.set_focus(field)
            field.flag()
            self._guide([Span(f"✗ {explain(error)}", "bad")])
            return None
        field.remove_class("-wrong")
        return guess

    def _guide(self, *more: Row) -> None:
        self._message.show([*self._in_use[self._at].guide(), *more])
