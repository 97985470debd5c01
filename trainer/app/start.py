"""Where the app opens. Free of Textual, so that the commands can name it cheaply."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from drills.hands.request import Request
from drills.study.daily import daily
from drills.study.plans import Planner


@dataclass(frozen=True)
class Start:
    page: str = "drill"
    planner: Planner = daily
    seed: int | None = None
    skill: str | None = None
    """The lesson to open."""
    welcome: bool = False
    """Whether a newcomer is shown the first-start screen."""
    alone: Callable[..., Any] | None = None
    """Makes a screen from the services, which is then shown in place of the pages."""
    hands: Request | None = None
    """The histories to judge."""
