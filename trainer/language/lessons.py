"""The text of a lesson, in the language in use."""

from pathlib import Path

from trainer.language.translation import in_use

LESSONS = Path(__file__).parents[1] / "lessons"


def lesson_lines(skill: str) -> list[str]:
    """In English, if it is not translated. A comment names the English that it was made from."""
    path = LESSONS / in_use().code / f"{skill}.md"
    text = (path if path.exists() else LESSONS / "en" / path.name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("<!--")]
