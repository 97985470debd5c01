from importlib.resources import files

from tests.trainer.scenes import Scene, Tour
from trainer.app.navigation import Start


def lesson_text(skill):
    """A lesson is translated as a file, and not through gettext."""
    return files("trainer").joinpath("lessons", "en", f"{skill}.md").read_text("utf-8")


TOURS = [
    Tour(
        Start(page="learn"),
        [
            Scene("contents"),
            Scene("lesson", ["enter"], verbatim=lesson_text("chain")),
            Scene("worked-example", ["end"], verbatim=lesson_text("chain")),
            Scene("electives", ["escape", "end", "enter"]),
        ],
    )
]
