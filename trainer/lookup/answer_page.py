"""What each page of the lookup's answer does."""

from typing import ClassVar

from textual.containers import Vertical
from textual.geometry import Size

from drills.lookup.query import Query
from drills.messages import Text
from trainer.app.services import Services


class AnswerPage(Vertical):
    heading: ClassVar[Text]

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services

    def suits(self, query: Query) -> bool:
        """Whether the page has anything to say. The first that does is shown first."""
        raise NotImplementedError

    async def show(self, query: Query, room: Size) -> None:
        """Called while it is the page in view, and cancelled when the query changes."""
        raise NotImplementedError

    def step(self, rows: int, columns: int) -> None:
        """The up and down keys, and the same with shift, if the page has a choice to move."""
