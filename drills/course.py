"""The skills, in the order that they are taught."""

from collections.abc import Mapping

from drills.skill import Skill
from drills.skills.chain import Chain

CHAIN = Chain.name

UNITS: Mapping[str, tuple[Skill, ...]] = {
    "Pieces": (),
    "The chain": (Chain(),),
}

SKILLS: Mapping[str, Skill] = {skill.name: skill for unit in UNITS.values() for skill in unit}

PIECES = tuple(skill.name for skill in UNITS["Pieces"])
"""The daily drill brings these in only when the player stumbles."""
