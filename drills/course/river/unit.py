"""This unit's skills, in the order that they are taught."""

from drills.course.river.call import RiverCall
from drills.course.river.size import RiverSize
from drills.messages import message
from drills.questions.skill import CourseUnit

UNIT = CourseUnit(message("The river"), (RiverCall(), RiverSize()))
