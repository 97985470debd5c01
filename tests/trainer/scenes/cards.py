from datetime import timedelta

from drills.questions.question import StudyCard
from engine.mental.lobby import Stage
from tests.answers import append_all, make_answer
from tests.trainer.app.driver import practice
from tests.trainer.scenes import NOW, Scene, Tour


def has_the_steps(store, skill="call", passes=6):
    """Six passes fade a decision to one key."""
    card, day = StudyCard(skill, Stage.FINAL_TABLE), NOW.date() - timedelta(days=1)
    append_all(store, [make_answer(day=day, card=card) for _ in range(passes)])


TOURS = [
    *(
        Tour(
            practice(skill, stage),
            [Scene(f"{skill}-question", ["ctrl+g"]), Scene(f"{skill}-reveal", ["ctrl+n"])],
        )
        for skill, stage in (
            ("call", Stage.LAST_TABLES),
            ("bounty", Stage.FINAL_TABLE),
            ("shove", Stage.BUBBLE),
            ("shove-hand", Stage.BUBBLE),
            ("landmarks", Stage.FINAL_TABLE),
        )
    ),
    Tour(
        practice("call", Stage.FINAL_TABLE),
        [Scene("guessing"), Scene("one-key", ["enter"]), Scene("one-key-reveal", ["f"])],
        prepare=has_the_steps,
    ),
]
