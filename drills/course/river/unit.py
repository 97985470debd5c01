"""This unit's skills, in the order that they are taught."""

from drills.course.river.call import RiverCall
from drills.course.river.size import RiverSize

UNIT = (RiverCall(), RiverSize())
