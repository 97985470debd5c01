from functools import partial

from drills.study import plans
from engine.mental.stages import Stage
from tests.trainer.scenes import Scene, Tour, typed
from tests.trainer.tui.driver import practice
from trainer.tui.start import Start

TOURS = [
    Tour(
        Start(planner=partial(plans.daily, size=1), seed=1, welcome=True),
        [
            Scene("welcome"),
            Scene("question", ["enter"]),
            Scene("hint", ["ctrl+g"]),
            Scene("paused", ["escape"]),
            Scene("typo", ["enter", typed("9x")]),
            Scene("reveal", [typed("900k", "1.1", "2")]),
            Scene("reveal-details", ["m"]),
            Scene("undone", ["ctrl+z"]),
            Scene("summary", ["ctrl+n", "enter"]),
        ],
    ),
    Tour(
        practice(stage=Stage.FINAL_TABLE),
        [Scene("tuned-question", ["ctrl+g"]), Scene("tuned-reveal", ["ctrl+n"])],
    ),
    Tour(
        practice("call-or-fold", Stage.FINAL_TABLE),
        [Scene("choice-question"), Scene("choice-reveal", ["ctrl+n"])],
    ),
    Tour(Start(planner=plans.sprint, seed=1), [Scene("sprint", [typed("3")])]),
]
