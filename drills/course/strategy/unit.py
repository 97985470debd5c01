"""This unit's skills, in the order that they are taught."""

from drills.course.strategy.adjustments import Adjustments
from drills.course.strategy.keep_back import KeepBack
from drills.course.strategy.preflop import Preflop
from drills.course.strategy.river_bet import RiverBet

UNIT = (Adjustments(), Preflop(), RiverBet(), KeepBack())
