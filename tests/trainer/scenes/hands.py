from pathlib import Path

from drills.hands.notes import Request
from tests.trainer.scenes import Scene, Tour, typed
from trainer.app.navigation import Start

THREE = Path(__file__).parents[1] / "input" / "hands" / "samples" / "three-all-ins.txt"
PRIZES = "19200,13700,9760,6960,4960,3540"

TOURS = [
    Tour(Start(page="hands"), [Scene("empty")]),
    Tour(
        Start(page="hands", hands=Request((str(THREE), "gone.txt"))),
        [
            Scene("nothing-typed", may_cut=True),
            Scene("left-out", ["home", "enter"]),
            Scene("lobby", ["escape", "end", "l"]),
            Scene("judged", [typed(PRIZES, "", "", "", "", "")], may_cut=True),
            Scene("decision", ["home", "down", "down", "enter"]),
            Scene("working", ["end"]),
            Scene("ranges", ["r"], may_cut=True),
            Scene("no-range", ["escape", "escape", "end", "up", "enter"]),
        ],
        verbatim="PokerStars gone.txt Mira Teo Olek Ravi Suni ATo none pko cash mystery",
    ),
]
