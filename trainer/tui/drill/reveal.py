"""The reveal, for the answer just given or for one from the log."""

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll

from drills.course.catalogue import SKILLS
from drills.questions.panels import recap
from drills.questions.question import Chart, Problem, Solution
from drills.questions.scoring import Verdict, marks_fit
from drills.questions.working import Working
from trainer.language.words import say, tr
from trainer.tui.widgets.lines import Lines
from trainer.views import reveal
from trainer.views.text import Row, Span, accent, dim

_ROWS_WITH_MARGINS = 14
"""With more than this, a 24-row screen has no room for blank lines."""


class RevealView(VerticalScroll):
    def __init__(self) -> None:
        super().__init__(id="reveal")
        self._headline = Lines(id="headline")
        self._comparison = Lines(id="comparison")
        self._findings = Lines(id="findings")
        self._steps = Lines(classes="section")
        self._chart = Vertical(id="curve")

    def compose(self) -> ComposeResult:
        yield from (self._headline, self._comparison, self._findings, self._steps, self._chart)

    async def show(
        self, problem: Problem, verdict: Verdict, solution: Solution | None, *more: Row
    ) -> None:
        """With no solution, or marks that are not for today's steps, it shows the marks alone."""
        steps = SKILLS[problem.skill].ask(problem).steps if solution else ()
        self._headline.show([reveal.headline(verdict), [dim(say(recap(problem.spot)))]])
        if solution and marks_fit(verdict.marks, steps):
            comparison = reveal.comparison(problem, steps, verdict, solution)
            findings = [*reveal.findings(problem, steps, verdict, solution), *more]
            working, chart = SKILLS[problem.skill].work(problem), solution.chart
        else:
            comparison = reveal.stored_comparison(problem, verdict)
            findings, working, chart = reveal.stored_findings(problem, verdict), Working(), None
        self._comparison.show(comparison)
        self._findings.show(findings)
        self._steps.show(reveal.worked_steps(working), tr("Worked steps"))
        rows = len(comparison) + len(findings) + len(working)
        self.set_class(bool(chart) or rows > _ROWS_WITH_MARGINS, "-full")
        self._chart.display = bool(chart)
        if chart:
            await self._draw(chart)
        self.scroll_home(animate=False)

    async def _draw(self, chart: Chart) -> None:
        from trainer.tui.widgets.axes import AmountLabels
        from trainer.tui.widgets.chart import Plot, Series, Stroke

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
