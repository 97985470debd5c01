"""Every skill, in the order that they are taught."""

from collections.abc import Mapping

from drills.course.basics import (
    BF,
    RP,
    AAndB,
    AtStake,
    AveragePrize,
    D,
    K,
    QuickD,
    Shortcut,
    TunedD,
)
from drills.course.calls import Bounty, CallOrFold, Needed
from drills.course.cards.calling import CallHand, CallWidth
from drills.course.cards.landmarks import Landmarks
from drills.course.cards.shoving import ShoveHand, ShoveWidth
from drills.course.chain import Band, Chain, RawLadder, Satellite, Speed
from drills.course.electives.equity import AFromBF, BFFromLadder, Cste, Equity, Full
from drills.course.electives.strategy import Adjustments, KeepBack, Preflop, RiverBet
from drills.course.electives.trust import Pressure, Trust
from drills.course.level import LevelDrill
from drills.course.river.call import RiverCall
from drills.course.river.size import RiverSize
from drills.course.skill import Skill, Track

IN_ORDER: tuple[Skill, ...] = (
    AveragePrize(),
    K(),
    D(),
    AtStake(),
    BF(),
    RP(),
    Shortcut(),
    QuickD(),
    AAndB(),
    TunedD(),
    Chain(),
    LevelDrill(),
    Band(),
    Speed(),
    RawLadder(),
    CallHand(),
    Landmarks(),
    CallWidth(),
    ShoveWidth(),
    ShoveHand(),
    Equity(),
    Full(),
    AFromBF(),
    BFFromLadder(),
    Trust(),
    Pressure(),
    CallOrFold(),
    Bounty(),
    Satellite(),
    Needed(),
    Cste(),
    Adjustments(),
    Preflop(),
    RiverBet(),
    KeepBack(),
    RiverCall(),
    RiverSize(),
)

SKILLS: Mapping[str, Skill] = {skill.name: skill for skill in IN_ORDER}

CHAIN = Chain.name

FIRST_DECISIONS = (CallOrFold.name, CallHand.name)
"""The two decisions that end the first evening, whether or not the chain is known yet."""

BASICS = tuple(name for name, skill in SKILLS.items() if skill.track is Track.BASIC)
"""Single steps of the chain. The daily drill brings one in for a player who keeps missing it."""
