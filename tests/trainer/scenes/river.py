from engine.mental.lobby import Stage
from tests.trainer.app.driver import practice
from tests.trainer.scenes import Scene, Tour, typed

TOURS = [
    Tour(
        practice("river-call", Stage.FINAL_TABLE),
        [Scene("call-question", ["ctrl+g"]), Scene("call-reveal", ["ctrl+n"])],
    ),
    Tour(
        practice("river-size", Stage.FINAL_TABLE),
        [Scene("size-question", ["ctrl+g"]), Scene("size-reveal", [typed("0.25")])],
    ),
]
