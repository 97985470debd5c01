from dataclasses import replace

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


def first_evening(size):
    """The daily drill, cut short before its first decision."""
    return lambda student: replace(daily(student), size=size, decisions=0)


def teaching(*cards):
    """A daily drill that introduces these cards, and nothing else."""
    plan = plans.Plan(message("Today's drill"), Mode.DAILY, len(cards), cards, lessons=cards)
    return Start(planner=lambda _: plan, seed=1)


def introduction(skill):
    return Scene(f"new-{skill}", ["enter", "ctrl+n", "enter"], verbatim=lesson_text(skill))


NEW = ("speed", "landmarks", "call", "shove", "bounty")


TOURS = [
    Tour(
        Start(planner=first_evening(1), seed=1, welcome=True),
        [
            Scene("welcome"),
            Scene("formats", ["enter"]),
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
        practice("level", Stage.BUBBLE),
        [Scene("level", ["ctrl+g"]), Scene("level-reveal", ["ctrl+n"])],
    ),
    Tour(
        teaching(*(StudyCard(skill, Stage.FINAL_TABLE) for skill in ("level", *NEW))),
        [Scene("offer"), Scene("new-level", ["enter"]), *map(introduction, NEW)],
    ),
    Tour(Start(planner=plans.sprint, seed=1), [Scene("sprint", [typed("3")])]),
]
