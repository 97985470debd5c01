"""What spaced repetition schedules."""

from typing import NamedTuple

from engine.mental.lobby import Stage


class StudyCard(NamedTuple):
    """A skill at a stage, with fresh numbers every time; or one of the player's saved spots."""

    skill: str
    stage: Stage
    saved_spot: str = ""
