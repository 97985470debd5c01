"""The row of answer fields."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input

from drills.notation import Unit, in_full
from drills.questions.question import Step
from trainer.input.errors import InputError
from trainer.input.guesses import read_guess
from trainer.tui.widgets.field import Field
from trainer.tui.widgets.lines import Lines
from trainer.views.question import choices_row
from trainer.views.text import Row, Span

MOST_STEPS = 4


class Fields(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._inputs = [Field(max_length=40) for _ in range(MOST_STEPS)]
        self._message = Lines()
        self._steps: Sequence[Step] = ()
        self._big_blind: float | None = None
        self._at = 0

    def compose(self) -> ComposeResult:
        yield Horizontal(*self._inputs)
        yield self._message

    def ask(self, steps: Sequence[Step], big_blind: float | None) -> None:
        self._steps, self._big_blind = steps, big_blind
        for position, field in enumerate(self._inputs):
            field.display = position < len(steps)
            with field.prevent(Input.Changed):
                field.value = ""
            field.remove_class("-wrong")
            field.border_subtitle = ""
            if field.display:
                field.border_title = Content(steps[position].label)
        self._at = 0

    def resume(self) -> None:
        self.screen.set_focus(self._inputs[self._at])
        self._say_choices()

    async def submit(self) -> dict[str, float] | None:
        """Enter: move to the next field, and give the guesses once every field holds one."""
        await self._inputs[self._at].caught_up()
        if self._read(self._at) is None:
            return None
        if self._at + 1 < len(self._steps):
            self._at += 1
            self.resume()
            return None
        guesses = {}
        for position, step in enumerate(self._steps):
            if (guess := self._read(position)) is None:
                return None
            guesses[step.key] = guess
        return guesses

    def so_far(self) -> dict[str, float]:
        """The guesses before the field in hand, for a player who gives up there."""
        typed = zip(self._steps[: self._at], self._inputs, strict=False)
        guesses = {step.key: self._try(step, field) for step, field in typed}
        return {key: guess for key, guess in guesses.items() if guess is not None}

    def on_descendant_focus(self) -> None:
        focused = self.screen.focused
        if isinstance(focused, Field) and focused is not self._inputs[self._at]:
            self._at = self._inputs.index(focused)
            self._say_choices()

    def on_input_changed(self, event: Input.Changed) -> None:
        field = event.input
        for step, its_field in zip(self._steps, self._inputs, strict=False):
            if its_field is field:
                field.border_subtitle = Content(self._echo(step, self._try(step, field)))

    def _read(self, position: int) -> float | None:
        """The field's guess; a typo is flagged there and the cursor goes back to it."""
        field = self._inputs[position]
        try:
            guess = read_guess(field.value, self._steps[position], self._big_blind)
        except InputError as error:
            self._at = position
            self.screen.set_focus(field)
            field.add_class("-wrong").select_all()
            self._say_choices([Span(f"✗ {error}", "bad")])
            return None
        field.remove_class("-wrong")
        return guess

    def _try(self, step: Step, field: Input) -> float | None:
        try:
            return read_guess(field.value, step, self._big_blind)
        except InputError:
            return None

    def _echo(self, step: Step, guess: float | None) -> str:
        """How the text was read, where that isn't plain to see."""
        if guess is not None and step.unit is Unit.CHOICE:
            return step.choices[int(guess)]
        return in_full(guess) if guess and guess >= 1000 else ""

    def _say_choices(self, *more: Row) -> None:
        step = self._steps[self._at]
        self._message.show([*([choices_row(step)] if step.choices else []), *more])
