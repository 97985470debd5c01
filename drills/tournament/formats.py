"""The kinds of tournament that a player can choose to study."""

from collections.abc import Mapping
from enum import StrEnum

from drills.messages import Message, message
from drills.tournament.bounties import MYSTERY, PROGRESSIVE, BountyRules
from engine.mental.lobby import Stage

_IN_BIG_FIELDS = tuple(stage for stage in Stage if stage not in (Stage.SIT_AND_GO, Stage.SATELLITE))
_BEFORE_THE_MONEY = (Stage.EARLY, Stage.APPROACH, Stage.BUBBLE, Stage.SIT_AND_GO, Stage.SATELLITE)


class Format(StrEnum):
    """The values are typed on the command line and stored in the settings."""

    FREEZEOUT = "freezeout"
    PKO = "pko"
    MYSTERY = "mystery"
    SATELLITE = "satellite"
    SIT_AND_GO = "sit-and-go"

    @property
    def stages(self) -> tuple[Stage, ...]:
        if self is Format.SATELLITE:
            return (Stage.SATELLITE,)
        if self is Format.SIT_AND_GO:
            return Stage.SIT_AND_GO, Stage.SHORT_HANDED
        return _IN_BIG_FIELDS

    @property
    def bounty_rules(self) -> BountyRules | None:
        return {Format.PKO: PROGRESSIVE, Format.MYSTERY: MYSTERY}.get(self)

    @property
    def has_bounties(self) -> bool:
        return self.bounty_rules is not None

    def pays_bounties(self, stage: Stage) -> bool:
        """Mystery bounties are drawn only once the money is reached."""
        is_too_soon = self is Format.MYSTERY and stage in _BEFORE_THE_MONEY
        return self.has_bounties and stage in self.stages and not is_too_soon


FORMAT_NAMES: Mapping[Format, Message] = {
    Format.FREEZEOUT: message("Freezeouts"),
    Format.PKO: message("Progressive knockouts"),
    Format.MYSTERY: message("Mystery bounties"),
    Format.SATELLITE: message("Satellites"),
    Format.SIT_AND_GO: message("Sit and gos"),
}
