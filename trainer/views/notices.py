"""The drill's short messages."""

from drills.course.catalogue import SKILLS
from drills.notation import points
from drills.questions.study_card import StudyCard
from trainer.language.words import say
from trainer.views.text import Row, dim, strong, tick, warning
from trainer.views.words import sentence

LOADING = "Loading the exact engine; the first start compiles it…"
SAVED = "Saved as a card; it comes up in your next daily drill."
PAUSED: list[Row] = [[strong("Paused")], [dim("Enter or escape goes on.")]]
UNDONE: Row = [dim("Undone. You have seen the answer, so this try counts as hinted.")]


def new_skill(skill: str) -> Row:
    return [dim(f"New to {skill}? ctrl+e opens the lesson, ctrl+g a hint.")]


def not_saved(error: Exception) -> list[Row]:
    return [
        warning(f"Not saved. {sentence(str(error))}"),
        ["Your answer is kept; Enter tries again."],
    ]


def last_in_sprint(passed: bool, exact_rp: float) -> Row:
    return [tick(passed), dim(f" The last was {points(exact_rp)} exactly.")]


def cure_is_next(cure: StudyCard) -> Row:
    return warning(f"That slip keeps coming back, so next: {say(SKILLS[cure.skill].title)}.")
