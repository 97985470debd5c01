"""One spot, asked over the page that it came from."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from drills.study.plans import Plan
from trainer.app.services import Services
from trainer.app.start import Start
from trainer.drill.screen import DrillPage
from trainer.drill.state import State


class SingleSpot(DrillPage):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    def __init__(self, services: Services, plan: Plan, tab: str) -> None:
        super().__init__(services)
        self.tab, self._plan = tab, plan

    def opening(self) -> Start:
        return Start(planner=lambda _: self._plan)

    async def action_next(self) -> None:
        self.action_back()

    def action_back(self) -> None:
        if self.is_active and self.state is not State.BUSY:
            self.state = State.BUSY
            self.dismiss()
