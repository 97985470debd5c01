"""The units, in the order that they are taught. Each lists its own skills in its `unit.py`."""

from collections.abc import Mapping

from drills.course.basics import unit as basics
from drills.course.cards import unit as cards
from drills.course.cards.call_hand import CallHand
from drills.course.chain import unit as chain
from drills.course.chain.chain import Chain
from drills.course.decisions import unit as decisions
from drills.course.decisions.call_or_fold import CallOrFold
from drills.course.equity import unit as equity
from drills.course.river import unit as river
from drills.course.skill import Skill, Track
from drills.course.strategy import unit as strategy
from drills.course.trust import unit as trust

UNITS: tuple[tuple[Skill, ...], ...] = (
    basics.UNIT,
    chain.UNIT,
    cards.UNIT,
    equity.UNIT,
    trust.UNIT,
    decisions.UNIT,
    strategy.UNIT,
    river.UNIT,
)

SKILLS: Mapping[str, Skill] = {skill.name: skill for unit in UNITS for skill in unit}

CHAIN = Chain.name

FIRST_DECISIONS = (CallOrFold.name, CallHand.name)
"""They end the first evening, known chain or not: one with the equity stated, one with cards."""

BASICS = tuple(name for name, skill in SKILLS.items() if skill.track is Track.BASIC)
"""Single steps of the chain. The daily drill brings one in only when the player stumbles on it."""
