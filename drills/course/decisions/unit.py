"""This unit's skills, in the order that they are taught."""

from drills.course.chain.satellite import Satellite
from drills.course.decisions.bounty import Bounty
from drills.course.decisions.call_or_fold import CallOrFold
from drills.course.decisions.cste import Cste
from drills.course.decisions.needed import Needed

UNIT = (CallOrFold(), Bounty(), Satellite(), Needed(), Cste())
