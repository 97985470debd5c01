"""A question as text: its panels, hint and values, and the names of its skill and steps.

The log stores skills and steps by id. An id that this version does not know is shown as it is.
"""

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len

from drills.course.catalogue import SKILLS
from drills.figures import Units
from drills.methods import method_title
from drills.methods.method import Method
from drills.progress.reopening import steps_today
from drills.questions.question import Fact, HintLine, Panel, Problem, Question, current_name
from drills.questions.steps import ChoiceStep, Guess, NumberStep, Step
from drills.tournament.table import Street
from drills.tournament.titles import STAGE_NAMES
from engine.mental.lobby import Stage
from trainer.app.views.table import table_rows
from trainer.app.views.text import Row, Span, accent, dim, pad, run_together, strong, width_of
from trainer.language.numbers import undefined
from trainer.language.words import say, tr

_PANEL_WIDTH = 35
_HINT_COLUMN = 31
_FACTS_WIDTH, _ROOMY_FACTS_WIDTH = 77, 106


def panel_rows(panel: Panel) -> list[Row]:
    """A panel's rows. Values align on the right, and a long one may extend under other labels."""
    facts = [(say(f.label), say(f.value), f.symbol, say(f.aside)) for f in panel.facts]
    symbols = _with_a_space(max((cell_len(symbol) for _, _, symbol, _ in facts), default=0))
    asides = _with_a_space(max((cell_len(aside) for *_, aside in facts), default=0))
    width = max((cell_len(label + value) for label, value, *_ in facts), default=0) + 1
    width = max(width, _PANEL_WIDTH - symbols - asides)
    rows = table_rows(panel.table, panel.units) if panel.table else []
    rows += [
        [
            accent(pad(symbol, symbols)),
            label,
            strong(pad(value, width - cell_len(label), ">")),
            dim(pad(aside, asides, ">") if aside else ""),
        ]
        for label, value, symbol, aside in facts
    ]
    return rows + ([[dim(say(panel.footnote))]] if panel.footnote else [])


def brief_fact(fact: Fact) -> Row:
    """A fact that is short enough to run together with others: a symbol replaces its label."""
    name = accent(fact.symbol) if fact.symbol else f"{say(fact.label).strip()}:"
    return [name, " ", strong(say(fact.value))]


class Picture(NamedTuple):
    """A question's panels, drawn as a table with the facts around it."""

    table: list[Row]
    beside: Panel | None
    """The ranges at the river, which need a panel of their own."""
    facts: list[Row]
    notes: list[Row]

    def below(self, *, roomy: bool, brief: bool = False) -> list[Row]:
        """The facts, run together. `brief` leaves out the notes, to make room for a hint."""
        items = self.facts if brief else self.facts + self.notes
        width = _ROOMY_FACTS_WIDTH if roomy else _FACTS_WIDTH
        layouts = [run_together(items, width), run_together(items, width, "  ")]
        if brief:
            # The facts' order is given up if that saves a row.
            layouts.append(run_together(sorted(items, key=width_of), width, "  "))
        return min(layouts, key=len)


def picture(question: Question, *, roomy: bool) -> Picture | None:
    """The question as a picture, or None if it has no table."""
    hand = question.panels[-1]
    if not (table := hand.table):
        return None
    # Imported here so that a first question without cards doesn't wait for it.
    from trainer.app.views.felt import draw_heads_up, draw_table

    lobby, units = question.panels[0], hand.units or Units(in_big_blinds=True)
    title: Row = [dim(say(lobby.title))]
    facts = [*map(brief_fact, lobby.facts)]
    if table.street is Street.RIVER and table.betting.live == {table.hero, table.villain}:
        drawn = draw_heads_up(table, units, roomy=roomy)
        return Picture(drawn, hand._replace(table=None), [title, *facts], [])
    facts += map(brief_fact, hand.facts)
    drawn = draw_table(table, units, roomy=roomy, caption=hand.title, title=lobby.title)
    notes: list[Row] = [[dim(say(each.footnote))] for each in question.panels if each.footnote]
    return Picture(drawn, None, facts, [title, *notes] if table.board else notes)


def hint_rows(question: Question) -> list[Row]:
    return [[Span(hint_line(line), "warn")] for line in question.hint]


def method_card(method: Method) -> list[Row]:
    """The method's formulas for D, under their headings."""
    rows: list[Row] = []
    for heading, formulas in method.card:
        rows += [[dim(f"  {say(heading)}")], *formula_rows(formulas)]
    return rows


def formula_rows(formulas: Iterable[HintLine]) -> list[Row]:
    return [[accent(f"  {hint_line(each)}")] for each in formulas]


def hint_line(line: HintLine) -> str:
    *before, last = map(say, line if isinstance(line, tuple) else (line,))
    return "  ".join([*(pad(text, _HINT_COLUMN) for text in before), last])


def choices_row(step: ChoiceStep) -> Row:
    row: Row = [dim(tr("{step}:", step=step.label) + " ")]
    for position, choice in enumerate(step.choices, 1):
        row += [accent(str(position)), f" {say(choice)}   "]
    return row


def written(value: Guess | None, step: Step, units: Units) -> str:
    """A step's value, short enough for a column."""
    if value is None:
        return undefined()
    match step:
        case NumberStep():
            return say(units.figure(float(value), step.unit))
        case ChoiceStep():
            return say(step.choices[int(value)])


def _with_a_space(width: int) -> int:
    return width and width + 1


def skill_name(skill: str) -> str:
    return say(found.short_title) if (found := SKILLS.get(current_name(skill))) else skill


def stage_name(stage: Stage) -> str:
    return say(STAGE_NAMES[stage])


def method_name(method: str) -> str:
    return say(method_title(method))


def step_name(problem: Problem, key: str) -> str:
    return next((say(step.label) for step in steps_today(problem) if step.key == key), key)
