"""Every skill, in the order that they are taught."""

from collections.abc import Mapping

from drills.course.cards.calling import Bounty, Call
from drills.course.cards.landmarks import Landmarks
from drills.course.cards.shoving import Shove
from drills.course.chain import Chain, Satellite
from drills.course.electives.equity import AFromBF, BFFromLadder, Cste, Equity, Full
from drills.course.electives.raw_ladder import RawLadder
from drills.course.electives.reshove import ShoveHand
from drills.course.electives.strategy import Adjustments, KeepBack, Preflop, RiverBet
from drills.course.electives.trust import Pressure, Trust
from drills.course.level import Level, Speed
from drills.course.river.call import RiverCall
from drills.course.river.size import RiverSize
from drills.course.skill import Skill

_IN_ORDER: tuple[Skill, ...] = (
    Chain(),
    Level(),
    Speed(),
    Landmarks(),
    Call(),
    Shove(),
    Bounty(),
    Satellite(),
    RiverCall(),
    # The electives follow.
    RawLadder(),
    ShoveHand(),
    Equity(),
    Full(),
    AFromBF(),
    BFFromLadder(),
    Trust(),
    Pressure(),
    Cste(),
    Adjustments(),
    Preflop(),
    RiverBet(),
    KeepBack(),
    RiverSize(),
)

SKILLS: Mapping[str, Skill] = {skill.name: skill for skill in _IN_ORDER}

CHAIN, LEVEL, SPEED, CALL, BOUNTY = (each.name for each in (Chain, Level, Speed, Call, Bounty))
LANDMARKS = Landmarks.name
