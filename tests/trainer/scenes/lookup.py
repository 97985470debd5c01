from pathlib import Path

from drills.tournament.ladder import real_ladders
from tests.trainer.scenes import Paste, Scene, Tour, typed
from trainer.app.navigation import Start

HANDS = (Path(__file__).parents[1] / "input" / "samples" / "pokerstars.txt").read_text("utf-8")
LOBBY = typed("online-236", "44", "54k", "38k", "", "2k+")
COUNTS = "Ann 38k\nBob 71k\nCy 22.5k\nDi 9k"

TOURS = [
    Tour(
        Start(page="lookup"),
        [
            Scene("room-rules"),
            Scene("empty", ["enter"]),
            Scene("plan", [LOBBY]),
            Scene("ahead", ["ctrl+d"]),
            Scene("table", [Paste(COUNTS)]),
            Scene("call", ["ctrl+s", typed("Bob")]),
            Scene("more", ["ctrl+d"]),
            Scene("matrix", ["ctrl+d", "ctrl+d"]),
            Scene("tournaments", ["ctrl+n"]),
            Scene("ladders", ["escape", "ctrl+b"], may_cut=True),
            Scene("new-ladder", ["enter", Paste("1st $500\n2nd $300\n3rd $200")]),
            Scene("hands", ["escape", Paste(HANDS)], verbatim=HANDS),
            Scene("whose-hand", ["enter"]),
        ],
        verbatim=" ".join(f"{name} {ladder.name}" for name, ladder in real_ladders().items())
        + f" {COUNTS}",
    ),
    Tour(
        Start(page="lookup"),
        [
            Scene(
                "first-knockout",
                ["enter", typed("", "800", "", "130", "120k", "90k", "", "6k+", "")],
            ),
            Scene("knockout", ["enter", "down", "enter", typed("$22")]),
            Scene("mystery", ["shift+tab", "shift+tab", "enter", "end", "enter"]),
        ],
    ),
]
