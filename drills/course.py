"""The skills, in the order that they are taught."""

from collections.abc import Mapping

from drills.skill import Skill
from drills.skills.at_stake import AtStake
from drills.skills.average_prize import AveragePrize
from drills.skills.bf import BF
from drills.skills.chain import Chain
from drills.skills.d import D
from drills.skills.k import K
from drills.skills.rp import RP
from drills.skills.shortcut import Shortcut

CHAIN = Chain.name

UNITS: Mapping[str, tuple[Skill, ...]] = {
    "Pieces": (AveragePrize(), K(), D(), AtStake(), BF(), RP(), Shortcut()),
    "The chain": (Chain(),),
}

SKILLS: Mapping[str, Skill] = {skill.name: skill for unit in UNITS.values() for skill in unit}

PIECES = tuple(skill.name for skill in UNITS["Pieces"])
"""The daily drill brings these in only when the player stumbles."""
