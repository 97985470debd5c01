"""This unit's skills, in the order that they are taught."""

from drills.course.chain.band import Band
from drills.course.chain.chain import Chain
from drills.course.chain.level import LevelDrill
from drills.course.chain.raw_ladder import RawLadder
from drills.course.chain.speed import Speed

UNIT = (Chain(), LevelDrill(), Band(), Speed(), RawLadder())
