"""The classic method: D = k × S."""

from collections.abc import Mapping

from drills.messages import Message, formula, message
from drills.methods.method import Method
from drills.questions.panels import others_average
from drills.questions.question import HintLine
from drills.questions.slips import Slip
from drills.questions.working import K_RULE, Working
from drills.tournament.situation import Situation
from engine.mental.formulas import bf_from_d, k_ratio
from engine.mental.lobby import Lobby, Stage
from engine.mental.methods import MethodName, classic_d

K_HINT = f"k = {K_RULE}"
D_HINT = message("D = k × S, where {k} and S is the others' average", k=K_HINT)

_TOO_FEW = message("Don't trust classic at this stage: it needs many players left.")
_WEAKNESSES = {
    Stage.APPROACH: message("Don't trust classic at this stage: it ignores the coming bubble."),
    Stage.BUBBLE: message("Don't trust classic at this stage: it ignores the min cash."),
    Stage.CASHED: message("Don't trust classic at this stage: it ignores the next pay jumps."),
    Stage.FINAL_TABLE: message("Don't trust classic at this stage: every place is a pay jump."),
    Stage.SHORT_HANDED: _TOO_FEW,
    Stage.SIT_AND_GO: _TOO_FEW,
    Stage.SATELLITE: message("Don't trust classic at this stage: the seats are all equal."),
}


class Classic(Method):
    name = MethodName.CLASSIC.value
    title = message("classic")
    summary = message(
        "the first method, D = k × S; it works with many players left and no pay jump near"
    )
    card = ((message("S is the average of the other stacks"), ((K_HINT, "D = k × S"),)),)
    uses_others_average = True

    def d(self, spot: Situation, lobby: Lobby | None = None) -> float:
        return classic_d(lobby or spot.lobby, spot.hero_stack)

    def covered_bf(self, spot: Situation) -> float:
        return bf_from_d(self.d(spot), spot.hero_stack, spot.hero_stack)

    def hint(self, spot: Situation) -> tuple[HintLine, ...]:
        return (D_HINT,)

    def work(self, working: Working, spot: Situation, lobby: Lobby | None = None) -> float:
        return work_d(working, spot, working.k(lobby or spot.lobby))

    def slips(self, spot: Situation) -> Mapping[Slip, float]:
        lobby = spot.lobby
        k = k_ratio(lobby.first_prize, lobby.average_prize, 0.0)
        return {Slip.FORGOT_P0: k * lobby.others_average(spot.hero_stack)}

    def weakness(self, spot: Situation) -> Message | None:
        return _WEAKNESSES.get(spot.stage)


CLASSIC = Classic()


def work_d(working: Working, spot: Situation, k: float) -> float:
    """Append the line for D, from a k that is already printed."""
    others = others_average(spot)
    return working.step("D", "k × S", formula("{} × {}", k, others), k * others)
