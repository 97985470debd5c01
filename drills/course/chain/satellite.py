"""The chain in a satellite, which has a rule of its own."""

from drills.course.chain.chain import Chain
from drills.messages import message
from drills.tournament.spot import Spot
from engine.mental.lobby import Stage
from engine.mental.methods import Method


class Satellite(Chain):
    name = "satellite"
    title = message("Satellites")
    short_title = message("Satellites")
    stages = course_stages = (Stage.SATELLITE,)
    needs = ("chain",)

    def method_for(self, spot: Spot, wanted: str) -> str:
        """Classic is of no use here, and the other two share the rule."""
        return str(Method.TUNED if wanted == Method.TUNED else Method.QUICK)
