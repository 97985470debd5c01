"""This unit's skills, in the order that they are taught."""

from drills.course.cards.call_hand import CallHand
from drills.course.cards.call_width import CallWidth
from drills.course.cards.landmarks import Landmarks
from drills.course.cards.shove_hand import ShoveHand
from drills.course.cards.shove_width import ShoveWidth

UNIT = (CallHand(), Landmarks(), CallWidth(), ShoveWidth(), ShoveHand())
