from drills.tournament.formats import Format
from engine.mental.lobby import Stage
from tests.trainer.play.seat import table
from tests.trainer.scenes import Scene, Tour

TOURS = [
    Tour(
        table(1, Stage.FINAL_TABLE, Format.PKO),
        [
            Scene("chain"),
            Scene("chain-reveal", ["ctrl+n"]),
            Scene("decision", ["enter"]),
            Scene("paused", ["escape"]),
            Scene("mistake", ["enter", "a"]),
            Scene("showdown", ["enter", "enter"]),
            Scene("summary", ["enter"]),
        ],
    )
]
