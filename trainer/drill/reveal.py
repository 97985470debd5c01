"""The reveal: the screen that shows an answer's marks and working, now or from the log."""

from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll

from drills.course.catalogue import SKILLS
from drills.questions.question import Chart, Grid, Problem, Solution
from drills.questions.scoring import Verdict, marks_fit
from drills.questions.working import Working
from trainer.app.views import reveal
from trainer.app.views.text import PAGE_WIDTH, Row, Span, accent, dim, width_of
from trainer.app.widgets import Lines
from trainer.drill.comparison import comparison, details, stored_comparison
from trainer.language.words import say, tr

_ROWS_WITH_MARGINS = 17
"""The most rows of text that leave room for blank lines on a 24-row screen."""
_ROWS_OF_FRAME = 4
"""The rows taken by the top bar, the footer, the status line and the working's heading."""
_WIDE_WIDTH = 108
_INDENT, _GRID_GAP = 2, 2


class _Revealed(NamedTuple):
    problem: Problem
    verdict: Verdict
    solution: Solution | None
    notes: tuple[Row, ...]


class RevealView(VerticalScroll):
    """A tall window shows the details below the working. In a short one, a key swaps the two."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("m", "details", "More"),
        Binding("m", "working", "Less"),
    ]

    def __init__(self) -> None:
        super().__init__(id="reveal")
        self._revealed: _Revealed | None = None
        self._opening, self._comparison = Lines(id="opening"), Lines(id="comparison")
        self._steps, self._grid = Lines(classes="section"), Lines(id="grid")
        self._chart = Vertical(id="curve")
        self._details = Lines(classes="section")

    def compose(self) -> ComposeResult:
        yield self._opening
        yield Horizontal(Vertical(self._comparison, self._steps), self._grid, id="working")
        yield self._chart
        yield Vertical(self._details, id="details")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in ("details", "working"):
            return True
        return not self.screen.has_class("-tall") and self.has_class("-details") == (
            action == "working"
        )

    def action_details(self) -> None:
        self.add_class("-details")
        self.refresh_bindings()

    def action_working(self) -> None:
        self.remove_class("-details")
        self.refresh_bindings()

    def on_resize(self) -> None:
        self._fill()
        self.refresh_bindings()

    async def show(
        self, problem: Problem, verdict: Verdict, solution: Solution | None, *notes: Row
    ) -> None:
        """Show an answer. With no solution, or if the steps have changed, show only its marks."""
        if solution and not marks_fit(verdict.marks, SKILLS[problem.skill].ask(problem).steps):
            solution = None
        if solution:
            solution = solution.explaining(mark.step for mark in verdict.marks if not mark.right)
        self._revealed = _Revealed(problem, verdict, solution, notes)
        self._fill()
        self.action_working()
        self.set_class(bool(solution and solution.chart), "-charted")
        if solution and solution.chart:
            await self._draw(solution.chart)
        self.scroll_home(animate=False)

    def _fill(self) -> None:
        if self._revealed is None:
            return
        problem, verdict, solution, notes = self._revealed
        wide = self.screen.has_class("-wide")
        grid = _grid_rows(solution.grid, roomy=wide) if solution and solution.grid else []
        width = _WIDE_WIDTH if wide else PAGE_WIDTH
        width -= max(map(width_of, grid)) + _GRID_GAP if grid else _INDENT
        if solution:
            skill = SKILLS[problem.skill]
            steps, working = skill.ask(problem).steps, skill.work(problem)
            opening = [*reveal.opening(problem, steps, verdict, solution), *notes]
            compared = comparison(problem, steps, verdict, width - _INDENT)
        else:
            steps, working, solution = (), Working(), Solution()
            opening = reveal.stored_opening(problem, verdict)
            compared = stored_comparison(problem, verdict)
        height = self.app.size.height - _ROWS_OF_FRAME - len(opening) - len(compared)
        worked = reveal.worked_steps(working, width, height)
        self._opening.show(opening)
        self._comparison.show(compared)
        self._steps.show(worked, tr("Worked steps"))
        self._grid.show(grid)
        self._details.show(details(problem, verdict, solution), tr("In detail"))
        rows = len(opening) + len(compared) + len(worked)
        self.set_class(bool(solution.chart) or rows > _ROWS_WITH_MARGINS, "-full")

    async def _draw(self, chart: Chart) -> None:
        from trainer.app.charts import AmountLabels, Plot, Series, Stroke

        line, dots = chart.curves
        legend: Row = [dim(f"{say(chart.title)}   "), accent(f"⠒⠒ {say(line.label)}   ")]
        plot = Plot()
        plot.show(
            [
                Series(line.xs, line.ys, "primary", Stroke.THIN),
                Series(dots.xs, dots.ys, "accent", Stroke.DOTS),
            ],
            AmountLabels(),
            AmountLabels(),
        )
        await self._chart.remove_children()
        await self._chart.mount(Lines([[*legend, Span(f"• {say(dots.label)}", "warn")]]), plot)


def _grid_rows(grid: Grid, *, roomy: bool) -> list[Row]:
    # This is imported late so that the first question doesn't wait for the tables of hands.
    from trainer.app.views.grid import solution_grid

    return solution_grid(grid, roomy=roomy)
