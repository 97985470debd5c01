"""This unit's skills, in the order that they are taught."""

from drills.course.chain.satellite import Satellite
from drills.course.decisions.bounty import Bounty
from drills.course.decisions.call_or_fold import CallOrFold
from drills.course.decisions.cste import Cste
from drills.course.decisions.needed import Needed
from drills.messages import message
from drills.questions.skill import CourseUnit

UNIT = CourseUnit(message("Decisions"), (CallOrFold(), Bounty(), Satellite(), Needed(), Cste()))
