"""This unit's skills, in the order that they are taught."""

from drills.course.trust.pressure import Pressure
from drills.course.trust.trust import Trust

UNIT = (Trust(), Pressure())
