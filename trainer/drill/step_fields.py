"""A field for each kind of step. All are typed into and left with Enter, so typing ahead works."""

from collections.abc import Mapping

from textual.content import Content
from textual.widgets import Input

from drills.errors import InputError
from drills.messages import message
from drills.questions.steps import ChoiceStep, Guess, NumberStep, RangeStep, Step
from trainer.app.views.question import choices_row, range_width
from trainer.app.views.text import Row, dim
from trainer.app.widgets.field import Field
from trainer.input.answers import read_choice, read_number, read_range
from trainer.language.errors import BAD_INPUT
from trainer.language.numbers import in_full
from trainer.language.words import say, tr


class StepField(Field):
    LONGEST = 40
    step: Step
    big_blind: float | None

    def __init__(self, position: int) -> None:
        super().__init__(max_length=self.LONGEST)
        self.position = position

    def ask(self, step: Step, big_blind: float | None) -> None:
        self.step, self.big_blind = step, big_blind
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

    def flag(self) -> None:
        """Mark the text as unreadable, ready to be typed over."""
        self.add_class("-wrong").select_all()

    def read(self) -> Guess:
        raise NotImplementedError

    def echo(self, guess: Guess) -> str:
        """How the text was read, where that isn't plain to see."""
        raise NotImplementedError

    def guide(self) -> list[Row]:
        """Shown beneath the fields while this one is in hand."""
        return []


class NumberField(StepField):
    step: NumberStep

    def read(self) -> Guess:
        return read_number(self.value, self.step, self.big_blind)

    def echo(self, guess: Guess) -> str:
        return in_full(float(guess)) if float(guess) >= 1000 else ""


class ChoiceField(StepField):
    step: ChoiceStep

    def read(self) -> Guess:
        return float(read_choice(self.value, self.step))

    def echo(self, guess: Guess) -> str:
        return say(self.step.choices[int(guess)])

    def guide(self) -> list[Row]:
        return [choices_row(self.step)]


class RangeField(StepField):
    LONGEST = 1_000

    def read(self) -> Guess:
        return read_range(self.value)

    def echo(self, guess: Guess) -> str:
        return range_width(str(guess))

    def flag(self) -> None:
        """A range is too long to type again, so it is left to be corrected."""
        self.add_class("-wrong").action_end()

    def guide(self) -> list[Row]:
        return [[dim(tr("Type a range, such as 22+, A9s+, KQo or top 15%; 0 for no hands."))]]


FIELD_FOR: Mapping[type[Step], type[StepField]] = {
    NumberStep: NumberField,
    ChoiceStep: ChoiceField,
    RangeStep: RangeField,
}
