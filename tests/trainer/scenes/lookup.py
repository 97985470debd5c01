from pathlib import Path

from drills.tournament.real_ladders import real_ladders
from tests.trainer.scenes import Paste, Scene, Tour, typed
from trainer.tui.start import Start

HANDS = (Path(__file__).parents[1] / "input" / "samples" / "pokerstars.txt").read_text("utf-8")
SPOT = typed("wsop-main-2023", "49", "12.2m", "8.45m", "5.3m", "", "", "100k/200k/200k")

TOURS = [
    Tour(
        Start(page="lookup"),
        [
            Scene("room-rules"),
            Scene("empty", ["enter"]),
            Scene("result", [SPOT]),
            Scene("matrix", ["ctrl+d"]),
            Scene("tournaments", ["ctrl+d", "ctrl+n"]),
            Scene("ladders", ["escape", "ctrl+b"], may_cut=True),
            Scene("new-ladder", ["enter", Paste("1st $500\n2nd $300\n3rd $200")]),
            Scene("new-table", ["escape", "ctrl+g", Paste(HANDS)], verbatim=HANDS),
        ],
        verbatim=" ".join(f"{name} {ladder.name}" for name, ladder in real_ladders().items()),
    )
]
