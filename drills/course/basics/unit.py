"""This unit's skills, in the order that they are taught."""

from drills.course.basics.at_stake import AtStake
from drills.course.basics.average_prize import AveragePrize
from drills.course.basics.bf import BF
from drills.course.basics.d import D, TunedD
from drills.course.basics.k import K
from drills.course.basics.quick_d import AAndB, QuickD
from drills.course.basics.rp import RP
from drills.course.basics.shortcut import Shortcut

UNIT = (AveragePrize(), K(), D(), AtStake(), BF(), RP(), Shortcut(), QuickD(), AAndB(), TunedD())
