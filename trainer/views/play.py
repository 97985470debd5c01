"""What a bubble factor means for the hand in front of you."""

from engine.games.toy_rivers import River, solve_polar
from engine.mental.strategy import TIGHTER_PREFLOP_FROM, like_ranges_bet, preflop_cutoff
from trainer.views.text import Row, dim, strong

_SPRS = (1, 2.5, 5)
_STEEPEST = 10


def for_play(bf: float) -> list[tuple[str, Row]]:
    """Each topic's label and words. The rules assume pressure, and stacks of about one size."""
    if not 1 < bf <= _STEEPEST:
        return []
    cutoff = f"{preflop_cutoff(bf):.2f}bb"
    slight = "; slight so far" if bf < TIGHTER_PREFLOP_FROM else ""
    shares = [solve_polar(River(bf, spr)).bet / spr for spr in _SPRS]
    polar: Row = ["polar: still ", strong("all in"), f", up to SPR {_SPRS[-1]} at least"]
    if min(shares) < 1:
        sizes, sprs = " / ".join(f"{share:.0%}" for share in shares), " / ".join(map(str, _SPRS))
        polar = ["polar: bet ", strong(sizes), f" of your stack at SPR {sprs}"]
    return [
        ("Preflop", ["drop hands worth under ", strong(cutoff), f" in chips{slight}"]),
        ("River", ["like ranges: bet ", strong(f"{like_ranges_bet(bf, 1):.0%}"), " of the pot"]),
        ("", polar),
        ("", [dim("rules of thumb, for stacks of about the same size")]),
    ]
