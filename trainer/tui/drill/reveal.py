"""The reveal, for the answer just given or for one from the log."""

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll

from drills.course.catalogue import SKILLS
from drills.questions.panels import recap
from drills.questions.question import Chart, Problem, Solution
from drills.questions.scoring import Verdict
from trainer.tui.widgets.lines import Lines
from trainer.views import reveal
from trainer.views.text import Row, Span, accent, dim


class RevealView(VerticalScroll):
    def __init__(self) -> None:
        super().__init__(id="reveal")
        self._headline = Lines(id="headline")
        self._comparison = Lines(id="comparison")
        self._findings = Lines(id="findings")
        self._steps = Lines(title="Worked steps", classes="section")
        self._chart = Vertical(id="curve")

    def compose(self) -> ComposeResult:
        yield from (self._headline, self._comparison, self._findings, self._steps, self._chart)

    async def show(
        self, problem: Problem, verdict: Verdict, solution: Solution, *more: Row
    ) -> None:
        skill = SKILLS[problem.skill]
        steps, working = skill.ask(problem).steps, skill.work(problem)
        findings = [*reveal.findings(steps, verdict, solution), *more]
        self._headline.show([reveal.headline(verdict), [dim(recap(problem.spot))]])
        self._comparison.show(reveal.comparison(problem, steps, verdict, solution))
        self._findings.show(findings)
        self._steps.show(reveal.worked_steps(working))
        self.set_class(
            bool(solution.chart) or len(steps) + len(findings) + len(working) > 13, "-full"
        )
        self._chart.display = bool(solution.chart)
        if solution.chart:
            await self._draw(solution.chart)
        self.scroll_home(animate=False)

    async def _draw(self, chart: Chart) -> None:
        from trainer.tui.widgets.axes import AmountLabels
        from trainer.tui.widgets.chart import Plot, Series, Stroke

        line, dots = chart.curves
        legend: Row = [dim(f"{chart.title}   "), accent(f"⠒⠒ {line.label}   ")]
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
        await self._chart.mount(Lines([[*legend, Span(f"• {dots.label}", "warn")]]), plot)
