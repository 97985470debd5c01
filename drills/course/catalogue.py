"""The skills, in the order that they are taught."""

from collections.abc import Mapping

from drills.course.basics.at_stake import AtStake
from drills.course.basics.average_prize import AveragePrize
from drills.course.basics.bf import BF
from drills.course.basics.d import D
from drills.course.basics.k import K
from drills.course.basics.rp import RP
from drills.course.basics.shortcut import Shortcut
from drills.course.chain.chain import Chain
from drills.course.chain.raw_ladder import RawLadder
from drills.course.chain.speed import Speed
from drills.course.decisions.bounty import Bounty
from drills.course.decisions.call_or_fold import CallOrFold
from drills.course.decisions.cste import Cste
from drills.course.decisions.needed import Needed
from drills.course.equity.a_from_bf import AFromBF
from drills.course.equity.bf_from_ladder import BFFromLadder
from drills.course.equity.equity import Equity
from drills.course.equity.full import Full
from drills.course.strategy.adjustments import Adjustments
from drills.course.strategy.keep_back import KeepBack
from drills.course.strategy.preflop import Preflop
from drills.course.strategy.river_bet import RiverBet
from drills.course.trust.pressure import Pressure
from drills.course.trust.trust import Trust
from drills.questions.skill import Skill

CHAIN = Chain.name

UNITS: Mapping[str, tuple[Skill, ...]] = {
    "Pieces": (AveragePrize(), K(), D(), AtStake(), BF(), RP(), Shortcut()),
    "The chain": (Chain(), RawLadder(), Speed()),
    "Equity": (Equity(), Full(), AFromBF(), BFFromLadder()),
    "Trust": (Trust(), Pressure()),
    "Decisions": (Needed(), CallOrFold(), Cste(), Bounty()),
    "Strategy": (Adjustments(), Preflop(), RiverBet(), KeepBack()),
}

SKILLS: Mapping[str, Skill] = {skill.name: skill for unit in UNITS.values() for skill in unit}

PIECES = tuple(skill.name for skill in UNITS["Pieces"])
"""The daily drill brings these in only when the player stumbles."""
