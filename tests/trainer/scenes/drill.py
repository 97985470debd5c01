from functools import partial

from drills.messages import message
from drills.questions.question import StudyCard
from drills.study import plans
from drills.study.answer import Mode
from drills.study.daily import daily
from engine.mental.lobby import Stage
from tests.trainer.app.driver import practice
from tests.trainer.scenes import Scene, Tour, typed
from tests.trainer.scenes.learn import lesson_text
from trainer.app.navigation import Start


def quick_begins(student):
    first = [StudyCard("quick-d", Stage.BUBBLE)]
    return plans.Plan(message("Today's drill"), Mode.DAILY, 1, first)


TOURS = [
    Tour(
        Start(planner=partial(daily, size=1), seed=1, welcome=True),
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
        practice(stage=Stage.FINAL_TABLE, method="tuned"),
        [Scene("tuned-question", ["ctrl+g"]), Scene("tuned-reveal", ["ctrl+n"])],
    ),
    Tour(
        practice("call-or-fold", Stage.FINAL_TABLE),
        [Scene("choice-question"), Scene("choice-reveal", ["ctrl+n"])],
    ),
    Tour(
        practice("level", Stage.BUBBLE),
        [Scene("level", ["ctrl+g"]), Scene("opponent", ["ctrl+n", "enter"])],
    ),
    Tour(
        Start(planner=quick_begins, seed=1),
        [Scene("offer"), Scene("new-piece", ["enter"], verbatim=lesson_text("quick-d"))],
    ),
    Tour(Start(planner=plans.sprint, seed=1), [Scene("sprint", [typed("3")])]),
]
