"""The chain in a satellite, which has a rule of its own."""

from drills.course.chain.chain import Chain
from drills.messages import message
from drills.methods.quick import QUICK
from drills.methods.tuned import TUNED
from drills.tournament.situation import Situation
from engine.mental.lobby import Stage


class Satellite(Chain):
    name = "satellite"
    title = message("Satellites")
    short_title = message("Satellites")
    stages = course_stages = (Stage.SATELLITE,)
    needs = ("chain",)

    def method_for(self, spot: Situation, wanted: str) -> str:
        """Classic is of no use here, and the other two share the rule."""
        return (TUNED if wanted == TUNED.name else QUICK).name
