"""What every mental method gives: its D, its hint, its worked lines and its slips."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from drills.figures import Unit
from drills.messages import Message, Text
from drills.questions.panels import lobby_panel, stacks_panel
from drills.questions.question import Fact, HintLine, Panel
from drills.questions.slips import Slip, with_wrong_zeros
from drills.questions.steps import NumberStep, Values, d_close
from drills.questions.working import Working
from drills.tournament.situation import Situation
from engine.mental.formulas import bf_from_d, risk_premium, rounded
from engine.mental.lobby import Lobby


class Method(ABC):
    """A way to work out D in the head. Where a `lobby` is given, it replaces the spot's own."""

    name: ClassVar[str]
    """It is typed on the command line and stored in the log, so it never changes."""
    title: ClassVar[Message]
    summary: ClassVar[Message]
    """One line for the glossary."""
    card: ClassVar[Sequence[tuple[Text, Sequence[HintLine]]]]
    """The formulas for D, under their headings, as the chain's lesson shows them."""
    uses_prizes: ClassVar[bool] = True
    uses_others_average: ClassVar[bool] = False

    @abstractmethod
    def d(self, spot: Situation, lobby: Lobby | None = None) -> float:
        """D in chips. It is infinite or NaN where there is no pressure."""

    @abstractmethod
    def covered_bf(self, spot: Situation) -> float:
        """The hero's BF against a stack that just covers theirs."""

    @abstractmethod
    def hint(self, spot: Situation) -> tuple[HintLine, ...]:
        """The formulas that lead to D, in at most two lines."""

    @abstractmethod
    def work(self, working: Working, spot: Situation, lobby: Lobby | None = None) -> float:
        """Append at most four lines that lead to D, and return D as printed."""

    @abstractmethod
    def slips(self, spot: Situation) -> Mapping[Slip, float]:
        """The D that each of this method's well-known mistakes leads to."""

    def bubble_term(self, spot: Situation) -> float:
        """B, which some methods add to BF in a satellite."""
        return 0.0

    def work_bubble_term(self, working: Working, spot: Situation, d: float) -> float:
        """Append the line for B if there is one, and return B as printed."""
        return 0.0

    def revision(self, spot: Situation) -> int:
        """The version of the fitted constants that this spot's D rests on, or 0 if it has none."""
        return 0

    def weakness(self, spot: Situation) -> Message | None:
        """Why the method is unreliable at this stage, if there is a known reason."""
        return None

    def chain(self, spot: Situation) -> Values:
        """D, BF and RP with flawless arithmetic."""
        d = self.d(spot)
        bf = bf_from_d(d, spot.hero_stack, spot.at_stake) + self.bubble_term(spot)
        return {"d": d, "bf": bf, "rp": risk_premium(bf)}

    def r(self, spot: Situation) -> int:
        """R, in whole points. It is 0 where there is no pressure."""
        r = risk_premium(self.covered_bf(spot))
        return rounded(r) if math.isfinite(r) else 0

    def work_bf(self, working: Working, spot: Situation) -> float:
        """Append every line from the lobby to BF, and return BF as printed."""
        at_stake = working.at_stake(spot.hero_stack, spot.villain_stack)
        d = self.work(working, spot)
        added = self.work_bubble_term(working, spot, d)
        return working.bf_from_d(d, spot.hero_stack, at_stake, added)

    def d_step(self, spot: Situation) -> NumberStep:
        """The field that asks for D."""
        d = self.d(spot)

        def slips(values: Values) -> Mapping[Slip, float]:
            return {Slip.FACTOR_OF_TEN: with_wrong_zeros(d, values["d"]), **self.slips(spot)}

        return NumberStep("d", "D", Unit.CHIPS, lambda _: [d], d_close, slips=slips)

    def extra_facts(self, spot: Situation) -> list[Fact]:
        """Any figures that this method needs beyond the usual lobby and stacks."""
        return []

    def panels(self, spot: Situation) -> tuple[Panel, Panel]:
        """The lobby and the stacks, without any figure that the method has no use for."""
        lobby = lobby_panel(spot, prizes=self.uses_prizes).with_facts(*self.extra_facts(spot))
        return lobby, stacks_panel(spot, with_s=self.uses_others_average)
