"""This unit's skills, in the order that they are taught."""

from drills.course.equity.a_from_bf import AFromBF
from drills.course.equity.bf_from_ladder import BFFromLadder
from drills.course.equity.equity import Equity
from drills.course.equity.full import Full

UNIT = (Equity(), Full(), AFromBF(), BFFromLadder())
