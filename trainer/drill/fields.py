"""The answer fields, with a class for each kind of step.

Both kinds are typed into and submitted with Enter, so that a player can type ahead. Once support
has faded, a decision's key submits it at once.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message as Event
from textual.widgets import Input

from drills.errors import InputError
from drills.messages import message
from drills.questions.steps import ChoiceStep, Guess, NumberStep, Step
from trainer.app.views.question import choices_row
from trainer.app.views.text import Row, dim, error_row
from trainer.app.widgets import Field, Lines
from trainer.input.answers import read_choice, read_number
from trainer.language.numbers import in_full
from trainer.language.words import BAD_INPUT, explain, say, tr

_MAX_LENGTH = 40
_PREMADE_FIELDS = 3
"""The number fields made in advance: enough for the chain, so the first question mounts none."""


class StepField(Field):
    step: Step
    big_blind: float | None
    one_key = False

    def __init__(self, position: int) -> None:
        super().__init__(max_length=_MAX_LENGTH)
        self.position = position

    def ask(self, step: Step, big_blind: float | None, *, one_key: bool) -> None:
        self.step, self.big_blind, self.one_key = step, big_blind, one_key
        with self.prevent(Input.Changed):
            self.value = ""
        self.remove_class("-wrong")
        self.border_title, self.border_subtitle = Content(say(step.label)), ""

    def guess(self) -> Guess:
        if not self.value.strip():
            raise InputError(
                message("Type {step}, or press ctrl+n if you don't know.", step=self.step.label)
            )
        return self.read()

    def guess_if_any(self) -> Guess | None:
        try:
            return self.guess()
        except BAD_INPUT:
            return None

    def show_echo(self) -> None:
        guess = self.guess_if_any()
        self.border_subtitle = Content("" if guess is None else self.echo(guess))

    def mark_invalid(self) -> None:
        """Mark the text as invalid, and select it so that typing replaces it."""
        self.add_class("-wrong").select_all()

    def read(self) -> Guess:
        raise NotImplementedError

    def echo(self, guess: Guess) -> str:
        """How the text was understood, for the field's border. It is empty if that is obvious."""
        raise NotImplementedError

    def guide(self) -> list[Row]:
        """The instructions shown beneath the fields while this one has the focus."""
        return []


class NumberField(StepField):
    step: NumberStep

    def read(self) -> Guess:
        return read_number(self.value, self.step, self.big_blind)

    def echo(self, guess: Guess) -> str:
        return in_full(float(guess)) if float(guess) >= 1000 else ""


class ChoiceField(StepField):
    step: ChoiceStep

    def validate_value(self, value: str) -> str:
        """Where one key answers, keep only that key, so that a stray one doesn't block the next."""
        if not self.one_key:
            return value
        try:
            read_choice(value[:1], self.step)
        except InputError:
            return ""
        return value[:1]

    def read(self) -> Guess:
        return float(read_choice(self.value, self.step))

    def echo(self, guess: Guess) -> str:
        return say(self.step.choices[int(guess)])

    def guide(self) -> list[Row]:
        row = choices_row(self.step)
        return [[*row, dim(tr("Press one key to answer."))] if self.one_key else row]


FIELD_FOR: Mapping[type[Step], type[StepField]] = {
    NumberStep: NumberField,
    ChoiceStep: ChoiceField,
}


class Fields(Vertical):
    """The row of fields. They are reused between questions, because mounting one is slow."""

    @dataclass
    class Chosen(Event):
        """Sent when one key has answered the whole question."""

        guesses: dict[str, Guess]

    def __init__(self) -> None:
        super().__init__()
        self._mounted: list[StepField] = [
            NumberField(position) for position in range(_PREMADE_FIELDS)
        ]
        self._in_use: list[StepField] = []
        self._row, self._message = Horizontal(*self._mounted), Lines()
        self._current = 0

    def compose(self) -> ComposeResult:
        yield from (self._row, self._message)

    def ask(self, steps: Sequence[Step], big_blind: float | None, *, one_key: bool) -> None:
        self._in_use = [self._field(position, step) for position, step in enumerate(steps)]
        for field in self._mounted:
            field.display = field in self._in_use
        for field, step in zip(self._in_use, steps, strict=True):
            field.ask(step, big_blind, one_key=one_key)
        self._current = 0

    def resume(self) -> None:
        self.screen.set_focus(self._in_use[self._current])
        self._show_guide()

    async def submit(self) -> dict[str, Guess] | None:
        """Handle Enter: move to the next field, or return the guesses after the last one."""
        await self._in_use[self._current].wait_for_keys()
        if self._read(self._in_use[self._current]) is None:
            return None
        if self._current + 1 < len(self._in_use):
            self._current += 1
            self.resume()
            return None
        guesses = {}
        for field in self._in_use:
            if (guess := self._read(field)) is None:
                return None
            guesses[field.step.key] = guess
        return guesses

    def so_far(self) -> dict[str, Guess]:
        """The guesses before the current field, for a player who gives up there."""
        guesses = {field.step.key: field.guess_if_any() for field in self._in_use[: self._current]}
        return {key: guess for key, guess in guesses.items() if guess is not None}

    def on_descendant_focus(self) -> None:
        focused = self.screen.focused
        if (
            isinstance(focused, StepField)
            and focused in self._in_use
            and focused.position != self._current
        ):
            self._current = focused.position
            self._show_guide()

    def on_input_changed(self, event: Input.Changed) -> None:
        if isinstance(event.input, StepField):
            event.input.show_echo()
            if event.input.one_key and (guess := event.input.guess_if_any()) is not None:
                self.post_message(self.Chosen({event.input.step.key: guess}))

    def _field(self, position: int, step: Step) -> StepField:
        kind = FIELD_FOR[type(step)]
        for field in self._mounted:
            if field.position == position and isinstance(field, kind):
                return field
        later = next((field for field in self._mounted if field.position > position), None)
        field = kind(position)
        self._mounted.insert(self._mounted.index(later) if later else len(self._mounted), field)
        self._row.mount(field, before=later)
        return field

    def _read(self, field: StepField) -> Guess | None:
        """The field's guess. If the text is invalid, mark and focus the field, and return None."""
        try:
            guess = field.guess()
        except BAD_INPUT as error:
            self._current = field.position
            self.screen.set_focus(field)
            field.mark_invalid()
            self._show_guide(error_row(explain(error)))
            return None
        field.remove_class("-wrong")
        return guess

    def _show_guide(self, *more: Row) -> None:
        self._message.show([*self._in_use[self._current].guide(), *more])
