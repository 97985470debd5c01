"""A question's panels and values, as text."""

import math

from drills.notation import UNDEFINED, Notation, Unit
from drills.questions.question import Panel, Step
from trainer.views.text import Row, accent, dim, strong

_PANEL_WIDTH = 35


def panel_rows(panel: Panel) -> list[Row]:
    """Values line up on the right, and a long one may reach under another row's long label."""
    symbols = max(len(fact.symbol) for fact in panel.facts)
    asides = max(len(fact.aside) for fact in panel.facts)
    width = max(len(fact.label) + len(fact.value) for fact in panel.facts) + 1
    width = max(width, _PANEL_WIDTH - symbols - bool(symbols) - asides - bool(asides))
    rows: list[Row] = [
        [
            accent(symbol.ljust(symbols + bool(symbols))),
            label,
            strong(value.rjust(width - len(label))),
            dim(aside.rjust(asides + 1) if aside else ""),
        ]
        for label, value, symbol, aside in panel.facts
    ]
    return rows + ([[dim(panel.footnote)]] if panel.footnote else [])


def choices_row(step: Step) -> Row:
    row: Row = [dim(f"{step.label}: ")]
    for position, choice in enumerate(step.choices, 1):
        row += [accent(str(position)), f" {choice}   "]
    return row


def written(value: float | None, step: Step, notation: Notation) -> str:
    if value is None or not math.isfinite(value):
        return UNDEFINED
    if step.unit is Unit.CHOICE and 0 <= value < len(step.choices):
        return step.choices[int(value)]
    return notation.write(value, step.unit)
