from engine.mental.lobby import Stage
from tests.trainer.app.driver import practice
from tests.trainer.scenes import Scene, Tour

TOURS = [
    Tour(
        practice(skill, stage),
        [Scene(f"{skill}-question", ["ctrl+g"]), Scene(f"{skill}-reveal", ["ctrl+n"])],
    )
    for skill, stage in (
        ("call-hand", Stage.LAST_TABLES),
        ("call-width", Stage.BUBBLE),
        ("shove-width", Stage.BUBBLE),
        ("shove-hand", Stage.BUBBLE),
        ("landmarks", Stage.FINAL_TABLE),
    )
]
