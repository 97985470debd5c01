"""What the player asks to have judged, and what they say of it at the outset."""

from dataclasses import dataclass, replace

from drills.hands.notes import LobbyCount, Notes
from drills.tournament.ladder import Ladder


@dataclass(frozen=True)
class Request:
    paths: tuple[str, ...]
    tournament: str = ""
    """The site's id for the only one to judge."""
    ladder: Ladder | None = None
    count: LobbyCount | None = None
    """At each tournament's last hand."""
    cash_share: float | None = None

    def over(self, notes: Notes, last_hand: str) -> Notes:
        return replace(
            notes,
            ladder=self.ladder or notes.ladder,
            counts={**notes.counts, last_hand: self.count} if self.count else notes.counts,
            cash_share=notes.cash_share if self.cash_share is None else self.cash_share,
        )
