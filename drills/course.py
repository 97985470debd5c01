"""The skills, in the order that they are taught."""

from collections.abc import Mapping

from drills.skill import Skill
from drills.skills.a_from_bf import AFromBF
from drills.skills.adjustments import Adjustments
from drills.skills.at_stake import AtStake
from drills.skills.average_prize import AveragePrize
from drills.skills.bf import BF
from drills.skills.bf_from_ladder import BFFromLadder
from drills.skills.bounty import Bounty
from drills.skills.call_or_fold import CallOrFold
from drills.skills.chain import Chain
from drills.skills.cste import Cste
from drills.skills.d import D
from drills.skills.equity import Equity
from drills.skills.full import Full
from drills.skills.k import K
from drills.skills.keep_back import KeepBack
from drills.skills.needed import Needed
from drills.skills.preflop import Preflop
from drills.skills.pressure import Pressure
from drills.skills.raw_ladder import RawLadder
from drills.skills.river_bet import RiverBet
from drills.skills.rp import RP
from drills.skills.shortcut import Shortcut
from drills.skills.speed import Speed
from drills.skills.trust import Trust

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
